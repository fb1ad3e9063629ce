"""The SRD's weapons, as far as maneuvers care."""

import re
from dataclasses import dataclass
from enum import StrEnum
from typing import Any


class Grip(StrEnum):
    UNARMED = "unarmed"
    NATURAL = "natural"
    LIGHT = "light"
    ONE_HANDED = "one-handed"
    TWO_HANDED = "two-handed"
    RANGED = "ranged"


class Reach(StrEnum):
    NATURAL = "natural"
    POLE = "pole"
    """Beyond natural reach, up to double it."""
    CHAIN = "chain"
    """Double natural reach, and everything nearer."""
    WHIP = "whip"
    """Triple natural reach, but it threatens nothing."""


@dataclass(frozen=True, slots=True)
class Weapon:
    """A kind of weapon. What one creature does with it is an `Attack`."""

    name: str
    grip: Grip
    deals: tuple[str, ...] = ("bludgeoning",)
    threat: int = 20
    multiplier: int = 2
    hardness: int = 0
    hit_points: int = 0
    """Of one that is made for a Medium wielder."""
    reach: Reach = Reach.NATURAL
    trips: bool = False
    disarms: int = 0
    finesse: bool = False
    nonlethal: bool = False

    @property
    def manufactured(self) -> bool:
        return self.grip not in (Grip.UNARMED, Grip.NATURAL)

    @property
    def light(self) -> bool:
        return self.grip in (Grip.UNARMED, Grip.NATURAL, Grip.LIGHT)


B, P, S = ("bludgeoning",), ("piercing",), ("slashing",)
LIGHT, ONE, TWO, RANGED = Grip.LIGHT, Grip.ONE_HANDED, Grip.TWO_HANDED, Grip.RANGED

# Hardness and hit points, by how the weapon is built.
BLADE = {LIGHT: (10, 2), ONE: (10, 5), TWO: (10, 10)}
METAL = {LIGHT: (10, 10), ONE: (10, 20), TWO: (10, 20)}
HAFTED = {LIGHT: (5, 2), ONE: (5, 5), TWO: (5, 10), RANGED: (5, 5)}


def _made(
    name: str,
    grip: Grip,
    deals: tuple[str, ...],
    build: dict[Grip, tuple[int, int]] = HAFTED,
    **qualities: Any,
) -> Weapon:
    hardness, hit_points = build[grip]
    return Weapon(name, grip, deals, hardness=hardness, hit_points=hit_points, **qualities)


UNARMED_STRIKE = Weapon("unarmed strike", Grip.UNARMED, nonlethal=True)

_NATURAL = {
    "bite": B + P + S, "claw": P + S, "talon": P + S, "rake": P + S, "pincer": P + S, "gore": P,
    "horn": P, "sting": P, "slam": B, "slap": B, "tail": B, "tail slap": B, "tentacle": B,
    "hoof": B, "wing": B, "ram": B, "butt": B, "stamp": B, "stomp": B, "tongue": B, "vine": B,
    "arm": B, "touch": (), "incorporeal touch": (),
}  # fmt: skip

_ALL = [
    UNARMED_STRIKE,
    *(Weapon(name, Grip.NATURAL, deals) for name, deals in _NATURAL.items()),
    Weapon("gauntlet", Grip.UNARMED),
    _made("armor spikes", LIGHT, P, METAL),
    _made("spiked gauntlet", LIGHT, P, METAL),
    _made("dagger", LIGHT, P + S, BLADE, threat=19),
    _made("punching dagger", LIGHT, P, BLADE, multiplier=3),
    _made("light mace", LIGHT, B, METAL),
    _made("sickle", LIGHT, S, BLADE, trips=True),
    _made("throwing axe", LIGHT, S),
    _made("light hammer", LIGHT, B),
    _made("handaxe", LIGHT, S, multiplier=3),
    _made("kukri", LIGHT, S, BLADE, threat=18),
    _made("light pick", LIGHT, P, multiplier=4),
    _made("sap", LIGHT, B, nonlethal=True),
    _made("short sword", LIGHT, P, BLADE, threat=19),
    _made("kama", LIGHT, S, trips=True),
    _made("nunchaku", LIGHT, B, disarms=2),
    _made("sai", LIGHT, B, METAL, disarms=4),
    _made("siangham", LIGHT, P),
    _made("club", ONE, B),
    _made("heavy mace", ONE, B, METAL),
    _made("morningstar", ONE, B + P),
    _made("shortspear", ONE, P),
    _made("battleaxe", ONE, S, multiplier=3),
    _made("flail", ONE, B, trips=True, disarms=2),
    _made("longsword", ONE, S, BLADE, threat=19),
    _made("heavy pick", ONE, P, multiplier=4),
    _made("rapier", ONE, P, BLADE, threat=18, finesse=True),
    _made("scimitar", ONE, S, BLADE, threat=18),
    _made("trident", ONE, P),
    _made("warhammer", ONE, B, multiplier=3),
    _made("bastard sword", ONE, S, BLADE, threat=19),
    _made("dwarven waraxe", ONE, S, multiplier=3),
    _made("whip", ONE, S, reach=Reach.WHIP, trips=True, disarms=2, finesse=True, nonlethal=True),
    _made("longspear", TWO, P, multiplier=3, reach=Reach.POLE),
    _made("quarterstaff", TWO, B),
    _made("spear", TWO, P, multiplier=3),
    _made("falchion", TWO, S, BLADE, threat=18),
    _made("glaive", TWO, S, multiplier=3, reach=Reach.POLE),
    _made("greataxe", TWO, S, multiplier=3),
    _made("greatclub", TWO, B),
    _made("heavy flail", TWO, B, threat=19, trips=True, disarms=2),
    _made("greatsword", TWO, S, BLADE, threat=19),
    _made("guisarme", TWO, S, multiplier=3, reach=Reach.POLE, trips=True),
    _made("halberd", TWO, P + S, multiplier=3, trips=True),
    _made("lance", TWO, P, multiplier=3, reach=Reach.POLE),
    _made("ranseur", TWO, P, multiplier=3, reach=Reach.POLE, disarms=2),
    _made("scythe", TWO, P + S, multiplier=4, trips=True),
    _made("orc double axe", TWO, S, multiplier=3),
    _made("spiked chain", TWO, P, BLADE, reach=Reach.CHAIN, trips=True, disarms=2, finesse=True),
    _made("dire flail", TWO, B, trips=True, disarms=2),
    _made("gnome hooked hammer", TWO, B + P, multiplier=3, trips=True),
    _made("two-bladed sword", TWO, S, BLADE, threat=19),
    _made("dwarven urgrosh", TWO, P + S, multiplier=3),
    _made("bolas", RANGED, B, trips=True, nonlethal=True),
    _made("sling", RANGED, B),
    _made("net", RANGED, ()),
    *(_made(name, RANGED, P) for name in ("dart", "javelin", "shuriken")),
    *(
        _made(f"{composite}{length}bow", RANGED, P, multiplier=3)
        for composite in ("", "composite ")
        for length in ("long", "short")
    ),
    *(
        _made(f"{kind} crossbow", RANGED, P, threat=19)
        for kind in ("hand", "light", "heavy", "light repeating", "heavy repeating")
    ),
]
WEAPONS = {weapon.name: weapon for weapon in _ALL}
DOUBLE_WEAPONS = (
    "dire flail", "dwarven urgrosh", "gnome hooked hammer", "orc double axe", "quarterstaff",
    "two-bladed sword",
)  # fmt: skip

_OTHER_NAMES = {
    "light flail": "flail",
    "unarmed": "unarmed strike",
    "hooves": "hoof",
    "spiked armor": "armor spikes",
    "repeating light crossbow": "light repeating crossbow",
    "repeating heavy crossbow": "heavy repeating crossbow",
}


def _letters(name: str) -> str:
    """A name without its spelling habits: "Flail, Heavy" and "heavy flails" come out alike."""
    in_order = "".join(reversed(name.casefold().split(",")))
    return re.sub(r"[^a-z]", "", in_order).removesuffix("s")


_BY_LETTERS = {_letters(name): weapon for name, weapon in WEAPONS.items()} | {
    _letters(other): WEAPONS[name] for other, name in _OTHER_NAMES.items()
}


def weapon_named(name: str) -> Weapon | None:
    return _BY_LETTERS.get(_letters(name))
