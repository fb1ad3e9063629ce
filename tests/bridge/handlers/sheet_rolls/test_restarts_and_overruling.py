"""A sheet's AoO through a restart, an undo, an override and a replay."""

import json

import pytest

from overbear_bridge.scenario.loading import scenario_from
from overbear_bridge.scenario.results import results
from overbear_bridge.scenario.running import play
from tests.bridge.handlers.sheet_rolls.rolling import (
    OPEN,
    aoos_used,
    hit,
    override,
    report,
    roll,
    run,
    story,
    wound,
)


@pytest.mark.parametrize("after", range(1, 4), ids=["opened", "rolled", "reported"])
def test_a_restart_in_between_loses_nothing(t, after):
    run(t)
    steps = [
        lambda: t.answer(OPEN, "alice", group=1),
        lambda: roll(t),
        lambda: report(t, hit=True, hurts=True),
        lambda: wound(t, "orc", 23),
    ]
    steps.insert(after, t.connect)
    for step in steps:
        step()
    assert (t.hp("orc"), t.at("orc"), aoos_used(t), t.prompts()) == (-3, (7, 5), 1, [])


def test_a_blow_that_was_applied_while_the_daemon_was_down_is_found_in_the_snapshot(t):
    exchange = run(t)
    roll(t)
    t.attributes("orc")["hp"]["value"] = -3
    t.connect()
    assert (t.at("orc"), aoos_used(t), t.prompts()) == ((6, 5), 1, [])
    assert "Fighter hits Orc" in story(t, exchange)


def test_undo_gives_back_the_aoo_and_the_move_and_leaves_d35es_damage(t):
    exchange = run(t)
    roll(t)
    hit(t, 23)
    assert t.about(exchange, "undo")["refusal"] is None
    assert (t.hp("orc"), t.at("orc"), aoos_used(t)) == (-3, (10, 5), 0)
    assert t.conditions("orc") == {"dying", "unconscious", "helpless"}


@pytest.mark.parametrize(
    ("answer", "square", "used"), [("pass", (10, 5), 0), ("attack@1:orc", (7, 5), 1)]
)
def test_an_override_of_the_answer_neither_heals_nor_strikes_again(t, answer, square, used):
    exchange = run(t)
    roll(t)
    hit(t, 23)
    override(t, exchange, answer)
    assert (t.hp("orc"), t.at("orc"), aoos_used(t)) == (-3, square, used)


@pytest.mark.parametrize("damage", [None, 0, 7, 23])
def test_its_scenario_replays_to_the_same_result(t, damage):
    exchange = run(t)
    roll(t)
    if damage is None:
        report(t, hit=False)
    else:
        hit(t, damage)
    played = play(scenario_from(json.loads(t.about(exchange, "scenario")["clipboard"])))
    orc = results(played)["creatures"]["orc"]
    assert (orc["hp"], tuple(orc["at"])) == (20 - (damage or 0), t.at("orc"))
    assert played.dice_used == 0
