"""A token's path over a scene, as the 5-foot steps that its creature takes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, islice, pairwise

from overbear_rules.api import Space, grid_of, steps_between
from overbear_rules.model.creature import Position
from overbear_rules.model.size import SIZES

from ..protocol.base import MAX_WAYPOINTS
from ..protocol.requests import Waypoint
from .mirror import TrackedToken
from .token_to_creature import footing_at
from .world import World

TELEPORTS = ("blink", "displace")
_NUDGE = 0.2
"""In squares."""


def route_of(
    world: World, dragged: TrackedToken, body: TrackedToken, path: Sequence[Waypoint]
) -> list[Position]:
    """The origin and each square entered by the body that moves, which for a rider is its mount.

    A route of more squares than a path may have jumps from there to its end.
    """
    scene, here = world.mirror.scene_of(dragged.creature.id), body.creature.position
    span, said = SIZES[dragged.creature.stats.size].squares, world.corrections.of(body.data)
    cells_to_a_square = max(1, int(round(scene.pixels / scene.cell, 2))) if scene.square else 1
    steps = [*path[:-1:cells_to_a_square], path[-1]]
    spots = [scene.position_of(dragged.data, span, s.x, s.y, s.elevation, s.level) for s in steps]
    if not scene.has_cells:
        spots, steps = _without_nudges(spots, steps)
    start = spots[0].at if body is dragged else here.at
    dx, dy = start[0] - spots[0].at[0], start[1] - spots[0].at[1]

    def of_the_body(spot: Position, step: Waypoint) -> Position:
        action = step.action or body.data.movement_action
        footing = footing_at(spot, action, body.creature.stats, body.speeds, said)
        flipped = spot.flipped if body is dragged else here.flipped
        at = spot.at[0] + dx, spot.at[1] + dy
        return replace(spot, at=at, footing=footing, flipped=flipped)

    def squares() -> Iterator[Position]:
        yield of_the_body(spots[0], steps[0])
        for (before, after), step in zip(pairwise(spots), steps[1:], strict=True):
            if step.action not in TELEPORTS:
                yield from (of_the_body(spot, step) for spot in _between(before, after))
            yield of_the_body(after, step)

    distinct = (next(same) for _, same in groupby(squares(), key=_whereabouts))
    origin, *entered = islice(distinct, MAX_WAYPOINTS + 1)
    if len(entered) == MAX_WAYPOINTS:
        entered[-1] = of_the_body(spots[-1], steps[-1])
    return [here if _whereabouts(here) == _whereabouts(origin) else origin, *entered]


def _whereabouts(position: Position) -> object:
    return position.spot, position.off_grid


def _without_nudges(
    spots: list[Position], steps: list[Waypoint]
) -> tuple[list[Position], list[Waypoint]]:
    """Without a grid, a token that is shifted by a hair has not gone anywhere."""
    kept = [0]
    for index, spot in enumerate(spots):
        last = spots[kept[-1]]
        if max(grid_of(spot).stride(last, spot)) >= _NUDGE or last.spot[1:] != spot.spot[1:]:
            kept.append(index)
    if len(kept) > 1:
        kept[-1] = len(spots) - 1
    return [spots[index] for index in kept], [steps[index] for index in kept]


def _between(start: Position, end: Position) -> Iterator[Position]:
    """The places on the straight way from one to the other. A large cell holds several."""
    rise = end.elevation - start.elevation if start.floor == end.floor else 0
    steps = steps_between(start, end)
    for step, space in enumerate(grid_of(start).between(Space.of(start, 1), Space.of(end, 1)), 1):
        elevation = start.elevation + round(rise * (step / steps))
        yield replace(space.as_position(start), elevation=elevation)
