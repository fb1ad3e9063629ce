"""Keeping the standing panels in step with the world."""

from msgspec import structs

from overbear_rules.api import reports

from ..exchanges.history import History
from ..protocol.views import Notice
from ..views.notices import plea_was_answered
from ..views.panels import Standing, standing_panels
from ..world.loose_ends import UnjudgedMove
from ..world.turn_log import Instant
from ..world.unit_of_work import Cell
from ..world.world import World


class Panels:
    def __init__(self, world: World, history: History) -> None:
        self._world, self._history = world, history
        self._shown: Cell[tuple[Standing, ...]] = world.work.cell("panels", ())

    @property
    def have_changed(self) -> bool:
        return self._shown.has_changed

    def of(self, for_gm: bool) -> list[Notice]:
        return [each.as_notice() for each in self._shown.value if (each.users is None) == for_gm]

    def refresh(self) -> None:
        """Each difference also goes out as a notice, for a client that draws only those."""
        if self._world.mirror.ready:
            self._drop_what_has_lost_its_cause()
        before, now = self._shown.value, tuple(standing_panels(self._world, self._history))
        self._shown.set(now)
        places = [(each.topic, each.users) for each in now]
        for each in before:
            if (each.topic, each.users) not in places and not each.came_in_a_reply:
                self._world.outbox.post(structs.replace(each.as_notice(), panel=None))
        for each in now:
            if each not in before and not each.came_in_a_reply:
                self._world.outbox.post(each.as_notice())

    def _drop_what_has_lost_its_cause(self) -> None:
        ends, changes = self._world.loose_ends, self._world.mirror.token_changes()
        moved = {
            id for id, a, b in changes if a and b and a.creature.position != b.creature.position
        }
        for actor, plea in list(ends.pleas.items()):
            parties = actor, plea.ask.target
            if self._is_over(plea.instant, *parties) or moved.intersection(parties):
                ends.drop_the_plea_of(actor)
                self._world.outbox.post(plea_was_answered(plea, "notice.plea.lapsed"))
        for actor, attack in list(ends.sheet_attacks.items()):
            if self._is_over(attack.instant, actor, *attack.targets):
                ends.drop_the_attack_of(actor)
        for mover, move in list(ends.unjudged_moves.items()):
            if self._is_settled(mover, move):
                ends.drop_the_move_of(mover)

    def _is_over(self, instant: Instant, *creatures: str | None) -> bool:
        """Whether the turn has passed, or one of the creatures has gone."""
        gone = not all(self._world.mirror.is_in_play(id) for id in creatures if id)
        return gone or self._world.turn_log.has_moved_on_from(instant)

    def _is_settled(self, mover: str, move: UnjudgedMove) -> bool:
        """A player's free move stays before the GM for as long as the fight goes on."""
        world, exchange = self._world, self._history.get(move.exchange)
        if not exchange or exchange.state == "undone" or not reports.is_repositioning(exchange.act):
            return True
        if move.player and world.mirror.is_in_play(mover):
            return move.instant.combat not in world.turn_order.trackers
        return self._is_over(move.instant, mover)
