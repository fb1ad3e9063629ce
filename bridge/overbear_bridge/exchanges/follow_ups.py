"""The acts that an input leaves to be started once it has been taken in."""

from collections.abc import Iterable

from overbear_rules.api import reports
from overbear_rules.model.changes import Change, SetMark, Wound
from overbear_rules.model.conditions import DOWN
from overbear_rules.model.creature import Position
from overbear_rules.model.situation import Act

from ..world.unit_of_work import Cell, Store
from ..world.world import World
from .exchange import Exchange
from .history import History


class FollowUps:
    def __init__(self, world: World, history: History) -> None:
        self._world, self._mirror, self._history = world, world.mirror, history
        self._late: Cell[tuple[Wound | SetMark, ...]] = world.work.cell("late", ())
        self._misplaced: Store[Position] = world.work.store("misplaced")
        self._edited: Store[bool] = world.work.store("edited")
        self._hits: Store[Act] = world.work.store("hits")

    def ask_about(self, creature: str, belongs_at: Position) -> None:
        """The GM is to say whether a creature that has moved on goes back."""
        self._misplaced.put(creature, belongs_at)

    def look_at(self, creature: str, released: bool = False) -> None:
        """If `released`, the status of its grapple was taken off by hand."""
        self._edited.put(creature, released or self._edited.get(creature, False))

    def after_a_hit(self, attacker: str, victim: str, damage: int) -> None:
        """A melee attack from a sheet has been applied."""
        self._hits.put(victim, reports.hit_from_a_sheet(attacker, victim, damage))

    def catch_up_with(self, exchange: Exchange, changes: Iterable[Change]) -> None:
        """These changes came late. A wound may add to others since, and a timer may be overdue."""
        world, late = self._world, list(self._late.value)
        since, now = world.turn_log.since(exchange.instant), world.turn_order.now
        for change in changes:
            if isinstance(change, Wound) and change.harm > 0:
                late.append(change)
            elif isinstance(change, SetMark) and change.mark.kind in world.rulebook.timers:
                late += [change] * (
                    change.on and reports.has_missed_its_time(change.mark, since, now)
                )
        self._late.set(tuple(late))

    def look_for_a_parted_grapple(self, withdrawn: Act) -> None:
        """A token that was moved by hand stays there when the ruling on it is withdrawn."""
        mirror = self._mirror
        if reports.decides_where_it_stands(withdrawn) and mirror.is_in_play(withdrawn.actor):
            body = mirror.body_of(withdrawn.actor).id
            party = map(mirror.creature, (body, *mirror.riders_of(body)))
            if any(member.holds or member.grips for member in party):
                self.look_at(withdrawn.actor)

    def take_next(self) -> Act | None:
        for id, position in list(self._misplaced.items()):
            self._misplaced.put(id, None)
            if self._mirror.is_in_play(id):
                return reports.displaced(id, position)
        while self._late.value:
            change, *rest = self._late.value
            self._late.set(tuple(rest))
            if self._mirror.is_in_play(change.who) and (act := self._sequel_to(change)):
                return act
        for id, released in reversed(list(self._edited.items())):
            self._edited.put(id, None)
            if self._mirror.is_in_play(id) and (released or not self._can_wait(id)):
                return reports.edited(id, released=released)
        return None

    def take_a_hit(self) -> Act | None:
        for victim, hit in list(self._hits.items()):
            self._hits.put(victim, None)
            if self._are_face_to_face(hit.actor, victim):
                return hit
        return None

    def _are_face_to_face(self, one: str, other: str) -> bool:
        mirror = self._mirror
        in_play = one != other and mirror.is_in_play(one) and mirror.is_in_play(other)
        return in_play and mirror.scene_of(one).id == mirror.scene_of(other).id

    def _sequel_to(self, late: Wound | SetMark) -> Act | None:
        creature = self._mirror.creature(late.who)
        if isinstance(late, SetMark):
            is_running = late.mark in creature.marks
            return reports.timer_fired(late.who, late.mark) if is_running else None
        is_worse = reports.is_worse_than_it_looks(self._world.rulebook, creature)
        return reports.wounded(late.who) if is_worse else None

    def _can_wait(self, id: str) -> bool:
        """Whether the GM is already being asked where it, or one of its partners, belongs."""
        creature = self._mirror.creature(id)
        return not creature.conditions & DOWN and any(
            e.act.actor in (id, *creature.partners) and reports.decides_where_it_stands(e.act)
            for e in self._history.open
        )
