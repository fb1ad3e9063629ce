"""The one filter between the rules and a reader: for cards, prompts and refusals alike."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from overbear_rules.api import Roll, number_in
from overbear_rules.model.modifiers import Modifier
from overbear_rules.model.words import Called, Figure, Named, Secret, Value, Words

from ..protocol.phrases import phrase, plain
from ..protocol.views import Die, Part, Phrase, RollView
from .language import composed, wording


@dataclass(frozen=True, slots=True)
class Audience:
    name_of: Callable[[str], str | Phrase]
    knows: Callable[[str], bool]
    """Whether it may know a creature's numbers."""
    sentences: Mapping[str, str] = field(default_factory=dict)
    """The rulebook's own wording, which the module's language file lacks."""
    may_point_at: Callable[[str], bool] = lambda _: False
    """Whether it may be told which token a creature has."""

    @staticmethod
    def all_knowing(sentences: Mapping[str, str] | None = None) -> "Audience":
        """It calls each creature by its id."""
        return Audience(str, lambda _: True, sentences or {})

    def has_words_for(self, key: str) -> bool:
        return key in self.sentences or key in wording()

    def hears(self, words: Words) -> Phrase:
        if not words.values and words.key not in self.sentences:
            return _fixed(words.key)
        values = {slot: self._value(value) for slot, value in words.values.items()}
        if words.key in self.sentences:
            return composed(self.sentences[words.key], values)
        return Phrase(key=words.key, values=values)

    def calls(self, id: str) -> Phrase:
        name = self.name_of(id)
        return _name(name) if isinstance(name, str) else name

    def _value(self, value: Value) -> str | int | Phrase:
        if isinstance(value, Called):
            return value.name
        if isinstance(value, Named):
            return self.name_of(value.id)
        if isinstance(value, Words):
            return self.hears(value)
        if isinstance(value, Secret):
            return self._value(value.value if self.knows(value.owner) else value.instead)
        if isinstance(value, Figure):
            return number_in(value)
        return value if isinstance(value, str) else int(value)  # It may be a True that counts 1.

    def sees(self, roll: Roll) -> RollView:
        """A roll that is someone else's secret shows its bare dice."""
        known = roll.owner is None or self.knows(roll.owner)
        name = self._value(roll.label)
        label = name if isinstance(name, Phrase) else _name(str(name))
        return RollView(
            label=label,
            dice=[_die(*die) for die in roll.dice],
            parts=[self._part(*part) for part in roll.named_parts] if known else [],
            total=roll.total if known else None,
            entered=roll.entered,
            overridden=roll.overridden,
            token=roll.owner if roll.owner and self.may_point_at(roll.owner) else None,
        )

    def _part(self, id: str, modifier: Modifier, struck: bool) -> Part:
        own = self.sentences and not modifier.typed and self.sentences.get(f"mod.{modifier.label}")
        return _part(id, modifier, struck, own or None)


# Most of a card is the same few pieces over and over. Nothing alters one, so they can be shared.
_fixed = lru_cache(maxsize=1024)(phrase)
_name = lru_cache(maxsize=1024)(plain)


@lru_cache(maxsize=1024)
def _die(faces: int, result: int) -> Die:
    return Die(faces=faces, result=result)


@lru_cache(maxsize=1024)
def _part(id: str, modifier: Modifier, struck: bool, own_label: str | None) -> Part:
    text = modifier.label if modifier.typed else own_label
    label = plain(text) if text else phrase(f"mod.{modifier.label}")
    return Part(id=id, label=label, value=int(modifier.value), struck=struck)
