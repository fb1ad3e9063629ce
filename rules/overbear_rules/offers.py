"""What a creature may try now, as its buttons should offer it, and with what odds."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from .combat.acts import attempt_at, perform
from .combat.attack import cannot_see
from .combat.book import MANEUVERS, Aim, Attempt, Cost, Maneuver, Shown, Variant, maneuver_for
from .combat.legality import why_not
from .combat.threat import out_of_reach
from .combat.turns import cost_of
from .combat.weapons import every_attack
from .engine.fight import Fight, Fighter
from .engine.steps import Refused
from .engine.weigh import Ending, NoOdds, Scales
from .model.situation import Act, OptionValue, Situation
from .model.words import Words

MOST_RUNS = 400
"""For one button's odds."""


class Way(NamedTuple):
    """One act that a button stands for."""

    act: Act
    target: Fighter | None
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


def offers(
    fight: Fight, actor: Fighter, targets: Sequence[str], options: Mapping[str, OptionValue]
) -> Iterator[Offer]:
    visible = [f for f in fight if f is not actor and not f.now.hidden and not cannot_see(actor, f)]
    in_reach = [
        other
        for other in visible
        if any(not any(out_of_reach(actor, attack, other)) for attack in every_attack(actor))
    ]
    in_reach.sort(key=actor.is_ally_of)
    named = fight.fighters.get(targets[0]) if len(targets) == 1 and targets[0] != actor.id else None
    for maneuver in MANEUVERS:
        shown = maneuver.shown if isinstance(maneuver.shown, Shown) else maneuver.shown(actor)
        if shown is not Shown.NEVER:
            offer = _offer(maneuver, actor, named, in_reach, options)
            if offer and _placed(offer, shown, actor):
                yield offer


def _offer(
    maneuver: Maneuver,
    actor: Fighter,
    named: Fighter | None,
    in_reach: list[Fighter],
    options: Mapping[str, OptionValue],
) -> Offer | None:
    def ways(targets: Sequence[Fighter | None]) -> list[Way]:
        return [way for target in targets for way in _ways(maneuver, actor, target, options)]

    if maneuver.aim is not Aim.OTHER:
        found = ways(actor.partners if maneuver.aim is Aim.PARTNER else [None])
        return Offer(maneuver, False, found, settled=len(found) == 1) if found else None
    if maneuver_for(maneuver.verb, actor, named) is not maneuver:
        return None
    aimed = ways([named]) if named else []
    if aimed and (named in in_reach or any(way.refusal is None for way in aimed)):
        return Offer(maneuver, False, aimed, settled=len(aimed) == 1)
    found = ways(in_reach)
    legal = [way for way in found if way.refusal is None]
    if len(legal) == 1 and not named and legal[0].target in actor.partners:
        return Offer(maneuver, False, legal, settled=True)
    return Offer(maneuver, False, found, settled=False, missed=aimed[0] if aimed else None)


def _ways(
    maneuver: Maneuver, actor: Fighter, target: Fighter | None, options: Mapping[str, OptionValue]
) -> Iterator[Way]:
    if maneuver_for(maneuver.verb, actor, target) is not maneuver:
        return
    wanted = {name: value for name, value in options.items() if maneuver.setting(name)}
    variants: list[Variant | None] = []
    if maneuver.variants:
        variants += maneuver.variants(Attempt(maneuver, actor, target, wanted))
    for variant in variants or [None]:
        chosen = {**wanted, **variant.options} if variant else wanted
        act = Act(maneuver.verb, actor.id, target.id if target else None, chosen)
        attempt = attempt_at(actor.fight, act)
        yield Way(
            act, target, variant.label if variant else None, cost_of(attempt), why_not(attempt)
        )


def _placed(offer: Offer, shown: Shown, actor: Fighter) -> bool:
    """Decide whether it leads. False if it is not to be shown at all."""
    legal = [way for way in offer.ways if way.refusal is None]
    if shown in (Shown.IF_LEGAL, Shown.LEAD_IF_LEGAL):
        waivable = [way for way in offer.ways if way.refusal and not way.refusal.firm]
        in_a_grapple = shown is Shown.LEAD_IF_LEGAL and bool(actor.now.holds)
        offer.ways = legal or (waivable if in_a_grapple else [])
        offer.lead = shown is Shown.LEAD_IF_LEGAL and bool(legal)
        return bool(offer.ways)
    offer.lead = shown is Shown.LEAD and (bool(legal) or not actor.now.holds)
    return True


def chances(
    situation: Situation, act: Act, standing: Mapping[str, Mapping[str, str]]
) -> tuple[Fraction, Fraction] | None:
    """The chance of success, and of a backfire. None if it is too involved to work out."""
    start = Ending(Fraction(1), situation.creatures, {})
    success = backfire = Fraction(0)
    scales = Scales(standing, MOST_RUNS, verdicts_only=True)
    try:
        for ending in scales.weigh(partial(perform, act=act), situation, start):
            if ending.outcome and ending.outcome.success:
                success += ending.chance
            elif ending.outcome and ending.outcome.backfire:
                backfire += ending.chance
    except NoOdds:
        return None
    return success, backfire
