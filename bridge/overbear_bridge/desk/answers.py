"""Answers to prompts, and the countdown that gives them when nobody does."""

import re
from dataclasses import replace

from overbear_rules.combat.opportunity import AOO
from overbear_rules.engine.inputs import StepInput
from overbear_rules.engine.rolling import Waiting
from overbear_rules.engine.steps import Question

from ..protocol.messages import Reply
from ..protocol.requests import AboutExchange, Answer
from ..table import exchanges
from ..table.records import Exchange
from ..table.table import Table
from .asker import Asker, Denied
from .board import ROLL_FOR_ME, waiting_of

EXTENSION_SECONDS = 30


def answer(asker: Asker, ask: Answer) -> Reply:
    """The first answer wins. Each names its question, so a late one cannot settle the next."""
    id, _, key = ask.question.partition(":")
    exchange = asker.table.open.get(id)
    waiting = exchange and waiting_of(asker.table, exchange)
    if not exchange or not waiting or key not in waiting.questions:
        raise Denied("denied.answered")
    question = waiting.questions[key]
    if question.for_gm:
        asker.must_be_gm()
    if not asker.owns(question.who.id):
        raise Denied("denied.not_yours")
    _give(asker.table, exchange, {key: _as_input(waiting, question, ask.answer.strip())})
    return asker.reply(exchange=id)


def _as_input(waiting: Waiting, question: Question, said: str) -> StepInput:
    if waiting.dice and said == ROLL_FOR_ME:
        return StepInput(answer=said)
    rolled, _, total = said.partition("=") if waiting.dice else (said, "", "")
    if not question.accepts(rolled):
        if question.number:
            raise Denied("denied.number", least=question.number[0], most=question.number[1])
        raise Denied("denied.no_such_answer")
    if waiting.dice is None:
        return StepInput(answer=said)
    if not waiting.dice:
        return StepInput(total=int(rolled))
    if total and not re.fullmatch(r"[+-]?[0-9]{1,4}", total):
        raise Denied("denied.number", least=-9999, most=9999)
    return StepInput(_faces_for(int(rolled), waiting.dice), int(total) if total else None)


def _faces_for(rolled: int, dice: tuple[int, ...]) -> tuple[int, ...]:
    """Several dice are entered as their sum, which is spread over them as evenly as it goes."""
    faces = [1] * len(dice)
    for _ in range(rolled - len(dice)):
        lowest = min((i for i, sides in enumerate(dice) if faces[i] < sides), key=faces.__getitem__)
        faces[lowest] += 1
    return tuple(faces)


def _give(table: Table, exchange: Exchange, said: dict[str, StepInput]) -> None:
    exchange.inputs = replace(exchange.inputs, given={**exchange.inputs.given, **said})
    exchanges.advance(table, exchange)


def adjust_countdown(asker: Asker, ask: AboutExchange) -> Reply:
    asker.must_be_gm()
    exchange = asker.table.open.get(ask.exchange)
    if exchange is None or exchange.deadline is None:
        raise Denied("denied.answered")
    exchange.deadline = exchange.deadline + EXTENSION_SECONDS if ask.kind == "extend" else None
    asker.table.keep_exchange(exchange)
    return asker.reply()


def let_provocations_go(table: Table) -> None:
    """Once AoOs are paused or the combat is over, nobody is kept asking about a move or a shot."""
    for exchange in list(table.open.values()):
        while exchange.seen and (
            table.settings.paused or _has_outlived_its_combat(table, exchange)
        ):
            waiting = waiting_of(table, exchange)
            passes = {
                key: StepInput(answer=question.on_timeout)
                for key, question in (waiting.questions.items() if waiting else ())
                if question.topic == AOO and question.on_timeout
            }
            if not passes:
                break
            _give(table, exchange, passes)


def _has_outlived_its_combat(table: Table, exchange: Exchange) -> bool:
    return exchange.situation.in_combat and not table.tracker_on(exchange.scene, exchange.act.actor)


def next_deadline(table: Table) -> float | None:
    """No countdown runs while nobody can be asked."""
    deadlines = (e.deadline for e in table.open.values() if e.deadline and e.state == "waiting")
    return min(deadlines, default=None) if table.ready else None


def time_out(table: Table) -> None:
    for exchange in list(table.open.values()):
        waiting = waiting_of(table, exchange)
        if waiting and exchange.deadline and exchange.deadline <= table.time():
            exchange.deadline = None
            questions = waiting.questions.items()
            _give(
                table,
                exchange,
                {key: StepInput(answer=q.on_timeout) for key, q in questions if q.on_timeout},
            )
