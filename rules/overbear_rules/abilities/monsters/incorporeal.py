"""A creature with no body: it cannot be pushed about, and most blows pass through it."""

from ...engine.contests import Chance
from ...engine.fight import Combatant
from ...engine.steps import Procedure, note
from ...entries.ability import Ability, Deed, Hit, RollKind, Rule
from ...entries.maneuver import Refusals
from ...model.modifiers import Modifiers, modifiers
from ...model.words import words

INCORPOREAL = "incorporeal"
_BY_BULK = ("trample", "awesome-blow")


def _has_no_body(owner: Combatant, deed: Deed) -> Refusals:
    if deed.verb in ("trip", "grapple", "bull-rush", "overrun", "disarm", "sunder", *_BY_BULK):
        yield words("refused.incorporeal", who=owner)


def _passes_through(hit: Hit) -> Procedure[bool]:
    attack = hit.attack
    if hit.attacker.has(INCORPOREAL) or "ghost touch" in attack.properties:
        return False
    if attack.damage_type in ("force", "negative", "positive"):
        return False
    if "magic" not in attack.counts_as:
        yield note("incorporeal.needs_magic", who=hit.victim)
        return True
    return (yield from Chance("incorporeal", words("incorporeal.ignores", who=hit.victim), 50))


def _stopped_by_force(_: Combatant, foe: Combatant | None) -> Modifiers:
    return modifiers(force_armor=foe.stats.defenses.force_armor if foe else 0)


ENTRIES = (
    Ability(
        INCORPOREAL,
        "trait",
        correctable=True,
        bonuses={RollKind.FOES_TOUCH_AC: _stopped_by_force},
        refuses=_has_no_body,
        exempt_from=(Rule.FALLS_WHEN_DOWN,),
        turns_aside=_passes_through,
    ),
)
