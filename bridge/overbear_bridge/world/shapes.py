"""Places as the map draws them, in pixels. The module knows nothing of grids."""

from overbear_rules.api import Space, grid_of
from overbear_rules.model.creature import Position
from overbear_rules.model.situation import FEET

from .hex_layout import Pixel
from .scene import Scene

__all__ = ["Pixel", "center_of", "outline_of", "outline_of_burst"]


def center_of(scene: Scene, place: Position, span: int = 1) -> Pixel:
    """The middle of a space that is `span` squares across."""
    space = _on_the_grid_of(scene, place, span)
    return scene.pixel_at(*grid_of(space).middle(space))


def outline_of(scene: Scene, place: Position, span: int = 1) -> list[Pixel]:
    """The corners of that space, in order around it."""
    space = _on_the_grid_of(scene, place, span)
    return [scene.pixel_at(x, y) for x, y in grid_of(space).outline(space)]


def outline_of_burst(scene: Scene, center: Position, feet: int) -> list[Pixel]:
    """The edge of an area that spreads from the corner which that cell names."""
    cell = _on_the_grid_of(scene, center, 1)
    corners = grid_of(cell).burst_outline(center.at, feet // FEET, cell)
    return [scene.pixel_at(x, y) for x, y in corners]


def _on_the_grid_of(scene: Scene, place: Position, span: int) -> Space:
    """A bare cell, such as the one that an item lies on, does not say what grid it is of."""
    off_grid = None if scene.has_cells else place.off_grid or (0, 0)
    hexes = scene.hex_layout.hexes if scene.hex_layout else ""
    return Space(*place.at, span, off_grid=off_grid, hexes=hexes, flipped=place.flipped)
