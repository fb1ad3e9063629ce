"""Undo, replay, overrides and copied scenarios, over random exchanges of every maneuver."""

import json
from dataclasses import replace
from random import Random

from overbear_bridge.scenario import running
from overbear_bridge.scenario.loading import scenario_from
from overbear_bridge.scenario.writing import scenario_of
from overbear_rules.api import resolve
from overbear_rules.engine.fight import Fight
from overbear_rules.engine.inputs import Inputs, ScriptedDice, StepInput
from overbear_rules.engine.state import apply, creatures_of
from overbear_rules.model.changes import SetCondition, Wound, differences, net, undoing
from overbear_rules.model.conditions import Condition
from overbear_rules.model.modifiers import Modifier
from overbear_rules.model.situation import Act
from tests.rules.skirmish import SHARES_THE_FIGHTS, every_exchange, to_its_end
from tests.rules.table import brawler, fighter, situation_of
from tests.support.rulebook import RULEBOOK

pytestmark = SHARES_THE_FIGHTS


def eventful():
    return [exchange for exchange in every_exchange() if exchange.played.faces]


def after(situation, creatures, changes):
    fight = Fight(RULEBOOK, replace(situation, creatures=creatures))
    for change in changes:
        apply(fight, change)
    return creatures_of(fight)


def unordered(creatures):
    """The order in which a creature lists its items means nothing."""
    return [replace(c, items=frozenset(c.items)) for c in creatures]


def test_undoing_restores_the_state():
    for exchange in every_exchange():
        situation, played = exchange.situation, exchange.played
        restored = after(situation, played.creatures, undoing(played.changes))
        assert unordered(restored) == unordered(situation.creatures), exchange


def test_the_net_changes_and_the_differences_have_the_same_effect():
    for exchange in every_exchange():
        situation, played = exchange.situation, exchange.played
        pairs = zip(situation.creatures, played.creatures, strict=True)
        found = [edit for pair in pairs for edit in differences(*pair)]
        for changes in (net(played.changes), found):
            assert unordered(after(situation, situation.creatures, changes)) == unordered(
                played.creatures
            ), exchange
        assert net([*played.changes, *undoing(played.changes)]) == []


def test_undoing_a_wound_keeps_the_healing_since():
    """30 hp, 12 lost, 5 healed: giving the 12 back stops at the maximum; giving 4 back is 27."""
    situation = situation_of({"ann": fighter(hp=23, max_hp=30)})
    for lost, restored in ((12, 30), (4, 27)):
        (ann,) = after(situation, situation.creatures, undoing([Wound("ann", hp=-lost)]))
        assert ann.health.hp == restored


def test_a_replay_is_identical_and_each_pause_is_a_prefix():
    for exchange in eventful():
        played = exchange.played
        again = resolve(RULEBOOK, exchange.situation, exchange.act, exchange.inputs, exchange.dice)
        assert (again.changes, again.faces) == (played.changes, played.faces), exchange
        for pause in exchange.pauses:
            assert pause.changes == played.changes[: len(pause.changes)], exchange


def test_an_override_that_changes_nothing_changes_nothing():
    for exchange in eventful()[::3]:
        played = exchange.played
        same = {key: StepInput(faces=tuple(faces)) for key, faces in played.faces.items()}
        same |= {e.key: StepInput(answer=e.answer) for e in played.entries if e.question}
        inputs = replace(exchange.inputs, overrides=same)
        again = resolve(RULEBOOK, exchange.situation, exchange.act, inputs, exchange.dice)
        assert again.changes == played.changes, exchange


def meddled_with(random, exchange):
    """The same exchange, with an override, and with an edit made during a pause."""
    entries = exchange.played.entries
    roll = random.choice([roll for entry in entries for roll in entry.rolls])
    said = [
        StepInput(add=(Modifier("mud", -3, typed=True),)),
        StepInput(strike=tuple(part.label for part in roll.parts[:1])),
        StepInput(force=random.random() < 0.5),
        StepInput(rerolls=1),
        StepInput(faces=tuple(faces for faces, _ in roll.dice)),
        StepInput(total=random.randint(1, 30)),
    ]
    overrides, edits = {roll.key: random.choice(said)}, {}
    for entry in (entry for entry in entries if entry.question and entry.question.options):
        if random.random() < 0.3:
            overrides[entry.key] = StepInput(answer=random.choice(entry.question.options).id)
    for pause in exchange.pauses[:1]:
        who = random.choice(exchange.situation.creatures).id
        condition = random.choice([Condition.PRONE, Condition.STUNNED, Condition.SHAKEN])
        edits[pause.waiting_at] = (SetCondition(who, condition, True), Wound(who, hp=-1))
    inputs = replace(exchange.inputs, overrides=overrides, edits=edits)
    return to_its_end(random, exchange.situation, exchange.act, inputs, exchange.dice)


def visible(creatures):
    return [
        (
            (c.health, c.position.at, c.position.elevation, c.position.footing.kind),
            (c.conditions, len(c.holds), sorted(mark.kind for mark in c.marks)),
            sorted((item.name, item.place, item.damage) for item in c.items),
        )
        for c in creatures
    ]


def test_a_copied_scenario_reaches_the_same_result():
    random = Random(1)
    for plain in eventful()[::3]:
        exchange = meddled_with(random, plain) if random.random() < 0.7 else plain
        names = {creature.id: "Dire Wolf" for creature in exchange.situation.creatures}
        text = scenario_of(
            RULEBOOK, exchange.situation, exchange.act, exchange.inputs, exchange.played, names
        )
        assert "Token" not in text
        result = running.play(scenario_from(json.loads(text) | {"dice": []}))
        assert visible(result.creatures) == visible(exchange.played.creatures), exchange


def test_a_copied_scenario_keeps_a_total_that_was_entered_after_a_tie():
    """Both roll 10 at +2. Ann then enters 30 against Bob's 15, and Bob falls."""
    situation, act = situation_of({"ann": brawler(), "bob": brawler(1)}), Act("trip", "ann", "bob")
    inputs = Inputs(given={"trip/check:ann/tie-1": StepInput(total=30)})
    played = resolve(RULEBOOK, situation, act, inputs, ScriptedDice([15, 10, 10, 1, 15]))
    file = json.loads(
        scenario_of(RULEBOOK, situation, act, inputs, played, {"ann": "a", "bob": "b"})
    )
    entries = running.play(scenario_from(file | {"dice": []})).exchanges[-1].result.entries
    totals = [roll.total for entry in entries for roll in entry.rolls if "check" in roll.key]
    assert totals == [12, 12, 30, 17]


def test_a_standing_answer_can_be_overridden_with_a_later_square():
    """Bob's blow (20, unconfirmed, 8+2) fells Ann on the first square, or on the third."""
    situation = situation_of({"ann": fighter(0, 0, hp=5), "bob": fighter(1, 1)})
    start = situation.creatures[0].position
    act = Act("move", "ann", path=tuple(replace(start, at=(x, 0)) for x in (1, 2, 3)))
    standing = Inputs(standing={"bob": {"aoo": "attack"}})
    later = replace(standing, overrides={"move/aoo:bob": StepInput(answer="attack@2:ann")})
    for inputs, square in ((standing, (0, 0)), (later, (2, 0))):
        played = resolve(RULEBOOK, situation, act, inputs, ScriptedDice([20, 1, 8]))
        assert played.creatures[0].position.at == square


def test_an_edit_during_the_wait_withdraws_a_prompt_that_is_no_longer_legal():
    situation = situation_of({"ann": fighter(), "bob": fighter(1)})
    act = Act("provoke", "ann")
    paused = resolve(RULEBOOK, situation, act, Inputs(), ScriptedDice([]))
    assert list(paused.waiting.questions) == ["provoke/aoo:bob"]
    edits = {paused.waiting_at: (SetCondition("bob", Condition.STUNNED, True),)}
    assert resolve(RULEBOOK, situation, act, Inputs(edits=edits), ScriptedDice([])).waiting is None
