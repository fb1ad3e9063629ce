"""The weapon in hand: switching it, and picking up what was dropped."""

from collections.abc import Iterator

from ..combat.book import ITEM, Aim, Attempt, Bars, Cost, Firmly, Maneuver, Shown, Variant, enter
from ..combat.holds import is_grappling
from ..combat.legality import can_go_on
from ..combat.opportunity import cut_short, provoke_everyone
from ..combat.weapons import acquire, name_of
from ..engine.fight import Fighter
from ..engine.steps import Outcome, Procedure
from ..grid.space import FEET, Space, feet_between
from ..model.creature import Item, Place
from ..model.words import words

EMPTY_HANDS = "none"


def named(attempt: Attempt, items: list[Item]) -> Item | None:
    """The item that the act names by id or by name; with no name, the first."""
    name = attempt.text(ITEM).casefold()
    return next((i for i in items if name in ("", i.id.casefold(), i.name.casefold())), None)


def spare_weapons(fighter: Fighter) -> list[Item]:
    return [i for i in fighter.now.items if i.kind == "weapon" and i.place is Place.BELT]


def wield(attempt: Attempt) -> Procedure[Outcome]:
    """A sheet cannot say which weapon is in hand, so this only sets the record straight."""
    fighter = attempt.actor
    if weapon := named(attempt, spare_weapons(fighter)):
        yield from acquire(fighter, fighter, weapon)
    elif held := fighter.weapon_in_hand:
        yield fighter.puts(held, Place.BELT)
    return Outcome(None)


def _wield_bars(attempt: Attempt) -> Bars:
    fighter = attempt.actor
    emptying = attempt.text(ITEM) == EMPTY_HANDS and fighter.weapon_in_hand
    if not emptying and not named(attempt, spare_weapons(fighter)):
        yield Firmly(words("gear.refused.no_such_weapon", who=fighter))
    if is_grappling(fighter):
        yield words("refused.grappling", who=fighter)


def _other_weapons(attempt: Attempt) -> Iterator[Variant]:
    for item in spare_weapons(attempt.actor):
        yield Variant(words("text", text=name_of(item, attempt.actor)), {"item": item.id})
    if attempt.actor.weapon_in_hand:
        yield Variant(words("gear.empty_hands"), {"item": EMPTY_HANDS})


def _lying_near(fighter: Fighter) -> dict[Item, Fighter]:
    """Each item on the ground within its grasp, with the creature that lists it. Its own first."""
    here = fighter.space._replace(level=0)
    return {
        item: bearer
        for bearer in dict.fromkeys([fighter, *fighter.fight])
        for item in bearer.now.items
        if item.place is Place.GROUND and item.square
        if feet_between(here, Space(*item.square)) <= max(FEET, fighter.stats.reach)
    }


def pick_up(attempt: Attempt) -> Procedure[Outcome]:
    fighter = attempt.actor
    yield from provoke_everyone(attempt, words("gear.stoops", who=fighter))
    lying = _lying_near(fighter)
    item = named(attempt, list(lying))
    if item is None or not can_go_on(attempt):
        return cut_short(attempt)
    yield from acquire(fighter, lying[item], item)
    return Outcome(words("gear.picks_up", who=fighter, item=name_of(item, lying[item])), True)


def _pick_up_bars(attempt: Attempt) -> Bars:
    if not named(attempt, list(_lying_near(attempt.actor))):
        yield Firmly(words("gear.refused.nothing_near", who=attempt.actor))


def _things_lying_near(attempt: Attempt) -> Iterator[Variant]:
    for item, bearer in _lying_near(attempt.actor).items():
        yield Variant(words("text", text=name_of(item, bearer)), {"item": item.id})


enter(
    Maneuver(
        "wield",
        wield,
        _wield_bars,
        Cost.FREE,
        Aim.SELF,
        (ITEM,),
        shown=Shown.LEAD_IF_LEGAL,
        order=90,
        variants=_other_weapons,
        is_action=False,
        has_odds=False,
    ),
    Maneuver(
        "pick-up",
        pick_up,
        _pick_up_bars,
        Cost.MOVE,
        Aim.SELF,
        (ITEM,),
        shown=Shown.LEAD_IF_LEGAL,
        order=2,
        variants=_things_lying_near,
        has_odds=False,
    ),
)
