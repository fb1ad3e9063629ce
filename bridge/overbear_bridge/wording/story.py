"""An exchange's entries, and its tone."""

from collections import defaultdict
from collections.abc import Iterator
from functools import reduce

from overbear_rules import api
from overbear_rules.api import Result
from overbear_rules.model.stats import Attack
from overbear_rules.model.words import Value, Words

from ..protocol.phrases import listed, phrase
from ..protocol.views import Entry, Phrase, Tone
from .audience import Audience

_OPPOSITE: dict[Tone, Tone] = {"good": "bad", "bad": "good", "plain": "plain"}


def tone_of(result: Result) -> Tone:
    success = result.outcome.success if result.outcome else None
    return "plain" if success is None else "good" if success else "bad"


def _tone_for(actor: str, entry: api.Entry) -> Tone:
    """A card has one point of view, so another's success is the actor's setback."""
    anothers = actor and entry.rolls and entry.rolls[0].owner not in (actor, None)
    return _OPPOSITE[entry.tone] if anothers else entry.tone


def entries_of(result: Result, audience: Audience, actor: str = "") -> list[Entry]:
    outcome = result.outcome.words if result.outcome else None
    return [
        Entry(
            text=audience.hears(entry.text),
            depth=entry.depth,
            rolls=[audience.sees(roll) for roll in entry.rolls],
            verdict=audience.hears(entry.verdict) if entry.verdict else None,
            tone=_tone_for(actor, entry),
        )
        for entry in result.entries
        if entry.is_worth_telling and not _is_repeated_in(outcome, entry)
    ]


def _is_repeated_in(outcome: Value | None, entry: api.Entry) -> bool:
    """How a part of the exchange ended is said once, if the whole ends with the same sentence."""
    if not isinstance(outcome, Words):
        return False
    return outcome is entry.text.values.get("text") or any(
        _is_repeated_in(part, entry) for part in outcome.values.values()
    )


def uncounted_line(result: Result, audience: Audience) -> Phrase | None:
    """What bore on the rolls and was not played, and each attack that is not its sheet's. Before
    those comes whatever the GM must write on a sheet. It is for the GM alone.
    """
    names: defaultdict[str, list[str]] = defaultdict(list)
    for id, name in result.uncounted:
        names[id].append(name)
    each = [
        phrase("card.uncounted_of", who=audience.calls(id), names=", ".join(own))
        for id, own in names.items()
    ]
    lines = [phrase("card.uncounted", list=listed(each))] if each else []
    if corrected := [_correction(attack, audience.calls(id)) for id, attack in result.corrected]:
        lines.append(phrase("card.corrected", list=listed(corrected)))
    if unapplied := list(_unapplied(result, audience)):
        lines.insert(0, phrase("card.unapplied", list=listed(unapplied)))
    return reduce(_one_after_the_other, lines) if lines else None


def _one_after_the_other(first: Phrase, second: Phrase) -> Phrase:
    return phrase("card.uncounted_and_corrected", uncounted=first, corrected=second)


def _unapplied(result: Result, audience: Audience) -> Iterator[Phrase]:
    """The wording lists the sentences that leave something to the GM, under `card.unapplied_of`."""
    said = [entry.text for entry in result.entries]
    said += [result.outcome.words] if result.outcome and result.outcome.words else []
    for sentence in {id(part): part for whole in said for part in _parts_of(whole)}.values():
        if audience.has_words_for(key := f"card.unapplied_of.{sentence.key}"):
            yield audience.hears(Words(key, sentence.values))


def _parts_of(said: Words) -> Iterator[Words]:
    yield said
    for value in said.values.values():
        if isinstance(value, Words):
            yield from _parts_of(value)


def _correction(attack: Attack, who: Phrase) -> Phrase:
    used, rolled = attack.correction or ("", "")
    return phrase("card.corrected_of", who=who, name=attack.name, used=used, rolled=rolled)
