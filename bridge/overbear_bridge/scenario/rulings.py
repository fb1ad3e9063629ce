"""The rulings as people write them, in a scenario file or in the GM's dialog."""

from typing import Any, Literal, get_args, get_origin, get_type_hints

from overbear_rules.model.rulings import Rulings

from ..lenient import one_of, rekeyed


def _values(hint: Any) -> tuple[str, ...]:
    if hint is bool:
        return "true", "false"
    literals = [hint] if get_origin(hint) is Literal else get_args(hint)
    return tuple(value for literal in literals for value in get_args(literal))


VALUES = {name: _values(hint) for name, hint in get_type_hints(Rulings).items()}
"""Each ruling's values, as text. The Sleeper's DC may also be a number."""


def rulings_from(given: object) -> Rulings:
    """Raises ValueError, naming the ruling."""
    if not isinstance(given, dict):
        raise ValueError("an object is needed, with rulings by name")
    read: dict[str, Any] = {}
    for name, value in rekeyed("ruling", VALUES, given).items():
        text = str(value).strip().removeprefix("+").removesuffix(".0")
        if name == "sleeper_dc" and text.isascii() and text.isdecimal() and len(text) <= 3:
            read[name] = int(text)
        else:
            chosen = one_of(f"value of {name}", VALUES[name], text)
            read[name] = {"true": True, "false": False}.get(chosen, chosen)
    return Rulings(**read)
