"""What lasts on a creature from one turn to the next, and has no condition to show it."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from .entries.marks import Sign
from .entries.topic import AOO
from .model.creature import Creature, Item, Place
from .model.effects import Effect
from .model.words import Named, Secret, Words, words
from .queries import aoos_of
from .rulebook import Rulebook


@dataclass(frozen=True, slots=True)
class Lasting:
    """Two are equal if they say the same."""

    sign: Sign
    subject: tuple[object, ...]
    text: Words = field(compare=False)
    count: int | None = None
    """A number to show with the sign."""
    is_secret: bool = False
    """Only those who know the creature's numbers may see it at all."""


def what_lasts(rulebook: Rulebook, creature: Creature) -> list[Lasting]:
    found = [*_aoos(rulebook, creature), *_marks(rulebook, creature), *_wear(creature)]
    return list(dict.fromkeys(found)) if len(found) > 1 else found


def things_dropped(creature: Creature) -> list[Item]:
    """Those that it has left on the ground, in a place that is known."""
    return [item for item in creature.items if item.place is Place.GROUND and item.square]


def areas_filled(creature: Creature) -> list[Effect]:
    """Its spells that fill an area, and are still going on."""
    return [effect for effect in creature.keeps_up if effect.radius]


def _aoos(rulebook: Rulebook, creature: Creature) -> Iterator[Lasting]:
    """Nothing is said of a creature that has them all."""
    if any(mark.kind == AOO for mark in creature.marks):
        allowance, used = aoos_of(rulebook, creature)
        left = max(0, allowance - used)
        text = words("lasting.aoos", left=left, allowance=allowance)
        yield Lasting("strikes", (allowance,), text, left, is_secret=True)


def _marks(rulebook: Rulebook, creature: Creature) -> Iterator[Lasting]:
    for mark in creature.marks:
        entry = rulebook.timers.get(mark.kind) or rulebook.next_attack_bonuses.get(mark.kind)
        if entry and entry.sign:
            text = words(f"lasting.{mark.kind}", other=Named(mark.other or creature.id))
            yield Lasting(entry.sign, (mark.kind, mark.other), text)


def _wear(creature: Creature) -> Iterator[Lasting]:
    """Of the things that it has with it. One that is destroyed is simply gone."""
    for item in creature.items:
        if item.damage and item.place in (Place.HAND, Place.BELT):
            left = max(0, item.hit_points - item.damage)
            exact = words("lasting.item_hp", item=item.name, left=left, most=item.hit_points)
            text = Secret(creature.id, exact, words("lasting.item_damaged", item=item.name))
            yield Lasting("crack", (item.id, item.name, left), words("text", text=text))
