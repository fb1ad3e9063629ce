"""Whom and where a lasting spell or trap concerns, however far that is from an act."""

from collections.abc import Iterator

from overbear_rules.model.creature import Creature
from overbear_rules.model.effects import Effect

from ..world.areas import Area, area_at, grown, meet
from ..world.mirror import Mirror


def _on_its_scene(mirror: Mirror, id: str) -> Iterator[Creature]:
    """The creatures on a token's scene that keep up an effect, or are held by one."""
    scene = mirror.tokens[id].data.scene
    tokens = (mirror.tokens[other] for other in sorted(mirror.stateful_tokens))
    return (one.creature for one in tokens if one.data.scene == scene and one.creature.effects)


def tied_by_effects(mirror: Mirror, id: str) -> list[str]:
    """The sources and targets of a creature's effects, and all others that those effects hold."""
    if id not in mirror.tokens:
        return []
    marks = [mark for mark in mirror.creature(id).marks if mark.effect]
    if not marks:
        return []
    ids = {effect.id for effect in mirror.creature(id).effects}
    sharing = [one.id for one in _on_its_scene(mirror, id) if ids & {e.id for e in one.effects}]
    return sharing + [mark.other for mark in marks if mark.other in mirror.tokens]


def sources_of_effects_in(mirror: Mirror, id: str, area: Area) -> list[str]:
    """Those on a token's scene who keep up an effect that fills some of an area."""
    return [
        one.id
        for one in _on_its_scene(mirror, id)
        if any(effect.area and meet(effect.area, area) for effect in one.keeps_up)
    ]


def areas_of_effects(mirror: Mirror, bearer: Creature) -> list[Area]:
    """Where a creature's effects may act in their next round."""
    acting: list[tuple[Effect, str]] = [(m.effect, m.other) for m in bearer.marks if m.effect]
    areas = [effect.area for effect, _ in acting if effect.area]
    for effect, id in acting:
        if id in mirror.tokens and not effect.area:
            body = mirror.body_of(id).creature
            areas.append(grown(area_at(body, [body.position.at]), effect.longest_push))
    return list(dict.fromkeys(areas))
