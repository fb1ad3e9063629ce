"""The ground that creatures threaten, and the places at which a path would provoke."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace

from msgspec import structs

from overbear_rules.api import Threat, foresee, longest_reach, reach_of, space_of, threat_to
from overbear_rules.model.creature import Position
from overbear_rules.model.situation import FEET, Act, Outset, Situation
from overbear_rules.model.words import Named, words

from ..exchanges.exchange import Exchange
from ..exchanges.situation import situation_of, with_its_situation
from ..protocol.previews import Polygon, Preview, Provocation, Zone
from ..wording.audience import Audience
from ..world.areas import Area, area_at, areas_along
from ..world.shapes import Pixel, center_of, outline_of
from ..world.tiles import Tiles, tiles_around
from ..world.world import World

MOST_TILES = 500
"""Once a reply's zones have taken this many to find, the rest wait for the next request."""
NEAR_THE_PATH = 2
"""Squares."""
FEW, FAR = 12, 40
"""So many of the nearest foes are shown even if they are up to so many squares away."""


@dataclass(frozen=True, slots=True)
class Viewer:
    """Whoever is dragging a token."""

    audience: Audience
    sees: Callable[[str], bool]

    def view_of(self, situation: Situation) -> tuple[Situation, set[str]]:
        """The situation without those who are not seen, and those in it who are not known. One
        that holds or carries another stays, or the other would seem to be free."""
        seen = [c for c in situation.creatures if self.sees(c.id)]
        ties = {id for c in seen for id in (c.id, *c.partners, c.position.footing.mount)}
        creatures = tuple(
            c if self.sees(c.id) else c.but(hidden=True)
            for c in situation.creatures
            if c.id in ties
        )
        veiled = {c.id for c in creatures if not self.audience.knows(c.id)}
        return replace(situation, creatures=creatures), veiled


def preview_of(
    world: World, viewer: Viewer, act: Act, origin: Position, drawn: Collection[str]
) -> Preview:
    """`drawn` are the creatures whose zones the viewer has already."""
    preview, tiles_left = _along_the_path(world, viewer, act, origin), MOST_TILES
    span = space_of(world.mirror.body_of(act.actor).creature).span
    for foe in _foes_to_show(world, viewer, act, origin):
        if foe in drawn:
            continue
        if tiles_left <= 0:
            preview.more = True
            break
        tiles = _tiles_in_reach(world, foe, origin, span)
        situation, veiled = viewer.view_of(_situation_around(world, foe, act.actor))
        threat = threat_to(world.rulebook, situation, foe, act.actor, tiles.places, veiled)
        preview.zones.append(_zone(foe, tiles, threat))
        tiles_left -= len(tiles.places)
    return preview


def reach_shown(world: World, audience: Audience, id: str) -> Zone:
    tiles = _tiles_in_reach(world, id, world.mirror.body_of(id).creature.position)
    threat, note = reach_of(world.rulebook, _situation_around(world, id), id, tiles.places)
    return structs.replace(_zone(id, tiles, threat), note=audience.hears(note))


def _along_the_path(world: World, viewer: Viewer, act: Act, origin: Position) -> Preview:
    if not act.path:
        return Preview()
    scene, hear = world.mirror.scene_of(act.actor), viewer.audience
    exchange = with_its_situation(world, Exchange("", scene.id, act, "", outset=Outset(origin)))
    situation, veiled = viewer.view_of(exchange.situation)
    found, why_safe = foresee(world.rulebook, situation, act, exchange.inputs, veiled)
    span = space_of(world.mirror.body_of(act.actor).creature).span
    provocations = []
    for foe, where, doubt in found:
        who, (x, y) = Named(foe), center_of(scene, where, span)
        text = words("preview.perhaps", who=who, doubt=doubt) if doubt else None
        provocations.append(
            Provocation(
                token=foe,
                text=hear.hears(text or words("preview.provokes", who=who)),
                sure=doubt is None,
                outline=_polygon(outline_of(scene, where, span)),
                center=(round(x), round(y)),
            )
        )
    return Preview(provocations=provocations, note=hear.hears(why_safe) if why_safe else None)


def _foes_to_show(world: World, viewer: Viewer, act: Act, origin: Position) -> list[str]:
    """Those by the path, those within one move of its start, and more if those are few."""
    mirror = world.mirror
    scene, body = mirror.scene_of(act.actor), mirror.body_of(act.actor).creature
    side, start = mirror.creature(act.actor).side, area_at(body, [origin.at])

    def foes_around(area: Area, squares: int) -> list[str]:
        gaps = scene.tokens_around(area, squares)
        seen = filter(viewer.sees, sorted(gaps, key=gaps.__getitem__))
        return [id for id in seen if id != body.id and mirror.creature(id).side not in (side, "")]

    stretches = areas_along(body, [position.at for position in (origin, *act.path)])
    foes = [id for area in stretches for id in foes_around(area, NEAR_THE_PATH)]
    foes += foes_around(start, body.stats.speed // FEET + 1)
    foes += foes_around(start, FAR)[:FEW]
    return list(dict.fromkeys(foes))


def _tiles_in_reach(world: World, id: str, level_with: Position, span: int = 1) -> Tiles:
    mirror = world.mirror
    body, reach = mirror.body_of(id).creature, longest_reach(mirror.creature(id))
    return tiles_around(mirror.scene_of(id), body, reach, level_with, span)


def _situation_around(world: World, id: str, *others: str) -> Situation:
    mirror = world.mirror
    body, scene = mirror.body_of(id).creature, mirror.scene_of(id)
    return situation_of(world, scene.id, [id], [area_at(body, [body.position.at])], others)


def _zone(id: str, tiles: Tiles, threat: Threat) -> Zone:
    sure, doubtful = (list(map(_polygon, tiles.outlines_of(places))) for places in threat)
    return Zone(token=id, sure=sure, doubtful=doubtful)


def _polygon(corners: Iterable[Pixel]) -> Polygon:
    return [round(coordinate) for corner in corners for coordinate in corner]
