"""The rulings as people write them, in a scenario file or in the GM's dialog."""

import re

from overbear_rules.api import Rulebook, Ruling
from overbear_rules.model.rulings import RulingValue

from ..lenient import one_of, rekeyed

_TRUTHS = {"true": True, "false": False}


def choices_of(ruling: Ruling) -> tuple[str, ...]:
    """Its values as text, apart from any numbers."""
    return tuple(_TRUTHS) if ruling.allows(True) else ruling.choices


def rulings_from(rulebook: Rulebook, given: object) -> dict[str, RulingValue]:
    """Raises ValueError, naming the ruling."""
    if not isinstance(given, dict):
        raise ValueError("an object is needed, with rulings by name")
    named = rekeyed("ruling", rulebook.rulings, given)
    return {name: _value(rulebook.rulings[name], value) for name, value in named.items()}


def _value(ruling: Ruling, given: object) -> RulingValue:
    text = str(given).strip().removeprefix("+").removesuffix(".0")
    if re.fullmatch(r"-?[0-9]{1,9}", text) and ruling.allows(int(text)):
        return int(text)
    if ruling.numbers and not ruling.choices:
        least, most = ruling.numbers[0], ruling.numbers[-1]
        raise ValueError(f"{ruling.name} must be a whole number from {least} to {most}")
    chosen = one_of(f"value of {ruling.name}", choices_of(ruling), text)
    return _TRUTHS[chosen] if ruling.allows(True) else chosen
