"""A whole scenario file, checked and turned into a situation and its steps."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, Field, ValidationError, ValidationInfo

from overbear_rules.api import Rulebook, standard_rulebook
from overbear_rules.model.creature import Creature, Hold, Mark, Position
from overbear_rules.model.rulings import Rulings
from overbear_rules.model.situation import Situation

from ..d35e.sheets.reader import Reading, read_sheet
from ..d35e.sheets.schema import SheetError
from ..errors import BadInput, explained
from ..lenient import Lenient, Number, one_of, rekeyed, spelling
from .building import creature_from
from .creatures import CreatureSpec
from .fields import rulebook_of
from .files import read_json
from .maps import Grid, TerrainSpec, WallSpec, on_the_grid
from .rulings import rulings_from
from .steps import Step, creature_named, step_from
from .writing import creature_fields

Model = TypeVar("Model", bound=BaseModel)


class StateSpec(Lenient):
    in_combat: bool = True
    turn: str | None = None
    surprise_round: bool = False
    aoos_paused: bool = False
    now: int = 0
    holds: list[Hold] = []
    marks: dict[str, list[Mark]] = {}


def _rulings(given: object, info: ValidationInfo) -> Rulings:
    return Rulings().but(rulings_from(rulebook_of(info), given))


class FileSpec(Lenient):
    title: Any = None
    expect: Any = None
    rulings: Annotated[Rulings, BeforeValidator(_rulings)] = Rulings()
    creatures: Annotated[dict[str, dict[str, Any]], Field(min_length=1, max_length=500)]
    steps: Annotated[list[dict[str, Any]], Field(max_length=2000)]
    dice: list[Number] | None = None
    grid: Grid = "square"
    walls: list[WallSpec] = []
    terrain: list[TerrainSpec] = []
    state: StateSpec | None = None


@dataclass(frozen=True, slots=True)
class Scenario:
    rulebook: Rulebook
    situation: Situation
    steps: list[Step]
    standing: Mapping[str, Mapping[str, str]]
    dice: list[int] | None


def load(path: Path, rulebook: Rulebook | None = None) -> Scenario:
    return scenario_from(read_json(path), path.parent, rulebook)


def scenario_from(
    data: object, folder: Path = Path(), rulebook: Rulebook | None = None
) -> Scenario:
    """Raises BadInput, naming the field and the cause."""
    rulebook = rulebook or standard_rulebook()
    file = _checked(FileSpec, data, "", rulebook)
    specs = {
        name: _checked(
            CreatureSpec,
            _with_its_sheet(name, written, folder, rulebook),
            f"creatures.{name}",
            rulebook,
        )
        for name, written in file.creatures.items()
    }
    creatures = {
        name: creature_from(rulebook, name, spec, file.state is not None)
        for name, spec in specs.items()
    }
    try:
        creatures = {name: on_the_grid(one, file.grid) for name, one in creatures.items()}
    except ValueError as error:
        raise BadInput(f"grid: {error}") from error
    state = file.state or StateSpec()
    try:
        creatures = _in_that_state(_in_their_saddles(creatures), state, rulebook)
        turn = state.turn and creature_named(state.turn, creatures)
    except ValueError as error:
        raise BadInput(f"state: {error}") from error
    situation = Situation(
        tuple(creatures.values()),
        file.rulings,
        tuple(wall.built() for wall in file.walls),
        state.in_combat,
        turn,
        state.surprise_round,
        state.aoos_paused,
        state.now,
        tuple(patch.built() for patch in file.terrain),
    )
    steps = [
        step_from(rulebook, step, creatures, f"steps.{index}")
        for index, step in enumerate(file.steps)
    ]
    return Scenario(
        rulebook, situation, steps, {name: spec.answers for name, spec in specs.items()}, file.dice
    )


def _checked(model: type[Model], data: object, field: str, rulebook: Rulebook) -> Model:
    if not isinstance(data, dict):
        raise BadInput("a scenario is an object, with creatures and steps")
    try:
        return model.model_validate(data, context=rulebook)
    except ValidationError as error:
        raise BadInput(explained(error, within=field)) from error


def read_sheet_file(path: Path, rulebook: Rulebook | None = None) -> Reading:
    try:
        return read_sheet(read_json(path), rulebook=rulebook)
    except SheetError as error:
        raise BadInput(str(error)) from error


def sheet_fields(reading: Reading) -> dict[str, Any]:
    here = Position((0, 0))
    read = Creature("", reading.stats, reading.health, here, "", reading.conditions, reading.items)
    return creature_fields(read)


def _with_its_sheet(
    name: str, written: dict[str, Any], folder: Path, rulebook: Rulebook
) -> dict[str, Any]:
    """Fields beside `sheet` override it, and what was worked out from them is worked out again."""
    try:
        own = rekeyed("field", ["sheet", *CreatureSpec.model_fields], written)
    except ValueError as error:
        raise BadInput(f"creatures.{name}: {error}") from error
    if "sheet" not in own:
        return own
    sheet = str(own.pop("sheet"))
    try:
        read = sheet_fields(read_sheet_file(folder / sheet.replace("\\", "/"), rulebook))
    except BadInput as error:
        raise BadInput(f"creatures.{name}.sheet: {sheet}: {error}") from error
    if own.keys() & {"attack", "other_attacks"}:
        read.pop("full_attacks", None)
    if "attack" in own:
        read.pop("other_attacks", None)
        read["items"] = [item for item in read.get("items", []) if item["kind"] != "weapon"]
    if own.keys() & {"size", "strength", "base_attack"} and "monk" not in read["traits"]:
        del read["unarmed"]
    if "size" in own and spelling(str(own["size"])) != read["size"]:
        del read["reach"]
    return read | own


def _in_their_saddles(creatures: dict[str, Creature]) -> dict[str, Creature]:
    seated = dict(creatures)
    for name, rider in creatures.items():
        footing = rider.position.footing
        if footing.mount is None:
            continue
        field = f"creatures.{name}.footing.mount"
        try:
            mount = creatures[creature_named(footing.mount, creatures)]
        except ValueError as error:
            raise BadInput(f"{field}: {error}") from error
        if mount.position.footing.mount:
            raise BadInput(f"{field}: {mount.id} is itself riding")
        flying = footing.mount_flying or mount.position.footing.kind == "flying"
        seat = replace(footing, kind="riding", mount=mount.id, mount_flying=flying)
        seated[name] = rider.but(position=replace(mount.position, footing=seat))
    return seated


def _with_its_carrier(hold: Hold, rulebook: Rulebook) -> Hold:
    """Its kind says which of the two carries the other."""
    if not hold.kind:
        return replace(hold, carrier="")
    kind = one_of("kind of hold", rulebook.hold_kinds, hold.kind)
    carrier = hold.held if rulebook.hold_kinds[kind].clings else hold.holder
    return replace(hold, kind=kind, carrier=carrier)


def _in_that_state(
    creatures: dict[str, Creature], state: StateSpec, rulebook: Rulebook
) -> dict[str, Creature]:
    named = partial(creature_named, creatures=creatures)
    written = [replace(h, holder=named(h.holder), held=named(h.held)) for h in state.holds]
    marks = [(named(name), own) for name, own in state.marks.items()]
    pairs = [frozenset((hold.holder, hold.held)) for hold in written]
    if len(set(pairs)) < len(pairs) or any(len(pair) == 1 for pair in pairs):
        raise ValueError("a hold is between two creatures, and each pair has at most one")
    holds = [_with_its_carrier(hold, rulebook) for hold in written]
    return {
        id: creature.but(
            holds=tuple(sorted(hold for hold in holds if id in (hold.holder, hold.held))),
            marks=tuple(sorted(mark for bearer, own in marks if bearer == id for mark in own)),
        )
        for id, creature in creatures.items()
    }
