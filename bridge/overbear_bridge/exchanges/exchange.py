"""An exchange, as a frozen value."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from msgspec import structs

from overbear_rules.api import Inputs, StepInput
from overbear_rules.model.changes import Change
from overbear_rules.model.copies import replace
from overbear_rules.model.situation import Act, Outset, Situation

from ..protocol.views import Card, Phrase
from ..world.areas import Area
from ..world.turn_log import Instant

State = Literal["queued", "waiting", "unapproved", "done", "undone"]


@dataclass(frozen=True, slots=True)
class SheetRoll:
    """An answer that its owner is rolling from a sheet, and whose result is not known yet."""

    answer: str
    is_rolled: bool = False
    """Until then the sheet has only been opened, and another answer may still be given."""


@dataclass(frozen=True, slots=True)
class Packed:
    """A situation as the journal holds it. It is half an exchange, and undo needs none of it."""

    stored: bytes
    unpacked: Callable[[], Situation]


@dataclass(frozen=True)
class Exchange:
    id: str
    """It is also the `_id` of its chat message."""
    scene: str
    act: Act
    seed: str
    surroundings: Situation | Packed = field(default_factory=lambda: Situation(()))
    """Read it as `situation`."""
    areas: tuple[Area, ...] = ()
    """The squares that the situation covers."""
    inputs: Inputs = field(default_factory=Inputs)
    outset: Outset | None = None
    """How the actor was beforehand, if Foundry carried the act out and it is only being judged."""
    number: int = 0
    """Its place in the journal, or 0 if it is not worth keeping."""
    state: State = "queued"
    applied: tuple[Change, ...] = ()
    """The consequences that have been applied to the table so far."""
    put_back: tuple[Change, ...] = ()
    """The changes that have taken an observed act's actor back to where it was stopped."""
    side_effects: tuple[Change, ...] = ()
    """The changes that the game system made in answer to our writes."""
    needs_approval: bool = False
    """Dice have fallen in it that the GM has yet to approve."""
    digest: str = ""
    """A hash of the result, which tells whether the rules still play it the same. It is empty
    after an edit, until the exchange has been played again."""
    parties: tuple[str, ...] = ()
    waiting_at: str = ""
    deadline: float | None = None
    """The Unix time at which its prompt times out."""
    overridden: bool = False
    card: Card | None = None
    public_card: Card | None = None
    instant: Instant = field(default_factory=Instant)
    """The point in play that it belongs to, however late it is answered."""
    approved_rolls: int = 0
    """How many of its rolls have been let through to the table."""
    continues: str = ""
    """For a part of a journey by key presses, the exchange of the part before."""
    sheet_rolls: Mapping[str, SheetRoll] = field(default_factory=dict)
    """By the key of the question that each answers."""
    is_lost: bool = False
    """The world has gone back to before it, so it can no longer be changed or built on."""

    @property
    def situation(self) -> Situation:
        kept = self.surroundings
        return kept.unpacked() if isinstance(kept, Packed) else kept

    @property
    def is_open(self) -> bool:
        return self.state in ("queued", "waiting", "unapproved")

    @property
    def is_withheld(self) -> bool:
        """Whether no more of it may be applied, or shown to players, until the GM approves."""
        return self.needs_approval and self.is_open

    @property
    def was_edited(self) -> bool:
        return self.state in ("waiting", "unapproved") and not self.digest

    @property
    def changes(self) -> tuple[Change, ...]:
        """All that it has done to the table."""
        return self.applied + self.put_back

    @property
    def movers(self) -> set[str]:
        """The creatures whose move it judges: the actor, with its mount or riders."""
        if not (self.outset and self.outset.position):
            return set()
        mounts = {c.id: c.position.footing.mount for c in self.situation.creatures}
        body = mounts.get(self.act.actor) or self.act.actor
        return {id for id, mount in mounts.items() if body in (id, mount)}

    def with_answers(self, said: Mapping[str, StepInput]) -> "Exchange":
        inputs = replace(self.inputs, given={**self.inputs.given, **said})
        rolls = {key: roll for key, roll in self.sheet_rolls.items() if key not in said}
        return replace(self, inputs=inputs, sheet_rolls=rolls)

    def with_cards(self, card: Card, public_card: Card) -> "Exchange":
        """While it stays open, cards that say what the last ones did are not sent again."""
        pairs = ((self.card, card), (self.public_card, public_card))
        same = all(old == structs.replace(new, revision=card.revision - 1) for old, new in pairs)
        return self if same and self.is_open else replace(self, card=card, public_card=public_card)

    def with_cards_reissued(self, tag: Phrase | None = None) -> "Exchange":
        """A browser draws a card again only when its revision rises. A tag closes the cards as
        they stand, for an exchange that is not played again."""
        if not (self.card and self.public_card):
            return self

        def reissued(card: Card, revision: int) -> Card:
            state = "undone" if self.state == "undone" else "done"
            closing = {"state": state, "tags": [*card.tags, tag]} if tag else {}
            return structs.replace(card, revision=revision, **closing)

        revision = self.card.revision + 1
        card, public_card = reissued(self.card, revision), reissued(self.public_card, revision)
        return replace(self, card=card, public_card=public_card)
