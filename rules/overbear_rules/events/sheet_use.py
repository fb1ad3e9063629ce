"""Attacks and spells that the game system resolves by itself, and what they set off here."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from ..combat.full_attack import count_rolled
from ..combat.holds import is_in_a_hold
from ..combat.opportunity import spend_an_aoo
from ..combat.routines import TWO_WEAPONS
from ..combat.turns import CHARGED, DEFENSIVELY, POWER_ATTACK, USED_ITS_SHEET
from ..engine.fight import Combatant, Fight
from ..engine.steps import Outcome, Procedure
from ..entries.maneuver import ITEM, ROUTINE, SEEN, WEAPON, ActOption, Attempt
from ..model.conditions import Condition
from ..model.creature import Creature, Item, Place
from ..model.situation import Act, OptionValue
from ..model.stats import Attack
from ..model.weapons import weapon_named
from ..model.words import Words, words
from ..rulebook import Rulebook
from .fact import FACT
from .sheet_attack import RANGED

ROLLED = ActOption("rolled", int)


@dataclass(frozen=True, slots=True)
class SheetUse:
    """A creature used an attack or cast a spell from its sheet."""

    actor: str
    kind: Literal["cast", "ranged", "melee"]
    item: str
    name: str
    targets: tuple[str, ...] = ()
    level: int = 0
    swift: bool = False
    ray: bool = False
    power_attack: int = 0
    defensively: bool = False
    attacks: int = 0
    """How many attacks it rolled at once, if that is known."""
    routine: str = ""
    """The kind of full attack that was chosen in the sheet's dialog, such as "flurry"."""
    is_an_aoo: bool = False

    @property
    def chosen(self) -> dict[str, OptionValue]:
        """The stances that were chosen in the sheet's dialog."""
        chosen = {POWER_ATTACK.name: self.power_attack, DEFENSIVELY.name: self.defensively}
        return {name: value for name, value in chosen.items() if value}

    def is_with(self, actor: Creature, attack: str) -> bool:
        """Whether what was rolled is the attack with this id."""
        named = (own.id for own in actor.stats.attacks if _goes_by(self.name, own))
        return attack == self.item or attack in named

    def attacks_of(self, actor: Creature) -> list[Attack]:
        return [attack for attack in actor.stats.attacks if self.is_with(actor, attack.id)]

    def sequels_to_a_hit(self, rulebook: Rulebook, actor: Creature) -> set[str]:
        """The keys of the maneuvers that a hit with this attack allows, or that this spell is."""
        if self.kind == "cast":
            spells = [id for id in rulebook.spells if id in self.name.casefold()]
            return {m.key for m in rulebook.maneuvers if m.needs in spells}
        rolled = self.attacks_of(actor)
        return {
            maneuver.key
            for maneuver in rulebook.maneuvers
            if self.kind == "melee" and maneuver.follows_hit_with
            if not maneuver.needs or actor.stats.has(maneuver.needs)
            if any(map(maneuver.follows_hit_with, rolled))
        }


class Sequel(NamedTuple):
    """What follows from the use of a sheet."""

    facts: list[Act]
    """These only set the record straight, and wait for nothing."""
    provoking: Act | None
    reminders: list[Words]


def sequel_of(fight: Fight, use: SheetUse) -> Sequel:
    actor, targets = fight[use.actor], [fight[id] for id in use.targets]
    has_both = use.routine == TWO_WEAPONS and actor.weapon_in_hand
    facts = [] if use.kind == "cast" or has_both else _taking_in_hand(actor, use.name)
    facts += _stance_shown_by(actor, use)
    facts += _attacks_in(use) if use.kind != "cast" or use.ray else []
    is_an_action = actor.has_the_turn and not (use.is_an_aoo or (use.kind == "cast" and use.swift))
    if is_an_action and (use.attacks or not actor.marks(USED_ITS_SHEET)):
        facts.append(Act("sheet-action", actor.id, options=_what_was_rolled(actor, use)))
    if use.kind == "melee":
        return Sequel(facts, None, [])

    reminders = _prone_targets(targets) if use.kind == "ranged" or use.ray else []
    if use.kind == "ranged" and not use.ray:
        reminders += _prone_shooter(actor, use.name)
    options: dict[str, OptionValue] = {SEEN.name: True, "level": max(0, use.level)}
    act = Act("cast" if use.kind == "cast" else "shoot", actor.id, options=options)
    matters = (fight.in_combat or is_in_a_hold(actor)) and not (use.kind == "cast" and use.swift)
    return Sequel(facts, act if matters else None, reminders)


def aoo_made_from_sheet(creature: str) -> Act:
    return Act("sheet-aoo", creature)


def _goes_by(name: str, thing: Attack | Item) -> bool:
    kind = weapon_named(name)
    return thing.name == name or bool(kind and thing.weapon and thing.weapon.name == kind.name)


def _taking_in_hand(actor: Combatant, name: str) -> list[Act]:
    """Attacking with a weapon from the sheet shows which one is in hand."""
    at_hand = (i for i in actor.items if i.kind == "weapon" and i.place in (Place.HAND, Place.BELT))
    used = next((item for item in at_hand if _goes_by(name, item)), None)
    if used is None or used.place is Place.HAND:
        return []
    return [Act("wield", actor.id, options={ITEM.name: used.id})]


def _what_was_rolled(actor: Combatant, use: SheetUse) -> dict[str, OptionValue]:
    own = (*actor.stats.attacks, actor.stats.unarmed) if use.kind == "melee" else ()
    by_id = (attack.id for attack in own if attack.id == use.item)
    by_name = (attack.id for attack in own if _goes_by(use.name, attack))
    weapon = next(by_id, "") or next(by_name, "")
    if not use.attacks:
        return {}
    return {ROLLED.name: use.attacks, ROUTINE.name: use.routine, WEAPON.name: weapon}


def _stance_shown_by(actor: Combatant, use: SheetUse) -> list[Act]:
    """What it chose for a roll in its own turn lasts until its next."""
    if use.is_an_aoo or not (use.chosen and actor.fight.in_combat and actor.has_the_turn):
        return []
    return [Act("stance", actor.id, options={SEEN.name: True, **use.chosen})]


def _attacks_in(use: SheetUse) -> list[Act]:
    options = use.chosen | ({} if use.kind == "melee" else {RANGED.name: True})
    targets: Sequence[str | None] = use.targets or [None]
    return [Act("sheet-attack", use.actor, target, options) for target in targets]


def _prone_targets(targets: list[Combatant]) -> list[Words]:
    """The game system has wrong what being prone does to a ranged attack."""
    return [words("provoke.prone_target", target=t) for t in targets if t.is_(Condition.PRONE)]


def _prone_shooter(shooter: Combatant, weapon: str) -> list[Words]:
    if not shooter.is_(Condition.PRONE):
        return []
    known = weapon_named(weapon)
    name = (known.name if known else weapon).lower()
    allowed = "crossbow" in name or "shuriken" in name
    return [words("provoke.prone_crossbow" if allowed else "provoke.prone_shooter", who=shooter)]


def sheet_aoo(attempt: Attempt) -> Procedure[Outcome]:
    yield spend_an_aoo(attempt.actor)
    return Outcome(None)


def sheet_action(attempt: Attempt) -> Procedure[Outcome]:
    """The attack that ends a charge is no part of a full attack."""
    actor = attempt.actor
    yield from [actor.is_marked(USED_ITS_SHEET)] * (not actor.marks(USED_ITS_SHEET))
    if (count := attempt.number(ROLLED)) and actor.has_the_turn and not actor.marks(CHARGED):
        yield from count_rolled(actor, attempt.text(ROUTINE), attempt.text(WEAPON), count)
    return Outcome(None)


ENTRIES = (
    replace(FACT, verb="sheet-aoo", perform=sheet_aoo),
    replace(FACT, verb="sheet-action", perform=sheet_action, options=(ROLLED, ROUTINE, WEAPON)),
)
