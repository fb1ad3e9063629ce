"""One step of a scenario."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import Field, ValidationError

from overbear_rules.api import Inputs, Rulebook, reports
from overbear_rules.model.changes import Edit
from overbear_rules.model.creature import Creature, Position
from overbear_rules.model.situation import Act, Situation

from ..errors import BadInput, explained
from ..lenient import Lenient, Number, one_of, rekeyed, spelling
from ..options import checked_options, step_input_from
from ..protocol.base import MAX_WAYPOINTS
from ..protocol.requests import StepInput
from .building import floor_from, footing_from
from .creatures import FloorSpec, FootingSpec
from .fields import Square

ROUND = "round"


class Waypoint(Lenient):
    at: Square
    elevation: Number | None = None
    footing: FootingSpec | None = None
    off_grid: tuple[float, float] | None = None
    floor: FloorSpec | None = None

    @classmethod
    def shorthand(cls, data: object) -> object:
        if isinstance(data, list):
            return {"at": data[:2], "elevation": data[2]} if len(data) == 3 else {"at": data}
        return data


class InputSpec(StepInput):
    sheet_hit: bool | None = None
    """The attack that the answer names was rolled from a sheet. Its damage is among the edits."""


class StepSpec(Lenient):
    do: str
    actor: str | None = None
    target: str | None = None
    path: Annotated[list[Waypoint], Field(max_length=MAX_WAYPOINTS)] = []
    anyway: bool = False
    same_turn: bool = False
    inputs: dict[str, InputSpec] = {}
    edits: dict[str, tuple[Edit, ...]] = {}


@dataclass(frozen=True, slots=True)
class Step:
    act: Act
    waypoints: list[Waypoint]
    inputs: Inputs
    same_turn: bool

    def act_in(self, situation: Situation) -> Act:
        """A square that says nothing else keeps the floor, height and footing of the one before."""
        if not self.waypoints:
            return self.act
        creatures = {creature.id: creature for creature in situation.creatures}
        here = creatures[self.act.actor].position
        here, path = creatures[here.footing.mount].position if here.footing.mount else here, []
        start = here
        for point in self.waypoints:
            elevation = here.elevation if point.elevation is None else point.elevation
            footing = here.footing if point.footing is None else footing_from(point.footing)
            floor = here.floor if point.floor is None else floor_from(point.floor)
            off_grid = point.off_grid or (here.off_grid and (0, 0))
            here = Position(point.at, elevation, footing, off_grid, floor, here.hexes, here.flipped)
            path.append(here)
        if len(path) > 1 and path[0] == start and not reports.is_observed(self.act):
            del path[0]  # People often list the square that it starts on.
        return replace(self.act, path=tuple(path))


def creature_named(name: str, creatures: Collection[str]) -> str:
    return name if name in creatures else one_of("creature", creatures, name)


def _creatures_named(given: object, creatures: Collection[str]) -> str:
    """From a list, or from names with "|" between them."""
    names = given if isinstance(given, list) else str(given or "").split("|")
    return "|".join(creature_named(str(name), creatures) for name in names if name != "")


def step_from(
    rulebook: Rulebook, written: dict[str, Any], creatures: Mapping[str, Creature], field: str
) -> Step:
    try:
        return _step(rulebook, written, creatures)
    except ValidationError as error:
        raise BadInput(explained(error, within=field)) from error
    except ValueError as error:
        raise BadInput(f"{field}: {error}") from error


def _step(rulebook: Rulebook, written: dict[str, Any], creatures: Mapping[str, Creature]) -> Step:
    said = next((value for key, value in written.items() if spelling(key) == "do"), None)
    if said is None:
        raise ValueError('"do" is missing')
    verb = one_of("verb", [*rulebook.verbs, ROUND, reports.TIME], said)
    known = rulebook.verbs.get(verb)
    own = list(known.options if known else reports.TIME_OPTIONS if verb == reports.TIME else ())
    idle = known.tolerates.difference(own) if known else frozenset()
    given = rekeyed(f"field of a {verb} step", [*StepSpec.model_fields, *own, *idle], written)
    given = {name: value for name, value in given.items() if name not in idle}
    options = {name: given.pop(name) for name in own if name in given}
    spec = StepSpec.model_validate(given)

    actor = target = None
    if known:
        if spec.actor is None:
            raise ValueError('"actor" is missing')
        actor = creature_named(spec.actor, creatures)
        target = spec.target and creature_named(spec.target, creatures)
        if not target and known.needs_target:
            raise ValueError(f'"target" is missing, which {verb} needs')
        if known.needs_path and not spec.path:
            raise ValueError('"path" is missing: list each square entered')
        for name in options:
            if known.options[name].names_creatures:
                options[name] = _creatures_named(options[name], creatures)
        options = checked_options(known, options)
        for name in options:
            if known.options[name].names_creature:
                options[name] = creature_named(str(options[name]), creatures)
    elif wrong := [k for k, v in options.items() if not isinstance(v, reports.TIME_OPTIONS[k])]:
        raise ValueError(
            f"{wrong[0]}: each option of time is a creature's name, or true or false,"
            " but for a number of rounds"
        )
    for edit in (edit for edits in spec.edits.values() for edit in edits):
        if edit.who not in creatures:
            raise ValueError(f"edits: unknown creature {edit.who!r}")

    overrides = {
        key: replace(step_input_from(said), sheet_hit=said.sheet_hit)
        for key, said in spec.inputs.items()
    }
    inputs = Inputs(overrides=overrides, edits=spec.edits, unattended=True)
    act = Act(verb, actor or "", target, options, anyway=spec.anyway)
    return Step(act, spec.path, inputs, spec.same_turn or verb == reports.TIME)
