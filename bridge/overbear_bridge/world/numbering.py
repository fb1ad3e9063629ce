"""Numbers that tell like creatures apart for as long as a fight lasts, as in "Wolf 2".

Each name counts from 1. All whose names are masked count together, since the players call each
"A creature", and a count of their own would tell which are of a kind. No number is used again
during the fight. A creature gets one only once the players could know that it is in the fight, so
no gap gives away an ambush.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from ..protocol.mirror import CombatData, TokenData
from .mirror import Mirror
from .token_names import is_named_to_players
from .turn_order import TurnOrder
from .unit_of_work import UnitOfWork


@dataclass(frozen=True, slots=True)
class Numbered:
    name: str
    is_masked: bool
    number: int = 0

    @property
    def goes_by(self) -> list[str | None]:
        """Its name, and None for the one that all who are masked share."""
        return [self.name, None] if self.is_masked else [self.name]


class Numbering:
    def __init__(
        self,
        work: UnitOfWork,
        mirror: Mirror,
        turn_order: TurnOrder,
        stored: Mapping[str, Mapping[str, Numbered]],
    ) -> None:
        self._mirror, self._turn_order = mirror, turn_order
        self._by_scene = work.store("numbered", stored)
        self._unlisted = work.cell("unlisted", frozenset[str]())
        """Those whom the tracker hides from the players."""

    @property
    def has_changed(self) -> bool:
        return bool(self._by_scene.changes())

    @property
    def numbers(self) -> dict[str, int]:
        return {id: one.number for scene in self._by_scene.values() for id, one in scene.items()}

    def of(self, token: TokenData) -> int | None:
        numbered = self._by_scene.get(token.scene, {}).get(token.uuid)
        return numbered.number if numbered else None

    def read_the_trackers(self, combats: Sequence[CombatData]) -> None:
        listed = (combatant for combat in combats for combatant in combat.combatants)
        self._unlisted.set(frozenset(one.token for one in listed if one.hidden))

    def follow_the_fights(self, secrets: str) -> None:
        for scene in list(self._by_scene):
            if scene in self._mirror.scenes and not self._turn_order.tracker_on(scene):
                self._by_scene.put(scene, None)
        self.take_in((), secrets)

    def take_in(self, parties: Iterable[str], secrets: str) -> None:
        """Number those in the fights who need it. The parties to an act are in its scene's fight,
        whether or not they are seen to have a place in the turn order."""
        mirror, trackers = self._mirror, self._turn_order.trackers.values()
        in_order = (id for tracker in trackers for id in tracker.initiative)
        ids = [*(id for id in in_order if id not in self._unlisted.value), *parties]
        tokens = [mirror.tokens[id].data for id in dict.fromkeys(ids) if mirror.is_in_play(id)]
        for scene in {token.scene for token in tokens}:
            if self._turn_order.tracker_on(scene):
                self._number(scene, [token for token in tokens if token.scene == scene], secrets)

    def _number(self, scene: str, fighting: list[TokenData], secrets: str) -> None:
        before, tokens = self._by_scene.get(scene, {}), self._mirror.tokens

        def as_known(token: TokenData, number: int = 0) -> Numbered:
            return Numbered(token.name, not is_named_to_players(token, secrets), number)

        newcomers = [token for token in fighting if not token.hidden and token.uuid not in before]
        everyone = {
            id: as_known(tokens[id].data, one.number) if id in tokens else one
            for id, one in before.items()
        } | {token.uuid: as_known(token) for token in newcomers}
        counts = Counter(name for one in everyone.values() for name in one.goes_by)
        after = _told_apart(
            {
                id: one
                for id, one in everyone.items()
                if one.number or any(counts[name] > 1 for name in one.goes_by)
            }
        )
        if after != before:
            self._by_scene.put(scene, after)


def _told_apart(alike: Mapping[str, Numbered]) -> dict[str, Numbered]:
    """Each keeps its number, unless it has none, or a change of name has made two the same."""
    taken: dict[str | None, set[int]] = defaultdict(lambda: {0})
    kept = {}
    for id, one in alike.items():
        if not any(one.number in taken[name] for name in one.goes_by):
            kept[id] = one
            for name in one.goes_by:
                taken[name].add(one.number)
    for id in sorted((id for id in alike if id not in kept), key=lambda id: alike[id].name):
        names = alike[id].goes_by
        kept[id] = replace(alike[id], number=1 + max(max(taken[name]) for name in names))
        for name in names:
            taken[name].add(kept[id].number)
    return kept
