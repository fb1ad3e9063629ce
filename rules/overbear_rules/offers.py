"""What a creature may try now, as its buttons should offer it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import NamedTuple

from .combat.acts import attempt_at
from .combat.attack_choices import attacks_left, routine_choices, strike_choices
from .combat.holds import hold_between, is_in_a_hold
from .combat.legality import why_not_offered
from .combat.openings import as_seen_by
from .combat.opportunity import aoos_left
from .combat.senses import cannot_see
from .combat.threat import out_of_reach
from .combat.turns import cost_of, stances_in_words
from .combat.weapons import every_attack, name_of
from .engine.fight import Combatant, Fight
from .engine.steps import Refused
from .entries.maneuver import (
    AMONG,
    AREA,
    NTH_ATTACK,
    ROUTINE,
    Aim,
    Attempt,
    Cost,
    Maneuver,
    Shown,
    Variant,
)
from .model.conditions import Condition
from .model.situation import Act, OptionValue, Situation
from .model.words import Named, Value, Words, words
from .rulebook import Rulebook


class Way(NamedTuple):
    """One act that a button stands for."""

    act: Act
    target: Named | None
    place: Words | None
    """Where the target stands, as the actor sees it."""
    variant: Words | None
    cost: Cost
    refusal: Refused | None


@dataclass(slots=True)
class Offer:
    maneuver: Maneuver
    lead: bool
    ways: list[Way]
    settled: bool
    """Whether the one way needs no picking, as when its target has been named."""
    missed: Way | None = None
    """The act against a named target that is out of reach."""
    hindrance: Words | None = None
    """Why an ability of its own cannot be used on a foe that it holds, if that is worth telling."""


class Menu(NamedTuple):
    """A creature's buttons, and what stands beside them."""

    offers: list[Offer]
    toggles: Mapping[str, Mapping[str, Words]]
    """By option, the label of each of its values, with the default first. A tick box has none."""
    in_hand: Value | None
    aoos_left: int
    attacks_left: Words | None
    """What remains of a full attack that it has begun."""
    stances: list[Words]


def menu(
    rulebook: Rulebook,
    situation: Situation,
    creature: str,
    targets: Sequence[str] = (),
    options: Mapping[str, OptionValue] | None = None,
) -> Menu:
    with closing(Fight(rulebook, situation)) as fight:
        return _menu(fight[creature], targets, options or {})


def _menu(actor: Combatant, targets: Sequence[str], options: Mapping[str, OptionValue]) -> Menu:
    offers = list(_offers(actor, targets, options))
    routine = str(options.get(ROUTINE.name, ""))
    lists = {ROUTINE: routine_choices(actor), NTH_ATTACK: strike_choices(actor, routine)}
    lists[AREA] = {way: words(f"effect.area.{way}") for way in AREA.choices}
    toggles = {
        option.name: lists.get(option, {})
        for offer in offers
        for option in offer.maneuver.options
        if option.toggle and lists.get(option, True)
    }
    held = actor.weapon_in_hand
    in_hand = name_of(held, actor) if held else None
    return Menu(
        offers, toggles, in_hand, aoos_left(actor), attacks_left(actor), stances_in_words(actor)
    )


def _offers(
    actor: Combatant, targets: Sequence[str], options: Mapping[str, OptionValue]
) -> Iterator[Offer]:
    fight = actor.fight
    visible = [f for f in fight if f is not actor and not f.hidden and not cannot_see(actor, f)]
    in_reach = [
        other
        for other in visible
        if any(not any(out_of_reach(actor, attack, other)) for attack in every_attack(actor))
    ]
    in_reach.sort(key=actor.is_ally_of)
    named = (
        fight.combatants.get(targets[0]) if len(targets) == 1 and targets[0] != actor.id else None
    )
    others = [fight[id] for id in targets if id in fight.combatants and id != actor.id]
    for maneuver in fight.rulebook.maneuvers:
        if (shown := _how_shown(maneuver, actor)) is not Shown.NEVER:
            if maneuver.spread and len(others) > 1:
                among = {AMONG.name: "|".join(other.id for other in others[1:])}
                offer = _offer(maneuver, actor, others[0], in_reach, {**options, **among})
            else:
                offer = _offer(maneuver, actor, named, in_reach, options)
            if offer and _placed(offer, shown, actor):
                offer.hindrance = _hindrance_to(offer, actor)
                yield offer


def _how_shown(maneuver: Maneuver, actor: Combatant) -> Shown:
    if maneuver.needs and not actor.has(maneuver.needs):
        return Shown.NEVER
    if maneuver.ruled_out and maneuver.ruled_out(actor):
        return Shown.NEVER
    shown = maneuver.shown if isinstance(maneuver.shown, Shown) else maneuver.shown(actor)
    is_good_at_it = any(maneuver.verb in ability.good_at for ability in actor.abilities)
    return Shown.LEAD if shown is Shown.MORE and is_good_at_it else shown


def _offer(
    maneuver: Maneuver,
    actor: Combatant,
    named: Combatant | None,
    in_reach: list[Combatant],
    options: Mapping[str, OptionValue],
) -> Offer | None:
    def ways(targets: Sequence[Combatant | None]) -> list[Way]:
        return [way for target in targets for way in _ways(maneuver, actor, target, options)]

    if maneuver.aim is not Aim.OTHER:
        found = ways(actor.partners if maneuver.aim is Aim.PARTNER else [None])
        return Offer(maneuver, False, found, settled=len(found) == 1) if found else None
    if actor.fight.rulebook.maneuver_for(maneuver.verb, actor, named) is not maneuver:
        return None
    aimed = ways([named]) if named else []
    if aimed and (
        maneuver.at_range or named in in_reach or any(way.refusal is None for way in aimed)
    ):
        return Offer(maneuver, False, aimed, settled=len(aimed) == 1)
    found = ways(in_reach)
    legal = [way for way in found if way.refusal is None]
    if len(legal) == 1 and not named and legal[0].target in actor.partners:
        return Offer(maneuver, False, legal, settled=True)
    return Offer(maneuver, False, found, settled=False, missed=aimed[0] if aimed else None)


def _ways(
    maneuver: Maneuver,
    actor: Combatant,
    target: Combatant | None,
    options: Mapping[str, OptionValue],
) -> Iterator[Way]:
    if actor.fight.rulebook.maneuver_for(maneuver.verb, actor, target) is not maneuver:
        return
    wanted = {name: value for name, value in options.items() if maneuver.takes(name)}
    variants: list[Variant | None] = []
    if maneuver.variants:
        variants += maneuver.variants(Attempt(maneuver, actor, target, wanted))
    for variant in variants or [None]:
        chosen = {**wanted, **variant.options} if variant else wanted
        act = Act(maneuver.verb, actor.id, target.id if target else None, chosen)
        attempt = attempt_at(actor.fight, act)
        place = as_seen_by(actor, target.space) if target else None
        label = variant.label if variant else None
        yield Way(act, target, place, label, cost_of(attempt), why_not_offered(attempt))


def _placed(offer: Offer, shown: Shown, actor: Combatant) -> bool:
    """Decide whether it leads. False if it is not to be shown at all."""
    legal = [way for way in offer.ways if way.refusal is None]
    if shown in (Shown.IF_LEGAL, Shown.LEAD_IF_LEGAL):
        waivable = [way for way in offer.ways if way.refusal and not way.refusal.firm]
        in_a_grapple = shown is Shown.LEAD_IF_LEGAL and is_in_a_hold(actor)
        offer.ways = legal or (waivable if in_a_grapple else [])
        offer.lead = shown is Shown.LEAD_IF_LEGAL and bool(legal)
        return bool(offer.ways)
    offer.lead = shown is Shown.LEAD and (bool(legal) or not is_in_a_hold(actor))
    return True


def _hindrance_to(offer: Offer, actor: Combatant) -> Words | None:
    """Nobody needs telling that the dead or the swallowed cannot be swallowed."""
    is_its_own = offer.maneuver.needs and offer.maneuver.while_grappling
    if not is_its_own or any(way.refusal is None for way in offer.ways):
        return None
    for way in offer.ways:
        victim = actor.fight.combatants.get(way.act.target or "")
        if victim and way.refusal and not victim.is_(Condition.DEAD):
            hold = hold_between(actor, victim)
            if hold and hold.holder == actor.id and not hold.carrier:
                return way.refusal.reason
    return None
