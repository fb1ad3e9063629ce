"""Playing a scenario, and finding its odds."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from itertools import pairwise

from overbear_rules.api import (
    Budget,
    DiceError,
    DiceSource,
    Forecast,
    Inputs,
    NoOdds,
    Result,
    Rulebook,
    ScriptedDice,
    SeededDice,
    conditions_shown,
    reports,
    resolve,
    steps_between,
)
from overbear_rules.model.creature import Creature
from overbear_rules.model.rulings import Rulings
from overbear_rules.model.situation import ROUND_SECONDS, Act, Situation

from ..errors import BadInput
from .loading import Scenario
from .slips import slips_in_inputs, unused_keys, watched
from .steps import ROUND, Step

MOST_RUNS = 200_000


@dataclass(frozen=True, slots=True)
class TimedStep:
    """One exchange of a scenario: a step, or the turn of time that comes before it."""

    index: int
    moment: Situation
    """Its creatures are not yet known."""
    step: Step
    written: bool


def _timed_steps(scenario: Scenario) -> Iterator[TimedStep]:
    moment = scenario.situation

    def time(act: Act) -> Step:
        return Step(act, [], Inputs(unattended=True), same_turn=True)

    for index, step in enumerate(scenario.steps):
        if step.act.verb == ROUND:
            new_round = reports.time_passes(ended=moment.turn, new_round=True)
            moment = replace(
                moment, turn=None, surprise_round=False, now=moment.now + ROUND_SECONDS
            )
            yield TimedStep(index, moment, replace(step, act=new_round), written=True)
            continue
        if step.act.actor != moment.turn and not step.same_turn and moment.in_combat:
            new_turn = reports.time_passes(ended=moment.turn, began=step.act.actor)
            moment = replace(moment, turn=step.act.actor)
            yield TimedStep(
                index,
                moment,
                replace(time(new_turn), inputs=replace(step.inputs, edits={})),
                written=False,
            )
        yield TimedStep(index, moment, step, written=True)


@dataclass(frozen=True, slots=True)
class PlayedStep:
    timed: TimedStep
    situation: Situation
    act: Act
    result: Result


@dataclass(frozen=True, slots=True)
class Run:
    rulebook: Rulebook
    exchanges: list[PlayedStep]
    creatures: tuple[Creature, ...]
    rulings: Rulings
    dice_used: int
    slips: list[str]
    """The steps' inputs and edits that had no effect."""


def play(scenario: Scenario) -> Run:
    scripted = None if scenario.dice is None else ScriptedDice(scenario.dice)
    creatures, exchanges = scenario.situation.creatures, []
    steps = [replace(step, inputs=watched(step.inputs)) for step in scenario.steps]
    for timed in _timed_steps(replace(scenario, steps=steps)):
        situation = replace(timed.moment, creatures=creatures)
        act = _act_of(timed, situation)
        dice: DiceSource = scripted or SeededDice(os.urandom(16))
        try:
            result = resolve(
                scenario.rulebook,
                situation,
                act,
                replace(timed.step.inputs, standing=scenario.standing),
                dice,
            )
        except DiceError as error:
            raise BadInput(f"dice: in steps.{timed.index}, {error}") from error
        if result.waiting:
            key = next(iter(result.waiting.questions))
            raise BadInput(f"steps.{timed.index}.inputs: {key} has no formula, so give its total")
        exchanges.append(PlayedStep(timed, situation, act, result))
        creatures = result.creatures
    rolled = sum(len(faces) for step in exchanges for faces in step.result.faces.values())
    return Run(
        scenario.rulebook,
        exchanges,
        creatures,
        scenario.situation.rulings,
        scripted.used if scripted else rolled,
        list(dict.fromkeys(_slips_in(exchanges))),
    )


def _slips_in(exchanges: list[PlayedStep]) -> Iterator[str]:
    """A refused step uses none of its inputs, and says so itself."""
    for played in (played for played in exchanges if not played.result.refused):
        inputs, field = played.timed.step.inputs, f"steps.{played.timed.index}"
        slips = [*unused_keys(inputs)] if played.timed.written else []
        slips += slips_in_inputs(inputs.overrides, played.result)
        yield from (f"{field}: {slip}" for slip in slips)


def _act_of(timed: TimedStep, situation: Situation) -> Act:
    act = timed.step.act_in(situation)
    if not (reports.is_repositioning(act) or reports.is_observed(act)):
        for before, after in pairwise(act.path):
            if steps_between(before, after) > 1:
                cause = (
                    f"{list(after.at)} is not next to {list(before.at)}; list each square entered"
                )
                raise BadInput(f"steps.{timed.index}.path: {cause}")
    return act


def odds(
    scenario: Scenario, watch: Callable[[int, int], None] | None = None
) -> dict[str, dict[str, Fraction]]:
    """For each creature, the chance of each condition at the end."""
    rulebook, start = scenario.rulebook, scenario.situation
    budget = Budget(most_runs=MOST_RUNS, watch=watch)
    forecast = Forecast(rulebook, start.creatures, scenario.standing, budget)
    try:
        for timed in _timed_steps(scenario):
            forecast.add(timed.moment, partial(_act_of, timed))
    except NoOdds as cause:
        raise BadInput(f"steps.{timed.index}: no exact odds: {cause}") from None
    chances = {c.id: defaultdict[str, Fraction](Fraction) for c in scenario.situation.creatures}
    for ending in forecast.endings:
        for creature in ending.creatures:
            for condition in conditions_shown(rulebook, creature, start.rulings):
                chances[creature.id][condition] += ending.chance
    return {id: dict(sorted(own.items())) for id, own in chances.items()}
