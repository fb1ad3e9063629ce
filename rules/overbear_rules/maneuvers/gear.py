"""The weapon in hand: switching it, and picking up what was dropped."""

from collections.abc import Iterator

from ..combat.faculties import lacks_hands
from ..combat.holds import is_grappling
from ..combat.legality import can_go_on
from ..combat.provoking import cut_short, provoke_everyone
from ..combat.weapons import acquire, name_of
from ..engine.fight import Combatant
from ..engine.steps import Outcome, Procedure
from ..entries.maneuver import ITEM, Aim, Attempt, Cost, Firmly, Maneuver, Refusals, Shown, Variant
from ..grid.cover import Cover, cover
from ..grid.space import Space, feet_between
from ..model.creature import Footing, Item, Place, Position
from ..model.situation import FEET
from ..model.words import words

EMPTY_HANDS = "none"


def named(attempt: Attempt, items: list[Item]) -> Item | None:
    """The item that the act names by id or by name; with no name, the first."""
    name = attempt.text(ITEM).casefold()
    return next((i for i in items if name in ("", i.id.casefold(), i.name.casefold())), None)


def spare_weapons(combatant: Combatant) -> list[Item]:
    return [i for i in combatant.items if i.kind == "weapon" and i.place is Place.BELT]


def wield(attempt: Attempt) -> Procedure[Outcome]:
    """A sheet cannot say which weapon is in hand, so this only sets the record straight."""
    combatant = attempt.actor
    if weapon := named(attempt, spare_weapons(combatant)):
        yield from acquire(combatant, combatant, weapon)
    elif held := combatant.weapon_in_hand:
        yield combatant.puts(held, Place.BELT)
    return Outcome(None)


def _wield_refusals(attempt: Attempt) -> Refusals:
    combatant = attempt.actor
    emptying = attempt.text(ITEM) == EMPTY_HANDS and combatant.weapon_in_hand
    if not emptying and not named(attempt, spare_weapons(combatant)):
        yield Firmly(words("gear.refused.no_such_weapon", who=combatant))
    if is_grappling(combatant):
        yield words("refused.grappling", who=combatant)


def _other_weapons(attempt: Attempt) -> Iterator[Variant]:
    for item in spare_weapons(attempt.actor):
        yield Variant(words("text", text=name_of(item, attempt.actor)), {"item": item.id})
    if attempt.actor.weapon_in_hand:
        yield Variant(words("gear.empty_hands"), {"item": EMPTY_HANDS})


def _lying_near(combatant: Combatant) -> dict[Item, Combatant]:
    """Each item on the ground within its grasp, with the creature that lists it. Its own first."""
    return {
        item: bearer
        for bearer in dict.fromkeys([combatant, *combatant.fight])
        for item in bearer.items
        if item.place is Place.GROUND and _can_reach(combatant, item)
    }


def _can_reach(combatant: Combatant, item: Item) -> bool:
    here, floor = combatant.space, combatant.position.floor
    if item.square is None or item.floor not in ("", floor.name):
        return False
    off_grid = here.off_grid and (0, 0)
    there = Space.of(
        Position(item.square, item.elevation, Footing(), off_grid, floor, here.hexes), 1
    )
    if feet_between(here, there) > max(FEET, combatant.stats.reach):
        return False
    walls = combatant.fight.walls_between(here, there)
    return cover(here, there, walls, (), adjacent=True) is not Cover.TOTAL


def pick_up(attempt: Attempt) -> Procedure[Outcome]:
    combatant = attempt.actor
    yield from provoke_everyone(attempt, words("gear.stoops", who=combatant))
    lying = _lying_near(combatant)
    item = named(attempt, list(lying))
    if item is None or not can_go_on(attempt):
        return cut_short(attempt)
    yield from acquire(combatant, lying[item], item)
    return Outcome(words("gear.picks_up", who=combatant, item=name_of(item, lying[item])), True)


def _pick_up_refusals(attempt: Attempt) -> Refusals:
    if not named(attempt, list(_lying_near(attempt.actor))):
        yield Firmly(words("gear.refused.nothing_near", who=attempt.actor))


def _things_lying_near(attempt: Attempt) -> Iterator[Variant]:
    for item, bearer in _lying_near(attempt.actor).items():
        yield Variant(words("text", text=name_of(item, bearer)), {"item": item.id})


ENTRIES = (
    Maneuver(
        "wield",
        wield,
        _wield_refusals,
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
        _pick_up_refusals,
        Cost.MOVE,
        Aim.SELF,
        (ITEM,),
        ruled_out=lacks_hands,
        shown=Shown.LEAD_IF_LEGAL,
        order=2,
        variants=_things_lying_near,
        has_odds=False,
    ),
)
