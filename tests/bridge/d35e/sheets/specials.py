"""Which monsters have an ability that is a maneuver or follows one, and what the SRD prints of it.

It goes by the names of the sheets' items and by the SRD's text, and uses nothing of the reader.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from overbear_rules.model.size import Size, resized
from tests.bridge.d35e.sheets.srd import Block, bestiary, key, printed

COMMON = (
    "improved grab", "constrict", "rake", "rend", "swallow whole", "engulf", "attach",
    "blood drain", "snatch", "crush", "trample", "pounce", "powerful charge", "awesome blow",
    "push", "trip", "heads",
)  # fmt: skip
ONE_OF_A_KIND = (
    "adhesive", "crush item", "drag", "fiery overrun", "impale", "paralytic tentacles",
    "rend armor", "rotting constriction", "savage", "squeeze",
)  # fmt: skip
"""Each belongs to a single monster."""
PRINTED_AS = {"Couatl, Psionic": "Couatl"}

MISPRINTS = {"rake 4d6+15": "rake 4d6+5"}
"""The tayellah's statistics block disagrees with its own paragraph."""

_SIZES = "|".join(Size)
_FORMULA = r"\b\d+d\d+(?:[+-]\d+)?"
_RELATIVE = {
    "up to two size categories larger": 2,
    "one size(?: category)? larger": 1,
    "its size or smaller": 0,
    "up to two sizes smaller": -2,
}
_CRUSH_DICE = {"H": "2d8", "G": "4d6", "C": "4d8", "C+": "8d6"}


@dataclass(frozen=True)
class Special:
    """One monster's ability, as the SRD prints it. All its text is in lower case."""

    name: str
    listed: str
    """What its statistics block says, such as "constrict 1d8+10"."""
    paragraph: str
    block: Block

    @property
    def figures(self) -> set[str]:
        """Its dice, DCs, AC and modifiers. A block's dice outrank a paragraph shared with kin."""
        if self.name == "crush" and "age" in self.block:
            return _of_a_dragons_crush(self.block)
        text = re.sub(rf"{_FORMULA}(?= rounds)", "", self.paragraph)
        own, dice = re.findall(_FORMULA, self.listed), re.findall(_FORMULA, text)
        if own and dice and own[0] not in dice:
            return set(own)
        plain = re.findall(r"(?<![+d\d])(\d+) points of (?:acid )?damage(?: per round|\.)", text)
        targets = re.findall(r"(?:\bdc |\(ac )(\d+)\b(?! \+)", text)
        bonuses = re.findall(r"([+-]\d+) (?:check modifier|melee|attack bonus that)", text)
        return {*own, *dice, *plain, *(f"against {number}" for number in targets), *bonuses}

    def largest(self, own: Size, usual_steps: int = -1) -> Size:
        """The largest victim, by its paragraph or else by the general rule."""
        text = self.paragraph.partition(" can hold")[0].partition("underwater")[0]
        if "of any size" in text:
            return Size.COLOSSAL
        if named := re.search(rf"({_SIZES})(?: size)? (?:or|and) smaller", text):
            return Size(named[1])
        steps = (steps for phrase, steps in _RELATIVE.items() if re.search(phrase, text))
        return resized(own, next(steps, usual_steps))


def _of_a_dragons_crush(block: Block) -> set[str]:
    """The dice go by size, with half as much Strength again, and the DC is that of its breath."""
    strength = int((int(block["str"]) - 10) // 2 * 1.5)
    breath = re.findall(r"(\d+)\)?$", next(v for k, v in block.items() if k.startswith("breath")))
    return {f"{_CRUSH_DICE[block['size']]}+{strength}", *(f"against {dc}" for dc in breath)}


def _paragraph(name: str, prose: str) -> str:
    """From the ability's name to the next thing in bold, or the next heading."""
    pattern = rf"^[*_]+{name}(?:/\w+)? \((?:ex|su)\):.*?(?=\n[*_#<]|\Z)"
    found = re.search(pattern, prose.lower(), re.MULTILINE | re.DOTALL)
    return found[0].replace("\N{EN DASH}", "-") if found else ""


def _specials(actor: dict, block: Block) -> Iterator[Special]:
    items = (item for item in actor["items"] if item["type"] in ("feat", "attack"))
    on_the_sheet = {item["name"].lower().partition("(")[0].strip() for item in items}
    lines = f"{block.get('special attacks', '')}, {block.get('feats', '')}".lower()
    listed = {re.sub(r" *[\d(+].*", "", one.strip()): one for one in lines.split(",")}
    prose = block.get("prose", "")
    if "use all its heads for attacks of opportunity" in prose:
        listed["heads"] = ""
    is_alone = key(block.get("heading", "")) == key(actor["name"])
    for name in (*COMMON, *ONE_OF_A_KIND):
        if name in on_the_sheet or name in listed or (is_alone and _paragraph(name, prose)):
            said = listed.get(name, "").strip()
            said = MISPRINTS.get(said, said)
            yield Special(name, said, _paragraph(name, prose), block)


@cache
def specials() -> dict[str, list[Special]]:
    """By monster, for each that has any."""
    blocks = {name: printed().get(key(PRINTED_AS.get(name, name)), {}) for name in bestiary()}
    found = {name: list(_specials(actor, blocks[name])) for name, actor in bestiary().items()}
    return {name: own for name, own in found.items() if own}
