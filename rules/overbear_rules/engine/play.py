"""The driver that plays a procedure, as far as its inputs go."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from ..model.changes import Change, Edit, SetCondition, Wound
from ..model.conditions import FROM_WOUNDS
from ..model.creature import Creature
from ..model.damage import Harm
from ..model.situation import Situation
from ..model.stats import Attack
from ..model.words import Called, Named, Words
from .asking import Asker
from .contests import Contest
from .damage import CreatureDamage, Damage, HarmlessDamage, HealthQuestion, Injury
from .fight import Fight
from .highlights import Reaction, Wounding
from .inputs import DiceSource, Inputs
from .opposed import Opposed
from .rolling import Entry, Roller, Waiting
from .state import apply, creatures_of, health_of
from .steps import (
    Collect,
    Episode,
    Note,
    Outcome,
    Poll,
    Procedure,
    Question,
    Refused,
    SheetBlow,
    Withdraw,
)

if TYPE_CHECKING:
    from ..rulebook import Rulebook


@dataclass(slots=True)
class Result:
    """How an exchange stands, at its end or at a pause."""

    creatures: tuple[Creature, ...] = ()
    entries: list[Entry] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    faces: dict[str, list[int]] = field(default_factory=dict)
    outcome: Outcome | None = None
    refused: Refused | None = None
    waiting: Waiting | None = None
    waiting_at: str = ""
    """The key of the step at which an edit takes effect, if it is made during the wait. It is
    empty once the exchange is over."""
    also_waiting: list[Waiting] = field(default_factory=list)
    """Questions that are open, although the exchange has not come to their answers yet."""
    in_line: Mapping[str, str] = field(default_factory=dict)
    """By each creature that has chosen an AoO and has yet to make it, its victim."""
    called_off: Mapping[str, Words] = field(default_factory=dict)
    """By creature, why the AoO that it was offered came to nothing."""
    no_aoo: Mapping[tuple[str, str], Words] = field(default_factory=dict)
    """By provoker and creature, why that creature was offered no AoO."""
    already_done: list[Change] = field(default_factory=list)
    """For an act that was only judged, the changes that the table had already made."""
    reactions: list[Reaction] = field(default_factory=list)
    wounds: list[Wounding] = field(default_factory=list)

    uncounted: list[tuple[str, str]] = field(default_factory=list)
    """Each creature and name of something that bore on a roll and was not played."""
    corrected: list[tuple[str, Attack]] = field(default_factory=list)
    """Each creature and attack that was made by the SRD, and not as its sheet rolls it."""

    @property
    def rolled(self) -> bool:
        return any(entry.rolls for entry in self.entries)

    @property
    def waits(self) -> list[Waiting]:
        """All that is being asked. The first is what holds the exchange up."""
        return [self.waiting, *self.also_waiting] if self.waiting else []

    @property
    def questions(self) -> dict[str, Question]:
        """By key, the questions of all its waits."""
        return {key: question for wait in self.waits for key, question in wait.questions.items()}


class _Player:
    def __init__(
        self, rulebook: "Rulebook", situation: Situation, inputs: Inputs, dice: DiceSource
    ) -> None:
        self.fight = Fight(rulebook, situation, self.answer_ready)
        self.inputs = inputs
        self.roller = Roller(inputs, dice)
        self.result = Result(faces=self.roller.faces)
        self.asker = Asker(inputs, self.record)
        self.keys: Counter[str] = Counter()
        self.fresh_poll = ""
        """The key of the latest poll, until a die falls or an edit is made. An edit during a wait
        goes back to that step, so that all who were asked or passed over are judged afresh."""
        self.too_soon: list[Edit] = []
        """Conditions that came with a blow from a sheet, and that its damage does not explain."""

    def answer_ready(self, who: Named, topic: str) -> str | None:
        return self.asker.answer_ready(self.result.waiting_at, who, topic)

    def take(self, step: Any) -> object:
        if isinstance(step, Change):
            self.change(step)
        elif isinstance(step, Note):
            self.record(Entry(step.words))
        elif isinstance(step, Withdraw):
            self.asker.withdraw(step.poll)
        elif isinstance(step, SheetBlow):
            return self.take_in(step)
        elif not isinstance(step, Episode):
            return self.decide(step)
        return None

    def decide(self, step: Any) -> object:
        key = self.result.waiting_at = self.key_for(step.key)
        for edit in self.inputs.edits.get(key, ()):
            apply(self.fight, edit)
            self.fresh_poll = ""
        if isinstance(step, Collect):
            self.result.waiting_at = self.fresh_poll or key
            return self.asker.collect(step)
        self.fresh_poll = key if isinstance(step, Poll) else ""
        for side in (step.side, *step.against) if isinstance(step, Opposed) else ():
            if isinstance(side.who, Called):
                continue
            self.fight[side.who.id].leaves_uncounted("maneuvers")
            if step.is_a_grapple_check:
                self.fight[side.who.id].leaves_uncounted("grapples")
        if isinstance(step, Contest):
            outcome, entries = step.play(key, self.roller)
            self.record(*entries)
            self.fight.note_result(step.key, outcome)
            return outcome
        if isinstance(step, HealthQuestion):
            return step.asks(health_of(step.who))
        if isinstance(step, Damage):
            return self.damage(key, step)
        return self.asker.choose(key, step)

    def take_in(self, blow: SheetBlow) -> int:
        """The table shows these edits already, so they are no changes of this exchange.

        Blows may be applied in any order, so a condition waits for the one that here brings it on.
        """
        victim, edits = self.fight[blow.victim], self.inputs.edits.get(blow.key, ())
        wounds = [edit for edit in edits if isinstance(edit, Wound)]
        rest = [*self.too_soon, *(edit for edit in edits if not isinstance(edit, Wound))]
        for wound in wounds:
            apply(self.fight, wound)
        self.fresh_poll, self.too_soon = "", list(filter(self.is_ahead_of_its_wound, rest))
        for edit in (edit for edit in rest if edit not in self.too_soon):
            apply(self.fight, edit)
        if harm := max(0, sum(wound.harm for wound in wounds if wound.who == victim.id)):
            victim.times_hurt += 1
            victim.damage_taken = victim.damage_taken.plus(harm)
            subdued = sum(max(0, wound.nonlethal) for wound in wounds if wound.who == victim.id)
            taken, aoo = Harm(max(0, harm - subdued), min(harm, subdued)), self.reaction_under_way()
            striker = aoo.who if aoo else None
            self.result.wounds.append(Wounding(striker, victim.id, taken, (victim.id,), aoo))
        return harm

    def is_ahead_of_its_wound(self, edit: Edit) -> bool:
        if not (isinstance(edit, SetCondition) and edit.on and edit.condition in FROM_WOUNDS):
            return False
        return edit.condition not in self.fight[edit.who].conditions_from_wounds

    def key_for(self, name: str) -> str:
        """A step's key is its path. Only a true repeat of a path gets a number."""
        key = "/".join((*self.fight.path, name))
        self.keys[key] += 1
        return key if self.keys[key] == 1 else f"{key}#{self.keys[key]}"

    def record(self, *entries: Entry) -> None:
        for entry in entries:
            entry.depth = max(0, len(self.fight.path) - 1)
        self.result.entries += entries

    def change(self, change: Change) -> None:
        if apply(self.fight, change):
            self.result.changes.append(change)

    def damage(self, key: str, damage: Damage[Any]) -> Injury:
        harm, entry = damage.play(key, self.roller)
        self.record(entry)
        self.change(damage._change_to(damage.after(damage._present(), harm)))
        if isinstance(damage, CreatureDamage) and not isinstance(damage, HarmlessDamage):
            damage.victim.damage_taken = damage.victim.damage_taken.plus(sum(harm))
            source, aoo = damage.source.id if damage.source else None, self.reaction_under_way()
            wound = Wounding(source, damage.victim.id, harm, damage.known_to, aoo)
            self.result.wounds.append(wound)
        return damage.injury(harm)

    def reaction_under_way(self) -> Reaction | None:
        return next((each for each in reversed(self.fight.reactions) if not each.outcome), None)


def play(
    rulebook: "Rulebook",
    procedure: Callable[[Fight], Procedure[Outcome]],
    situation: Situation,
    inputs: Inputs,
    dice: DiceSource,
) -> Result:
    """The same arguments always give the same result, so to resume is to replay."""
    player = _Player(rulebook, situation, inputs, dice)
    result, steps, reply = player.result, procedure(player.fight), None
    try:
        while True:
            reply = player.take(steps.send(reply))
    except StopIteration as end:
        player.fight.check_outcome(end.value)
        result.outcome, result.waiting_at = end.value, ""
    except Waiting as waiting:
        result.waiting = waiting.with_traceback(None)
        result.also_waiting = list(player.asker.also_waiting(waiting))
        result.in_line = player.fight.in_line
    except Refused as refused:
        return Result(situation.creatures, refused=refused.with_traceback(None))
    result.creatures = creatures_of(player.fight)
    result.uncounted, result.called_off = list(player.fight.uncounted), player.fight.called_off
    result.corrected, result.reactions = list(player.fight.corrected), player.fight.reactions
    result.no_aoo, result.already_done = player.fight.no_aoo, player.fight.already_done
    return result
