"""The pieces of a headline: one sentence of the rules in its short form, and amounts of damage."""

from dataclasses import dataclass
from typing import NamedTuple

from overbear_rules.api import Wounding
from overbear_rules.model.words import Named, Value, Words, words

from .audience import Audience


class Doer(NamedTuple):
    """Whoever makes an act or an AoO."""

    id: str
    verb: str
    what: Value
    aimed_at: str | None


@dataclass(slots=True)
class Clause:
    text: Words
    target: str | None = None
    who: str | None = None
    is_whole: bool = False
    """It has its full stop, so nothing can be added."""
    is_a_blow: bool = False
    when: str = ""
    """The key of the words that say when it happened."""
    amount: Value | None = None

    def deals(self, amount: Value | None) -> None:
        """A blow whose amount is a secret needs no word of damage."""
        unknown = None if self.is_a_blow else words("headline.amount.some")
        self.amount = unknown if amount is None else amount

    def sentence(self) -> Words:
        if self.is_whole:
            return self.text
        deed = self.text
        if self.amount is not None and self.is_a_blow:
            deed = words("headline.for", deed=deed, amount=self.amount)
        if self.when:
            deed = words(self.when, deed=deed)
        if self.amount is not None and not self.is_a_blow:
            deed = words("headline.and_deals", deed=deed, amount=self.amount)
        return words("headline.sentence", deed=deed)


def clause_for(sentence: Words, doer: Doer, audience: Audience) -> Clause:
    key, values = sentence.key, sentence.values
    who, target = id_in(sentence, "who"), id_in(sentence, "target")
    short = f"headline.by.{doer.verb}.{key}"
    if audience.has_words_for(short) and doer.aimed_at in (who, target):
        return Clause(words(short, **values, doer=Named(doer.id)), doer.aimed_at, doer.id)
    for kind in ("blow", "deed"):
        if audience.has_words_for(short := f"headline.{kind}.{key}"):
            return Clause(Words(short, values), target, who, is_a_blow=kind == "blow")
    if audience.has_words_for(short := f"headline.whole.{key}"):
        what = doer.what
        if doer.aimed_at:
            what = words("headline.on", what=what, target=Named(doer.aimed_at))
        sentence = Words(short, {"doer": Named(doer.id), "what": what, **values})
    return Clause(sentence, is_whole=True)


def clauses_for(said: list[Words], doer: Doer, audience: Audience) -> list[Clause]:
    """A hit and what comes of it, such as a grab, may make one clause."""
    clauses: list[Clause] = []
    for before, sentence in zip([None, *said], said, strict=False):
        who, target = id_in(sentence, "who"), id_in(sentence, "target")
        joined = f"headline.after_a_hit.{sentence.key}"
        follows_a_hit = before and before.key == "attack.hits" and clauses[-1].who == who
        if follows_a_hit and clauses[-1].target == target and audience.has_words_for(joined):
            clauses[-1] = Clause(Words(joined, sentence.values), target, who)
        else:
            clauses.append(clause_for(sentence, doer, audience))
    return clauses


def id_in(sentence: Words, slot: str) -> str | None:
    value = sentence.values.get(slot)
    return value.id if isinstance(value, Named) else None


def names(value: Value, id: str) -> bool:
    """Whether some words name a creature, to every reader."""
    if isinstance(value, Words):
        return any(names(part, id) for part in value.values.values())
    return isinstance(value, Named) and value.id == id


def sentences_in(story: Value | None) -> list[Words]:
    if not isinstance(story, Words):
        return []
    if story.key == "and":
        return sentences_in(story.values["first"]) + sentences_in(story.values["second"])
    return [story]


def amount_of(wounds: list[Wounding], audience: Audience) -> Value | None:
    """Their sum. None unless the audience may know each of them."""
    if not all(w.known_to is None or any(map(audience.knows, w.known_to)) for w in wounds):
        return None
    lethal, nonlethal = map(sum, zip(*(wound.harm for wound in wounds), strict=True))
    if lethal and nonlethal:
        return words("headline.amount.mixed", lethal=lethal, nonlethal=nonlethal)
    if nonlethal:
        return words("headline.amount.nonlethal", nonlethal=nonlethal)
    return lethal or words("headline.amount.none")
