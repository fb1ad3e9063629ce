"""Unidentified items. Their names are taken out before a sheet is read, so nothing can show them.

A weapon's enhancement works whether or not its wielder knows of it, so it stays. Its special
abilities would give it away if they were played, so they are only named, to the GM.
"""

from .item_schema import Enhancement, Entry
from .kinds import recognised
from .schema import Sheet

_NAMELESS = "Unidentified"


def _plain(item: Entry) -> Entry:
    """A shield or a worn item keeps its untranslated name, which tells what it is made of."""
    if item.type != "weapon":
        name = item.unidentified_name or _NAMELESS
        return item.model_copy(update={"name": name, "original_name": item.english})
    kind = recognised([item], natural=False)
    name = item.unidentified_name or (kind.name.title() if kind else _NAMELESS)
    fields = {
        "base_weapon": kind.name if kind else "",
        "properties": item.properties - {"kee"},
        "enhancements": tuple(map(_unplayed, item.enhancements)),
    }
    return _renamed(item, name).model_copy(update=fields)


def _unplayed(ability: Enhancement) -> Enhancement:
    return ability.model_copy(update={"dice": ""})


def _renamed(entry: Entry, name: str) -> Entry:
    return entry.model_copy(update={"name": name, "original_name": "", "babele_name": ""})


def without_secrets(sheet: Sheet) -> Sheet:
    """An attack that was made while its weapon was identified takes the weapon's plain name."""
    secret = [item for item in sheet.of_type("weapon", "equipment") if not item.identified]
    if not secret:
        return sheet
    plain = {item.id: _plain(item) for item in secret}
    by_name = {item.english: item.id for item in secret}
    ids = {item.id for item in sheet.of_type("weapon")}

    def disguised(entry: Entry) -> Entry:
        if entry.type != "attack":
            return plain.get(entry.id, entry)
        id = entry.weapon_id if entry.weapon_id in ids else by_name.get(entry.english, "")
        if id not in plain:
            return entry
        fields = {"weapon_id": id, "base_weapon": plain[id].base_weapon, "identified": False}
        return _renamed(entry, plain[id].name).model_copy(update=fields)

    return sheet.model_copy(update={"items": tuple(map(disguised, sheet.items))})
