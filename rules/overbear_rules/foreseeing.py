"""What a move would provoke, and where a creature threatens, before anyone has moved.

A move is foreseen by playing it, so no rule is stated twice. Every foe lets it go by, and the
mover wins every opposed check.

A creature is *veiled* if its numbers are a secret from whoever asks. Nothing that is said of it
then depends on its feats or its senses: where they would decide, the answer has a doubt.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from .combat.movement import Journey
from .combat.openings import Plan
from .combat.opportunity import NOT_PROVOKED, PASS, aoos_left, why_no_aoo, why_not_ready
from .combat.placing import with_mount
from .combat.threat import attacks_that_reach, has_total_cover
from .combat.weapons import armed_attacks
from .engine.fight import Fight
from .engine.inputs import Inputs, StepInput
from .engine.opposed import Opposed, OpposedResult
from .engine.play import Result, play
from .engine.steps import Outcome, Poll, Procedure
from .entries.ability import Ability, Rule
from .entries.topic import AOO
from .grid.space import space_of
from .model.conditions import CAUGHT_OFF_GUARD, Condition
from .model.creature import Creature, Footing, Position
from .model.situation import FEET, Act, Situation
from .model.size import Size
from .model.words import Words, words
from .resolving import procedure_of
from .rulebook import Rulebook

_WHY_SAFE = {
    "no_aoo.five_foot_step": words("preview.safe.step"),
    "no_aoo.withdrew": words("preview.safe.withdrawal"),
    "no_aoo.tumbled": words("preview.safe.tumble"),
}
_SENSES_EVERYTHING = 10_000
"""Feet of blindsight."""


class Provocation(NamedTuple):
    foe: str
    where: Position
    """The first place at which it could strike."""
    doubt: Words | None
    """What that depends on, if it is not certain."""


class Foresight(NamedTuple):
    provocations: list[Provocation]
    why_safe: Words | None
    """If there are none, and that is owed to the way in which it moves."""


class Threat(NamedTuple):
    """What one creature can do to each of some places. Those that are left out are safe."""

    sure: list[Position]
    doubtful: list[Position]


class _Offer(NamedTuple):
    step: int
    """How far along the path it comes."""
    where: Position


def foresee(
    rulebook: Rulebook, situation: Situation, act: Act, inputs: Inputs, veiled: Collection[str] = ()
) -> Foresight:
    """Each foe who would be offered an AoO, in the order met. Every other question takes its
    standing answer, or its usual one."""
    situation, doubts = _at_their_keenest(rulebook, situation, act.actor, veiled)
    standing = {c.id: {**inputs.standing.get(c.id, {}), AOO: PASS} for c in situation.creatures}
    inputs = Inputs(standing=standing, unattended=True)

    result, at_worst = _played(rulebook, situation, act, inputs, lucky=False)
    best, at_best = result, at_worst
    if result.rolled:
        best, at_best = _played(rulebook, situation, act, inputs, lucky=True)
    hopeless = _check_that_stopped_it(best)
    while (check := _check_that_stopped_it(result)) and check not in (hopeless, *inputs.overrides):
        inputs = replace(inputs, overrides={**inputs.overrides, check: StepInput(force=True)})
        result, farther = _played(rulebook, situation, act, inputs, lucky=False)
        at_worst = farther | at_worst

    provocations = [
        Provocation(foe, where, doubts.get(foe) if foe in at_best else words("preview.if.tumble"))
        for foe, (_, where) in sorted(at_worst.items(), key=lambda item: item[1].step)
    ]
    reasons = (_WHY_SAFE.get(reason.key) for reason in result.no_aoo.values())
    return Foresight(provocations, None if provocations else next(filter(None, reasons), None))


def _played(
    rulebook: Rulebook, situation: Situation, act: Act, inputs: Inputs, lucky: bool
) -> tuple[Result, dict[str, _Offer]]:
    """The result with the best dice or the worst, and by foe, where it was offered an AoO."""

    def dice(key: str, index: int, faces: int, rerolls: int) -> int:
        return faces if lucky else 1

    offered: dict[str, _Offer] = {}
    procedure = partial(_noting_offers, act=act, offered=offered)
    return play(rulebook, procedure, situation, inputs, dice), offered


def _noting_offers(fight: Fight, act: Act, offered: dict[str, _Offer]) -> Procedure[Outcome]:
    mover, steps, reply = fight[act.actor], procedure_of(fight, act), None
    start = (mover.mount or mover).position
    while True:
        try:
            step = steps.send(reply)
        except StopIteration as end:
            outcome: Outcome = end.value
            return outcome
        if isinstance(step, Opposed):  # With dice that never change, a tie would never end.
            reply = OpposedResult(won=step.side.who in with_mount(mover))
            continue
        reply = yield step
        for foe, answer in reply.items() if isinstance(step, Poll) else ():
            plan: Plan = answer.meaning
            here = (mover.mount or mover).position
            standing_still = _Offer(0 if here == start else len(act.path) + 1, here)
            offered.setdefault(foe, _Offer(plan.step, plan.where) if plan.where else standing_still)


def _check_that_stopped_it(result: Result) -> str | None:
    """The key of a failed check, such as a tumble through a foe, beyond which lies more to see."""
    if result.outcome is None or result.outcome.success is not False:
        return None
    return next((entry.rolls[0].key for entry in reversed(result.entries) if entry.rolls), None)


def threat_to(
    rulebook: Rulebook,
    situation: Situation,
    foe: str,
    mover: str,
    places: Sequence[Position],
    veiled: Collection[str] = (),
) -> Threat:
    """The single squares in which any part of this mover, if it walked on, would give this foe an
    AoO. Without a grid, they are places for the whole of it."""
    situation, doubts = _at_their_keenest(rulebook, situation, mover, {foe}.intersection(veiled))
    by_id = {creature.id: creature for creature in situation.creatures}
    body = by_id[by_id[mover].position.footing.mount or mover]
    if body.position.off_grid is None:
        # Of a tall mover, the part that counts is the nearest to the foe's height.
        above = space_of(by_id[foe]).level - space_of(body).level
        lift = FEET * max(0, min(above, space_of(body).span - 1))
        by_id[body.id] = _as_one_square(body)
    else:
        lift = 0
    fight = Fight(rulebook, replace(situation, creatures=tuple(by_id.values())))
    if Journey(fight[mover], (), NOT_PROVOKED).why_passed_by(fight[foe]):
        return Threat([], [])
    party = with_mount(fight[mover])
    lifted = {replace(p, elevation=p.elevation + lift) if lift else p: p for p in places}
    found = [
        lifted[place]
        for place in _standing_at_each(fight, mover, [*lifted])
        if any(why_no_aoo(fight[foe], victim) is None for victim in party)
    ]
    return Threat([], found) if foe in doubts else Threat(found, [])


def reach_of(
    rulebook: Rulebook, situation: Situation, id: str, places: Sequence[Position]
) -> tuple[Threat, Words]:
    """The single squares that a creature can strike, and a word on its AoOs. A square is doubtful
    if a foe who provoked there would be safe all the same."""
    own = next(creature for creature in situation.creatures if creature.id == id)
    stranger = Creature(f"foe of {id}", own.stats, own.health, own.position, side=f"not {own.side}")
    creatures = (*situation.creatures, _as_one_square(stranger))
    fight = Fight(rulebook, replace(situation, creatures=creatures))
    striker, target, threat = fight[id], fight[stranger.id], Threat([], [])
    for place in _standing_at_each(fight, target.id, places):
        if attacks_that_reach(striker, target) and not has_total_cover(target, striker):
            (threat.doubtful if why_no_aoo(striker, target) else threat.sure).append(place)
    return threat, why_not_ready(striker) or words("aoo.left", left=aoos_left(striker))


def _as_one_square(creature: Creature) -> Creature:
    on_foot = replace(creature.position, footing=Footing())
    return creature.but(stats=replace(creature.stats, size=Size.MEDIUM), position=on_foot)


def _standing_at_each(fight: Fight, id: str, places: Sequence[Position]) -> Iterator[Position]:
    for place in places:
        with fight[id].imagined_at(place):
            yield place


def _at_their_keenest(
    rulebook: Rulebook, situation: Situation, mover: str, veiled: Collection[str]
) -> tuple[Situation, dict[str, Words]]:
    """The situation with each veiled creature as ready as any secret could make it, and by
    creature, what had to be supposed."""
    creatures, doubts = {creature.id: creature for creature in situation.creatures}, {}
    foes = [id for id in creatures if id in veiled and id != mover]
    creatures |= {id: _without_surprises(rulebook, creatures[id]) for id in foes}
    as_seen = Fight(rulebook, replace(situation, creatures=tuple(creatures.values())))
    unseen = all(member.is_(Condition.INVISIBLE) for member in with_mount(as_seen[mover]))
    for id in foes:
        foe = creatures[id]
        if not armed_attacks(as_seen[id]):
            trained = _ids_exempt_from(rulebook.abilities.values(), Rule.UNARMED_IS_NOT_ARMED)
            foe = foe.but(stats=replace(foe.stats, feats=foe.stats.feats | trained))
            doubts[id] = words("preview.if.fists")
        unspent = tuple(mark for mark in foe.marks if mark.kind != AOO)
        if unspent != foe.marks or foe.conditions & CAUGHT_OFF_GUARD:
            foe = foe.but(marks=unspent, conditions=foe.conditions - CAUGHT_OFF_GUARD)
            doubts[id] = words("preview.if.reflexes")
        if unseen or Condition.BLINDED in foe.conditions:
            foe = foe.but(stats=replace(foe.stats, blindsight=_SENSES_EVERYTHING))
            doubts[id] = words("preview.if.senses")
        creatures[id] = foe
    return replace(situation, creatures=tuple(creatures.values())), doubts


def _without_surprises(rulebook: Rulebook, foe: Creature) -> Creature:
    """Any foe might be ready for a charge, or kick at one who is inside its spear's reach, so to
    doubt them all would say nothing."""
    rules = Rule.NO_AOO_AT_THE_END_OF_A_CHARGE, Rule.UNARMED_IS_NOT_ARMED
    if not (ids := _ids_exempt_from(rulebook.abilities_of(foe.stats), *rules)):
        return foe
    return foe.but(
        stats=replace(foe.stats, feats=foe.stats.feats - ids, traits=foe.stats.traits - ids)
    )


def _ids_exempt_from(abilities: Iterable[Ability], *rules: Rule) -> set[str]:
    return {a.id for a in abilities if any(rule in a.exempt_from for rule in rules)}
