"""Small D35E sheets for tests."""

from typing import Any

from overbear_bridge.d35e.sheets.paths import ACTOR_PATHS, ITEM_PATHS, ITEM_TYPES, SPELL_PATHS
from tests.support.copying import copied

Json = dict[str, Any]


def put(document: Json, path: str, value: object) -> None:
    *parents, last = path.split(".")
    for key in parents:
        document = document.setdefault(key, {})
    document[last] = value


def edited(actor: Json, fields: Json) -> Json:
    """A copy with other values at these paths under `system`."""
    actor = copied(actor)
    for path, value in fields.items():
        put(actor["system"], path, value)
    return actor


def ability(score: int) -> Json:
    return {"value": score, "total": score, "mod": (score - 10) // 2, "checkMod": 0}


def sheet(
    name: str = "Somebody",
    *items: Json,
    kind: str | None = "humanoid",
    size: str = "med",
    strength: int = 10,
    dexterity: int = 10,
    base_attack: int = 0,
    type: str = "npc",
    fields: Json | None = None,
) -> Json:
    system = {
        "abilities": {"str": ability(strength), "dex": ability(dexterity)},
        "attributes": {
            "bab": {"total": base_attack},
            "creatureType": kind,
            "hp": {"value": 10, "max": 10},
            "speed": {"land": {"total": 30}, "fly": {"total": 0, "maneuverability": "average"}},
        },
        "traits": {"size": size, "actualSize": size},
    }
    return edited({"name": name, "type": type, "system": system, "items": [*items]}, fields or {})


def item(type: str, name: str, **system: object) -> Json:
    return {"_id": f"{type}:{name}", "name": name, "type": type, "system": system}


def feat(name: str, **system: object) -> Json:
    return item("feat", name, **system)


def buff(name: str, *changes: list[str], **system: object) -> Json:
    return item("buff", name, **{"active": True, "changes": [*changes]} | system)


def weapon(name: str, dice: str = "1d8", **system: object) -> Json:
    return item("weapon", name, **{"equipped": True, "weaponData": {"damageRoll": dice}} | system)


def attack(name: str, *formulas: str, **system: object) -> Json:
    damage = {"parts": [[formula, "", ""] for formula in formulas]}
    usual = {"attackType": "weapon", "actionType": "mwak", "damage": damage}
    return item("attack", name, **usual | system)


def natural(name: str, *formulas: str, **system: object) -> Json:
    return attack(name, *formulas, attackType="natural", **system)


def _kept(document: Json, paths: tuple[str, ...]) -> Json:
    kept: Json = {}
    for path in paths:
        value: Any = document
        for key in path.split("."):
            value = value.get(key, ...) if isinstance(value, dict) else ...
        if value is not ...:
            put(kept, path, value)
    return kept


def trimmed(actor: Json) -> Json:
    """As the module sends it, once Foundry has migrated `data` to `system`."""
    items = [{"system": one.get("data")} | one for one in actor["items"]]
    kept = [_kept(one, ITEM_PATHS) for one in items if one["type"] in ITEM_TYPES]
    kept += [_kept(one, SPELL_PATHS) for one in items if one["type"] == "spell"]
    return _kept(actor, ACTOR_PATHS) | {"items": kept}
