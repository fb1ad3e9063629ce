"""What a scenario says to no effect, and probably by mistake.

These are warnings and not faults. A copied file may have an override for a step that play no longer
reaches, and a table may have kinds of creature of its own.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from difflib import get_close_matches
from typing import TypeVar

from overbear_rules.api import Inputs, Result, StepInput
from overbear_rules.model.creature import Creature
from overbear_rules.model.damage import ALIGNMENTS
from overbear_rules.model.weapons import WEAPONS

T = TypeVar("T")


class _Watched(Mapping[str, T]):
    """A step's inputs or edits, which note each key that the rules ask them for."""

    def __init__(self, by_key: Mapping[str, T]) -> None:
        self._by_key = by_key
        self._asked: set[str] = set()

    def __getitem__(self, key: str) -> T:
        self._asked.add(key)
        return self._by_key[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_key)

    def __len__(self) -> int:
        return len(self._by_key)

    def unused(self) -> Iterator[str]:
        for key in self._by_key:
            if key not in self._asked:
                yield f"play never came to {key!r}{_did_you_mean(key, self._asked, 0.9)}"


def watched(inputs: Inputs) -> Inputs:
    return replace(inputs, overrides=_Watched(inputs.overrides), edits=_Watched(inputs.edits))


def unused_keys(inputs: Inputs) -> Iterator[str]:
    """Of inputs that were `watched` as they were played."""
    for by_key in (inputs.overrides, inputs.edits):
        assert isinstance(by_key, _Watched)
        yield from by_key.unused()


def slips_in_inputs(inputs: Mapping[str, StepInput], result: Result) -> Iterator[str]:
    """Answers that were not on offer, and modifiers to strike that the roll does not have."""
    for entry in result.entries:
        answer = inputs[entry.key].answer if entry.key in inputs else None
        if entry.question and answer is not None and not entry.question.accepts(answer):
            yield f"{entry.key!r} cannot be answered {answer!r}, so {entry.answer!r} was taken"
        for roll in (roll for roll in entry.rolls if roll.key in inputs):
            known = {name for id, part, _ in roll.named_parts for name in (id, part.label)}
            for name in (name for name in inputs[roll.key].strike if name not in known):
                yield f"{roll.key!r} has no modifier {name!r}{_did_you_mean(name, known)}"


def slips_in_creatures(creatures: Collection[Creature]) -> Iterator[str]:
    ids = [creature.id for creature in creatures]
    kinds = {str(kind) for c in creatures for kind in (c.stats.type, *c.stats.subtypes)}
    for creature in creatures:
        stats = creature.stats
        hunted = [kind for kind, _ in stats.favored_enemies]
        hunted += [kind for attack in stats.attacks for kind in attack.bane]
        weapons = [item.weapon.name for item in creature.items if item.weapon]
        concerned = [id for mark in creature.marks for id in (mark.other, mark.turn_of) if id]
        for slip in (
            *_near_misses("kind", (n for kind in hunted for n in kind.split(" and ")), kinds),
            *_near_misses("subtype", stats.subtypes, ALIGNMENTS),
            *_near_misses("creature", concerned, ids),
            *_unknown_proficiencies(stats.proficiencies or (), weapons),
        ):
            yield f"creatures.{creature.id}: {slip}"


def _near_misses(what: str, names: Iterable[str], meant: Collection[str]) -> Iterator[str]:
    """A name that is like none of those meant is taken to be of something that is not here."""
    for name in names:
        if name not in meant and (guess := _did_you_mean(name, meant, likeness=0.8)):
            yield f"the {what} {name!r} matches nothing{guess}"


def _unknown_proficiencies(names: Iterable[str], own_weapons: Iterable[str]) -> Iterator[str]:
    known = {"simple", "martial", *WEAPONS, *own_weapons}
    for name in (name for name in names if name not in known):
        yield f"the proficiency {name!r} matches nothing{_did_you_mean(name, known)}"


def _did_you_mean(name: str, known: Iterable[str], likeness: float = 0.6) -> str:
    by_lower_case = {each.casefold(): each for each in sorted(known)}
    nearest = get_close_matches(name.casefold()[:200], by_lower_case, n=1, cutoff=likeness)
    return f"; did you mean {by_lower_case[nearest[0]]!r}?" if nearest else ""
