"""The odds that are being found for a table's HUDs, a step at a time between its inputs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import NamedTuple

import structlog

from ..handlers.queries import odds_step_by_step
from ..handlers.requester import Denied, Requester
from ..protocol.messages import Frame, Reply
from ..protocol.requests import ShowHud
from .peer import Peer
from .worker import Worker

log = structlog.get_logger()

STEPS_AT_A_TIME = 4
"""A step takes under a millisecond."""


class Onlooker(NamedTuple):
    """Someone who has one HUD open at most."""

    tab: Peer
    user: str | None
    """The user that the tab relays for. With none, it is the tab's own GM."""


@dataclass
class _Search:
    request: str
    steps: Iterator[Reply | None]


class OddsSearches:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._searches: dict[Onlooker, _Search] = {}

    def begin(self, onlooker: Onlooker, requester: Requester, ask: ShowHud) -> None:
        """It takes the place of the onlooker's earlier one, unless it is that one sent again."""
        earlier = self._searches.get(onlooker)
        if not (earlier and earlier.request == requester.request):
            self.drop(onlooker)
            search = _Search(requester.request, _steps_of(requester, ask))
            self._searches[onlooker] = search
            self._step(onlooker, search)

    def drop(self, onlooker: Onlooker) -> None:
        """Its request is answered, with no odds, so that it is not sent again."""
        if search := self._searches.get(onlooker):
            self._end(onlooker, Reply(id=search.request))

    def drop_those_of(self, has_gone: Callable[[Onlooker], bool]) -> None:
        for onlooker in list(filter(has_gone, self._searches)):
            self.drop(onlooker)

    def _step(self, onlooker: Onlooker, search: _Search) -> None:
        if self._searches.get(onlooker) is not search:
            return
        try:
            reply = next(filter(None, islice(search.steps, STEPS_AT_A_TIME)), None)
        except Denied as denied:
            reply = Reply(id=search.request, refusal=denied.reason)
        except Exception:
            log.exception("odds failed")
            reply = Reply(id=search.request, odds={})
        if reply:
            self._end(onlooker, reply)
        else:
            self._worker.do_later(partial(self._step, onlooker, search))

    def _end(self, onlooker: Onlooker, reply: Reply) -> None:
        del self._searches[onlooker]
        onlooker.tab.send(Frame(reply=reply))


def _steps_of(requester: Requester, ask: ShowHud) -> Iterator[Reply | None]:
    """All the work is left to the steps, which deal with a refusal or a bug."""
    yield from odds_step_by_step(requester, ask)
