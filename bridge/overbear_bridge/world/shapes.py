"""Places as the map draws them, in pixels. The module knows nothing of grids."""

from overbear_rules.model.creature import Position

from .scene import Scene

Pixel = tuple[float, float]


def center_of(scene: Scene, place: Position, span: int = 1) -> Pixel:
    """The middle of a space that is `span` squares across."""
    dx, dy = place.off_grid or (0, 0)
    return (place.at[0] + dx + span / 2) * scene.pixels, (
        place.at[1] + dy + span / 2
    ) * scene.pixels


def outline_of(scene: Scene, place: Position, span: int = 1) -> list[Pixel]:
    """The corners of that space, in order around it."""
    (x, y), half = center_of(scene, place, span), span * scene.pixels / 2
    return [(x - half, y - half), (x + half, y - half), (x + half, y + half), (x - half, y + half)]
