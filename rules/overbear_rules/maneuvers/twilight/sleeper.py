"""The Sleeper's whole course: the save, passing out, keeping it on, and waking."""

from ...combat.attack import takes_no_criticals
from ...combat.book import Aim, Attempt, Bars, Cost, Firmly, Maneuver, Shown, enter, when_due
from ...combat.checks import dc, fortitude_save, size_difference, strength_check
from ...combat.falling import go_limp
from ...combat.grappling import slippery, under
from ...combat.holds import PASSING_OUT, SLEEPER
from ...combat.wounds import collapse
from ...engine.contests import Amount, Opposed
from ...engine.fight import Fighter
from ...engine.steps import Outcome, Procedure
from ...model.conditions import DOWN, Condition
from ...model.creature import Mark, Until
from ...model.dice import Dice
from ...model.health import conditions_of
from ...model.modifiers import Modifiers, modifiers
from ...model.situation import ROUND_SECONDS
from ...model.stats import Feat, Trait
from ...model.words import Words, words

ASLEEP = "asleep"


def bars(attempt: Attempt) -> Bars:
    grappler, victim = attempt.actor, attempt.target
    if not grappler.has(Feat.IMPROVED_GRAPPLE):
        yield words("sleeper.refused.no_feat", who=grappler)
    if takes_no_criticals(victim) or victim.has(Trait.BREATHLESS):
        yield words("sleeper.refused.immune", target=victim)
    if victim.marks(PASSING_OUT, grappler):
        yield words("sleeper.refused.already", target=victim)


def apply(attempt: Attempt, check_total: int) -> Procedure[Words]:
    grappler, victim = attempt.actor, attempt.target
    yield from victim.forgets(SLEEPER, grappler)
    if (yield from fortitude_save(victim, dc(_save_dc(grappler, check_total), grappler))):
        yield victim.is_marked(
            SLEEPER, Until.NEXT_TURN_ENDS, of=grappler, other=grappler, seconds=2 * ROUND_SECONDS
        )
        return words("sleeper.resisted", who=grappler, target=victim)
    yield victim.is_marked(PASSING_OUT, Until.ROUND_STARTS, other=grappler)
    return words("sleeper.fading", target=victim)


def _save_dc(grappler: Fighter, check_total: int) -> Modifiers:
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
    resisting = slippery(strength_check(victim), victim)
    if (yield from Opposed("check", words("twilight.check"), own, (resisting,))):
        return (yield from _pass_out(victim))
    return Outcome(words("sleeper.slips", who=grappler, target=victim), False)


def _keep_bars(attempt: Attempt) -> Bars:
    if not attempt.target.marks(SLEEPER, attempt.actor):
        yield Firmly(words("sleeper.refused.not_on", who=attempt.actor, target=attempt.target))


@when_due(SLEEPER)
def _not_kept_on(victim: Fighter, mark: Mark) -> Procedure[Outcome]:
    yield from ()
    return Outcome(words("sleeper.lapses", target=victim))


@when_due(PASSING_OUT)
def _fade(victim: Fighter, mark: Mark) -> Procedure[Outcome]:
    return _pass_out(victim)


def _pass_out(victim: Fighter) -> Procedure[Outcome]:
    minutes = yield from Amount("minutes", words("sleeper.duration"), Dice((4, 4)))
    yield victim.becomes(Condition.UNCONSCIOUS)
    yield victim.becomes(Condition.HELPLESS)
    yield victim.is_marked(ASLEEP, Until.TIME, seconds=60 * minutes)
    yield from collapse(victim)
    yield from go_limp(victim)
    return Outcome(words("sleeper.out", target=victim, minutes=minutes), True)


@when_due(ASLEEP)
def _wake(sleeper: Fighter, mark: Mark) -> Procedure[Outcome]:
    wounds = conditions_of(sleeper.now.health, sleeper.stats)
    if wounds & DOWN or sleeper.is_(Condition.DEAD):
        return Outcome(None)
    yield sleeper.is_no_longer(Condition.UNCONSCIOUS)
    if not sleeper.is_(Condition.PARALYZED):
        yield sleeper.is_no_longer(Condition.HELPLESS)
    yield from map(sleeper.becomes, sorted(wounds))
    return Outcome(words("sleeper.wakes", target=sleeper))


enter(
    Maneuver(
        "hold-sleeper",
        keep_it_on,
        _keep_bars,
        Cost.FULL_ROUND,
        Aim.PARTNER,
        applies=under("twilight"),
        shown=Shown.LEAD_IF_LEGAL,
        order=2,
    )
)
