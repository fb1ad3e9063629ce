"""The owners of one world's state, and the questions that take more than one of them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from overbear_rules.api import Rulebook, areas_filled, things_dropped, what_lasts

from .corrections import Corrections
from .held_back import HeldBack
from .loose_ends import LooseEnds
from .mirror import Mirror, TrackedToken
from .numbering import Numbering
from .outbox import Outbox
from .settings import Settings
from .turn_log import TurnLog
from .turn_order import TurnOrder
from .unit_of_work import UnitOfWork


class World:
    def __init__(self, rulebook: Rulebook, stored: Mapping[str, Mapping[str, Any]]) -> None:
        """`stored` is what the journal holds, by kind and key."""
        self.rulebook = rulebook
        self.work = work = UnitOfWork()
        self.mirror = Mirror(work, stored["token"])
        self.turn_log = log = TurnLog(work, stored["passage"])
        self.turn_order = TurnOrder(work, self.mirror, log, stored["clock"], stored["tracker"])
        self.numbering = Numbering(work, self.mirror, self.turn_order, stored["numbered"])
        self.loose_ends = LooseEnds(work, stored)
        self.corrections = Corrections(work, stored["corrections"])
        self.outbox = Outbox(work, stored["pending"])
        self.held_back = HeldBack(work, stored["unwritten"], stored["landmarks"])
        settings: Settings = stored["settings"].get("", Settings())
        self._settings = work.cell("settings", settings)

    @property
    def settings(self) -> Settings:
        return self._settings.value

    @property
    def usual_answers(self) -> Mapping[str, str]:
        """By topic, what is answered for a creature that has no standing answer of its own."""
        return self.rulebook.free_answers if self.settings.free_attacks == "taken" else {}

    def change_settings(self, **changes: Any) -> None:
        self._settings.set(replace(self.settings, **changes))

    @property
    def describes_anyone_differently(self) -> bool:
        """Whether a change since the last commit bears on who is in play, on what they are called,
        or on their corrections."""
        return (
            self._settings.has_changed
            or self.corrections.have_changed
            or self.numbering.has_changed
            or self.mirror.describes_anyone_differently
        )

    @property
    def shows_differently(self) -> bool:
        """Whether a change since the last commit bears on prompts, badges or the indicator."""
        return (
            self._settings.has_changed
            or self.corrections.have_changed
            or self.numbering.has_changed
            or self.mirror.shows_differently
            or any(
                self._signs(old) != self._signs(new) for _, old, new in self.mirror.token_changes()
            )
        )

    def _signs(self, token: TrackedToken | None) -> object:
        """What the board shows of one token, besides what the mirror watches for itself."""
        if token is None:
            return None
        own = token.creature
        found = [*what_lasts(self.rulebook, own), *things_dropped(own), *areas_filled(own)]
        said = self.corrections.of(token.data)
        return (found, said) if found or said else None
