"""What lasts, as the map shows it: signs on tokens, and things on the ground."""

from collections.abc import Iterator

from overbear_rules.api import things_dropped, what_lasts
from overbear_rules.model.creature import Floor, Position

from ..protocol.phrases import plain
from ..protocol.views import Lying, Sign
from ..wording.audience import Audience
from ..world.shapes import center_of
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
