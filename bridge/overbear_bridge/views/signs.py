"""What lasts, as the map shows it: signs on tokens, and things and spells on the ground."""

from collections.abc import Iterator
from statistics import fmean

from overbear_rules.api import areas_filled, things_dropped, what_lasts
from overbear_rules.model.creature import Floor, Position

from ..protocol.phrases import plain
from ..protocol.views import FilledArea, Lying, Sign
from ..wording.audience import Audience
from ..world.shapes import center_of, outline_of_burst
from ..world.world import World
from .audiences import may_be_marked


def _bearers(world: World, for_gm: bool) -> Iterator[str]:
    in_play = filter(world.mirror.is_in_play, world.mirror.tokens_with_signs)
    return (id for id in in_play if may_be_marked(world, id, for_gm))


def signs_of(world: World, hear: Audience, for_gm: bool) -> list[Sign]:
    return [
        Sign(token=id, icon=lasting.sign, text=hear.hears(lasting.text), count=lasting.count)
        for id in _bearers(world, for_gm)
        for lasting in what_lasts(world.rulebook, world.mirror.creature(id))
        if hear.knows(id) or not lasting.is_secret
    ]


def things_lying(world: World, for_gm: bool) -> Iterator[Lying]:
    for id in _bearers(world, for_gm):
        scene = world.mirror.scene_of(id)
        for item in things_dropped(world.mirror.creature(id)):
            assert item.square
            place = Position(item.square, item.elevation, floor=Floor(item.floor))
            elevation, level = scene.height_of(place)
            yield Lying(
                scene=scene.id,
                center=center_of(scene, place),
                elevation=elevation,
                level=level,
                name=plain(item.name),
            )


def areas_of(world: World) -> Iterator[FilledArea]:
    """An area is for all to see, even if its caster is hidden. It does not say whose it is."""
    for id in _bearers(world, for_gm=True):
        scene = world.mirror.scene_of(id)
        for effect in areas_filled(world.mirror.creature(id)):
            x, y = effect.at
            center = Position((x, y), floor=Floor(effect.floor))
            xs, ys = zip(*(corners := outline_of_burst(scene, center, effect.radius)), strict=True)
            elevation, level = scene.height_of(center)
            yield FilledArea(
                scene=scene.id,
                center=(round(fmean(xs)), round(fmean(ys))),
                outline=[round(coordinate) for corner in corners for coordinate in corner],
                elevation=elevation,
                level=level,
                name=plain(effect.name),
            )
