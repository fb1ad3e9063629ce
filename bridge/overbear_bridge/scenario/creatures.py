"""A creature as a scenario file writes it."""

from typing import Annotated, Any, Literal, get_args

from pydantic import (
    BeforeValidator,
    Field,
    ValidationInfo,
    field_validator,
)

from overbear_rules.model.conditions import Condition
from overbear_rules.model.damage import ENERGIES, OVERCOMES
from overbear_rules.model.particulars import NONE
from overbear_rules.model.stats import EVERY_ROLL, Bearing, CreatureType, Maneuverability

from ..lenient import (
    AsList,
    Count,
    Lenient,
    Number,
    Score,
    one_of,
    rekeyed,
    spelling,
    word,
)
from .arms import AttackSpec, ItemSpec
from .feats import feat_named
from .fields import (
    Energy,
    Kind,
    Name,
    Overcomes,
    Percent,
    Proficiency,
    SizeName,
    Square,
    rulebook_of,
)
from .full_attacks import FullAttacks, LimbSpec

FOOTINGS = ("ground", "flying", "swimming", "climbing", "riding")


def _trait(given: object, info: ValidationInfo) -> str:
    return one_of("trait", rulebook_of(info).ids_of("trait"), given)


def _lethal_way(given: object) -> str:
    names = str(given).casefold().split(" and ")
    return " and ".join(one_of("kind of damage", (*ENERGIES, *OVERCOMES), name) for name in names)


def _feat(given: object, info: ValidationInfo) -> str | None:
    return feat_named(rulebook_of(info), given)


class FlightSpec(Lenient):
    wings: bool = True
    maneuverability: Annotated[
        Maneuverability, word("maneuverability", get_args(Maneuverability))
    ] = "average"


class SkillsSpec(Lenient):
    ride: Number | None = None
    climb: Number | None = None
    escape_artist: Number | None = None
    tumble: Number | None = None
    bluff: Number | None = None
    sense_motive: Number | None = None
    concentration: Number | None = None


class ReductionSpec(Lenient):
    amount: Count
    bypass: Overcomes = []
    needs_all: bool = False

    @classmethod
    def shorthand(cls, data: object) -> object:
        """The bypass may read as it does in a stat block: "-", or "silver and good"."""
        if not isinstance(data, dict):
            return data
        data = rekeyed("field", cls.model_fields, data)
        if not isinstance(bypass := data.get("bypass"), str):
            return data
        kinds = bypass.casefold().replace(" and ", " or ").split(" or ")
        listed = [kind for kind in kinds if spelling(kind) not in ("", "none", "\N{EM DASH}")]
        return {"needs_all": " and " in bypass.casefold()} | data | {"bypass": listed}


class DefensesSpec(Lenient):
    resistances: dict[Energy, Count] = {}
    immunities: Annotated[list[Energy], AsList] = []
    vulnerabilities: Annotated[list[Energy], AsList] = []
    regeneration: Annotated[list[Annotated[str, BeforeValidator(_lethal_way)]], AsList] | None = (
        None
    )
    miss_chance: Percent = 0
    mirror_images: Annotated[Count, Field(le=8)] | None = 0
    fortification: Percent = 0
    illusory: bool = False
    force_armor: Count = 0


class UncountedSpec(Lenient):
    name: Name
    bears_on: Annotated[list[Annotated[Bearing, word("bearing", get_args(Bearing))]], AsList] = [
        *EVERY_ROLL
    ]
    against: Annotated[list[Kind], AsList] = []

    @classmethod
    def shorthand(cls, data: object) -> object:
        return {"name": data} if isinstance(data, str) else data


class FloorSpec(Lenient):
    name: str = ""
    height: Number = 0


class FootingSpec(Lenient):
    kind: Annotated[
        Literal["ground", "flying", "swimming", "climbing", "riding"], word("footing", FOOTINGS)
    ] = "ground"
    dc: Number | None = None
    slope: bool = False
    mount: str | None = None
    mount_flying: bool = False
    assumed: bool = False

    @classmethod
    def shorthand(cls, data: object) -> object:
        return {"kind": data} if isinstance(data, str) else data


def _answers(given: object, info: ValidationInfo) -> object:
    if not isinstance(given, dict):
        return given
    answers, topics = {}, rulebook_of(info).standing_answers
    for topic, answer in rekeyed("question", topics, given).items():
        as_word = {"true": "yes", "false": "no"}.get(str(answer).casefold(), answer)
        answers[topic] = one_of(f"answer to {topic}", topics[topic], as_word)
    return answers


def _particulars(given: object, info: ValidationInfo) -> object:
    """By ability and then by name, each as its text."""
    if not isinstance(given, dict) or not all(isinstance(one, dict) for one in given.values()):
        return given
    abilities = {id: a for id, a in rulebook_of(info).abilities.items() if a.particulars}
    found: dict[str, dict[str, str]] = {}
    for id, values in rekeyed("ability", abilities, given).items():
        known, found[id] = {one.name: one for one in abilities[id].particulars}, {}
        for name, value in rekeyed(f"particular of {id}", known, values).items():
            try:
                found[id][name] = known[name].checked(_as_text(value))
            except ValueError as error:
                raise ValueError(f"{id}, {name}: {error}") from None
    return found


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, list):
        return ", ".join(map(str, value)) or NONE
    return NONE if value is None else str(value)


def _at_least_one_die(given: object) -> object:
    """The smallest creatures have a fraction of one."""
    return 1 if given in (0.5, 0.25, 0.125, "1/2", "1/4", "1/8") else given


def _as_many(given: object) -> object:
    return [given] if isinstance(given, dict) else given or []


class CreatureSpec(Lenient):
    size: SizeName
    hit_dice: Annotated[Count, BeforeValidator(_at_least_one_die)]
    hp: Number
    strength: Score
    dexterity: Score
    constitution: Score = 10
    base_attack: Number
    ac: Number
    touch_ac: Number
    flat_footed_ac: Number
    fortitude: Number
    reflex: Number
    at: Square

    side: Annotated[str, BeforeValidator(str)] | None = None
    type: Annotated[CreatureType, word("type", CreatureType)] = CreatureType.HUMANOID
    reach: Annotated[Count, Field(le=500)] | None = None
    legs: Count | None = None
    traits: Annotated[list[Annotated[str, BeforeValidator(_trait)]], AsList] = []
    flight: FlightSpec | None = None
    feats: Annotated[list[Annotated[str | None, BeforeValidator(_feat)]], AsList] = []
    skills: SkillsSpec | None = None
    attack: AttackSpec | None = None
    damage_reduction: Annotated[list[ReductionSpec], BeforeValidator(_as_many)] = []
    nonlethal: Count = 0
    conditions: Annotated[list[Annotated[Condition, word("condition", Condition)]], AsList] = []
    elevation: Number = 0
    footing: FootingSpec | None = None
    answers: Annotated[dict[str, str], BeforeValidator(_answers)] = {}

    other_attacks: list[AttackSpec] = []
    full_attacks: FullAttacks = []
    unarmed: AttackSpec | None = None
    rake: AttackSpec | None = None
    items: list[ItemSpec] = []
    max_hp: Number | None = None
    temporary_hp: Count = 0
    intelligence: Score = None
    speed: Count = 30
    armor: Number = 0
    natural_armor: Number = 0
    strength_checks: Number = 0
    dexterity_checks: Number = 0
    grapple_checks: Number = 0
    subtypes: Annotated[list[Kind], AsList] = []
    defenses: DefensesSpec | None = None
    blindsight: Count = 0
    sneak_attack: Annotated[Count, Field(le=50)] = 0
    rogue_level: Count = 0
    uncanny_level: Count = 0
    favored_enemies: dict[Kind, Count] = {}
    extra_aoos: Count = 0
    proficiencies: Annotated[list[Proficiency], AsList] | None = None
    uncounted: Annotated[list[UncountedSpec], AsList] = []
    particulars: Annotated[dict[str, dict[str, str]], BeforeValidator(_particulars)] = {}
    hidden: bool = False
    off_grid: tuple[float, float] | None = None
    flipped: bool = False
    floor: FloorSpec | None = None

    # What `overbear inspect` adds, so that its output can be pasted in.
    name: Any = None
    guessed: Any = None

    @field_validator("full_attacks")
    @classmethod
    def _of_its_own_attacks(
        cls, given: list[list[LimbSpec]], info: ValidationInfo
    ) -> list[list[LimbSpec]]:
        attacks = [*filter(None, [info.data.get("attack")]), *info.data.get("other_attacks", ())]
        return [[limb.among(attacks) for limb in limbs] for limbs in given]
