"""What a small fight tells the table: a card's lines and rolls, its questions, and the buttons."""

from dataclasses import replace

from overbear_bridge.scenario import running
from overbear_bridge.scenario.loading import scenario_from
from overbear_bridge.wording.audience import Audience
from overbear_bridge.wording.language import spoken
from overbear_rules.api import Inputs, ScriptedDice, menu, resolve
from overbear_rules.model.words import Words
from tests.rules.table import file_of, situation_of
from tests.support.rulebook import RULEBOOK


def in_words(words):
    return words and spoken(Audience.all_knowing().hears(words))


def _keys_in(value):
    if not isinstance(value, Words):
        return set()
    return {value.key}.union(*map(_keys_in, value.values.values()))


def run_of(creatures, *steps, dice=(), rulebook=RULEBOOK, **fields):
    """It fails unless every die is used."""
    file = file_of(creatures, *steps, dice=list(dice), **fields)
    run = running.play(scenario_from(file, rulebook=rulebook))
    assert run.dice_used == len(dice)
    return run


class Card:
    """The last of some steps. It fails unless every die is used and no step is refused."""

    def __init__(self, creatures, *steps, **fields):
        run = run_of(creatures, *steps, **fields)
        assert [step.result.refused for step in run.exchanges if step.result.refused] == []
        self.result = result = run.exchanges[-1].result
        self.outcome, self.success = in_words(result.outcome.words), result.outcome.success
        self.lines = [in_words(entry.text) for entry in result.entries if entry.is_worth_telling]
        self.rolls = {roll.key: roll for entry in result.entries for roll in entry.rolls}
        self.says = _keys_in(result.outcome.words).union(
            *(_keys_in(e.text) for e in result.entries)
        )
        """The key of each sentence in it."""
        self.uncounted = [name for _, name in result.uncounted]

    def sides(self, key):
        """How many sides each die of a roll has."""
        return [sides for sides, _ in self.rolls[key].dice]

    def creature(self, id):
        return next(creature for creature in self.result.creatures if creature.id == id)


def refusal(creatures, *steps, **fields):
    """Why the last of some steps is refused."""
    return in_words(run_of(creatures, *steps, **fields).exchanges[-1].result.refused.reason)


def situation_after(creatures, *steps, **fields):
    """It is still the turn of the last step's actor."""
    run = run_of(creatures, *steps, **fields)
    assert not any(step.result.refused for step in run.exchanges)
    return replace(run.exchanges[-1].situation, creatures=run.creatures)


def first_pause(creatures, step, dice=(), **fields):
    """The result of a step, up to the first question that `answers` do not settle."""
    scenario = scenario_from(file_of(creatures, step, **fields))
    act, inputs = scenario.steps[0].act_in(scenario.situation), Inputs(standing=scenario.standing)
    return resolve(RULEBOOK, scenario.situation, act, inputs, ScriptedDice(list(dice)))


def topics_asked(creatures, step, **fields):
    return [
        question.topic for question in first_pause(creatures, step, **fields).questions.values()
    ]


def buttons(creatures, **fields):
    """By key, Ann's buttons in her own turn: what each of their ways says, and its options."""
    fields["state"] = {"turn": "ann"} | fields.get("state", {})
    return {
        offer.maneuver.key: {in_words(way.variant): way.act.options for way in offer.ways}
        for offer in menu(RULEBOOK, situation_of(creatures, **fields), "ann").offers
    }
