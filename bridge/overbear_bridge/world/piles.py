"""Laying out tokens that a hold, a saddle or a result has put in one space, so each can be clicked.

Of two, the lower stays on the grid. Three or more of one size stand in a ring. Each keeps an edge
that nothing covers, and the smaller lie on the larger.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from math import cos, radians, sin
from typing import NamedTuple

from overbear_rules.api import overlap, space_of, squares_within
from overbear_rules.model.conditions import DOWN
from overbear_rules.model.creature import Creature, Position

from .areas import Area, area_at
from .mirror import Mirror, TrackedToken

SET_OFF = 0.425
"""In squares. It is less than half of one, so a token that is set off is still in its square."""

Offset = tuple[float, float]
_IN_PLACE: Offset = (0, 0)
_LARGEST_PILE = 10
"""The offsets of smaller piles than this are known again as ours."""


class Spot(NamedTuple):
    """Where a token is drawn: its pixels, and its layer."""

    x: float
    y: float
    sort: int


def places_after(
    mirror: Mirror, before: Mapping[str, Creature], in_foundry: Collection[str]
) -> dict[str, Spot]:
    """The spots of the changed creatures that have moved, joined or parted, and of their piles.

    While someone drags a token, those that it leaves are not touched: they may be on their way too.
    """
    pairs = [(old, mirror.creature(id)) for id, old in before.items() if mirror.is_in_play(id)]
    moved = [new.id for old, new in pairs if _whereabouts(old) != _whereabouts(new)]
    regrouped = [(old, new) for old, new in pairs if {*_ties_of(old)} != {*_ties_of(new)}]
    ids = [*moved, *(id for old, new in regrouped for id in (new.id, *_ties_of(old)))]
    spots: dict[str, Spot] = {}
    for id in filter(mirror.is_in_play, ids):
        if id not in spots:
            pile = _pile_of(mirror, id, with_strangers=not in_foundry)
            spots |= _laid_out(mirror, pile, on_top=moved)
    for old, new in regrouped:
        spots[new.id] = _above_the_fallen(mirror, old, spots[new.id])
    return {id: spots[id] for id in moved} if in_foundry else spots


def unstacked(mirror: Mirror, id: str) -> dict[str, Spot]:
    """The spots of a token's pile, if two in it are on the very same one."""
    pile = _pile_of(mirror, id)
    boxes = set(map(_box, pile))
    return dict(_laid_out(mirror, pile, on_top=())) if len(boxes) < len(pile) else {}


def left_behind(mirror: Mirror) -> list[str]:
    """The tokens around each spot that one has left since the last commit."""
    return [
        id
        for _, old, new in mirror.token_changes()
        if old and old.data.scene in mirror.scenes and not (new and _box(old) == _box(new))
        for id in mirror.scenes[old.data.scene].tokens_around(_drawn_over(mirror, old), 0)
    ]


def back_on_the_grid(mirror: Mirror, ids: Iterable[str]) -> dict[str, Spot]:
    """The spots of those that are still set off, although they share their space with nobody."""
    set_off = (mirror.tokens[id] for id in ids if _is_set_off(mirror, id))
    alone = (t for t in set_off if not (_ties_of(t.creature) or _in_the_space_of(mirror, t.id)))
    return dict(spot for token in alone for spot in _laid_out(mirror, [token], on_top=()))


def _box(token: TrackedToken) -> tuple[object, ...]:
    return token.data.scene, token.data.x, token.data.y, token.data.width


def _drawn_over(mirror: Mirror, token: TrackedToken) -> Area:
    """Its creature is elsewhere already, if its move was reported before the token itself."""
    data, span = token.data, space_of(token.creature).span
    drawn = mirror.scenes[data.scene].position_of(data, span, data.x, data.y, data.elevation)
    return area_at(token.creature, [drawn.at])


def _is_set_off(mirror: Mirror, id: str) -> bool:
    """Whether it is off the grid by one of our offsets, rather than by someone's hand."""
    if not (mirror.is_in_play(id) and (scene := mirror.scene_of(id)).has_cells):
        return False
    data, creature = mirror.tokens[id].data, mirror.creature(id)
    span = space_of(creature).span

    def is_drawn_at(offset: Offset) -> bool:
        x, y = scene.pixels_of(data, span, creature.position, offset)
        return (data.x, data.y) == (round(x), round(y))

    ours = (offset for count in range(1, _LARGEST_PILE) for offset in _ring(count) + _fan(count))
    return not is_drawn_at(_IN_PLACE) and any(map(is_drawn_at, ours))


def _in_the_space_of(mirror: Mirror, id: str) -> list[TrackedToken]:
    own = mirror.creature(id)
    near = mirror.scene_of(id).tokens_around(area_at(own, [own.position.at]), 0)
    others = (mirror.tokens[other] for other in near if other != id)
    return [other for other in others if overlap(space_of(own), space_of(other.creature))]


def _would_cover(mirror: Mirror, id: str) -> list[str]:
    """The others of its size in its space. The fallen and the hidden may be stood on."""

    def counts(token: TrackedToken) -> bool:
        is_of_its_size = token.data.width == mirror.tokens[id].data.width
        return is_of_its_size and not (token.creature.hidden or token.creature.conditions & DOWN)

    others = _in_the_space_of(mirror, id) if counts(mirror.tokens[id]) else []
    return [other.id for other in others if counts(other)]


def _whereabouts(creature: Creature) -> object:
    return creature.position.spot, creature.position.off_grid


def _ties_of(creature: Creature) -> list[str]:
    return [*creature.partners, *filter(None, [creature.position.footing.mount])]


def _pile_of(mirror: Mirror, id: str, with_strangers: bool = False) -> list[TrackedToken]:
    """The token, and those that share a space with it and are tied to it, even through others.

    Strangers are left out when someone moves a token, since it may only be passing through.
    """

    def ties(each: str) -> Iterable[str]:
        tied = _ties_of(mirror.creature(each)) + mirror.riders_of(each)
        strangers = _would_cover(mirror, each) if with_strangers else []
        return filter(mirror.is_in_play, tied + strangers)

    spaces = {each: space_of(mirror.body_of(each).creature) for each in _reached_from(id, ties)}
    pile = _reached_from(id, lambda one: (o for o in spaces if overlap(spaces[one], spaces[o])))
    return [mirror.tokens[each] for each in pile]


def _reached_from(first: str, neighbors: Callable[[str], Iterable[str]]) -> list[str]:
    found = [first]
    for id in found:
        found += [other for other in dict.fromkeys(neighbors(id)) if other not in found]
    return found


def _laid_out(
    mirror: Mirror, pile: list[TrackedToken], on_top: Collection[str]
) -> Iterator[tuple[str, Spot]]:
    """Among tokens of one size, a newcomer lies on the rest."""
    pile = sorted(pile, key=lambda t: (-t.data.width, t.id in on_top, t.data.sort, t.id))
    lowest, scene = pile[0], mirror.scene_of(pile[0].id)
    sort = lowest.data.sort - 1
    for token, offset in zip(pile, _offsets(pile, scene.has_cells), strict=True):
        # Without a grid an offset is read back as part of a position, so it must not add up.
        base = token if scene.has_cells or token.data.width != lowest.data.width else lowest
        span = space_of(token.creature).span
        x, y = scene.pixels_of(token.data, span, _drawn_at(mirror, base), offset)
        sort = max(sort + 1, token.data.sort)
        yield token.id, Spot(round(x), round(y), sort)


def _drawn_at(mirror: Mirror, token: TrackedToken) -> Position:
    """A rider has its mount's corner, which off the square grid may lie outside the mount."""
    own, body = token.creature, mirror.body_of(token.id).creature
    if body is own or mirror.scene_of(token.id).square:
        return own.position
    return replace(own.position, at=squares_within(space_of(own), space_of(body))[0])


def _offsets(pile: list[TrackedToken], on_a_grid: bool) -> list[Offset]:
    """In squares, for each token from the lowest up."""
    count, widest = len(pile), sum(token.data.width == pile[0].data.width for token in pile)
    if on_a_grid and count > 2:
        return _ring(count) if widest > 1 else [_IN_PLACE, *_ring(count - 1)]
    return [_IN_PLACE, *_fan(widest - 1), *[_IN_PLACE] * (count - widest)]


def _ring(count: int) -> list[Offset]:
    """It starts at the lower left."""
    return [_towards(135 + 360 * index / count) for index in range(count)]


def _fan(count: int) -> list[Offset]:
    """It spreads over half a circle at most, around the upper right."""
    apart = 180 / max(2, count - 1)
    return [_towards(-45 + apart * (index - (count - 1) / 2)) for index in range(count)]


def _towards(degrees: float) -> Offset:
    return SET_OFF * cos(radians(degrees)), SET_OFF * sin(radians(degrees))


def _above_the_fallen(mirror: Mirror, before: Creature, spot: Spot) -> Spot:
    """One that is left standing over its foe is the one that will be clicked."""
    own = mirror.tokens[before.id]
    foes = (mirror.tokens[id] for id in before.partners if id in mirror.tokens)
    fallen = [t for t in foes if t.creature.conditions & DOWN and t.data.width >= own.data.width]
    if own.creature.conditions & DOWN or own.creature.holds:
        return spot
    return spot._replace(sort=max([spot.sort, *(foe.data.sort + 1 for foe in fallen)]))
