"""The daemon's copy of Foundry's users, scenes and tokens."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import NamedTuple

from overbear_rules.api import longest_reach
from overbear_rules.model.conditions import Condition
from overbear_rules.model.creature import Creature

from ..d35e.sheets.reader import Reading
from ..d35e.sheets.shape import Speeds
from ..protocol.mirror import SceneData, TokenData, UserData
from ..protocol.writes import Status
from .areas import area_at
from .scene import Scene
from .unit_of_work import Cell, Store, UnitOfWork

MOST_SCENES = 500
OFF_THE_MAP = "off the map"
"""The id of a scene of our own, for deleted tokens whose actors still have a timer running."""


@dataclass(frozen=True)
class TrackedToken:
    """A token and the creature that it stands for, with our unconfirmed writes already made."""

    data: TokenData
    """The token as Foundry last described it, without its sheet."""
    creature: Creature
    speeds: Speeds
    equipped: tuple[str, ...]
    """The ids of the items that were equipped when the sheet was last read."""
    status: Status | None = None
    """The status of ours that it was last given."""
    played: bool = False
    """An exchange has changed it, so it is remembered when its scene is not in play."""
    sheet_conditions: frozenset[Condition] = frozenset()
    """The conditions that only its sheet gave it when last read. They end when the sheet's do."""

    @property
    def id(self) -> str:
        return self.data.uuid


class Unreadable(NamedTuple):
    """A token whose sheet cannot be read."""

    name: str
    error: str


class Mirror:
    """The journal keeps the tokens. A snapshot brings all the rest afresh on each connection."""

    def __init__(self, work: UnitOfWork, stored: Mapping[str, TrackedToken]) -> None:
        self._stateful: set[str] = set()
        self._worn: set[str] = set()
        self._ready = work.cell("ready", False)
        self._users: Cell[Mapping[str, UserData]] = work.cell("users", {})
        self._scenes: Store[Scene] = work.store("scene")
        self._readings: Store[Reading] = work.store("reading")
        self._unreadable: Store[Unreadable] = work.store("unreadable")
        self._tokens = work.store("token", _with_mutual_holds(stored), self._index)

        self.scenes: Mapping[str, Scene] = self._scenes
        self.tokens: Mapping[str, TrackedToken] = self._tokens
        self.readings: Mapping[str, Reading] = self._readings
        self.unreadable: Mapping[str, Unreadable] = self._unreadable

    # Questions

    @property
    def ready(self) -> bool:
        """Whether a whole snapshot has arrived."""
        return self._ready.value

    @property
    def users(self) -> Mapping[str, UserData]:
        return self._users.value

    @property
    def stateful_tokens(self) -> list[str]:
        """The tokens with a hold, a mark, a mount or something on the ground."""
        return sorted(self._stateful)

    @property
    def tokens_with_signs(self) -> list[str]:
        """The tokens that may have something lasting to show."""
        return sorted(self._stateful | self._worn)

    def creature(self, id: str) -> Creature:
        return self._tokens[id].creature

    def is_in_play(self, id: str | None) -> bool:
        return id is not None and id in self._tokens and self._tokens[id].data.scene in self._scenes

    def is_on_a_map(self, id: str) -> bool:
        """Whether its token exists, in play or not."""
        return id in self._tokens and self._tokens[id].data.scene != OFF_THE_MAP

    def twins_of(self, token: TokenData, among: Iterable[str]) -> list[TrackedToken]:
        """The other tokens that share its sheet, since they are linked to the same actor."""
        others = (self._tokens[id] for id in among if id != token.uuid) if token.linked else ()
        return [other for other in others if other.data.linked and other.data.actor == token.actor]

    def scene_of(self, id: str) -> Scene:
        return self._scenes[self._tokens[id].data.scene]

    def body_of(self, id: str) -> TrackedToken:
        """The token of a rider's mount, or else the creature's own."""
        token = self._tokens[id]
        return self._tokens.get(token.creature.position.footing.mount or "", token)

    def riders_of(self, id: str) -> list[str]:
        return [r for r in self.stateful_tokens if self.creature(r).position.footing.mount == id]

    def players_of(self, id: str) -> list[str]:
        """A token's owners who are at the table."""
        owners = self._tokens[id].data.owners if id in self._tokens else []
        return [user for user in owners if user in self.users and self.users[user].active]

    def token_changes(self) -> Sequence[tuple[str, TrackedToken | None, TrackedToken | None]]:
        return self._tokens.changes()

    @property
    def describes_anyone_differently(self) -> bool:
        """Whether a scene has changed, or a token in more than its place and its creature."""
        return bool(self._scenes.changes()) or any(
            not (old and new and _only_moved(old.data, new.data))
            for _, old, new in self._tokens.changes()
        )

    @property
    def shows_differently(self) -> bool:
        return (
            self._ready.has_changed
            or self._users.has_changed
            or bool(self._unreadable.changes())
            or any(not (a and b) or a.measures != b.measures for _, a, b in self._scenes.changes())
            or any(_shows_differently(old, new) for _, old, new in self._tokens.changes())
        )

    # Changes

    def begin_snapshot(self) -> None:
        self._ready.set(False)
        self._scenes.clear()
        self.put_scene(Scene(SceneData(id=OFF_THE_MAP, square=False, roster=[])))
        self._unreadable.clear()

    def end_snapshot(self) -> None:
        self._ready.set(True)

    def put_users(self, users: Iterable[UserData]) -> None:
        self._users.set({user.id: user for user in users})

    def put_scene(self, scene: Scene) -> None:
        self._scenes.put(scene.id, scene)
        for token in self._tokens.values():
            if token.data.scene == scene.id:
                _place(scene, token.creature)

    def put_reading(self, token: TokenData, reading: Reading | str) -> None:
        """A text is the reason why the sheet cannot be read."""
        if isinstance(reading, str):
            self._unreadable.put(token.uuid, Unreadable(token.name, reading))
        else:
            self._unreadable.put(token.uuid, None)
            self._readings.put(token.uuid, reading)

    def put_token(self, token: TrackedToken) -> None:
        self._tokens.put(token.id, token)

    def remove_token(self, id: str) -> None:
        for store in (self._tokens, self._readings, self._unreadable):
            store.put(id, None)

    def _index(self, id: str, old: TrackedToken | None, new: TrackedToken | None) -> None:
        self._stateful.discard(id)
        self._worn.discard(id)
        if new and _is_stateful(new.creature):
            self._stateful.add(id)
        if new and any(item.damage for item in new.creature.items):
            self._worn.add(id)
        if old and new and _takes_the_same_room(old, new):
            return
        if old and (scene := self._scenes.get(old.data.scene)):
            scene.remove(id)
        if new and (scene := self._scenes.get(new.data.scene)):
            _place(scene, new.creature)


def _place(scene: Scene, creature: Creature) -> None:
    scene.put(creature.id, area_at(creature, [creature.position.at]), longest_reach(creature))


def _takes_the_same_room(old: TrackedToken, new: TrackedToken) -> bool:
    """A quick test that nothing has changed that `_place` looks at."""
    was, now = old.creature, new.creature
    has_stayed = old.data.scene == new.data.scene and was.position is now.position
    return has_stayed and was.stats is now.stats and was.items is now.items


def _is_stateful(creature: Creature) -> bool:
    dropped = any(item.square for item in creature.items)
    return dropped or bool(creature.holds or creature.marks or creature.position.footing.mount)


def _shows_differently(old: TrackedToken | None, new: TrackedToken | None) -> bool:
    if any(token and (token.creature.holds or token.creature.grips) for token in (old, new)):
        return True
    return bool(old and new) and _known_as(old) != _known_as(new)


_known_as = attrgetter(
    "data.name", "data.owners", "data.display_name", "data.disposition", "data.hidden"
)


def _with_mutual_holds(tokens: Mapping[str, TrackedToken]) -> dict[str, TrackedToken]:
    """If the journal could not give one party to a hold, the other is not left holding nothing."""

    def mended(token: TrackedToken) -> TrackedToken:
        holds = tuple(h for h in token.creature.holds if h.holder in tokens and h.held in tokens)
        return replace(token, creature=token.creature.but(holds=holds))

    return {id: mended(token) for id, token in tokens.items()}


def _only_moved(old: TokenData, new: TokenData) -> bool:
    nowhere = dict.fromkeys(("x", "y", "elevation"))
    return old is new or vars(old) | nowhere == vars(new) | nowhere
