"""Asking a creature's abilities how they change the general rules."""

from collections.abc import Sequence

from ..engine.fight import Combatant
from ..engine.steps import Procedure
from ..entries.ability import Ability, Deed, Rule
from ..entries.maneuver import Attempt, Refusals
from ..model.modifiers import Modifiers
from ..model.size import Size, resized
from ..model.stats import Attack
from ..model.words import Words, words


def bonus_on(roll: str, owner: Combatant, opponent: Combatant | None = None) -> Modifiers:
    parts: Modifiers = ()
    for bonus in owner.abilities.bonuses.get(roll, ()):
        parts += bonus(owner, opponent) if callable(bonus) else bonus
    return parts


def is_exempt(owner: Combatant, rule: Rule) -> bool:
    return rule in owner.abilities.exemptions


def stature(owner: Combatant) -> Size:
    """The size that it counts as in an opposed check, and against a special attack's size limit."""
    steps = sum([ability.counts_as_larger for ability in owner.abilities])
    return resized(owner.size, steps) if steps else owner.size


def refused_by_abilities(verb: str, actor: Combatant, target: Combatant | None = None) -> Refusals:
    """Why the abilities of either creature rule a deed out, the target's first."""
    deed = Deed(verb, actor, target)
    for owner in (target, actor) if target else (actor,):
        for refuses in owner.abilities.refusals:
            yield from refuses(owner, deed)


def why_spared_the_aoo(attempt: Attempt) -> Words | None:
    for ability in attempt.actor.abilities:
        if ability.spares_aoo and ability.spares_aoo(attempt):
            return words("no_aoo.by_ability", ability=ability.id.title())
    return None


def target_may(attempt: Attempt, topic: str) -> bool:
    """Whether the actor's abilities leave its target a reaction, such as stepping aside."""
    return not any(a.denies and a.denies(attempt, topic) for a in attempt.actor.abilities)


def after_a_knockdown(attempt: Attempt) -> Procedure[None]:
    for ability in attempt.actor.abilities:
        if ability.after_knockdown:
            yield from ability.after_knockdown(attempt)


def abilities_in_a_blow(attacker: Combatant, attack: Attack) -> Sequence[Ability]:
    """The attacker's own, and its weapon's."""
    if not attack.properties:
        return attacker.abilities
    known = attacker.fight.rulebook.abilities
    return [*attacker.abilities, *(known[id] for id in attack.properties if id in known)]


def as_used_against(target: Combatant, attacker: Combatant, attack: Attack) -> Attack:
    for ability in abilities_in_a_blow(attacker, attack):
        if ability.empowers:
            attack = ability.empowers(attacker, target, attack)
    return attack


def as_used_in_a_charge(attacker: Combatant, attack: Attack) -> Attack:
    for ability in attacker.abilities:
        attack = ability.on_a_charge(attacker, attack) if ability.on_a_charge else attack
    return attack


def damage_bonus(attacker: Combatant, attack: Attack) -> Modifiers:
    bonuses = (ability.damage_bonus for ability in attacker.abilities if ability.damage_bonus)
    return tuple(part for bonus in bonuses for part in bonus(attacker, attack))
