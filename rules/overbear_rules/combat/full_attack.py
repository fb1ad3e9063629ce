"""How far a creature has got through its full attack, and which strike an act replaces."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..engine.fight import Combatant
from ..engine.memory import remembered
from ..engine.steps import Procedure
from ..entries.maneuver import NTH_ATTACK, ROUTINE, WEAPON, Attempt, Cost
from ..entries.routine import MAIN_HAND, Replaced, Routine, Strike
from ..model.changes import SetMark
from ..model.modifiers import Modifier, Modifiers
from ..model.stats import Attack
from ..model.weapons import Grip
from ..model.words import Words, words
from .holds import is_grappling
from .routines import (
    BEGUN,
    ITERATIVE,
    LATER_ATTACK,
    by_base_attack,
    id_of_routine_begun,
    routines_of,
    with_extra_attacks,
)
from .weapons import every_attack

MADE = Cost.ATTACK.value
"""The mark of a strike that is gone. Its numbers are the strike's, and 1 if a sheet rolled it."""


class Progress(NamedTuple):
    routine: Routine
    gone: frozenset[int] = frozenset()
    """The numbers of the strikes that have been made or given up."""
    rolled: frozenset[int] = frozenset()
    """Those of them that were only counted from a sheet's rolls, and so can still be named."""
    refusal: Words | None = None
    """Why the routine that was asked for cannot be used."""

    @property
    def left(self) -> list[tuple[int, Strike]]:
        strikes = enumerate(self.routine.strikes, 1)
        return [(n, strike) for n, strike in strikes if n not in self.gone and strike.weapons]


@remembered
def progress_of(combatant: Combatant, routine: str = "", weapon: str = "") -> Progress:
    """In the routine that is named, or has been begun, or else suits the weapon best."""
    marks = combatant.marks(MADE) if combatant.has_the_turn else []
    routines = routines_of(combatant)
    begun_id = (id_of_routine_begun(combatant) or ITERATIVE) if marks else None
    begun = next((one for one in routines if one.id == begun_id), None)
    numbers = [mark.numbers if begun and mark.numbers else (n,) for n, mark in enumerate(marks, 1)]
    gone = frozenset(own[0] for own in numbers)

    called = [one for one in routines if routine in (one.id, one.kind)]
    named = [one for one in called if not begun or _starts_alike(begun, one, gone)]
    refusal = None
    if routine and not named:
        refusal = words(f"routine.refused.{'begun' if called else 'none'}", who=combatant)
    named.sort(key=lambda one: one is not begun)
    assumed = [begun] if begun else [one for one in routines if not one.chosen]
    found = _best_for(weapon, named or assumed)
    if is_grappling(combatant) and (allowed := _in_a_grapple(combatant, found)):
        found = allowed
    elif is_grappling(combatant):
        found = with_extra_attacks(combatant, by_base_attack(combatant, any_weapon=True))
        gone = frozenset(range(1, len(marks) + 1))
    return Progress(found, gone, frozenset(own[0] for own in numbers if own[1:]), refusal)


def open_routines(combatant: Combatant) -> list[Routine]:
    """Those that it could still use in this turn, with the one that it will use first."""
    now = progress_of(combatant)
    whole = routines_of(combatant)
    if is_grappling(combatant):
        whole = tuple(one for one in whole if _in_a_grapple(combatant, one) == one)
    others = (one for one in whole if one.id != now.routine.id)
    return [now.routine, *(one for one in others if _starts_alike(now.routine, one, now.gone))]


def _starts_alike(begun: Routine, other: Routine, gone: Iterable[int]) -> bool:
    """Whether the strikes made so far would have been just the same in the other routine."""

    def terms(routine: Routine, number: int) -> object:
        strikes = routine.strikes[number - 1 : number]
        return routine.all_round, [(s.penalties, [a.id for a in s.weapons[:1]]) for s in strikes]

    return other is begun or all(terms(begun, n) == terms(other, n) for n in gone)


def _best_for(weapon: str, routines: list[Routine]) -> Routine:
    """One that leads with the weapon comes before one in which it is secondary."""
    if not weapon:
        return routines[0]
    leading = (one for one in routines if one.strikes[0].weapon_called(weapon))
    using = (one for one in routines if any(s.weapon_called(weapon) for s in one.strikes))
    return next(leading, None) or next(using, routines[0])


def _in_a_grapple(combatant: Combatant, routine: Routine) -> Routine | None:
    """A grappler has only its main hand's strikes. None if base attack must stand in for them."""
    lead = routine.strikes[0].weapons
    if routine.id == ITERATIVE or not lead or lead[0].weapon.grip is Grip.NATURAL:
        return None
    strikes = [strike for strike in routine.strikes if strike.limb == MAIN_HAND]
    if not routine.chosen:
        strikes = [strike._replace(weapons=every_attack(combatant)) for strike in strikes]
    return routine._replace(strikes=tuple(strikes))


def strike_replaced_by(attempt: Attempt) -> Replaced:
    """The one that the act names, or else the next that can be made with its weapon."""
    named = attempt.text(ROUTINE), attempt.text(WEAPON), attempt.number(NTH_ATTACK)
    return _strike_called(attempt.actor, *named)


@remembered
def _strike_called(actor: Combatant, routine_named: str, weapon: str, number: int) -> Replaced:
    progress = progress_of(actor, routine_named, weapon)
    routine, gone, rolled, refusal = progress
    known = (*every_attack(actor), *(a for strike in routine.strikes for a in strike.weapons))
    if not (weapon and Strike(known).weapon_called(weapon)):
        weapon = ""
    suitable = (n for n, strike in progress.left if not weapon or strike.weapon_called(weapon))
    number = number or next(suitable, 0)

    if not 0 < number <= len(routine.strikes):
        return _one_too_many(actor, progress, number, weapon)
    strike = routine.strikes[number - 1]
    if not strike.weapons or (weapon and not strike.weapon_called(weapon)):
        refusal = refusal or words("routine.refused.weapon", who=actor, number=number)
    earlier = enumerate(routine.strikes[: number - 1], 1)
    gives_up = tuple(n for n, other in earlier if other.limb == strike.limb and n not in gone)
    is_spent = number in gone - rolled
    follows_others = bool(gives_up or is_spent or gone - {number})
    return Replaced(routine, number, strike, refusal, follows_others, is_spent, gives_up)


def _one_too_many(actor: Combatant, progress: Progress, number: int, weapon: str) -> Replaced:
    """If the GM allows it, it is a further 5 lower for each attack beyond the last."""
    routine = progress.routine
    number = number or max(len(routine.strikes), *progress.gone, 0) + 1
    last = [strike for strike in routine.strikes if strike.limb == MAIN_HAND][-1]
    lower = -5 * (number - len(routine.strikes))
    lower += sum(part.value for part in last.penalties if part.label == LATER_ATTACK)
    rest = tuple(part for part in last.penalties if part.label != LATER_ATTACK)
    strike = Strike(last.weapons, (Modifier(LATER_ATTACK, lower), *rest))
    key = "routine.refused.no_more" if weapon and progress.left else "refused.no_attacks_left"
    return Replaced(routine, number, strike, progress.refusal or words(key, who=actor), True)


def lower_base_attack(attempt: Attempt) -> Modifiers:
    """What a grapple check loses: a later attack's penalty and a flurry's, but no weapon's."""
    later = tuple(part for part in attempt.bonus if part.label == LATER_ATTACK)
    return later + (attempt.replaces.routine.all_round if attempt.replaces else ())


def begin(combatant: Combatant, routine: Routine) -> Procedure[None]:
    """From now until its next turn, this is the creature's routine."""
    begun = id_of_routine_begun(combatant)
    if routine.id != (begun or ITERATIVE):
        yield from combatant.forgets(f"{BEGUN}{begun}")
        yield from [combatant.is_marked(BEGUN + routine.id)] * (routine.id != ITERATIVE)


def use_up(combatant: Combatant, replaced: Replaced) -> Procedure[None]:
    """Out of its turn nothing is counted, but a flurry's penalty is still a flurry's."""
    if combatant.has_the_turn or replaced.routine.all_round:
        yield from begin(combatant, replaced.routine)
    if combatant.has_the_turn:
        counted = (m for m in combatant.marks(MADE) if m.numbers == (replaced.number, 1))
        yield from [SetMark(combatant.id, mark, False) for mark in counted]
        for number in (*replaced.gives_up, replaced.number):
            yield combatant.is_marked(MADE, numbers=(number,))


def count_rolled(combatant: Combatant, routine: str, weapon: str, count: int) -> Procedure[None]:
    """Count attacks that a sheet has rolled. Those with a weapon that no strike has, such as a
    bow, take the main hand's."""
    progress = progress_of(combatant, routine, weapon)
    left, is_known = progress.left, any(s.weapon_called(weapon) for s in progress.routine.strikes)
    suitable = [
        number
        for number, strike in left
        if (strike.weapon_called(weapon) if is_known else strike.limb == MAIN_HAND)
    ]
    if suitable:
        yield from begin(combatant, progress.routine)
        yield from [combatant.is_marked(MADE, numbers=(n, 1)) for n in suitable[:count]]


def blows_of(routine: Routine) -> Iterator[tuple[Attack, Modifiers]]:
    """Each strike's usual weapon and its penalties, for making a whole full attack at once."""
    return ((strike.weapons[0], strike.penalties) for strike in routine.strikes if strike.weapons)
