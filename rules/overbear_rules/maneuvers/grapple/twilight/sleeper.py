"""The Sleeper's whole course: the save, passing out, keeping it on, and waking."""

from ....combat.checks import dc, fortitude_save, size_difference, strength_check
from ....combat.conditions import as_a_cause
from ....combat.falling import go_limp
from ....combat.grappling import resisting_a_hold, under
from ....combat.vitals import takes_no_criticals
from ....combat.wounds import collapse
from ....engine.contests import Amount
from ....engine.fight import Combatant
from ....engine.opposed import Opposed
from ....engine.steps import Outcome, Procedure
from ....entries.maneuver import Aim, Attempt, Cost, Firmly, Maneuver, Refusals, Shown
from ....entries.marks import Timer
from ....model.conditions import DOWN, Condition
from ....model.creature import Mark, Until
from ....model.dice import Dice
from ....model.modifiers import Modifiers, modifiers
from ....model.situation import ROUND_SECONDS
from ....model.words import Words, words

SLEEPER = "sleeper"
PASSING_OUT = "passing out"
ASLEEP = "asleep"

_OUT_COLD = (Condition.UNCONSCIOUS, Condition.HELPLESS)


def refusals(attempt: Attempt) -> Refusals:
    grappler, victim = attempt.actor, attempt.target
    if not grappler.has("improved grapple"):
        yield words("sleeper.refused.no_feat", who=grappler)
    if takes_no_criticals(victim):
        yield words("sleeper.refused.immune", target=victim)
    if victim.marks(PASSING_OUT, grappler):
        yield words("sleeper.refused.already", target=victim)


def put_on(attempt: Attempt, check_total: int) -> Procedure[Words]:
    grappler, victim = attempt.actor, attempt.target
    yield from victim.forgets(SLEEPER, grappler)
    if (yield from fortitude_save(victim, dc(_save_dc(grappler, check_total), grappler))):
        yield victim.is_marked(
            SLEEPER, Until.NEXT_TURN_ENDS, of=grappler, other=grappler, seconds=2 * ROUND_SECONDS
        )
        return words("sleeper.resisted", who=grappler, target=victim)
    yield victim.is_marked(PASSING_OUT, Until.ROUND_STARTS, other=grappler)
    return words("sleeper.fading", target=victim)


def _save_dc(grappler: Combatant, check_total: int) -> Modifiers:
    match grappler.fight.rulings.sleeper_dc:
        case "hit-dice":
            half = grappler.stats.hit_dice // 2
            return modifiers(dc=10, half_hit_dice=half, strength=grappler.strength)
        case "check-total":
            return modifiers(check_total=check_total)
        case fixed:
            return modifiers(dc=fixed)


def keep_it_on(attempt: Attempt) -> Procedure[Outcome]:
    """A win knocks the victim out at once. A loss ends the Sleeper, but not the grasp."""
    grappler, victim = attempt.actor, attempt.target
    yield from victim.forgets(SLEEPER, grappler)
    own = strength_check(grappler, size_difference(grappler, victim) + modifiers(sleeper=2))
    resisting = resisting_a_hold(strength_check(victim), victim)
    if (yield from Opposed("check", words("twilight.check"), own, (resisting,))):
        return (yield from _pass_out(victim))
    return Outcome(words("sleeper.slips", who=grappler, target=victim), False)


def _keep_refusals(attempt: Attempt) -> Refusals:
    if not attempt.target.marks(SLEEPER, attempt.actor):
        yield Firmly(words("sleeper.refused.not_on", who=attempt.actor, target=attempt.target))


def _not_kept_on(victim: Combatant, mark: Mark) -> Procedure[Outcome]:
    yield from ()
    return Outcome(words("sleeper.lapses", target=victim))


def _fade(victim: Combatant, mark: Mark) -> Procedure[Outcome]:
    return _pass_out(victim)


def _pass_out(victim: Combatant) -> Procedure[Outcome]:
    minutes = yield from Amount("minutes", words("sleeper.duration"), Dice((4, 4)))
    asleep = as_a_cause(victim, victim.is_marked(ASLEEP, Until.TIME, seconds=60 * minutes))
    yield from map(victim.becomes, _OUT_COLD)
    yield asleep
    yield from collapse(victim)
    yield from go_limp(victim)
    return Outcome(words("sleeper.out", target=victim, minutes=minutes), True)


def _wake(sleeper: Combatant, mark: Mark) -> Procedure[Outcome]:
    if sleeper.is_any(DOWN):
        return Outcome(None)
    yield from map(sleeper.becomes, sorted(sleeper.conditions_from_wounds))
    return Outcome(words("sleeper.wakes", target=sleeper))


ENTRIES = (
    Timer(PASSING_OUT, _fade, ends_with_hold=True, sign="fading"),
    Timer(SLEEPER, _not_kept_on, ends_with_hold=True, sign="fading"),
    Timer(ASLEEP, _wake, _OUT_COLD),
    Maneuver(
        "hold-sleeper",
        keep_it_on,
        _keep_refusals,
        Cost.FULL_ROUND,
        Aim.PARTNER,
        applies=under("twilight"),
        shown=Shown.LEAD_IF_LEGAL,
        order=2,
    ),
)
