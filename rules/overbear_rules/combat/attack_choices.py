"""A creature's full attacks in words, for whoever must choose among them."""

from collections.abc import Iterable
from functools import reduce
from itertools import groupby

from ..engine.fight import Combatant
from ..entries.maneuver import Cost
from ..entries.routine import Replaced, Routine, Strike
from ..model.modifiers import total
from ..model.words import Secret, Words, words
from .full_attack import open_routines, progress_of
from .turns import why_unaffordable
from .weapons import name_of


def _in_words(combatant: Combatant, routine: Routine, strikes: Iterable[Strike]) -> Words:
    """Such as "longsword +9/+4, dagger +7". A strike whose weapon is lost is left out."""

    def of_one_weapon(alike: list[Strike]) -> Words:
        parts = (s.weapons[0].bonus + s.penalties + routine.all_round for s in alike)
        bonuses = [f"{total(own):+}" for own in parts]
        many = len(bonuses) > 3 and len(set(bonuses)) == 1
        figures = Secret(combatant.id, bonuses[0] if many else "/".join(bonuses))
        weapon = name_of(alike[0].weapons[0], combatant)
        key = "routine.many" if many else "routine.strikes"
        return words(key, weapon=weapon, bonus=figures, count=len(bonuses))

    armed = (strike for strike in strikes if strike.weapons)
    runs = groupby(armed, key=lambda strike: strike.weapons[0].id)
    said = [of_one_weapon(list(alike)) for _, alike in runs] or [words("routine.nothing")]
    return reduce(lambda first, second: words("routine.both", first=first, second=second), said)


def routine_choices(combatant: Combatant) -> dict[str, Words]:
    """By id, with "" for the one that it will use unless told. Empty if it has no choice."""
    routines = open_routines(combatant)
    return {
        routine.id if index else "": words(
            f"routine.{routine.kind}", strikes=_in_words(combatant, routine, routine.strikes)
        )
        for index, routine in enumerate(routines)
        if len(routines) > 1
    }


def strike_choices(combatant: Combatant, routine: str) -> dict[str, Words]:
    """By number, with "" for the next. Empty if it has only one attack."""
    progress = progress_of(combatant, routine)
    found, left = progress.routine, [strike for _, strike in progress.left]
    if len(found.strikes) < 2 and not progress.rolled:
        return {}
    choices = {"": words("routine.next", strike=_in_words(combatant, found, left[:1]))}
    for number, strike in enumerate(found.strikes, 1):
        if strike.weapons and number not in progress.gone - progress.rolled:
            key = "routine.rolled" if number in progress.rolled else "routine.nth"
            said = _in_words(combatant, found, [strike])
            choices[str(number)] = words(key, number=number, strike=said)
    return choices


def attacks_left(combatant: Combatant) -> Words | None:
    """None until it has attacked in its turn."""
    progress = progress_of(combatant)
    if not progress.gone:
        return None
    further = (Replaced(progress.routine, *one, follows_others=True) for one in progress.left)
    left = [one.strike for one in further if not why_unaffordable(combatant, Cost.ATTACK, one)]
    return words("routine.left", strikes=_in_words(combatant, progress.routine, left))
