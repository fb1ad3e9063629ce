"""Playing a scenario, and weighing one."""

import os
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from itertools import pairwise

from overbear_rules.combat.acts import perform
from overbear_rules.combat.book import SEEN
from overbear_rules.combat.clock import time_passes
from overbear_rules.engine.inputs import DiceError, DiceSource, Inputs, ScriptedDice, SeededDice
from overbear_rules.engine.play import Played
from overbear_rules.engine.weigh import Ending, NoOdds, Scales, merged
from overbear_rules.exchange import conditions_shown, resolve
from overbear_rules.model.creature import Creature
from overbear_rules.model.rulings import Rulings
from overbear_rules.model.situation import ROUND_SECONDS, Act, Situation

from ..errors import BadInput
from .loading import Scenario
from .steps import ROUND, Step

MOST_RUNS = 200_000


@dataclass(frozen=True, slots=True)
class Beat:
    """One exchange of a scenario: a step, or the turn of time that comes before it."""

    index: int
    moment: Situation
    """Its creatures are not yet known."""
    step: Step
    written: bool


def _beats(scenario: Scenario) -> Iterator[Beat]:
    moment = scenario.situation

    def time(act: Act) -> Step:
        return Step(act, [], Inputs(unattended=True), same_turn=True)

    for index, step in enumerate(scenario.steps):
        if step.act.verb == ROUND:
            new_round = time_passes(ended=moment.turn, new_round=True)
            moment = replace(
                moment, turn=None, surprise_round=False, now=moment.now + ROUND_SECONDS
            )
            yield Beat(index, moment, replace(step, act=new_round), written=True)
            continue
        if step.act.actor != moment.turn and not step.same_turn and moment.in_combat:
            new_turn = time_passes(ended=moment.turn, began=step.act.actor)
            moment = replace(moment, turn=step.act.actor)
            yield Beat(
                index,
                moment,
                replace(time(new_turn), inputs=replace(step.inputs, edits={})),
                written=False,
            )
        yield Beat(index, moment, step, written=True)


@dataclass(frozen=True, slots=True)
class Told:
    beat: Beat
    situation: Situation
    act: Act
    played: Played


@dataclass(frozen=True, slots=True)
class Result:
    exchanges: list[Told]
    creatures: tuple[Creature, ...]
    rulings: Rulings
    dice_used: int


def play(scenario: Scenario) -> Result:
    scripted = None if scenario.dice is None else ScriptedDice(scenario.dice)
    creatures, exchanges = scenario.situation.creatures, []
    for beat in _beats(scenario):
        situation = replace(beat.moment, creatures=creatures)
        act = _act_of(beat, situation)
        dice: DiceSource = scripted or SeededDice(os.urandom(16))
        try:
            played = resolve(
                situation, act, replace(beat.step.inputs, standing=scenario.standing), dice
            )
        except DiceError as error:
            raise BadInput(f"dice: in steps.{beat.index}, {error}") from error
        if played.waiting:
            key = next(iter(played.waiting.questions))
            raise BadInput(f"steps.{beat.index}.inputs: {key} has no formula, so give its total")
        exchanges.append(Told(beat, situation, act, played))
        creatures = played.creatures
    rolled = sum(len(faces) for told in exchanges for faces in told.played.faces.values())
    return Result(
        exchanges, creatures, scenario.situation.rulings, scripted.used if scripted else rolled
    )


def _act_of(beat: Beat, situation: Situation) -> Act:
    act = beat.step.act_in(situation)
    if act.options.get("mode") != "forced" and not act.options.get(SEEN.name):
        for before, after in pairwise(position.at for position in act.path):
            if max(abs(after[0] - before[0]), abs(after[1] - before[1])) > 1:
                cause = f"{list(after)} is not next to {list(before)}; list each square entered"
                raise BadInput(f"steps.{beat.index}.path: {cause}")
    return act


def odds(scenario: Scenario) -> dict[str, dict[str, Fraction]]:
    """For each creature, the chance of each condition at the end."""
    scales = Scales(scenario.standing, MOST_RUNS)
    endings = [Ending(Fraction(1), scenario.situation.creatures, {})]
    try:
        for beat in _beats(scenario):
            endings = merged(
                after for before in endings for after in _weighed(scales, beat, before)
            )
    except NoOdds:
        cause = "too many ways for it to go, or a damage formula that is not known"
        raise BadInput(f"steps.{beat.index}: no exact odds: {cause}") from None
    chances = {c.id: defaultdict[str, Fraction](Fraction) for c in scenario.situation.creatures}
    for ending in endings:
        for creature in ending.creatures:
            for condition in conditions_shown(creature, scenario.situation.rulings):
                chances[creature.id][condition] += ending.chance
    return {id: dict(sorted(own.items())) for id, own in chances.items()}


def _weighed(scales: Scales, beat: Beat, before: Ending) -> Iterator[Ending]:
    act = _act_of(beat, replace(beat.moment, creatures=before.creatures))
    return scales.weigh(partial(perform, act=act), beat.moment, before)
