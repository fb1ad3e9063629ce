"""A house rule's words. Their keys are kept apart from Overbear's, so no release can clash."""

import re
from collections.abc import Collection, Mapping

from ..model.modifiers import Modifier, Modifiers
from ..model.words import Named, Value, Words

HOUSE = "house."
PLACEHOLDER = re.compile(r"\{([A-Za-z_][A-Za-z0-9_]*)\}")


def words(key: str, /, **values: Value) -> Words:
    """A sentence of the house rule's `Wording`, with a value for each of its placeholders."""
    for name, value in values.items():
        if isinstance(value, bool) or not isinstance(value, Named | Words | int | str):
            wanted = "a creature, a whole number, a text or words(…)"
            raise TypeError(f"{{{name}}} of {key!r} takes {wanted}, not {kind_of(value)}")
    return Words(HOUSE + key, values)


def modifiers(**values: int) -> Modifiers:
    """Numbers to add to a roll. Each is labelled by the sentence `mod.<its keyword>`."""
    for label, value in values.items():
        if not isinstance(value, int):
            raise TypeError(f"the modifier {label!r} must be a whole number, not {kind_of(value)}")
    return tuple(Modifier(HOUSE + label, int(value)) for label, value in values.items() if value)


def kind_of(value: object) -> str:
    """What to call a value of the wrong kind, such as "a float"."""
    name = type(value).__name__
    return "None" if value is None else f"{'an' if name[0] in 'aeiouAEIOU' else 'a'} {name}"


def check_sentence(sentences: Mapping[str, str], key: str, given: Collection[str] | None) -> None:
    """Raises ValueError unless there is such a sentence, and its placeholders are all given."""
    if key not in sentences:
        raise ValueError(f"its Wording lacks {key!r}")
    for name in PLACEHOLDER.findall(sentences[key]):
        if given is not None and name not in given:
            only = ", ".join(f"{{{each}}}" for each in given) or "nothing"
            raise ValueError(f"the sentence {key!r} has {{{name}}}, but is given {only}")


def checked_words(said: object, sentences: Mapping[str, str]) -> Words:
    """Raises TypeError or ValueError for what could not be shown."""
    if not isinstance(said, Words):
        raise TypeError(f"words(…) is needed, not {kind_of(said)}")
    if said.key.startswith(HOUSE):
        check_sentence(sentences, said.key.removeprefix(HOUSE), said.values)
    for value in said.values.values():
        if isinstance(value, Words):
            checked_words(value, sentences)
    return said


def checked_modifiers(parts: object, sentences: Mapping[str, str]) -> Modifiers:
    """Raises TypeError or ValueError for what could not be added to a roll and shown."""
    if not (isinstance(parts, tuple) and all(isinstance(part, Modifier) for part in parts)):
        raise TypeError(f"modifiers(…) is needed, not {kind_of(parts)}")
    for part in parts:
        check_sentence(sentences, f"mod.{part.label.removeprefix(HOUSE)}", ())
    return parts
