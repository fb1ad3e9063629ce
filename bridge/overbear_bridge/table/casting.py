"""Choosing the creatures and walls that an act could involve, so that a big scene costs nothing."""

from collections.abc import Iterable
from dataclasses import replace

from overbear_rules.engine.inputs import Inputs
from overbear_rules.model.conditions import Condition
from overbear_rules.model.creature import Creature, Footing, Place, Square
from overbear_rules.model.situation import Act, Situation, Wall
from overbear_rules.model.size import SIZES

from .corrections import corrections_of, standing_answers
from .records import Area, Tracker
from .scene import grown
from .table import Table, arm_of


def area_at(creature: Creature, squares: Iterable[Square]) -> Area:
    """What it would cover, standing on each of these squares."""
    xs, ys = zip(*squares, strict=True)
    extent = SIZES[creature.stats.size].squares - 1
    return min(xs), min(ys), max(xs) + extent, max(ys) + extent


def joined(areas: Iterable[Area]) -> Area:
    lefts, tops, rights, bottoms = zip(*areas, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _body(table: Table, id: str) -> Creature:
    mount = table.creature(id).position.footing.mount
    return table.creature(mount if mount and mount in table.pieces else id)


def area_of(table: Table, act: Act, start: Square | None = None) -> Area:
    body = _body(table, act.actor)
    route = [start or body.position.at, *(position.at for position in act.path)]
    area = area_at(body, route)
    if act.target:
        target = _body(table, act.target)
        return joined([area, area_at(target, [target.position.at])])
    return grown(area, 1) if body.marks and act.path else area  # It may have stepped here.


def _with_their_ties(table: Table, ids: Iterable[str]) -> list[str]:
    """Also whoever holds, rides or carries any of them."""
    cast = list(dict.fromkeys(ids))
    footings = {id: table.creature(id).position.footing for id in table.entangled}
    riders = [(id, footing.mount) for id, footing in footings.items() if footing.mount]
    for id in cast:
        ties = [other for hold in table.creature(id).holds for other in (hold.holder, hold.held)]
        ties += [other for pair in riders if id in pair for other in pair]
        cast += [tie for tie in dict.fromkeys(ties) if tie not in cast and tie in table.pieces]
    return cast


def _as_cast(table: Table, ids: list[str], tracker: Tracker | None) -> tuple[Creature, ...]:
    """In initiative order. A rider is where its mount is, and a mount is on its rider's side."""
    order = {id: index for index, id in enumerate(tracker.initiative)} if tracker else {}
    cast = {id: table.creature(id) for id in sorted(ids, key=lambda id: (order.get(id, 1e9), id))}
    for id, rider in cast.items():
        if (mount_id := rider.position.footing.mount) is None:
            continue
        mount = cast.get(mount_id)
        if mount is None or table.creature(mount_id).position.footing.mount:
            cast[id] = rider.but(position=replace(rider.position, footing=Footing()))
            continue
        seat = Footing(
            "riding", mount=mount_id, mount_flying=mount.position.footing.kind == "flying"
        )
        cast[id] = rider.but(position=replace(mount.position, footing=seat))
        cast[mount_id] = mount.but(side=rider.side)
    return tuple(cast.values())


def situation_of(
    table: Table, scene_id: str, leads: list[str], area: Area | None, more: Iterable[str] = ()
) -> Situation:
    """The leads, whoever is tied to them, and whatever is around the area."""
    scene, ids = table.scenes[scene_id], [*leads, *more]
    walls: tuple[Wall, ...] = ()
    if area:
        arm = max(arm_of(table.creature(id)) for id in leads)
        around = scene.tokens_around(area, arm)
        ids += [*around, *_with_things_lying_in(table, scene_id, grown(area, arm))]
        walls = scene.walls_in(grown(area, max([1, *around.values()])))
    tracker = table.tracker_on(scene_id, leads[0])
    creatures = _as_cast(table, _with_their_ties(table, ids), tracker)
    return Situation(
        creatures,
        table.settings.rulings,
        walls,
        in_combat=tracker is not None,
        turn=_turn_seen_by(tracker, leads[0]) if tracker else None,
        surprise_round=tracker is not None and _is_surprise_round(table, tracker),
        aoos_paused=table.settings.paused,
        now=table.clock.now,
    )


def _turn_seen_by(tracker: Tracker, lead: str) -> str | None:
    begun = lead in tracker.begun or lead in tracker.early
    return lead if begun and tracker.gives_the_turn_to(lead) else tracker.turn


def _with_things_lying_in(table: Table, scene_id: str, area: Area) -> list[str]:
    """A dropped item is listed by the creature that dropped it, wherever that has gone since."""
    left, top, right, bottom = area
    return [
        id
        for id in table.entangled
        for item in table.creature(id).items
        if item.square and item.place is Place.GROUND and table.pieces[id].token.scene == scene_id
        if left <= item.square[0] <= right and top <= item.square[1] <= bottom
    ]


def _is_surprise_round(table: Table, tracker: Tracker) -> bool:
    combatants = (table.creature(id) for id in tracker.initiative if id in table.pieces)
    return tracker.round <= 1 and any(Condition.SURPRISED in c.conditions for c in combatants)


def inputs_for(table: Table, situation: Situation) -> Inputs:
    said = {
        c.id: corrections_of(table, table.pieces[c.id].token)
        for c in situation.creatures
        if c.id in table.pieces
    }
    return Inputs(
        standing={id: answers for id, own in said.items() if (answers := standing_answers(own))},
        own_dice=tuple(
            id for id, own in said.items() if "own_dice" in own and table.players_of(id)
        ),
    )
