"""Power Attack, Combat Expertise and fighting defensively: each trades some of the attack bonus
for something else, until the creature's next turn."""

from collections.abc import Iterator

from ..combat.turns import STANCES, USED_ITS_SHEET, stance_of
from ..engine.fight import Combatant
from ..engine.steps import Outcome, Procedure
from ..entries.ability import Ability, RollKind
from ..entries.maneuver import SEEN, Aim, Attempt, Cost, Firmly, Maneuver, Refusals, Shown, Variant
from ..model.conditions import Condition
from ..model.modifiers import Modifiers, modifiers
from ..model.stats import Attack
from ..model.weapons import Grip
from ..model.words import Words, words

POWER_ATTACK, EXPERTISE, DEFENSIVELY = (option.name for option in STANCES)
TUMBLER = "practiced tumbler"
_TIMES_THE_PENALTY = {Grip.LIGHT: 0, Grip.TWO_HANDED: 2}


def _most(combatant: Combatant, stance: str) -> int:
    base_attack = combatant.stats.base_attack
    if stance == POWER_ATTACK:
        return base_attack * combatant.has("power attack")
    return min(5, base_attack) * combatant.has("combat expertise") if stance == EXPERTISE else 1


def _asked_for(attempt: Attempt) -> dict[str, int]:
    return {o.name: attempt.number(o) for o in STANCES if o.name in attempt.options}


def _name_of(stance: str, points: int) -> Words:
    return words(f"stance.{stance}" if points else f"stance.no_{stance}", points=points)


def take_a_stance(attempt: Attempt) -> Procedure[Outcome]:
    for stance, points in _asked_for(attempt).items():
        if points != stance_of(attempt.actor, stance):
            yield from attempt.actor.forgets(stance)
            yield from [attempt.actor.is_marked(stance, numbers=(points,))] * (points > 0)
    return Outcome(None)


def _refusals(attempt: Attempt) -> Refusals:
    actor = attempt.actor
    if not attempt.fight.in_combat:
        yield Firmly(words("refused.no_combat"))
    for stance, points in _asked_for(attempt).items():
        if points < 0:
            yield Firmly(words("stance.refused.too_much", who=actor, what=_name_of(stance, points)))
        if points > _most(actor, stance):
            yield words("stance.refused.too_much", who=actor, what=_name_of(stance, points))
    has_attacked = actor.marks(Cost.ATTACK.value) or actor.marks(USED_ITS_SHEET)
    if has_attacked or not actor.has_the_turn:
        yield words("stance.refused.too_late", who=actor)
    if actor.is_(Condition.TOTAL_DEFENSE):
        yield words("stance.refused.total_defense", who=actor)


def _choices(attempt: Attempt) -> Iterator[Variant]:
    for stance in (POWER_ATTACK, EXPERTISE, DEFENSIVELY):
        for points in range(_most(attempt.actor, stance) + 1):
            if points != stance_of(attempt.actor, stance):
                value = bool(points) if stance == DEFENSIVELY else points
                yield Variant(_name_of(stance, points), {stance: value})


def _penalties(owner: Combatant, _: Combatant | None) -> Modifiers:
    return modifiers(
        expertise=-stance_of(owner, EXPERTISE),
        defensively=-4 * stance_of(owner, DEFENSIVELY),
    )


def _melee_penalty(owner: Combatant, _: Combatant | None) -> Modifiers:
    return modifiers(power_attack=-stance_of(owner, POWER_ATTACK))


def _dodging(owner: Combatant, _: Combatant | None) -> Modifiers:
    defense = (2 + owner.has(TUMBLER)) * stance_of(owner, DEFENSIVELY)
    return modifiers(expertise=stance_of(owner, EXPERTISE), defensively=defense)


def _power(owner: Combatant, attack: Attack) -> Modifiers:
    """It counts twice with a two-handed weapon, and not at all with a light one."""
    times = _TIMES_THE_PENALTY.get(attack.weapon.grip, 1)
    return modifiers(power_attack=times * stance_of(owner, POWER_ATTACK))


ENTRIES = (
    # The feats only allow a stance. One that a sheet has rolled counts, whatever the feats say.
    Ability("power attack", "feat"),
    Ability("combat expertise", "feat"),
    Ability(TUMBLER, "trait"),
    Ability(
        "stance",
        "attack",
        bonuses={
            RollKind.ATTACK: _penalties,
            RollKind.MELEE_ATTACK: _melee_penalty,
            RollKind.DODGE: _dodging,
        },
        damage_bonus=_power,
    ),
    Maneuver(
        "stance",
        take_a_stance,
        _refusals,
        Cost.FREE,
        Aim.SELF,
        (*STANCES, SEEN),
        shown=lambda combatant: Shown.IF_LEGAL if combatant.has_the_turn else Shown.NEVER,
        order=79,
        variants=_choices,
        while_grappling=True,
        has_odds=False,
    ),
)
