"""Who is asking, and what they may do and see."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from overbear_rules.api import Result

from ..exchanges.exchange import Exchange
from ..exchanges.replay import digest_of, replay
from ..protocol.messages import Reply
from ..protocol.phrases import phrase
from ..protocol.views import Form, Panel, Phrase, Review
from ..table.table import Table
from ..views.audiences import gm_audience, players_audience
from ..wording.audience import Audience
from ..world.mirror import TrackedToken
from ..world.world import World


class Denied(Exception):
    """A request is turned down. Whatever its handler had changed is taken back."""

    def __init__(
        self, reason: Phrase | str, view: Panel | Form | Review | None = None, **values: str | int
    ) -> None:
        self.reason = phrase(reason, **values) if isinstance(reason, str) else reason
        self.view = view
        """What the user is shown instead, such as a fresh copy of a dialog that was stale."""


@dataclass
class Requester:
    table: Table
    request: str
    relayed_for: str | None
    """The user whose request a GM's browser passed on. With none, it is that GM's own."""

    @property
    def world(self) -> World:
        return self.table.world

    @property
    def is_gm(self) -> bool:
        user = self.world.mirror.users.get(self.relayed_for or "")
        return self.relayed_for is None or (user is not None and user.gm)

    @cached_property
    def audience(self) -> Audience:
        """A relayed reply may reach every browser, even if a GM asked for it."""
        return (gm_audience if self.relayed_for is None else players_audience)(self.world)

    def reply(self, **parts: Any) -> Reply:
        return Reply(self.request, **parts)

    def refusal(self, denied: Denied) -> Reply:
        view = {type(denied.view).__name__.lower(): denied.view} if denied.view else {}
        return self.reply(refusal=denied.reason, **view)

    def for_the_gm(self, panel: Panel) -> Panel | None:
        """A panel that may hold secrets, unless the reply is to be relayed."""
        return panel if self.relayed_for is None else None

    def must_be_gm(self) -> None:
        if not self.is_gm:
            raise Denied("denied.gm_only")

    def must_see_secrets(self) -> None:
        self.must_be_gm()
        if self.relayed_for is not None:
            raise Denied("denied.needs_link")

    def owns(self, id: str) -> bool:
        token = self.world.mirror.tokens.get(id)
        return self.is_gm or (token is not None and self.relayed_for in token.data.owners)

    def sees(self, id: str) -> bool:
        """A player knows of a hidden creature that is in a grapple with one of theirs."""
        mirror = self.world.mirror
        if not mirror.is_in_play(id):
            return False
        return not mirror.tokens[id].data.hidden or any(
            map(self.owns, (id, *mirror.creature(id).partners))
        )

    def token(self, id: str) -> TrackedToken:
        """To a player, a hidden token is one that does not exist."""
        unreadable = self.world.mirror.unreadable.get(id)
        if unreadable and self.relayed_for is None:
            raise Denied("denied.unreadable", error=unreadable.error)
        if not self.sees(id):
            raise Denied("denied.no_token")
        if unreadable:
            raise Denied("denied.unreadable_for_players")
        return self.world.mirror.tokens[id]

    def own_token(self, id: str) -> TrackedToken:
        token = self.token(id)
        if not self.owns(id):
            raise Denied("denied.not_yours")
        return token

    def exchange(self, id: str) -> Exchange:
        exchange = self.table.history.get(id)
        if exchange is None:
            raise Denied("denied.no_exchange")
        return exchange

    def exchange_in_play(self, id: str) -> Exchange:
        if self.exchange(id).state == "undone":
            raise Denied("denied.undone")
        return self.exchange_at_hand(id)

    def exchange_at_hand(self, id: str) -> Exchange:
        exchange = self.exchange(id)
        if exchange.is_lost:
            raise Denied("denied.lost")
        if exchange.scene not in self.world.mirror.scenes:
            raise Denied("denied.other_scene")
        return exchange

    def as_recorded(self, exchange: Exchange) -> Result:
        """Play an exchange again, provided that it goes as it went."""
        if exchange.state == "queued":
            raise Denied("denied.queued")
        result = replay(self.world.rulebook, exchange)
        if digest_of(result) != exchange.digest:
            raise Denied("denied.rules_changed")
        return result
