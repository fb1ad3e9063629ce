"""Being knocked down: on the ground, out of a saddle, off a wall, or out of the air."""

from ..engine.contests import Chance
from ..engine.damage import CreatureDamage, Injury
from ..engine.fight import Combatant
from ..engine.steps import Outcome, Procedure, gm_says, note
from ..entries.ability import RollKind, Rule
from ..entries.maneuver import Cost
from ..entries.marks import Timer
from ..model.conditions import DOWN, Condition
from ..model.creature import Footing, Mark
from ..model.damage import DamagePart
from ..model.dice import Dice
from ..model.modifiers import modifiers, total
from ..model.words import Words, words
from .checks import dc, reflex_save, skill_check
from .defenses import as_taken_by
from .hooks import bonus_on, is_exempt, refused_by_abilities
from .placing import carry, leave_the_saddle
from .threat import STALLED
from .turns import TRAVELLED, spend
from .wounds import take

FIRST_DROP, LATER_DROPS = 150, 300
MOST_FALLING_DICE = 20


def knock_down(victim: Combatant) -> Procedure[Words]:
    """Knock a creature off its feet, and return what became of it."""
    with victim.fight.part("fall", victim):
        match victim.footing.kind:
            case "riding":
                return (yield from _unhorse(victim))
            case "climbing":
                return (yield from _dislodge(victim))
            case "flying":
                return (yield from _stall(victim, FIRST_DROP))
        yield victim.becomes(Condition.PRONE)
        yield from throw_riders(victim)
        return words("fall.prone", who=victim)


def _unhorse(rider: Combatant) -> Procedure[Words]:
    in_the_air = rider.footing.mount_flying
    yield from leave_the_saddle(rider)
    if in_the_air:
        feet = yield from _height(rider)
        yield from hit_the_ground(rider, feet, at_least=1)
        return words("fall.from_flying_mount", who=rider, feet=feet)
    soft_fall = skill_check("soft-fall", words("fall.soft_fall"), rider, "ride", dc(15))
    if not rider.is_any(DOWN) and (yield from soft_fall):
        return words("fall.lands_standing", who=rider)
    yield from falling_damage(rider, 1)
    return words("fall.unhorsed", who=rider)


def throw_riders(mount: Combatant) -> Procedure[None]:
    for rider in mount.riders:
        with mount.fight.part("thrown", rider):
            yield note("text", text=(yield from _unhorse(rider)))


def climbs_at_risk(climber: Combatant) -> bool:
    return climber.footing.kind == "climbing" and not is_exempt(climber, Rule.CLIMBS_AT_RISK)


def _dislodge(climber: Combatant) -> Procedure[Words]:
    surface = yield from _climb_dc(climber)
    harder = modifiers(climb_dc=surface, catching=10 if climber.footing.slope else 20)
    if (yield from skill_check("catch", words("fall.catch"), climber, "climb", dc(harder))):
        return words("fall.catches_itself", who=climber)
    return (yield from plummet(climber))


def _climb_dc(climber: Combatant) -> Procedure[int]:
    if climber.footing.dc is not None:
        return climber.footing.dc
    return (yield from gm_says(climber, "climb_dc", words("ask.climb_dc", who=climber), 100, 15))


def _height(faller: Combatant) -> Procedure[int]:
    if faller.position.elevation > 0:
        return faller.position.elevation
    return (yield from gm_says(faller, "height", words("ask.height", who=faller), 100_000, 0))


def _stall(flyer: Combatant, drop: int, fallen: int = 0) -> Procedure[Words]:
    altitude = yield from _height(flyer)
    if altitude <= drop:
        yield from hit_the_ground(flyer, fallen + altitude)
        return words("fall.crashes", who=flyer, feet=fallen + altitude)
    yield from carry(flyer, flyer.goes_to(elevation=altitude - drop).after)
    yield from flyer.forgets(STALLED)
    yield flyer.is_marked(STALLED, numbers=(fallen + drop,))
    return words("fall.stalls", who=flyer, feet=drop)


def _try_to_recover(flyer: Combatant, stall: Mark) -> Procedure[Outcome]:
    """Whether it flies again or falls on, this takes its turn."""
    if flyer.footing.kind != "flying":
        return Outcome(None)
    yield from spend(flyer, Cost.FULL_ROUND)
    yield flyer.is_marked(TRAVELLED)
    if (yield from reflex_save(flyer, dc(20))):
        return Outcome(words("fall.recovers", who=flyer), True)
    return Outcome((yield from _stall(flyer, LATER_DROPS, sum(stall.numbers))), False)


def plummet(faller: Combatant) -> Procedure[Words]:
    """The creature falls all the way to the ground."""
    feet = (yield from _height(faller)) + sum(sum(mark.numbers) for mark in faller.marks(STALLED))
    yield from hit_the_ground(faller, feet)
    return words("fall.falls", who=faller, feet=feet)


def hit_the_ground(faller: Combatant, feet: int, at_least: int = 0) -> Procedure[None]:
    """1d6 for each full 10 feet. A trained tumbler may take 10 feet off."""
    riders = faller.riders
    yield from faller.forgets(STALLED)
    yield from carry(faller, faller.goes_to(elevation=0, footing=Footing()).after)
    tumbles = faller.stats.skills.tumble is not None and not any(
        refused_by_abilities("tumble", faller)
    )
    dice = feet // 10
    if dice > at_least and tumbles and not faller.is_any(DOWN):
        dice -= yield from skill_check("tumble", words("fall.tumble"), faller, "tumble", dc(15))
    yield from falling_damage(faller, max(at_least, min(MOST_FALLING_DICE, dice)))
    for rider in riders:
        with faller.fight.part("thrown", rider):
            yield from leave_the_saddle(rider)
            yield from hit_the_ground(rider, feet, at_least=1)


def falling_damage(faller: Combatant, dice: int) -> Procedure[None]:
    yield faller.becomes(Condition.PRONE)
    if dice:
        text = words("fall.damage", who=faller)
        yield from take(
            CreatureDamage(
                "damage", text, None, faller, (as_taken_by(faller, DamagePart(Dice((6,) * dice))),)
            )
        )


def suffer(damage: CreatureDamage) -> Procedure[Injury]:
    """Take damage, and keep one's footing or not."""
    victim = damage.victim
    was_up = not victim.is_any(DOWN)
    hurt = yield from take(damage)
    yield from reel(victim, was_up, bool(hurt))
    return hurt


def reel(victim: Combatant, was_up: bool, hurt: bool) -> Procedure[None]:
    """A blow may cost a creature its saddle, its flight or its grip on a wall."""
    with victim.fight.part("fall", victim):
        if was_up and victim.is_any(DOWN):
            yield from go_limp(victim)
        elif hurt and climbs_at_risk(victim):
            surface = dc((yield from _climb_dc(victim)))
            if not (yield from skill_check("cling", words("fall.cling"), victim, "climb", surface)):
                yield note("text", text=(yield from plummet(victim)))


def go_limp(victim: Combatant) -> Procedure[None]:
    """A creature that has just lost its senses falls from wherever it was."""
    match victim.footing.kind:
        case "riding":
            keeps_seat = 50 + total(bonus_on(RollKind.STAY_IN_SADDLE, victim))
            if not (yield from Chance("saddle", words("fall.saddle", who=victim), keeps_seat)):
                yield note("text", text=(yield from _unhorse(victim)))
        case "climbing" | "flying" if not is_exempt(victim, Rule.FALLS_WHEN_DOWN):
            yield note("text", text=(yield from plummet(victim)))
        case _:
            yield from throw_riders(victim)


ENTRIES = (Timer(STALLED, _try_to_recover, sign="falling"),)
