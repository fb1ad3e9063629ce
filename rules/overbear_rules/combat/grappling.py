"""What both sets of grapple rules have in common, beyond the holds themselves."""

from collections.abc import Callable

from ..engine.fight import Combatant
from ..engine.opposed import Contender
from ..engine.steps import Procedure, chooses
from ..entries.ability import RollKind, Rule
from ..entries.maneuver import ActOption, Attempt, Refusals
from ..entries.marks import Timer
from ..entries.topic import Topic
from ..model.conditions import DOWN, Condition
from ..model.modifiers import Modifiers, modifiers
from ..model.stats import Attack
from ..model.words import Words, words
from .checks import special_size
from .damage import deal_damage
from .grips import pin_ends
from .holds import PIN, hold_between, is_grappling, whole_grapple
from .hooks import bonus_on, is_exempt, refused_by_abilities
from .threat import out_of_reach
from .weapons import fists, reach_of, reaches

ESCAPE_ARTIST = ActOption("escape_artist")


def under(rules: str) -> Callable[[Combatant, Combatant | None], bool]:
    return lambda actor, _: actor.fight.rulings.grapple_rules == rules


def cannot_be_seized(seizer: Combatant, target: Combatant, even_if_down: bool = False) -> Refusals:
    yield from refused_by_abilities("grapple", seizer, target)
    if hold_between(seizer, target):
        yield words("refused.already_grappling", who=seizer, target=target)
    if target.is_any(DOWN) and not even_if_down:
        yield words("grapple.refused.down", target=target)


def out_of_grip(combatant: Combatant, other: Combatant) -> Refusals:
    """In a hold at a distance, the one without the long limb cannot get at the other's body."""
    stats, hold = combatant.stats, hold_between(combatant, other)
    limbs = (stats.unarmed, *(attack for attack in stats.attacks if attack.grabs))
    if hold and hold.reach and not any(reaches(combatant, limb, other) for limb in limbs):
        yield words("grapple.refused.only_the_limb", who=combatant, target=other)


def out_of_reach_in_holds(attacker: Combatant, attack: Attack, target: Combatant) -> Refusals:
    """Grapplers who share a space reach each other. One that is held from afar strikes the limb."""
    if not attacker.holds:
        yield from out_of_reach(attacker, attack, target)
        return
    at_the_limb = any(out_of_grip(attacker, target)) and not reach_of(attacker, attack)[0]
    spread_out = any(hold.reach for one in whole_grapple(attacker) for hold in one.holds)
    if not at_the_limb and (spread_out or not is_grappling(attacker)):
        yield from out_of_reach(attacker, attack, target)


def not_pinned_already(attempt: Attempt) -> Refusals:
    if attempt.target.marks(PIN, attempt.actor):
        yield words("grapple.refused.already_pinned", target=attempt.target)


def grapple_check(combatant: Combatant, more: Modifiers = ()) -> Contender:
    """The SRD's formula is closed: flanking, fear and the like do not enter."""
    parts = modifiers(base_attack=combatant.stats.base_attack, strength=combatant.strength)
    parts += special_size(combatant) + bonus_on(RollKind.GRAPPLE, combatant)
    parts += modifiers(other=combatant.stats.grapple_checks)
    return Contender(combatant, parts + more)


def resisting_a_hold(check: Contender, held: Combatant) -> Contender:
    """The same check, made to resist or to escape a hold."""
    certain = is_exempt(held, Rule.CAN_BE_HELD) or check.certain
    return Contender(held, check.parts + bonus_on(RollKind.RESIST_HOLD, held), certain)


def holds_on(combatant: Combatant, question: Words) -> Procedure[bool]:
    """Whether it resists being parted from its opponent. That is no action."""
    answer = yield from chooses(
        combatant, "release", question, lambda: ["resist", "accept"], "resist"
    )
    return answer == "resist"


def lethal_penalty(combatant: Combatant, lethal: bool) -> Modifiers:
    return modifiers(lethal=-4 * (lethal and not is_exempt(combatant, Rule.LETHAL_GRAPPLE_PENALTY)))


def crush(grappler: Combatant, victim: Combatant) -> Procedure[bool]:
    """The damage that a monster's abilities deal on a won check. Whether it has any."""
    has_any = False
    for ability in grappler.abilities:
        if ability.on_won_grapple_check:
            has_any |= yield from ability.on_won_grapple_check(grappler, victim)
    return has_any


def squeeze(grappler: Combatant, victim: Combatant, lethal: bool = False) -> Procedure[None]:
    """Grapple damage: a monster's own, or else that of an unarmed strike."""
    if not (yield from crush(grappler, victim)):
        yield from deal_damage(grappler, victim, fists(grappler), nonlethal=not lethal)
    for ability in grappler.abilities:
        if ability.after_grapple_damage:
            yield from ability.after_grapple_damage(grappler, victim)


ENTRIES = (
    Topic("release", ("resist", "accept")),
    Timer(PIN, pin_ends, (Condition.PINNED,), ends_with_hold=True),
)


_FAILURES_WITH_A_SENTENCE = (
    "damage", "pin", "break-pin", "disarm", "sleeper", "draw", "turn-weapon", "swallow", "pull-off"
)  # fmt: skip


def failure_of(attempt: Attempt) -> Words:
    """The result of a move whose check was lost. Any other, such as a house rule's, is named."""
    who, key = attempt.actor, attempt.maneuver.key
    if key in _FAILURES_WITH_A_SENTENCE:
        return words(f"grapple.fails.{key}", who=who, target=attempt.target)
    return words("grapple.move_fails", who=who, what=attempt.maneuver.title)
