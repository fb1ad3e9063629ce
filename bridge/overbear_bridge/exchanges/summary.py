"""As much of an exchange as tells whether it built on another, and names it in a list.

The journal keeps one beside each exchange, since reading hundreds of those whole takes seconds.
"""

from dataclasses import dataclass

from overbear_rules.model.changes import SetMark, net
from overbear_rules.model.creature import Mark

from ..protocol.views import Phrase
from ..world.turn_log import Instant
from .exchange import Exchange, State


@dataclass(frozen=True, slots=True)
class Summary:
    id: str
    state: State
    digest: str
    instant: Instant
    parties: tuple[str, ...]
    title: Phrase | None
    """That of the GM's card, if it has one."""
    stands: bool
    """Whether undoing it would take anything away."""
    altered: tuple[str, ...]
    """The creatures that it changed in more than their marks."""
    marking: tuple[SetMark, ...]
    """Each mark that it gave or took away."""
    marks_seen: tuple[tuple[str, Mark], ...]
    """If it stands, each party with each mark that it bore at the start."""


def summary_of(exchange: Exchange) -> Summary:
    changes, card = exchange.changes, exchange.card
    marking = tuple([change for change in changes if isinstance(change, SetMark)])
    others = [change for change in changes if not isinstance(change, SetMark)]
    has_begun = exchange.state not in ("undone", "queued") and not exchange.is_lost
    creatures = exchange.situation.creatures if has_begun else ()
    parties = (each for each in creatures if each.id in exchange.parties)
    return Summary(
        exchange.id,
        exchange.state,
        exchange.digest,
        exchange.instant,
        exchange.parties,
        title=card.title if card else None,
        stands=has_begun and bool(exchange.is_open or card or changes),
        altered=tuple(dict.fromkeys(change.who for change in net(others))),
        marking=marking,
        marks_seen=tuple((party.id, mark) for party in parties for mark in party.marks),
    )
