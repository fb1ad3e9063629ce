"""Answers to prompts, and the countdown that gives them when nobody does."""

import re
from collections.abc import Collection

from overbear_rules.api import Question, StepInput, Waiting, kind_of_answer

from ..exchanges.exchange import Exchange
from ..exchanges.queue import no_longer_provokes
from ..exchanges.sheet_rolls import AooQuestion
from ..protocol.messages import Reply
from ..protocol.requests import AboutExchange, Answer
from ..table.table import Table
from ..views.questions import INSISTING, ROLL_FOR_ME, answers_that_can_stand
from ..views.standing_answers import has_kin
from ..world.corrections import OWN_DICE, usual_scope
from .requester import Denied, Requester
from .sheet_rolls import takes_the_answer

EXTENSION_SECONDS = 30


def answer(requester: Requester, ask: Answer) -> Reply:
    """The first answer wins. Each names its question, so a late one cannot settle the next.

    Of several answers, those whose questions have been answered meanwhile are passed over.
    """
    table, id = requester.table, ask.question.partition(":")[0]
    exchange = table.history.open_one(id)
    waits = table.history.waits_of(exchange) if exchange else []
    said = {**ask.others, ask.question: ask.answer}
    answered = [
        (waiting, key, said[f"{id}:{key}"].strip())
        for waiting in waits
        for key in waiting.questions
        if f"{id}:{key}" in said
    ]
    if not exchange or not answered:
        raise Denied("denied.answered")
    inputs = {}
    for waiting, key, text in answered:
        question = waiting.questions[key]
        if question.for_gm:
            requester.must_be_gm()
        if not requester.owns(question.who.id):
            raise Denied("denied.not_yours")
        if ask.always and not (ask.others and question.caution):
            _let_stand(requester, waiting, question, text, ask.for_its_kind)
        if ask.others or not takes_the_answer(table, AooQuestion(exchange, key, question), text):
            inputs[key] = _as_input(waiting, question, text)
    if ask.others:
        inputs = {key: given for key, given in inputs.items() if key not in exchange.sheet_rolls}
    if inputs:
        table.life_cycle.answer(exchange, inputs)
    return requester.reply(exchange=id)


def _let_stand(
    requester: Requester, waiting: Waiting, question: Question, said: str, for_its_kind: bool
) -> None:
    """It holds for the acts that begin from now on. A linked actor keeps it from scene to scene."""
    world = requester.world
    token = world.mirror.tokens.get(question.who.id)
    if token is None or said not in answers_that_can_stand(world, waiting, question):
        raise Denied("denied.cannot_stand")
    standing = (
        {OWN_DICE: ""} if waiting.dice else {question.topic: kind_of_answer(question.option(said))}
    )
    is_shared = for_its_kind and has_kin(world, token.data)
    world.corrections.save(token.data, "actor" if is_shared else usual_scope(token.data), standing)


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
    asked = waiting.own_roll
    if asked is None:
        return StepInput(total=int(rolled))
    faces = _faces_for(int(rolled), asked.dice)
    if not total:
        return StepInput(faces)
    if not re.fullmatch(r"[+-]?[0-9]{1,4}", typed := total.removesuffix(INSISTING)):
        raise Denied("denied.number", least=-9999, most=9999)
    excess = asked.excess_of(int(rolled), int(typed))
    if not asked.is_doubtful(excess):
        return StepInput(faces, sheet_excess=excess)
    return StepInput(faces, sheet_excess=excess, query="open" if typed == total else "insisted")


def _faces_for(rolled: int, dice: tuple[int, ...]) -> tuple[int, ...]:
    """Several dice are entered as their sum, which is spread over them as evenly as it goes."""
    faces = [1] * len(dice)
    for _ in range(rolled - len(dice)):
        lowest = min((i for i, sides in enumerate(dice) if faces[i] < sides), key=faces.__getitem__)
        faces[lowest] += 1
    return tuple(faces)


def extend_countdown(requester: Requester, ask: AboutExchange) -> Reply:
    exchange, deadline = _counting_down(requester, ask)
    requester.table.life_cycle.set_deadline(exchange, deadline + EXTENSION_SECONDS)
    return requester.reply()


def stop_countdown(requester: Requester, ask: AboutExchange) -> Reply:
    requester.table.life_cycle.set_deadline(_counting_down(requester, ask)[0], None)
    return requester.reply()


def _counting_down(requester: Requester, ask: AboutExchange) -> tuple[Exchange, float]:
    requester.must_be_gm()
    exchange = requester.table.history.open_one(ask.exchange)
    if exchange is None or exchange.deadline is None:
        raise Denied("denied.answered")
    return exchange, exchange.deadline


def next_deadline(table: Table) -> float | None:
    """No countdown runs while nobody can be asked."""
    deadlines = (e.deadline for e in table.history.open if e.deadline and e.state == "waiting")
    return min(deadlines, default=None) if table.world.mirror.ready else None


def time_out(table: Table, as_of: float) -> None:
    for id in [exchange.id for exchange in table.history.open]:
        exchange = table.history.open_one(id)
        if exchange and exchange.deadline and exchange.deadline <= as_of:
            _let_lapse(table, table.life_cycle.set_deadline(exchange, None), exchange.sheet_rolls)


def let_provocations_go(table: Table) -> None:
    """Once AoOs are paused or the combat is over, nobody is kept asking about a move or a shot."""
    for id in [e.id for e in table.history.open if no_longer_provokes(table.world, e)]:
        while (exchange := table.history.open_one(id)) and _let_lapse(table, exchange):
            pass


def _let_lapse(table: Table, exchange: Exchange, sparing: Collection[str] = ()) -> bool:
    """Give each question that does not wait for ever its answer, and tell whether there was any."""
    answers = {
        key: StepInput(answer=question.on_timeout, timed_out=True)
        for key, question in table.history.questions_of(exchange).items()
        if question.on_timeout and key not in sparing
    }
    if answers:
        table.life_cycle.answer(exchange, answers)
    return bool(answers)
