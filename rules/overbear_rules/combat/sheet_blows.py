"""A blow that the game system has rolled and applied. The rest of the exchange follows from it."""

from ..engine.fight import Combatant
from ..engine.steps import Outcome, Procedure, SheetBlow, note
from ..entries.maneuver import Attempt
from ..model.conditions import DOWN
from ..model.stats import Attack
from ..model.words import Secret, words
from .attack import after_a_hit, name_what_is_uncounted, use_up_bonuses
from .falling import reel
from .weapons import name_of
from .wounds import show_the_wound


def blow_from_a_sheet(attempt: Attempt, attack: Attack, blow: SheetBlow) -> Procedure[Outcome]:
    attacker, target = attempt.actor, attempt.target
    before, was_up = target.conditions_from_wounds, not target.is_any(DOWN)
    harm = yield from blow
    result, weapon = (
        "wounded" if harm else "hit" if blow.hit else "missed",
        name_of(attack, attacker),
    )
    damage = Secret(target.id, words("attack.from_the_sheet.applied", damage=harm), "")
    yield note(f"attack.from_the_sheet.{result}", who=attacker, weapon=weapon, applied=damage)
    name_what_is_uncounted(attempt)
    yield from use_up_bonuses(attacker, target)
    if not blow.hit:
        return Outcome(words("attack.misses", who=attacker, target=target), False)
    attacker.names_as_uncounted(attack.effects)
    target.names_as_uncounted(_defenses_beyond_a_sheet(attempt, target))
    if harm:
        yield from show_the_wound(target, before, was_up)
        yield from reel(target, was_up, hurt=True)
        yield from after_a_sheets_damage(attacker, target, harm)
    return (yield from after_a_hit(attacker, target, attack, hurt=harm > 0))


def after_a_sheets_damage(attacker: Combatant, victim: Combatant, harm: int) -> Procedure[None]:
    """What the attacker's abilities make of the amount, which is a fact and has no odds."""
    for ability in attacker.abilities:
        if sequel := ability.after_damage:
            yield from sequel.then(attacker, victim, sequel.asks(harm))


def _defenses_beyond_a_sheet(attempt: Attempt, target: Combatant) -> list[str]:
    """What would have counted had the blow been rolled here, and that a sheet does not apply."""
    defenses = target.stats.defenses
    names = [ability.id for ability in target.abilities if ability.resists]
    names += [dodge.label for dodge in attempt.target_dodges]
    names += ["mirror images"] * (defenses.mirror_images != 0)
    names += ["what overcomes its regeneration"] * bool(defenses.regeneration)
    return [name.capitalize() for name in names]
