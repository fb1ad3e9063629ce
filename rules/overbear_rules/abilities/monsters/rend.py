"""Rend: when both claws hit one foe in a turn, they tear it for more damage, with no roll."""

from ...combat.damage import deal_damage
from ...combat.hits import HITS, count_a_hit, hits_before
from ...combat.threat import out_of_reach
from ...combat.weapons import name_of
from ...engine.fight import Combatant
from ...engine.steps import Outcome, Procedure
from ...entries.ability import Ability
from ...entries.maneuver import WEAPON, Attempt, Cost, Firmly, Maneuver, Refusals, Shown, Variant
from ...model.arms import strength_to_damage
from ...model.conditions import Condition
from ...model.creature import Until
from ...model.dice import MAX_DICE, Dice
from ...model.particulars import ATTACKS, DICE, NUMBER, YES_OR_NO, Particular
from ...model.stats import Attack, Stats
from ...model.weapons import Grip
from ...model.words import words

REND = "rend"
RENDING_HIT, RENT = "rending hit", "rent"


def _usual_claws(stats: Stats) -> tuple[Attack, ...]:
    """Its claws, or with none, its first natural attack."""
    natural = tuple(attack for attack in stats.attacks if attack.weapon.grip is Grip.NATURAL)
    return tuple(attack for attack in natural if attack.goes_by("claw")) or natural[:1]


def _usual_damage(stats: Stats) -> Dice:
    """Twice a claw's dice, and half as much Strength again."""
    dice = next((claw.damage.dice for claw in CLAWS.of(stats) if claw.damage), (6,))
    return Dice((2 * dice)[:MAX_DICE], strength_to_damage(stats.strength, 1.5))


CLAWS = Particular(REND, "attacks", ATTACKS, _usual_claws)
HITS_NEEDED = Particular(REND, "hits", NUMBER, "2")
DAMAGE = Particular(REND, "damage", DICE, _usual_damage)
ON_A_GRAB = Particular(REND, "on_a_grab", YES_OR_NO, "no")
"""It follows the taking of a hold, in place of the hits."""


def _claw(monster: Combatant) -> Attack:
    return next(iter(CLAWS.of(monster.stats)), monster.stats.unarmed)


def _rends_by_hits(monster: Combatant) -> bool:
    return bool(CLAWS.of(monster.stats)) and not ON_A_GRAB.of(monster.stats)


def _rend(monster: Combatant, victim: Combatant) -> Procedure[Outcome]:
    claw = _claw(monster)
    tear = Attack(REND, "", claw.weapon, (), DAMAGE.of(monster.stats), counts_as=claw.counts_as)
    yield monster.is_marked(RENT, Until.TURN_ENDS, other=victim)
    yield from deal_damage(
        monster, victim, tear, key=REND, text=words("rend.damage", target=victim)
    )
    return Outcome(words("rend.rends", who=monster, target=victim), True)


def _after_hit(monster: Combatant, victim: Combatant, attack: Attack) -> Procedure[Outcome | None]:
    if not (_rends_by_hits(monster) and any(attack.id == a.id for a in CLAWS.of(monster.stats))):
        return None
    hits = yield from count_a_hit(monster, victim, RENDING_HIT)
    is_over = monster.marks(RENT, victim) or victim.is_(Condition.DEAD)
    if hits < HITS_NEEDED.of(monster.stats) or is_over:
        return None
    return (yield from _rend(monster, victim))


def _after_grab(monster: Combatant, victim: Combatant) -> Procedure[None]:
    if ON_A_GRAB.of(monster.stats):
        yield from _rend(monster, victim)


def _refusals(attempt: Attempt) -> Refusals:
    monster, victim = attempt.actor, attempt.target
    if not _rends_by_hits(monster):
        yield Firmly(words("refused.no_such_ability", who=monster))
    yield from out_of_reach(monster, _claw(monster), victim)
    if hits_before(attempt, RENDING_HIT) < (needed := HITS_NEEDED.of(monster.stats)):
        weapon = name_of(_claw(monster), monster)
        yield words("grapple.refused.too_few_hits", who=monster, weapon=weapon, hits=needed)
    if monster.marks(RENT, victim):
        yield words("rend.refused.already", who=monster, target=victim)


def _after_enough_hits(attempt: Attempt) -> list[Variant]:
    monster = attempt.actor
    hits, weapon = HITS_NEEDED.of(monster.stats), name_of(_claw(monster), monster)
    label = words("hits.several" if hits > 1 else "hits.one", weapon=weapon, hits=hits)
    return [Variant(label, {HITS.name: hits, WEAPON.name: _claw(monster).id})]


ENTRIES = (
    Ability(
        REND,
        "trait",
        particulars=(CLAWS, HITS_NEEDED, DAMAGE, ON_A_GRAB),
        after_hit=_after_hit,
        after_grab=_after_grab,
    ),
    Maneuver(
        REND,
        lambda attempt: _rend(attempt.actor, attempt.target),
        _refusals,
        Cost.FREE,
        options=(HITS, WEAPON),
        needs=REND,
        shown=lambda monster: Shown.LEAD if _rends_by_hits(monster) else Shown.NEVER,
        order=6,
        variants=_after_enough_hits,
        follows_hit_with=lambda attack: attack.weapon.grip is Grip.NATURAL,
        while_grappling=True,
        has_odds=False,
    ),
)
