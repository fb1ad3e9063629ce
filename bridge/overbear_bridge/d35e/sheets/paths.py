"""What the module must send of an actor. The lists follow from the schema, so they cannot drift.

A path is dotted, starts at the document's root and takes its whole subtree. An actor's `items` are
not among its paths: they are those of `ITEM_TYPES`, each trimmed to `ITEM_PATHS`, and its spells,
each trimmed to `SPELL_PATHS`.
"""

from pydantic import AliasPath

from .item_schema import ITEM_TYPES, Entry, Spell
from .parts import Part
from .schema import Sheet, Spellbook

__all__ = ["ACTOR_PATHS", "ITEM_PATHS", "ITEM_TYPES", "SPELL_PATHS"]


def _paths(part: type[Part]) -> tuple[str, ...]:
    """Of a spellbook, which is large, only the fields that are read."""
    paths: list[str] = []
    for name, field in part.model_fields.items():
        alias = field.validation_alias
        path = ".".join(map(str, alias.path)) if isinstance(alias, AliasPath) else name
        if field.annotation is Spellbook:
            paths += [f"{path}.{within}" for within in _paths(Spellbook)]
        elif path != "items":
            paths.append(path)
    return tuple(paths)


ACTOR_PATHS = _paths(Sheet)
ITEM_PATHS = _paths(Entry)
SPELL_PATHS = _paths(Spell)
