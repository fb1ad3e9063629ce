"""The life of an exchange: queued, waiting for answers, perhaps for the GM's approval, and done.

However an exchange comes to be played again, the same thing follows: what it has done to the table
so far is compared with what it should have done, and only the difference is applied. Nothing
starts an exchange from inside another. What one leaves to be done is taken up by `carry_on`.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, Protocol

import structlog

from overbear_rules.api import HouseRuleFault, Refused, Result, StepInput
from overbear_rules.model.changes import Change, SetHold, Shift, Wound, undoing
from overbear_rules.model.copies import replace
from overbear_rules.model.creature import Creature
from overbear_rules.model.situation import Act, Outset
from overbear_rules.model.words import words

from ..protocol.mirror import CombatData
from ..protocol.phrases import phrase
from ..protocol.views import Card, Notice
from ..world.outbox import new_id
from ..world.piles import left_behind
from ..world.turn_order import Moment
from ..world.world import World
from . import replay
from .apply import apply, put_on_the_grid
from .approval import needs_approval, rolls_in, would_tell_the_players
from .difference import Wanted, as_of_now, difference, has_moved_since, wanted_of
from .edit_relay import EditRelay
from .exchange import Exchange, SheetRoll
from .false_starts import FalseStarts
from .follow_ups import FollowUps
from .history import History, HistoryWriter
from .journeys import as_one_move, lengthened, part_before, with_earlier_passes
from .lost_chances import those_let_down, those_overdrawn
from .queue import MOST_OPEN, moves_never_made, must_wait, ready_to_begin, ready_to_wait
from .sheet_rolls import AooQuestion, AwaitedBlows, CauseOfWound, has_taken_in_a_wound
from .situation import inputs_for, leads_of, situations_of, with_its_situation
from .timers import TimerButtons

log = structlog.get_logger()


class Narrator(Protocol):
    """Puts what happens to an exchange into words for the table."""

    def cards(self, exchange: Exchange, result: Result) -> tuple[Card, Card] | None:
        """The GM's card and the public one, unless nothing happened that is worth a card."""

    def refusal(self, exchange: Exchange, refused: Refused) -> Notice: ...

    def failure(self, exchange: Exchange) -> Notice: ...

    def house_rule_failed(self, exchange: Exchange, fault: HouseRuleFault) -> list[Notice]: ...

    def let_down(self, exchange: Exchange, creature: str, result: Result | None) -> Notice | None:
        """For the owner of a creature whose prompt or answer has come to nothing."""

    def overdrawn(self, creature: str) -> Notice: ...


class LifeCycle:
    def __init__(
        self,
        world: World,
        history: History,
        narrator: Narrator,
        stored: Mapping[str, Mapping[str, Any]],
        clock: Callable[[], float],
    ) -> None:
        self._world, self._history, self._narrator, self._clock = world, history, narrator, clock
        self._writer = HistoryWriter(world.work, history, stored["count"].get("", 0))
        self._edits = EditRelay(world, history, self._writer)
        self._follow_ups = FollowUps(world, history)
        self._false_starts = FalseStarts(world, history, stored["tracker_step"])
        self._timer_buttons = TimerButtons(world, history, stored["timer_buttons"])
        self.awaited_blows = AwaitedBlows(world.work, history)

    # Beginning

    def start(self, act: Act, outset: Outset | None = None, *, at_once: bool = False) -> Exchange:
        """Raises Refused. With an outset, Foundry has carried the act out, and it is only judged.

        Unless `at_once`, it waits behind any open exchange that it shares a creature with.
        """
        return self._begin(self._new(act, outset), at_once)

    def step_on(self, act: Act, outset: Outset) -> Exchange:
        """Start a move that may be one more key press of a journey."""
        world, history, origin = self._world, self._history, outset.position
        before = part_before(world, history, act, origin) if origin else None
        if before and (longer := lengthened(world, history, before, act)):
            return self.redeclare(longer, longer.act)
        if before and before.outset and (whole := as_one_move(before, act)):
            self.withdraw(before)
            act, outset = whole, before.outset
        part = replace(self._new(act, outset), continues=before.id if before else "")
        return self._begin(part, at_once=False)

    def follow(self, combat: CombatData, is_snapshot: bool) -> None:
        """Have time pass, or go back, as far as a combat's tracker shows. If a snapshot shows that
        it has gone back, so has the whole world."""
        tracker = self._world.turn_order.trackers.get(combat.id)
        is_restored = is_snapshot and bool(tracker and tracker.is_past(combat.round, combat.turn))
        if not is_restored:
            to_undo, changes = self._false_starts.take_back_to(combat)
            for exchange in to_undo:
                self.withdraw(exchange)
            apply(self._world, changes)
            self._false_starts.note_the_way_to(combat)
        self.pass_time(self._world.turn_order.follow(combat, is_restored))
        if is_restored:
            self._false_starts.forget()

    def pass_time(self, moments: Iterable[Moment]) -> None:
        world = self._world
        for moment in moments:
            for scene, situation in situations_of(world, moment):
                exchange = Exchange(new_id(), scene, moment.act, replay.new_seed(), situation)
                inputs, instant = inputs_for(world, situation), world.turn_order.instant_on(scene)
                self._begin(replace(exchange, inputs=inputs, instant=instant), at_once=True)

    def _new(self, act: Act, outset: Outset | None) -> Exchange:
        scene = self._world.mirror.tokens[act.actor].data.scene
        exchange = Exchange(new_id(), scene, act, replay.new_seed(), outset=outset)
        return with_its_situation(self._world, exchange)

    def _begin(self, exchange: Exchange, at_once: bool) -> Exchange:
        exchange, result = self._played(with_earlier_passes(self._history, exchange))
        if result is None:
            return exchange
        in_line = replace(exchange, parties=replay.parties_of(exchange.act, result))
        if not at_once and must_wait(self._history, in_line):
            if not exchange.number:
                if len(self._history.open) >= MOST_OPEN:
                    raise Refused(words("refused.too_many_open"), firm=True)
                in_line = ready_to_wait(self._world, self._history, in_line)
            self._false_starts.note(in_line, rolled=False)
            return self._writer.put(in_line)
        if not (at_once or exchange.outset) and self._comes_in_its_turn_after_all(exchange):
            return self._begin(with_its_situation(self._world, exchange), at_once=True)
        if result.refused:
            raise result.refused
        return self._settle(exchange, result)

    def _comes_in_its_turn_after_all(self, exchange: Exchange) -> bool:
        """On a shared count, a creature's first action begins its turn."""
        actor, turn_order = exchange.act.actor, self._world.turn_order
        if exchange.situation.turn == actor or not turn_order.has_the_turn(actor):
            return False
        self.pass_time(turn_order.begin_early(actor))
        return True

    # Going on

    def answer(self, exchange: Exchange, said: Mapping[str, StepInput]) -> None:
        self._advance(exchange.with_answers(said))

    def roll_from_the_sheet(self, asked: AooQuestion, roll: SheetRoll) -> None:
        exchange = asked.exchange
        self._advance(replace(exchange, sheet_rolls={**exchange.sheet_rolls, asked.key: roll}))

    def override(self, exchange: Exchange, overrides: Mapping[str, StepInput]) -> None:
        inputs = replace(exchange.inputs, overrides=overrides)
        self.approve(replace(exchange, inputs=inputs, overridden=bool(overrides)))

    def approve(self, exchange: Exchange) -> None:
        """Apply it as far as its dice have fallen. If it has been undone, that is a redo."""
        self._advance(replace(exchange, needs_approval=False), approved=True)

    def redeclare(self, exchange: Exchange, act: Act) -> Exchange:
        if exchange.state == "queued":
            return self._begin(replace(exchange, act=act), at_once=False)
        return self._advance(replace(exchange, act=act))

    def set_deadline(self, exchange: Exchange, deadline: float | None) -> Exchange:
        return self._writer.put(replace(exchange, deadline=deadline))

    def store_without_a_card(self, exchange: Exchange) -> None:
        """Give a silent move a place in the journal, since the GM may yet have it judged."""
        self._writer.put(exchange, even_if_silent=True)

    def _advance(self, exchange: Exchange, approved: bool = False) -> Exchange:
        exchange, result = self._played(exchange)
        if result is None:
            return exchange
        if result.refused:
            self._world.outbox.post(self._narrator.refusal(exchange, result.refused))
            return self.withdraw(exchange)
        if approved:
            exchange = replace(exchange, approved_rolls=rolls_in(result))
        return self._settle(exchange, result)

    def _played(self, exchange: Exchange) -> tuple[Exchange, Result | None]:
        """There is no result if the rules failed, which ends this exchange and no other."""
        try:
            return replay.play_out(self._world, exchange)
        except HouseRuleFault as fault:
            log.warning("house rule failed", rule=fault.rule, cause=fault.details)
            for notice in self._narrator.house_rule_failed(exchange, fault):
                self._world.outbox.post(notice)
            return self.end(exchange, "card.tag.failed"), None
        except Exception:
            log.exception("exchange failed", exchange=exchange.id, verb=exchange.act.verb)
            self._world.outbox.post(self._narrator.failure(exchange))
            return self.end(exchange, "card.tag.failed"), None

    def _settle(self, was: Exchange, result: Result) -> Exchange:
        world, is_withheld = self._world, needs_approval(self._world, was, result)
        stops = is_withheld and would_tell_the_players(world, result)
        exchange = replace(
            was,
            state="unapproved" if stops else "waiting" if result.waiting else "done",
            needs_approval=is_withheld,
            approved_rolls=was.approved_rolls if is_withheld else rolls_in(result),
            parties=replay.parties_of(was.act, result),
            digest=replay.digest_of(result),
            waiting_at=result.waiting_at,
            deadline=None if stops else self._deadline_for(was, result),
        )
        late = was.state != "queued" or was.number > 0
        exchange = self._bring_about(exchange, wanted_of(world, exchange, result), late)
        if result.entries or result.waiting:
            world.numbering.take_in(exchange.parties, world.settings.secrets)
        if cards := self._narrator.cards(exchange, result):
            exchange = exchange.with_cards(*cards)
            self._timer_buttons.note(exchange)
        if not is_withheld:
            self._tell_those_let_down(exchange, result)
        exchange = self._writer.put(exchange, result)
        self._false_starts.note(exchange, result.rolled)
        if exchange.act.actor and (exchange.outset or exchange.card):
            self._writer.note_as_latest(exchange.id)
        if exchange.state == "done" and result.outcome and result.outcome.success is False:
            for later in moves_never_made(self._history, exchange):
                self.end(later)
        return exchange

    def _deadline_for(self, was: Exchange, result: Result) -> float | None:
        """One person's answer gives the others no more time, but a new question does."""
        asked = result.questions.items()
        timed = {key for key, q in asked if q.on_timeout and key not in was.sheet_rolls}
        if not (timed and (countdown := self._world.settings.countdown)):
            return None
        if timed <= self._history.questions_of(was).keys():
            return was.deadline
        return self._clock() + countdown

    def _bring_about(self, exchange: Exchange, wanted: Wanted, late: bool) -> Exchange:
        """If it comes late, play may have gone on, so the GM is asked before anyone who has moved
        since is moved again."""
        world, in_its_time = self._world, difference(exchange, wanted)
        changes = as_of_now(world, exchange, in_its_time)
        shifts = (change for change in changes if late and isinstance(change, Shift))
        stale = [shift for shift in shifts if has_moved_since(world.mirror, shift)]
        apply(world, [change for change in changes if change not in stale], exchange.id)
        if late:
            self._follow_ups.catch_up_with(exchange, changes)
            self._false_starts.note_late(exchange.instant, in_its_time, changes)
            for creature in those_overdrawn(world, changes):
                world.outbox.post(self._narrator.overdrawn(creature))
        if wanted.for_the_gm:
            self._follow_ups.ask_about(exchange.act.actor, wanted.for_the_gm.after)
        for shift in stale:
            self._follow_ups.ask_about(shift.who, shift.after)
        for change in (*wanted.consequences, *changes) if late and not exchange.is_open else ():
            if isinstance(change, SetHold) and change.on:
                self._follow_ups.look_at(change.who)  # It may be dead by now, or far away.
        self._edits.pass_on_results(exchange, [*in_its_time, *filter(None, [wanted.for_the_gm])])
        return replace(
            exchange,
            applied=tuple(wanted.consequences),
            put_back=tuple(wanted.put_back),
            side_effects=tuple(e for e in exchange.side_effects if e.reversed() not in changes),
        )

    def _tell_those_let_down(self, exchange: Exchange, result: Result | None) -> None:
        for creature in those_let_down(self._history, exchange, result):
            if notice := self._narrator.let_down(exchange, creature, result):
                self._world.outbox.post(notice)

    # Ending

    def withdraw(self, exchange: Exchange) -> Exchange:
        """Reverse the changes that it applied, without playing it again."""
        self._tell_those_let_down(exchange, None)
        tag = "card.tag.cancelled" if exchange.is_open else "card.tag.undone"
        undone = self._bring_about(replace(exchange, state="undone"), Wanted(), late=True)
        self._follow_ups.look_for_a_parted_grapple(exchange.act)
        return self._writer.put(undone.with_cards_reissued(phrase(tag)))

    def end(self, exchange: Exchange, tag: str = "card.tag.ended") -> Exchange:
        """Stop it where it is. What it has applied stays, and can be undone."""
        self._tell_those_let_down(exchange, None)
        return self._writer.put(replace(exchange, state="done").with_cards_reissued(phrase(tag)))

    def lose(self, id: str) -> None:
        """The world has gone back to before this exchange, which has therefore done nothing."""
        if exchange := self._history.get(id):
            lost = replace(exchange, is_lost=True, applied=(), put_back=(), side_effects=())
            self._timer_buttons.note(self._writer.put(lost))

    # What happens to creatures meanwhile

    def apply(self, changes: Sequence[Change], in_foundry: Collection[str] = ()) -> None:
        """Make changes that belong to no exchange, such as a token's arrival."""
        apply(self._world, changes, in_foundry=in_foundry)
        self._edits.pass_on_play(changes)

    def note_edit(self, before: Creature, after: Creature) -> None:
        """A creature has been corrected by hand, which reaches every open exchange. A wound is the
        result of a blow from a sheet, if one is awaited."""
        harm = Wound.between(after.id, before.health, after.health).harm
        blow, attacker = self._cause_of_wound(after.id) if harm > 0 else CauseOfWound()
        if attacker:
            self._follow_ups.after_a_hit(attacker, after.id, harm)
        self._edits.pass_on_correction(before, after, blow)

    def _cause_of_wound(self, victim: str) -> CauseOfWound:
        """After a restart, the snapshot may bring the wound before any exchange is played."""
        for exchange in self._history.open:
            if exchange.sheet_rolls:
                self._resume(exchange)
        return self.awaited_blows.take_cause_of_wound(victim)

    def look_at(self, creature: str, released: bool = False) -> None:
        """Have the rules look at a creature that was changed by hand, once the input is in."""
        self._follow_ups.look_at(creature, released)

    def correct_record(
        self, id: str, side_effects: Sequence[Change], not_made: Sequence[Change]
    ) -> None:
        """Take up what Foundry really made of an exchange's writes, so that undo reverses that."""
        exchange = self._history.get(id) if side_effects or not_made else None
        if exchange and exchange.state != "undone":
            effects = (*exchange.side_effects, *side_effects)
            applied = (*exchange.applied, *undoing(not_made))
            self._writer.put(replace(exchange, side_effects=effects, applied=applied))

    # After each input

    def follow_up(self) -> None:
        """A blow from a sheet comes first, since its victim falls where it was struck."""
        while struck := next(filter(has_taken_in_a_wound, self._history.open), None):
            self._advance(struck)
        while act := self._follow_ups.take_next():
            self.start(act, at_once=True)
        while hit := self._follow_ups.take_a_hit():
            self._begin_if_it_matters(self._new(hit, None))

    def _begin_if_it_matters(self, exchange: Exchange) -> None:
        """Most hits set nothing off, and so need no place in the queue."""
        _, result = self._played(exchange)
        if result and (result.waiting or result.rolled):
            with suppress(Refused):
                self._begin(exchange, at_once=False)

    def carry_on(self) -> None:
        """Do what is left to do, look afresh at edited exchanges, and start any that are free."""
        while True:
            self.follow_up()
            opened = self._history.open
            if edited := next((exchange for exchange in opened if exchange.was_edited), None):
                self._advance(edited)
            elif not any(self._dequeued(e) for e in opened if e.state == "queued"):
                break
        put_on_the_grid(self._world, left_behind(self._world.mirror))
        for exchange in self._timer_buttons.outdated():
            self._writer.put(exchange.with_cards_reissued())

    def _dequeued(self, exchange: Exchange) -> bool:
        if must_wait(self._history, exchange):
            return False
        if not all(map(self._world.mirror.is_in_play, leads_of(exchange.act))):
            self.end(exchange)
            return True
        exchange = ready_to_begin(self._world, exchange)
        try:
            with self._world.work.all_or_nothing():
                return self._begin(exchange, at_once=False).state != "queued"
        except Refused as refused:
            self._world.outbox.post(self._narrator.refusal(exchange, refused))
            self.end(exchange)
            return True

    def resume(self) -> None:
        """After a snapshot: play the open exchanges up to their prompts, with a fresh countdown."""
        soonest = self._clock() + self._world.settings.countdown
        for exchange in self._history.open:
            exchange = self.set_deadline(
                exchange, exchange.deadline and max(exchange.deadline, soonest)
            )
            if not exchange.was_edited:
                self._resume(exchange)

    def _resume(self, exchange: Exchange) -> None:
        if exchange.state == "queued" or self._history.result_of(exchange):
            return
        exchange, result = self._played(exchange)
        if result and not exchange.was_edited and replay.digest_of(result) != exchange.digest:
            self.end(exchange, "card.tag.rules_changed")
        elif result:
            self._writer.put(replace(exchange, waiting_at=result.waiting_at), result)
