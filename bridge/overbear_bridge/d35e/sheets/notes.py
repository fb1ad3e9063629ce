"""What D35E prints or offers on an attack's card beside its rolls. It is all left to the GM."""

import re
from textwrap import shorten

from .item_schema import Enhancement, Entry

MAX_NOTE = 90
MAX_NOTES = 8

_INLINE_ROLL = re.compile(r"\[\[(?:/\w+ )?([^]#]*?) *(?:#[^]]*)?\]\]")
_LINK = re.compile(r"@\w+\[[^]]*\]\{([^}]*)\}")


def _plain(note: str) -> str:
    """An inline roll stands as its formula and a link as its label."""
    text = _LINK.sub(r"\1", _INLINE_ROLL.sub(r"\1", note)).rstrip(".")
    cut = "\N{HORIZONTAL ELLIPSIS}"
    short = shorten(text, MAX_NOTE, placeholder=cut)
    return text[:MAX_NOTE] + cut if short == cut else short


def _notes(*noted: Entry | Enhancement) -> list[str]:
    return [line for one in noted for line in (*one.attack_notes, *one.effect_notes)]


def read_notes(roll: Entry, item: Entry, named: list[str]) -> list[str]:
    """D35E copies the notes of a weapon's special abilities to its attack. They are left out for
    those that are `named` already. A saving throw is named only if no note explains it."""
    said = _notes(*(one for one in item.enhancements if one.name in named))
    notes = [_plain(line) for line in _notes(roll, item, *item.enhancements) if line not in said]
    if not notes and (roll.save or roll.save_text):
        notes.append(_plain(roll.save_text) or "A saving throw")
    notes += [action.name or "A special action" for action in roll.special_actions]
    notes += [_plain(f"Alternative damage {row[0]}") for row in roll.other_damage if row[0]]
    notes += [feat.title() for feat in sorted(roll.metamagic)]
    notes += ["A draw from a table"] * bool(roll.table)
    notes = list(dict.fromkeys(filter(None, notes)))
    return notes[:MAX_NOTES] + ["More notes on its sheet"] * (len(notes) > MAX_NOTES)
