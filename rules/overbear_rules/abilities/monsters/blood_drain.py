"""Blood drain: a monster that has a hold on the living takes their Constitution.

The loss is rolled and told, and is left for the GM to enter. A sheet answers it with a loss of hit
points that the rules cannot foresee, so a victim could fall where no undo would reach.
"""

from collections.abc import Iterator
from dataclasses import replace

from ...combat.checks import dc, strength_check
from ...combat.damage import deal_damage
from ...combat.defenses import as_taken_by
from ...combat.falling import suffer
from ...combat.holds import PIN, is_holding, let_go, pin, pinned_by
from ...combat.placing import step_away
from ...engine.contests import Amount, Check
from ...engine.damage import CreatureDamage
from ...engine.fight import Combatant
from ...engine.steps import Outcome, Procedure, story_of
from ...entries.ability import Ability
from ...entries.maneuver import Attempt, Cost, Firmly, Refusals, Shown
from ...entries.marks import Timer
from ...maneuvers.grapple.either import FIRST, on_a_won_check
from ...maneuvers.grapple.srd.struggle import OPTION
from ...model.changes import SetMark, Wound
from ...model.conditions import HELPLESS, Condition
from ...model.creature import Mark, Until
from ...model.damage import DamagePart
from ...model.dice import Dice
from ...model.health import UNLIVING
from ...model.particulars import DICE, NUMBER, YES_OR_NO, Particular, one_of, optional
from ...model.stats import CreatureType, Stats
from ...model.words import Words, words

BLOOD_DRAIN = "blood drain"
DRAINED = "drained"
"""It has had this round's blood from the `other`."""
FED = "fed"
"""How much Constitution it took at one draught."""
MOUTH = "mouth"
"""One of the mouths of the `other` is attached to it."""
_AN_HOUR = 3600
_RIP_DC = 12


def _is_a_vampire(stats: Stats) -> bool:
    return stats.type is CreatureType.UNDEAD


NEEDS = Particular(
    BLOOD_DRAIN,
    "needs",
    one_of("hold", "pin", "mouth"),
    lambda s: "pin" if _is_a_vampire(s) else "hold",
)
"""Any hold; a pin; or a won check for each mouth, which then bites and drains by itself."""
CONSTITUTION = Particular(BLOOD_DRAIN, "constitution", DICE, "1d4")
PERMANENT = Particular(BLOOD_DRAIN, "permanent", YES_OR_NO, _is_a_vampire)
"""It is ability drain, and not ability damage."""
GAINS = Particular(BLOOD_DRAIN, "temporary_hp", NUMBER, lambda stats: 5 * _is_a_vampire(stats))
SATED_AT = Particular(BLOOD_DRAIN, "sated_at", optional(NUMBER))


def is_sated(monster: Combatant) -> bool:
    appetite = SATED_AT.of(monster.stats)
    return appetite is not None and sum(meal.numbers[0] for meal in monster.marks(FED)) >= appetite


def _has_no_blood(victim: Combatant) -> Refusals:
    if victim.stats.type in UNLIVING or victim.is_(Condition.DEAD):
        yield words("drain.refused.bloodless", target=victim)


def _drain(monster: Combatant, victim: Combatant, times: int = 1) -> Procedure[Words]:
    stats = monster.stats
    dice = CONSTITUTION.of(stats).times(times)
    text = words("drain.roll", target=victim)
    points = max(0, (yield from Amount("constitution", text, dice)) if dice.dice else dice.flat)
    yield monster.is_marked(DRAINED, other=victim)
    key = "drain.drain" if PERMANENT.of(stats) else "drain.damage"
    told = [words(key, who=monster, target=victim, points=points)]
    if (left := victim.stats.constitution) is not None and points >= left:
        told.append(words("drain.fatal", target=victim))
    if (gain := GAINS.of(stats)) > 0:
        yield Wound(monster.id, temporary=gain)
        told.append(words("drain.gains", who=monster, points=gain))
    if SATED_AT.of(stats) is not None:
        yield monster.is_marked(FED, Until.TIME, numbers=(points,), seconds=_AN_HOUR)
    if is_sated(monster):
        yield from let_go(monster, victim)
        yield from step_away(monster, victim)
        told.append(words("drain.sated", who=monster))
    return story_of(map(Outcome, told)) or told[0]


def _fed_on_by(monster: Combatant) -> Iterator[Combatant]:
    """Those that it drains with no check. A vampire must win another pin each round."""
    by_holding = NEEDS.of(monster.stats) == "hold"
    for victim in monster.partners if not monster.is_any(HELPLESS) else ():
        is_held = by_holding and is_holding(monster, victim) and not any(_has_no_blood(victim))
        if is_held or victim.marks(MOUTH, monster):
            yield victim


def _as_its_turn_starts(monster: Combatant) -> Procedure[Outcome]:
    told = []
    for victim in _fed_on_by(monster):
        with monster.fight.part("drain", victim):
            if mouths := len(victim.marks(MOUTH, monster)):
                told.append((yield from _mouths_feed(monster, victim, mouths)))
            else:
                told.append((yield from _drain(monster, victim)))
    return Outcome(story_of(map(Outcome, told)))


def _must_pin(monster: Combatant, victim: Combatant | None) -> bool:
    has_a_pin = victim.marks(PIN, monster) if victim else pinned_by(monster)
    return NEEDS.of(monster.stats) == "pin" and not has_a_pin


def drain_now(attempt: Attempt) -> Procedure[Outcome]:
    return Outcome((yield from _drain(attempt.actor, attempt.target)), True)


def _refusals(attempt: Attempt) -> Refusals:
    yield from _has_no_blood(attempt.target)
    if attempt.actor.marks(DRAINED, attempt.target):
        yield words("drain.refused.already", who=attempt.actor, target=attempt.target)


def _refusals_with_no_check(attempt: Attempt) -> Refusals:
    """In a combat, a hold drains by itself, and not before its holder's next turn."""
    monster, victim = attempt.actor, attempt.target
    yield from _refusals(attempt)
    if NEEDS.of(monster.stats) == "hold":
        if not is_holding(monster, victim):
            yield words("twilight.refused.not_holder", who=monster, target=victim)
        if monster.fight.in_combat:
            yield words("drain.refused.too_soon", who=monster)


def _unless_it_drains_by_itself(monster: Combatant) -> Shown:
    by_itself = monster.fight.in_combat and NEEDS.of(monster.stats) == "hold"
    return Shown.NEVER if by_itself else Shown.LEAD_IF_LEGAL


def _pin_and_drain(attempt: Attempt) -> Procedure[Words]:
    vampire, victim = attempt.actor, attempt.target
    yield from pin(vampire, victim)
    pins = words("grapple.pins", who=vampire, target=victim)
    return words("and", first=pins, second=(yield from _drain(vampire, victim)))


def _fasten_a_mouth(attempt: Attempt) -> Procedure[Words]:
    monster, victim = attempt.actor, attempt.target
    yield victim.is_marked(MOUTH, Until.TIME, other=monster, seconds=_AN_HOUR)
    fastens = words("drain.mouth", who=monster, target=victim)
    return words("and", first=fastens, second=(yield from _mouths_feed(monster, victim, 1)))


def _mouths_feed(monster: Combatant, victim: Combatant, mouths: int) -> Procedure[Words]:
    bites = [attack for attack in monster.stats.attacks if attack.goes_by("bite")][:1]
    has_blood = not any(_has_no_blood(victim))
    for bite in bites * mouths:
        yield from deal_damage(monster, victim, bite)
    if not has_blood:
        return words("attach.gnaws", who=monster, target=victim)
    return (yield from _drain(monster, victim, mouths))


def rip_off(attempt: Attempt) -> Procedure[Outcome]:
    """A Strength check tears one mouth away, which deals its victim 1 point of damage."""
    victim, monster = attempt.actor, attempt.target
    pull = strength_check(victim).parts
    if not (yield from Check("check", words("drain.rip"), victim, pull, dc(_RIP_DC))):
        return Outcome(words("drain.mouth_holds", who=victim), False)
    yield SetMark(victim.id, victim.marks(MOUTH, monster)[0], False)
    tear = as_taken_by(victim, DamagePart(Dice(flat=1)))
    yield from suffer(
        CreatureDamage("damage", words("damage.to", target=victim), None, victim, (tear,))
    )
    return Outcome(words("drain.ripped_off", who=victim), True)


def _rip_refusals(attempt: Attempt) -> Refusals:
    if not attempt.actor.marks(MOUTH, attempt.target):
        yield Firmly(words("drain.refused.no_mouth", who=attempt.actor))


def _hungry_again(monster: Combatant, meal: Mark) -> Procedure[Outcome]:
    yield from monster.forgets(FED)
    return Outcome(words("drain.hungry", who=monster))


def _mouth_lets_go(victim: Combatant, mouth: Mark) -> Procedure[Outcome]:
    yield from ()
    return Outcome(words("drain.mouth_lets_go", who=victim))


_IN_ANY_HOLD = replace(OPTION, options=(), applies=None, order=FIRST)

ENTRIES = (
    Ability(
        BLOOD_DRAIN,
        "trait",
        particulars=(NEEDS, CONSTITUTION, PERMANENT, GAINS, SATED_AT),
        on_turn_in_hold=_as_its_turn_starts,
        takes_a_toll=lambda monster: any(_fed_on_by(monster)),
    ),
    Timer(FED, _hungry_again),
    Timer(MOUTH, _mouth_lets_go, ends_with_hold=True),
    replace(
        _IN_ANY_HOLD,
        verb="drain",
        perform=drain_now,
        refusals=_refusals_with_no_check,
        cost=Cost.FREE,
        needs=BLOOD_DRAIN,
        shown=_unless_it_drains_by_itself,
        has_odds=False,
    ),
    *on_a_won_check(
        "drain",
        _pin_and_drain,
        _refusals,
        needs=BLOOD_DRAIN,
        name="pin-and-drain",
        applies=_must_pin,
    ),
    *on_a_won_check(
        "drain",
        _fasten_a_mouth,
        lambda attempt: _has_no_blood(attempt.target),
        needs=BLOOD_DRAIN,
        name="fasten-mouth",
        applies=lambda monster, _: NEEDS.of(monster.stats) == "mouth",
    ),
    replace(
        _IN_ANY_HOLD,
        verb="rip-off",
        perform=rip_off,
        refusals=_rip_refusals,
        cost=Cost.STANDARD,
        shown=lambda victim: Shown.LEAD_IF_LEGAL if victim.marks(MOUTH) else Shown.NEVER,
    ),
)
