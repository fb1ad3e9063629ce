"""Numbers that tell like creatures apart for as long as a fight lasts, as in "Wolf 2".

No two on a scene have the same number, and none changes or is used again during the fight. A
creature gets one only once it is in the fight and not hidden, so no gap gives away an ambush.
"""

from collections import Counter
from collections.abc import Iterable, Mapping

from ..protocol.mirror import TokenData
from .mirror import Mirror
from .token_names import is_named_to_players
from .turn_order import TurnOrder
from .unit_of_work import UnitOfWork


class Numbering:
    def __init__(
        self,
        work: UnitOfWork,
        mirror: Mirror,
        turn_order: TurnOrder,
        stored: Mapping[str, tuple[str, ...]],
    ) -> None:
        self._mirror, self._turn_order = mirror, turn_order
        self._by_scene = work.store("numbered", stored)

    @property
    def has_changed(self) -> bool:
        return bool(self._by_scene.changes())

    @property
    def numbers(self) -> dict[str, int]:
        return {id: n for ids in self._by_scene.values() for n, id in enumerate(ids, 1)}

    def of(self, token: TokenData) -> int | None:
        numbered = self._by_scene.get(token.scene, ())
        return numbered.index(token.uuid) + 1 if token.uuid in numbered else None

    def follow_the_fights(self, secrets: str) -> None:
        for scene in list(self._by_scene):
            if scene in self._mirror.scenes and not self._turn_order.tracker_on(scene):
                self._by_scene.put(scene, None)
        self.take_in((), secrets)

    def take_in(self, parties: Iterable[str], secrets: str) -> None:
        """Number those in the fights who need it. The parties to an act are in its scene's fight,
        whether or not they have a place in the turn order."""
        mirror, trackers = self._mirror, self._turn_order.trackers.values()
        ids = [*(id for tracker in trackers for id in tracker.initiative), *parties]
        tokens = [mirror.tokens[id].data for id in dict.fromkeys(ids) if mirror.is_in_play(id)]
        for scene in {token.scene for token in tokens}:
            if self._turn_order.tracker_on(scene):
                self._number(scene, [token for token in tokens if token.scene == scene], secrets)

    def _number(self, scene: str, fighting: list[TokenData], secrets: str) -> None:
        numbered, tokens = self._by_scene.get(scene, ()), self._mirror.tokens
        newcomers = [t for t in fighting if not t.hidden and t.uuid not in numbered]
        everyone = [*newcomers, *(tokens[id].data for id in numbered if id in tokens)]
        names = Counter(token.name for token in everyone)
        nameless = {token.uuid for token in everyone if not is_named_to_players(token, secrets)}
        alike = [
            token
            for token in newcomers
            if names[token.name] > 1 or (token.uuid in nameless and len(nameless) > 1)
        ]
        if alike:
            alike.sort(key=lambda token: token.name)
            self._by_scene.put(scene, (*numbered, *(token.uuid for token in alike)))
