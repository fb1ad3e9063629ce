"""What a prompt marks on the map: the mover's path, and a letter for each square on offer."""

from collections.abc import Iterable
from string import ascii_uppercase

from overbear_rules.api import Question, Site, space_of
from overbear_rules.model.creature import Position

from ..exchanges.exchange import Exchange
from ..protocol.views import PromptMap, Square
from ..world.shapes import Pixel, center_of, outline_of
from ..world.world import World
from .audiences import may_be_marked


class Marking:
    """The squares of one prompt. Its questions share them, so a place has one letter in all."""

    def __init__(
        self, world: World, exchange: Exchange, questions: Iterable[Question], for_gm: bool
    ) -> None:
        self._world, self._exchange, self._for_gm = world, exchange, for_gm
        self._scene = world.mirror.scenes.get(exchange.scene)
        self._creatures = {creature.id: creature for creature in exchange.situation.creatures}
        outset = exchange.outset.position if exchange.outset else None
        self._route = [*filter(None, [outset]), *exchange.act.path] if exchange.act.path else []
        steps = {place.spot: step for step, place in reversed([*enumerate(self._route)])}
        sites = {option.site: None for question in questions for option in question.options}
        shown = [site for site in sites if site and self.may_mark(site.who)]
        self._squares: dict[Pixel, Square] = {}
        self._letters = {
            site: self._square_at(site).letter
            for site in sorted(shown, key=lambda site: steps.get(site.position.spot, 0))
        }

    def may_mark(self, id: str) -> bool:
        return self._scene is not None and may_be_marked(self._world, id, self._for_gm)

    def letter_of(self, site: Site | None) -> str | None:
        return self._letters.get(site) if site else None

    def view(self) -> PromptMap | None:
        mover = self._exchange.act.actor
        route = self._route if self.may_mark(mover) and mover in self._creatures else []
        if not (route or self._squares):
            return None
        return PromptMap(
            scene=self._exchange.scene,
            squares=list(self._squares.values()),
            mover=mover if route else None,
            path=_flat(self._center(mover, place) for place in route),
        )

    def _square_at(self, site: Site) -> Square:
        assert self._scene
        center = self._center(site.who, site.position)
        if center not in self._squares:
            outline = _flat(outline_of(self._scene, site.position, self._span_of(site.who)))
            letter = _letter(len(self._squares))
            self._squares[center] = Square(letter=letter, outline=outline, center=center)
        return self._squares[center]

    def _center(self, id: str, place: Position) -> Pixel:
        assert self._scene
        return center_of(self._scene, place, self._span_of(id))

    def _span_of(self, id: str) -> int:
        """A rider shares its mount's space."""
        own = self._creatures[id]
        return space_of(self._creatures.get(own.position.footing.mount or "", own)).span


def _letter(index: int) -> str:
    """After Z comes AA."""
    before, last = divmod(index, len(ascii_uppercase))
    return (_letter(before - 1) if before else "") + ascii_uppercase[last]


def _flat(points: Iterable[Pixel]) -> list[float]:
    return [round(coordinate, 1) for point in points for coordinate in point]
