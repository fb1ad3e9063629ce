"""Attacks of opportunity that are rolled from a sheet, and whose result the game system applies."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from overbear_rules.api import Option, Question

from ..world.unit_of_work import Store, UnitOfWork
from .exchange import Exchange, SheetRoll
from .history import History


class AooQuestion(NamedTuple):
    """An open question that a roll from a sheet can answer."""

    exchange: Exchange
    key: str
    question: Question

    @property
    def roll(self) -> SheetRoll | None:
        """What has been done on the sheet so far, unless that answer has since been ruled out."""
        roll = self.exchange.sheet_rolls.get(self.key)
        return roll if roll and self.question.accepts(roll.answer) else None

    @property
    def chosen(self) -> Option | None:
        return self.question.option(self.roll.answer) if self.roll else None

    def as_aimed_at(self, victim: str | None) -> Option | None:
        """The option that was chosen, or the one for the same attack and square against another."""
        chosen, options = self.chosen, self.question.options
        if not (chosen and chosen.on_a_sheet and victim):
            return chosen
        wanted = chosen.on_a_sheet._replace(victim=victim)
        alike = [option.id for option in options if option.on_a_sheet == chosen.on_a_sheet]
        fitting = [option for option in options if option.on_a_sheet == wanted]
        return fitting[min(alike.index(chosen.id), len(fitting) - 1)] if fitting else None

    def options_against(self, victims: tuple[str, ...]) -> list[Option]:
        """With no victims, against anyone. Those for the square that was chosen come first."""
        group, options = self.chosen and self.chosen.group, self.question.options
        attacks = [(option, option.on_a_sheet.victim) for option in options if option.on_a_sheet]
        fitting = [option for option, victim in attacks if victim in victims or not victims]
        return sorted(fitting, key=lambda option: option.group is not group)


def aoo_questions(history: History) -> Iterator[AooQuestion]:
    for exchange in history.open:
        for key, question in history.questions_of(exchange).items():
            if any(option.on_a_sheet for option in question.options):
                yield AooQuestion(exchange, key, question)


class AwaitedBlow(NamedTuple):
    """It has been rolled from a sheet, and has yet to be applied."""

    asked: AooQuestion
    roll: SheetRoll


def awaited_blow(history: History, attacker: str | None, victim: str | None) -> AwaitedBlow | None:
    """The first that fits. None stands for any creature.

    Whoever applies a blow has the last word on its victim, which may be the rider or the mount.
    """
    for asked in aoo_questions(history):
        roll = asked.roll
        is_theirs = attacker in (None, asked.question.who.id)
        if roll and roll.is_rolled and is_theirs and (option := asked.as_aimed_at(victim)):
            return AwaitedBlow(asked, replace(roll, answer=option.id))
    return None


class CauseOfWound(NamedTuple):
    blow: AwaitedBlow | None = None
    melee_attacker: str | None = None
    """Whose melee attack it was, if no exchange was waiting for it."""


class AwaitedBlows:
    """Tells which blow a wound is the result of, since a sheet does not say who hurt it."""

    def __init__(self, work: UnitOfWork, history: History) -> None:
        self._history = history
        self._attackers: Store[str] = work.store("next-wound")
        """By victim, whose damage the game system is about to apply."""
        self._at_range: Store[bool] = work.store("at-range")
        """The creatures whose latest use of their sheet was a shot or a spell."""

    def note_a_use(self, attacker: str, in_melee: bool) -> None:
        self._at_range.put(attacker, None if in_melee else True)

    def note_a_hit(self, attacker: str, victim: str) -> None:
        self._attackers.put(victim, attacker)

    def take_cause_of_wound(self, victim: str) -> CauseOfWound:
        """A wound that nobody has claimed, as when it is typed in, is the first awaited blow's."""
        attacker = self._attackers.get(victim)
        self._attackers.put(victim, None)
        blow = awaited_blow(self._history, attacker, victim)
        return CauseOfWound(blow, None if blow or attacker in self._at_range else attacker)


def has_taken_in_a_wound(exchange: Exchange) -> bool:
    """Whether it holds a hit from a sheet, and has yet to be played with its latest edits."""
    return exchange.was_edited and any(said.sheet_hit for said in exchange.inputs.given.values())


def has_rolled_from_its_sheet(exchange: Exchange, creature: str) -> bool:
    rolled = [key for key, roll in exchange.sheet_rolls.items() if roll.is_rolled]
    rolled += [key for key, said in exchange.inputs.given.items() if said.sheet_hit]
    return any(key.endswith(f":{creature}") for key in rolled)
