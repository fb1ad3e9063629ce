"""Passing what happens to creatures on to the open exchanges. `meanwhile` says what reaches which.

An exchange that takes an edit is only marked as edited. The life cycle plays it again.
"""

from collections.abc import Sequence

from overbear_rules.api import StepInput, is_a_correction
from overbear_rules.model.changes import Change, Edit
from overbear_rules.model.creature import Creature

from ..world.world import World
from .exchange import Exchange
from .history import History, HistoryWriter
from .meanwhile import corrections_for, later_play_for, results_for, with_edits
from .sheet_rolls import AwaitedBlow


class EditRelay:
    def __init__(self, world: World, history: History, writer: HistoryWriter) -> None:
        self._world, self._history, self._writer = world, history, writer

    def pass_on_play(self, changes: Sequence[Change]) -> None:
        """These changes belong to no exchange, as with a token's arrival."""
        for exchange in self._history.open:
            self._edit(exchange, later_play_for(self._world, exchange, changes))

    def pass_on_results(self, source: Exchange, changes: Sequence[Change]) -> None:
        """To an exchange that came before their source, they are only later play."""
        corrects = is_a_correction(self._world.rulebook, source.act)
        for other in (other for other in self._history.open if changes and other.id != source.id):
            if corrects or 0 < source.number < other.number:
                self._edit(other, results_for(self._world, other.instant, source, changes))
            else:
                self._edit(other, later_play_for(self._world, other, changes))

    def pass_on_correction(
        self, before: Creature, after: Creature, blow: AwaitedBlow | None
    ) -> None:
        """If a blow from a sheet caused it, it also answers the question that awaited that blow."""
        for exchange in self._history.open:
            edits, key = corrections_for(exchange, before, after), ""
            if blow and blow.asked.exchange is exchange:
                key, said = blow.asked.key, StepInput(answer=blow.roll.answer, sheet_hit=True)
                exchange = exchange.with_answers({key: said})
            self._edit(exchange, edits, key)

    def _edit(self, exchange: Exchange, edits: Sequence[Edit], key: str = "") -> None:
        if edited := with_edits(exchange, edits, key):
            self._writer.put(edited)
