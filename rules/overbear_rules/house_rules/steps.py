"""What a house rule's procedure can do. Each is played with `yield from`."""

from collections.abc import Mapping

from ..combat import attack, checks, conditions, damage, falling
from ..engine.contests import Difficulty
from ..engine.fight import Combatant
from ..engine.opposed import Opposed
from ..engine.steps import Note, Procedure
from ..entries.maneuver import Attempt
from ..model.conditions import Condition as C
from ..model.dice import Dice
from ..model.modifiers import Modifiers
from ..model.stats import Attack
from ..model.weapons import WEAPONS
from ..model.words import Value, Words
from ..model.words import words as own_words
from .wording import checked_modifiers, kind_of, words

KINDS_OF_DAMAGE = (
    "bludgeoning", "piercing", "slashing", "acid", "cold", "electricity", "fire", "sonic",
)  # fmt: skip
INFLICTABLE = (
    C.BLINDED, C.COWERING, C.DAZED, C.DAZZLED, C.ENTANGLED, C.EXHAUSTED, C.FATIGUED, C.FRIGHTENED,
    C.NAUSEATED, C.SHAKEN, C.SICKENED, C.STUNNED,
)  # fmt: skip
"""The others follow from wounds, holds and turns, or make a creature fall."""


def sentences_for(creature: Combatant) -> Mapping[str, str]:
    """The house rules' sentences at its table, by the keys that their authors gave them."""
    return checked_creature(creature).fight.rulebook.house_sentences


def touch_attack(attempt: Attempt, more: Modifiers = ()) -> Procedure[bool]:
    """Whether the actor's unarmed melee touch attack hits the target."""
    more = checked_modifiers(more, sentences_for(attempt.actor))
    return (yield from attack.touch_attack(attempt, attempt.actor.stats.unarmed, more))


def opposed_strength(one: Combatant, other: Combatant, more: Modifiers = ()) -> Procedure[bool]:
    """Whether the first, who gets the modifiers, wins an opposed Strength check."""
    own = checks.strength_check(one, checked_modifiers(more, sentences_for(one)))
    text = own_words("check.strength")
    return bool((yield from Opposed("check", text, own, (checks.strength_check(other),))))


def fortitude_save(victim: Combatant, dc: int, source: Combatant) -> Procedure[bool]:
    """Whether the save is made. The DC is as secret as the source's other numbers."""
    return (yield from checks.fortitude_save(victim, _dc(dc, source)))


def reflex_save(victim: Combatant, dc: int, source: Combatant) -> Procedure[bool]:
    """Whether the save is made. The DC is as secret as the source's other numbers."""
    return (yield from checks.reflex_save(victim, _dc(dc, source)))


def deal_damage(
    victim: Combatant,
    formula: str,
    source: Combatant,
    *,
    kind: str = "bludgeoning",
    nonlethal: bool = False,
) -> Procedure[None]:
    """Damage that is not magical, which the victim's defenses lessen as they would a blow's."""
    if kind not in KINDS_OF_DAMAGE:
        raise ValueError(f"{kind!r} is not one of: {', '.join(KINDS_OF_DAMAGE)}")
    blow = Attack("house rule", "", WEAPONS["slam"], (), Dice.parse(str(formula)), damage_type=kind)
    if not (yield from damage.is_turned_aside(source, victim, blow)):
        yield from damage.deal_damage(source, victim, blow, nonlethal=bool(nonlethal))


def inflict(victim: Combatant, condition: C, source: Combatant, rounds: int = 1) -> Procedure[None]:
    """It ends just before the present initiative count has come round so many times."""
    if condition not in INFLICTABLE:
        raise ValueError(f"{str(condition)!r} is not one of: {', '.join(INFLICTABLE)}")
    if _whole("a number of rounds", rounds) < 1:
        raise ValueError("a condition lasts for 1 round or more")
    yield from conditions.inflict(victim, C(condition), source, rounds)


def knock_down(victim: Combatant) -> Procedure[Words]:
    """It falls as if tripped, whether it stands, rides, climbs or flies. Returns how it fell."""
    return (yield from falling.knock_down(victim))


def note(key: str, /, **values: Value) -> Procedure[None]:
    """Put a sentence on the card."""
    yield Note(words(key, **values))


def checked_creature(given: object) -> Combatant:
    if not isinstance(given, Combatant):
        raise TypeError(f"a creature is needed, not {kind_of(given)}")
    return given


def _dc(number: int, source: Combatant) -> Difficulty:
    return checks.dc(_whole("a DC", number), checked_creature(source))


def _whole(what: str, number: object) -> int:
    if isinstance(number, bool) or not isinstance(number, int) or abs(number) > 100_000:
        raise TypeError(f"{what} must be a whole number up to 100,000, not {number!r}")
    return number
