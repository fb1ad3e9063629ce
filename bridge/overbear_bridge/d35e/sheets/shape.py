"""A creature's body: size, type, legs, reach and ways of moving."""

import re
from dataclasses import dataclass, replace
from typing import get_args

from overbear_rules.model.size import SIZES, Size
from overbear_rules.model.stats import CreatureType, Flight, Maneuverability

from .identify import identify
from .plans import BY_TYPE, Plan
from .schema import Sheet, SheetError
from .sizes import Sizes, read_sizes
from .values import words

MAX_REACH = 200

_TYPES = {kind.replace(" ", ""): kind for kind in CreatureType}
_MANEUVERABILITY: dict[str, Maneuverability] = {name: name for name in get_args(Maneuverability)}
_WINGLESS = (CreatureType.HUMANOID, CreatureType.GIANT, CreatureType.ELEMENTAL, CreatureType.OOZE)


@dataclass(frozen=True, slots=True)
class Speeds:
    """In feet a round."""

    land: int = 0
    fly: int = 0
    swim: int = 0
    climb: int = 0


@dataclass(frozen=True, slots=True)
class Shape:
    sizes: Sizes
    type: CreatureType
    subtypes: frozenset[str]
    plan: Plan
    """Its family's; or its type's, which has no name."""
    legs: int
    long: bool
    reach: int
    speeds: Speeds
    flight: Flight | None
    guessed: frozenset[str]

    @property
    def size(self) -> Size:
        return self.sizes.actual

    @property
    def reanimated(self) -> bool:
        """Whether it is the skeleton, the zombie or the like of a living family."""
        return self.type is CreatureType.UNDEAD and self.plan.type is not self.type


def _type(sheet: Sheet) -> CreatureType | None:
    said = [sheet.creature_type, *(race.creature_type for race in sheet.of_type("race"))]
    keys = ("".join(words(text)) for text in [*said, sheet.subtypes.partition("(")[0]])
    return next((_TYPES[key] for key in keys if key in _TYPES), None)


def _subtypes(sheet: Sheet) -> frozenset[str]:
    racial = [row[0] for race in sheet.of_type("race") for row in race.subtypes]
    found = words(" ".join([sheet.subtypes, *racial]))
    return frozenset([*found, "incorporeal"] if sheet.incorporeal else found)


def _plan_of_type(kind: CreatureType, subtypes: frozenset[str], sheet: Sheet) -> Plan:
    if "incorporeal" in subtypes:
        return replace(BY_TYPE[kind], wings="", floats="perfect", airborne=True)
    if "aquatic" in subtypes and kind is CreatureType.ANIMAL and not (sheet.land and sheet.swim):
        return replace(BY_TYPE[kind], legs=0, swims=True)
    return BY_TYPE[kind]


def _typed_reach(text: str) -> int | None:
    """From "10", "10 ft." or a whole line such as "15 ft./10 ft. (15 ft. with bite)"."""
    feet = re.search(r"[0-9]+", text.partition("(")[0].rpartition("/")[2])
    if feet and int(feet[0]) > MAX_REACH:
        raise SheetError(f"system.traits.reach: {text!r} is more than {MAX_REACH} feet")
    return int(feet[0]) // 5 * 5 if feet else None


def _usual_reach(size: Size, plan: Plan, long: bool, subtypes: frozenset[str]) -> int:
    reach = 0 if "swarm" in subtypes else plan.unusual_reach(size)
    if reach is None:
        return SIZES[size].long_reach if long else SIZES[size].tall_reach
    return reach


def _speeds(sheet: Sheet, plan: Plan) -> Speeds:
    unset = sheet.land is None or (sheet.blank and not sheet.land)
    land = 30 if unset else max(0, sheet.land or 0)
    fly, swim, climb = max(0, sheet.fly), max(0, sheet.swim), max(0, sheet.climb)
    if plan.airborne and not fly:
        land, fly = 0, land
    elif plan.swims and not swim:
        land, swim = 0, land
    return Speeds(land, fly, swim, climb)


def _flight(sheet: Sheet, plan: Plan, kind: CreatureType, size: Size) -> Flight:
    """A sheet's "average" is D35E's default, so it yields to the family's maneuverability."""
    steps = SIZES[size].steps
    by_size = "average" if steps < 0 else "poor" if steps < 3 else "clumsy"
    usual = by_size if plan.wings == "size" else plan.wings or plan.floats
    wings = bool(plan.wings) if usual else kind not in _WINGLESS
    buffs = [buff for buff in sheet.of_type("buff") if buff.active]
    if not usual and any(row[2] == "flySpeed" for buff in buffs for row in buff.changes):
        usual, wings = "good", False
    stated = sheet.maneuverability.casefold()
    if stated == "average" or stated not in _MANEUVERABILITY:
        stated = usual or "average"
    return Flight(wings, _MANEUVERABILITY[stated])


def _reanimated(plan: Plan) -> Plan:
    """Skeletons and zombies keep a body's shape but lose its special attacks and its grace."""
    wings = plan.wings and "clumsy"
    return Plan(
        plan.name, plan.type, plan.legs, plan.long, plan.reach, wings, plan.floats,
        airborne=plan.airborne, swims=plan.swims, primary=plan.primary, traits=plan.traits,
    )  # fmt: skip


def read_shape(sheet: Sheet, token_name: str | None) -> Shape:
    sizes, stated_type, subtypes = read_sizes(sheet), _type(sheet), _subtypes(sheet)
    size, family = sizes.actual, identify(sheet, stated_type, token_name)
    kind = stated_type or (family.type if family else CreatureType.HUMANOID)
    plan = family or _plan_of_type(kind, subtypes, sheet)
    if kind is CreatureType.UNDEAD and plan.type is not kind and not sheet.intelligence.total:
        plan = _reanimated(plan)
    if "incorporeal" in subtypes and not plan.floats:
        plan = replace(plan, wings="", floats="perfect", airborne=True)

    long = plan.long or (sheet.quadruped and plan.legs <= 2)
    typed_reach = _typed_reach(sheet.reach)
    if sizes.growth and typed_reach == _usual_reach(sizes.natural, plan, long, subtypes):
        typed_reach = None  # It was typed for the size that the creature had before.
    reach = _usual_reach(size, plan, long, subtypes) if typed_reach is None else typed_reach
    speeds = _speeds(sheet, plan)
    flight = _flight(sheet, plan, kind, size) if speeds.fly else None
    guesses = {
        "size": not (sheet.size or sheet.base_size) or size is not sizes.shown,
        "type": stated_type is None,
        "legs": not sheet.quadruped,
        "reach": typed_reach is None,
        "flight": flight is not None,
        "speeds": speeds.land != sheet.land,
    }
    legs = max(4, plan.legs) if sheet.quadruped else plan.legs
    guessed = frozenset(name for name, guess in guesses.items() if guess)
    return Shape(sizes, kind, subtypes, plan, legs, long, reach, speeds, flight, guessed)
