"""Attach: a hit latches a stirge or a weasel on. Its victim is not held, and carries it about."""

from dataclasses import replace

from ...combat.carrying import take_up
from ...combat.checks import size_difference, strength_check
from ...combat.damage import deal_damage
from ...combat.grappling import resisting_a_hold, under
from ...combat.holds import let_go, pin, take_hold
from ...combat.hooks import is_exempt
from ...combat.passengers import carried_as, carrier_of, passengers_of
from ...combat.placing import step_away
from ...combat.threat import can_strike_back, out_of_reach
from ...engine.fight import Combatant
from ...engine.opposed import Opposed
from ...engine.steps import Outcome, Procedure
from ...entries.ability import Ability, Rule
from ...entries.hold import HoldKind
from ...entries.maneuver import Aim, Attempt, Cost, Firmly, Maneuver, Refusals, Shown
from ...maneuvers.grapple.either import FIRST, both, cannot_be_caught, is_srd
from ...maneuvers.grapple.srd.struggle import OPTION, failed, opposed
from ...model.particulars import ATTACKS, SIZE, YES_OR_NO, Particular
from ...model.size import steps_larger
from ...model.stats import Attack
from ...model.weapons import Grip
from ...model.words import words
from .blood_drain import is_sated

ATTACH = "attach"
ATTACHED = "attached"

WITH = Particular(ATTACH, "attacks", ATTACKS, lambda stats: stats.attacks[:1])
SMALLEST = Particular(ATTACH, "smallest", SIZE, "fine")
BITES = Particular(ATTACH, "bites", YES_OR_NO, "no")
"""It deals the damage of its attack each round, with no attack roll."""


def _cannot_attach(monster: Combatant, victim: Combatant) -> Refusals:
    yield from cannot_be_caught(monster, victim, even_if_down=True)
    if steps_larger(SMALLEST.of(monster.stats), victim.size) > 0:
        yield words("attach.refused.too_small", who=monster, target=victim)
    if is_sated(monster):
        yield words("drain.refused.sated", who=monster)


def _attach(monster: Combatant, victim: Combatant) -> Procedure[Outcome]:
    if is_exempt(victim, Rule.CAN_BE_HELD):
        return Outcome(words("grapple.slips_free", target=victim), False)
    yield from take_up(monster, victim, ATTACHED)
    return Outcome(words("attach.latches", who=monster, target=victim), True)


def _after_a_hit(
    monster: Combatant, victim: Combatant, attack: Attack
) -> Procedure[Outcome | None]:
    latches = any(attack.id == own.id for own in WITH.of(monster.stats))
    if not (latches and can_strike_back(monster)) or any(_cannot_attach(monster, victim)):
        return None
    return (yield from _attach(monster, victim))


def _refusals(attempt: Attempt) -> Refusals:
    monster, attacks = attempt.actor, WITH.of(attempt.actor.stats)
    if not attacks:
        yield Firmly(words("refused.no_such_ability", who=monster))
    yield from _cannot_attach(monster, attempt.target)
    yield from out_of_reach(monster, attacks[0], attempt.target)


def _gnaw(monster: Combatant, victim: Combatant) -> Procedure[Outcome]:
    if not (BITES.of(monster.stats) and (attacks := WITH.of(monster.stats))):
        return Outcome(None)
    yield from deal_damage(monster, victim, attacks[0])
    return Outcome(words("attach.gnaws", who=monster, target=victim))


def detach(attempt: Attempt) -> Procedure[Outcome]:
    monster, victim = attempt.actor, attempt.target
    yield from let_go(monster, victim)
    yield from step_away(monster, victim)
    return Outcome(words("grapple.releases", who=monster, target=victim), True)


def _is_attached(monster: Combatant, _: Combatant | None = None) -> bool:
    return carried_as(monster).name == ATTACHED


def pull_off(attempt: Attempt) -> Procedure[Outcome]:
    """It takes a pin, which Twilight's size limit does not stop, as it is the only way."""
    victim, monster = attempt.actor, attempt.target
    if is_srd(victim):
        check = opposed(attempt, [monster])
    else:
        own = strength_check(victim, size_difference(victim, monster))
        clinging = resisting_a_hold(strength_check(monster), monster)
        check = Opposed("check", words("twilight.check"), own, (clinging,))
    if not (yield from check):
        return failed(attempt)
    yield from take_hold(victim, monster)
    yield from pin(victim, monster)
    return Outcome(words("attach.pulled_off", who=victim, target=monster), True)


def _bears(victim: Combatant, monster: Combatant | None) -> bool:
    if monster is None:
        return not victim.holds and bool(passengers_of(victim, ATTACHED))
    return _is_attached(monster) and carrier_of(monster) is victim


_PULL_OFF = replace(
    OPTION,
    verb="pin",
    perform=pull_off,
    name="pull-off",
    aim=Aim.OTHER,
    shown=lambda one: Shown.LEAD_IF_LEGAL if passengers_of(one, ATTACHED) else Shown.NEVER,
    order=FIRST,
    decided_by="check",
)

ENTRIES = (
    Ability(ATTACH, "trait", particulars=(WITH, SMALLEST, BITES), after_hit=_after_a_hit),
    HoldKind(ATTACHED, ("drain", "release"), clings=True, each_round=_gnaw),
    Maneuver(
        "free-grab",
        lambda attempt: _attach(attempt.actor, attempt.target),
        _refusals,
        Cost.FREE,
        name="attach",
        needs=ATTACH,
        applies=lambda monster, _: monster.has(ATTACH),
        shown=Shown.LEAD,
        order=5,
        follows_hit_with=lambda attack: attack.weapon.grip is Grip.NATURAL,
        has_odds=False,
    ),
    replace(
        OPTION,
        verb="release",
        perform=detach,
        cost=Cost.FREE,
        options=(),
        name="detach",
        needs=ATTACH,
        applies=_is_attached,
        order=FIRST + 1,
        has_odds=False,
    ),
    replace(_PULL_OFF, applies=both(under("srd"), _bears)),
    replace(_PULL_OFF, applies=both(under("twilight"), _bears), cost=Cost.FULL_ROUND, options=()),
)
