"""The square grid, as the rulebook has it."""

from collections.abc import Iterator

from ..model.creature import Position, Square
from .base import DIRECTIONS, Grid, Point, Space, Way, gap

_COMPASS: dict[Way, str] = {way: name for name, way in DIRECTIONS.items()}


class Squares(Grid):
    directions = DIRECTIONS
    corners = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))

    def apart(self, a: Space, b: Space) -> tuple[int, int]:
        return gap(a.x, a.span, b.x, b.span), gap(a.y, a.span, b.y, b.span)

    def stride(self, a: Position, b: Position) -> tuple[float, float]:
        return abs(b.at[0] - a.at[0]), abs(b.at[1] - a.at[1])

    def heading(self, start: Space, toward: Space) -> Way:
        def sign(own: int, other: int) -> int:
            return (other > own) - (other < own) if gap(own, start.span, other, toward.span) else 0

        return sign(start.x, toward.x), sign(start.y, toward.y)

    def bearing(self, start: Space, toward: Space) -> str | None:
        return _COMPASS.get(self.heading(start, toward))

    def outline(self, space: Space) -> list[Point]:
        span = space.span
        return [(space.x + (x + 0.5) * span, space.y + (y + 0.5) * span) for x, y in self.corners]

    def in_burst(self, center: Square, radius: int, space: Space) -> bool:
        """The square at the corner is the first step, and it is a diagonal one."""
        near, far = sorted(
            max(1, start - middle + 1, middle - start - space.span + 1)
            for start, middle in zip(space.corner, center, strict=True)
        )
        return far + near // 2 <= radius

    def between(self, start: Space, end: Space) -> Iterator[Space]:
        dx, dy = end.x - start.x, end.y - start.y
        steps = max(abs(dx), abs(dy))
        return (self.moved(start, (dx * (n / steps), dy * (n / steps))) for n in range(1, steps))

    def around(self, mover: Space, host: Space) -> list[Square]:
        return [
            (x, y)
            for y in range(host.y - mover.span, host.y + host.span + 1)
            for x in range(host.x - mover.span, host.x + host.span + 1)
            if gap(x, mover.span, host.x, host.span) or gap(y, mover.span, host.y, host.span)
        ]

    def on_opposite_sides(self, a: Space, b: Space, target: Space) -> bool:
        """Whether a line between the centers of a square of each crosses opposite sides of it."""
        if not (
            _astride(a.x, a.span, b.x, b.span, target.x, target.span)
            or _astride(a.y, a.span, b.y, b.span, target.y, target.span)
        ):
            return False
        left, top = 2 * target.x, 2 * target.y
        right, bottom = left + 2 * target.span, top + 2 * target.span

        def crosses(u1: int, v1: int, u2: int, v2: int, sides: Square, extent: Square) -> bool:
            if u1 > u2:
                u1, v1, u2, v2 = u2, v2, u1, v1
            run = u2 - u1
            return (
                u1 < sides[0]
                and u2 > sides[1]
                and all(
                    extent[0] * run <= v1 * run + (v2 - v1) * (side - u1) <= extent[1] * run
                    for side in sides
                )
            )

        centers = [[(2 * x + 1, 2 * y + 1) for x, y in space.squares()] for space in (a, b)]
        return any(
            crosses(x1, y1, x2, y2, (left, right), (top, bottom))
            or crosses(y1, x1, y2, x2, (top, bottom), (left, right))
            for x1, y1 in centers[0]
            for x2, y2 in centers[1]
        )


def _astride(a: int, a_span: int, b: int, b_span: int, start: int, span: int) -> bool:
    """Along one axis, whether one of two begins before a stretch and the other ends after it."""
    end = start + span
    return (a < start and b + b_span > end) or (b < start and a + a_span > end)
