"""Five rounds of four characters against eight monsters.

A deed loads the d20s on which the later deeds depend. Every other die falls as its seed has it.
"""

from typing import NamedTuple

from tests.browser.pages import at

# Each player runs a second character.
MORE_CHARACTERS = """
const { race, sheet, weapon } = await import("./encounter/sheet-builder.js");
const human = { creatureType: "humanoid", bab: 4, speeds: { land: 30 } };
return [
  sheet({ ...human, name: "Cleric", owner: "fighter", levels: ["Cleric", 6], hp: 42,
    scores: [14, 10, 14, 10, 17, 12], ac: [18, 10, 18], saves: [7, 2, 8],
    items: [race("Human"), weapon("Heavy Mace", "1d8", "B", {})] }),
  sheet({ ...human, name: "Rogue", owner: "monk", levels: ["Rogue", 6], hp: 33,
    scores: [12, 17, 14, 14, 10, 10], ac: [16, 13, 13], saves: [4, 8, 2],
    items: [race("Human"), weapon("Short Sword", "1d6", "P", { grip: "light" })] }),
].map((actor) => ({ ...actor, id: actor._id, img: `art/${actor.owner}.svg` }));
"""
OWNERS = {"fighter": "fighter", "cleric": "fighter", "monk": "monk", "rogue": "monk"}

TOKENS = [
    at("fighter", 6, 4),
    at("cleric", 4, 7),
    at("monk", 10, 7),
    at("rogue", 7, 8),
    at("wolf1", 6, 0, name="Wolf 1"),
    at("wolf2", 1, 4, name="Wolf 2"),
    at("wolf3", 0, 8, name="Wolf 3"),
    at("wolf4", 2, 10, name="Wolf 4"),
    at("worg1", 11, 3, name="Worg 1"),
    at("worg2", 7, 10, name="Worg 2"),
    at("goblin", 13, 9),
    at("ogre", 13, 5),
]


class Deed(NamedTuple):
    """`how` is a button of the HUD, or "move", "attack" or "cast"."""

    who: str
    how: str
    aim: object = None
    """A target, or the squares of a move."""
    dice: dict = {}


HITS, MISSES = {"(attack|touch)$": 17, "damage$": [1, 1]}, {"(attack|touch)$": 1}


def won_by(who):
    return {f"(check|hold):.*{who}$": 18, "(check|hold):": 3} | HITS


def grazed(load):
    """The Fighter's free attack misses, so that its victim lasts the fight."""
    return {"follow-up/attack$": 1} | load


ROUNDS = [
    [
        Deed("cleric", "cast"),
        Deed("wolf1", "move", [[6, 3]], won_by("fighter")),
        Deed("wolf2", "move", [[5, 4]], won_by("wolf2")),
        Deed("wolf2", "attack", "fighter", MISSES),
        Deed("wolf3", "move", [[3, 7]]),
        Deed("wolf3", "attack", "cleric", won_by("wolf3") | {"attack$": 18}),
        Deed("wolf4", "move", [[3, 8]]),
        Deed("wolf4", "attack", "cleric", MISSES),
        Deed("worg1", "move", [[7, 4]], won_by("fighter")),
        Deed("worg2", "move", [[7, 9]]),
        Deed("worg2", "attack", "rogue", won_by("worg2")),
        Deed("goblin", "move", [[11, 8], [9, 8], [8, 8]], MISSES),
        Deed("ogre", "move", [[11, 6]]),
    ],
    [
        Deed("fighter", "stand", dice=MISSES),
        Deed("fighter", "trip", "wolf2", grazed(won_by("fighter"))),
        Deed("cleric", "stand", dice=MISSES),
        Deed("monk", "grasp", "ogre", {"aoo:.*attack$": 2} | won_by("monk")),
        Deed("rogue", "stand", dice=MISSES),
        Deed("wolf1", "stand", dice=MISSES),
        Deed("wolf2", "stand", dice=HITS),
        Deed("wolf3", "attack", "cleric", won_by("cleric") | {"attack$": 18}),
        Deed("worg1", "stand", dice=MISSES),
        Deed("worg2", "attack", "rogue", MISSES),
        Deed("ogre", "break", dice=won_by("monk")),
    ],
    [
        Deed("fighter", "trip", "worg1", won_by("worg1")),
        Deed("cleric", "cast", dice=MISSES),
        Deed("monk", "pin", dice=won_by("monk")),
        Deed("wolf1", "move", [[6, 3]]),
        Deed("wolf1", "attack", "fighter", MISSES),
        Deed("wolf4", "attack", "cleric", won_by("wolf4") | {"attack$": 18}),
        Deed("worg2", "attack", "rogue", won_by("rogue")),
        Deed("goblin", "move", [[8, 10], [10, 10]], {"attack$": 17, "damage$": 5}),
        Deed("ogre", "break", dice=won_by("ogre")),
    ],
    [
        Deed("fighter", "stand", dice=MISSES),
        Deed("cleric", "stand", dice=MISSES),
        Deed("rogue", "move", [[7, 6]], won_by("worg2")),
        Deed("wolf2", "move", [[2, 4]], grazed(won_by("fighter"))),
        Deed("wolf3", "attack", "cleric", MISSES),
        Deed("worg1", "move", [[7, 4]], MISSES),
        Deed("worg1", "attack", "fighter", won_by("fighter")),
        Deed("worg2", "move", [[5, 9], [5, 8]], MISSES),
    ],
    [
        Deed("fighter", "trip", "wolf1", won_by("fighter")),
        Deed("rogue", "stand"),
        Deed("wolf2", "stand", dice=MISSES),
        Deed("wolf3", "move", [[0, 7]], HITS),
        Deed("wolf4", "move", [[0, 10]]),
        Deed("worg1", "move", [[12, 2]], won_by("fighter")),
    ],
]
