"""Adding one house rule to a rulebook, or saying why it cannot be added."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..engine.steps import HouseRuleFault
from ..entries.ruling import Ruling
from ..rulebook import HouseRule, Rulebook, Wording
from .entries import Record, entry_for
from .guard import Guard
from .records import Ability, Maneuver, Question, SpecialMove, check_among, check_ruling
from .source import Source, cause_of
from .wording import HOUSE, PLACEHOLDER, check_sentence, kind_of

_LABEL_PREFIXES = ("maneuver.", "aimed.", "setting.", "topic.", "answer.")
_RESERVED = {"verb": ("round", "time"), "field": ("scope",)}
"""The names to which a scenario or a dialog gives a meaning of its own."""


class _Label(NamedTuple):
    """A sentence that Overbear looks up for itself, such as the name on a button."""

    key: str
    default: str | None = None
    placeholders: tuple[str, ...] = ()


def adopt(
    rulebook: Rulebook, source: Source, listed: object, own_wording: Mapping[str, str]
) -> Rulebook:
    """`listed` is the house rule's ENTRIES, and `own_wording` Overbear's. Raises HouseRuleFault."""
    try:
        records, sentences = _sorted_out(listed)
        _check_names(rulebook, records, own_wording)
        _check_references(rulebook, records)
        wording = _wording(rulebook, records, sentences)
        for place, cause in source.mistakes(sentences):
            raise HouseRuleFault(source.name, cause, place)
        entries = [entry_for(record, Guard(source, sentences)) for record in records]
        return rulebook.plus(
            *entries, Wording(wording), HouseRule(source.name, tuple(entries), sentences)
        )
    except (TypeError, ValueError) as error:
        raise HouseRuleFault(source.name, cause_of(error)) from error


def _sorted_out(listed: object) -> tuple[list[Record], dict[str, str]]:
    if type(listed) not in (tuple, list) or not listed:
        raise TypeError("ENTRIES must be a tuple or a list of one entry or more")
    assert isinstance(listed, tuple | list)
    records: list[Record] = []
    sentences: dict[str, str] = {}
    for index, entry in enumerate(listed):
        if isinstance(entry, Wording):
            sentences |= _sentences_of(entry)
        elif isinstance(entry, Record):
            records.append(entry)
        else:
            raise TypeError(
                f"ENTRIES[{index}] is {kind_of(entry)}, and not a Maneuver, SpecialMove, Ability,"
                " Ruling, Question or Wording from overbear_rules.house_rules"
            )
        if isinstance(entry, Ruling):
            check_ruling(entry)
    return records, sentences


def _sentences_of(wording: Wording) -> Mapping[str, str]:
    if not isinstance(wording.sentences, Mapping):
        raise TypeError(f"Wording takes a dict, not {kind_of(wording.sentences)}")
    for key, text in wording.sentences.items():
        if not (isinstance(key, str) and isinstance(text, str) and text.strip()):
            raise TypeError(f"the sentence {key!r} must be a text")
        if re.search("[{}]", PLACEHOLDER.sub("", text)):
            raise ValueError(
                f"the sentence {key!r} has a brace that is no placeholder like {{who}}"
            )
    return wording.sentences


def _name_of(record: Record) -> tuple[str, str]:
    """The kind of name that it goes by, and that name."""
    if isinstance(record, Maneuver | SpecialMove):
        return "verb", record.verb
    if isinstance(record, Ability):
        return "ability", record.id
    return "ruling" if isinstance(record, Ruling) else "question", record.name


def _as_typed(name: str) -> str:
    """Scenarios and sheets take names that differ only in their punctuation for one."""
    return re.sub(r"[\W_]+", "", name)


def _check_names(rulebook: Rulebook, records: list[Record], own_wording: Mapping[str, str]) -> None:
    """Rulings, questions and correctable traits are all fields of a dialog, and share names."""
    known = (*own_wording, *rulebook.wording)
    fields = [key.split(".")[1] for key in known if key.startswith(("setting.", "topic."))]
    titles = [key.split(".")[1] for key in known if key.startswith("maneuver.")]
    taken = {
        "verb": {*map(_as_typed, (*rulebook.verbs, *titles, *_RESERVED["verb"]))},
        "ability": {*map(_as_typed, rulebook.abilities)},
        "field": {*map(_as_typed, (*fields, *_RESERVED["field"]))},
    }
    seen: set[tuple[str, str]] = set()
    for record in records:
        kind, name = _name_of(record)
        groups = [kind if kind in taken else "field"]
        groups += ["field"] if isinstance(record, Ability) and record.correctable else []
        for group in groups:
            if _as_typed(name) in taken[group]:
                raise ValueError(f"the {kind} {name!r} clashes with {_owner_of(rulebook, name)}")
            if (group, _as_typed(name)) in seen:
                raise ValueError(f"the name {name!r} is in its ENTRIES twice")
            seen.add((group, _as_typed(name)))


def _owner_of(rulebook: Rulebook, name: str) -> str:
    for rule in rulebook.house_rules:
        if _as_typed(name) in map(_as_typed, rule.ids):
            return f"one of the house rule {rule.name!r}"
    return "one of Overbear's own"


def _check_references(rulebook: Rulebook, records: list[Record]) -> None:
    names = [_name_of(record) for record in records]
    verbs = [*rulebook.verbs, *(name for kind, name in names if kind == "verb")]
    abilities = [*rulebook.abilities, *(name for kind, name in names if kind == "ability")]
    for record in records:
        if isinstance(record, Ability):
            check_among("spares_aoo", record.spares_aoo, verbs)
        if isinstance(record, Maneuver) and record.needs and record.needs not in abilities:
            raise ValueError(f"{record.verb!r} needs {record.needs!r}, which is no ability's id")


def _labels_of(record: Record) -> Iterator[_Label]:
    _, name = _name_of(record)
    if isinstance(record, Maneuver | SpecialMove):
        yield _Label(f"maneuver.{name}")
        yield _Label(f"aimed.{name}", "{what} {target}", ("what", "target"))
    elif isinstance(record, Question):
        yield _Label(f"topic.{name}")
        yield from (_Label(f"answer.{name}.yes", "Yes"), _Label(f"answer.{name}.no", "No"))
    elif isinstance(record, Ruling) or record.correctable:
        yield from (_Label(f"setting.{name}.name"), _Label(f"setting.{name}.hint"))
    if isinstance(record, Ruling):
        yield from (_Label(f"setting.{name}.{choice}") for choice in record.choices)
        if record.allows(True):
            yield from (
                _Label(f"setting.{name}.true", "Yes"),
                _Label(f"setting.{name}.false", "No"),
            )


def _wording(
    rulebook: Rulebook, records: list[Record], sentences: Mapping[str, str]
) -> dict[str, str]:
    """Its sentences, by the keys under which they are looked up."""
    wording = {}
    for key, default, placeholders in (label for r in records for label in _labels_of(r)):
        if key in sentences or default is None:
            check_sentence(sentences, key, placeholders)
        wording[key] = sentences.get(key) or str(default)
    for key, text in sentences.items():
        if key.startswith(_LABEL_PREFIXES) and key not in wording:
            raise ValueError(f"the sentence {key!r} belongs to none of its ENTRIES")
        for rule in rulebook.house_rules:
            if rule.sentences.get(key, text) != text:
                raise ValueError(f"the house rule {rule.name!r} has another sentence for {key!r}")
        wording[HOUSE + key] = text
        if key.startswith("mod."):
            check_sentence(sentences, key, ())
            wording[key.replace("mod.", f"mod.{HOUSE}", 1)] = text
    return wording
