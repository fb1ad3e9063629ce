"""Trample and the specialists' feats at the table: from a drag or a button to a card, and back."""

import json

import pytest

from overbear_bridge.scenario.loading import scenario_from
from overbear_bridge.scenario.running import play
from tests.bridge.handlers.sheet_rolls.rolling import hit, roll
from tests.support import sheets
from tests.support.previewing import preview
from tests.support.sheet_builder import edited, feat, natural, sheet


def monster(name, size, *items, hp=100, kind="animal", **fields):
    """Strength 30 and 11 Hit Dice, with AC 15 and a speed of 30."""
    body = sheet(name, *items, kind=kind, size=size, strength=30, base_attack=8, **fields)
    numbers = {
        "attributes.hp": {"value": hp, "max": hp, "temp": 0, "nonlethal": 0},
        "attributes.hd.total": 11,
    }
    return edited(body, numbers | {"attributes.ac.normal.total": 15, "attributes.conditions": {}})


def elephant(hp=100):
    """Its trample is the SRD's: 2d8+15, at DC 25."""
    return monster("Elephant", "huge", natural("Slam", "2d6"), hp=hp)


@pytest.fixture
def t(bare):
    """The elephant fills (0, 4) to (2, 6). Alice's swordsman, with 40 hit points, is east of it."""
    bare.add("elephant", elephant(), (0, 4))
    bare.add("fighter", sheets.fighter("Longsword"), (4, 5), owner="alice")
    bare.dice = {"save$": 2, "attack$": 15, "trampled.*damage$": 3, "damage$": 2}
    return bare


def stampede(t, to=(6, 4)):
    t.connect().fight("elephant", "fighter")
    exchange = t.move("elephant", to)
    t.answer("Trample")
    return exchange


def test_a_drag_asks_its_owner_and_then_the_victim(t):
    exchange = stampede(t)
    assert "Reflex save for half" in json.dumps(t.prompts("alice"))
    t.answer("Reflex save", "alice")
    assert (t.hp("fighter"), t.at("elephant"), t.prompts()) == (19, (6, 4), [])
    t.about(exchange, "undo")
    assert (t.hp("fighter"), t.at("elephant")) == (40, (6, 4))


def test_a_trampler_that_is_stopped_is_put_back_and_an_override_sends_it_on(t):
    """The sword deals 2d4+3."""
    t.add("elephant", elephant(hp=5), (0, 4))
    exchange = stampede(t)
    t.answer("Attack", "alice")
    assert (t.hp("elephant"), t.at("elephant"), t.hp("fighter")) == (-2, (1, 4), 40)
    t.about(exchange, "override", inputs={"move/aoo:fighter/attack": {"force": False}})
    assert (t.hp("elephant"), t.at("elephant"), t.hp("fighter")) == (5, (6, 4), 19)


def test_an_aoo_from_the_sheet_is_told_of_its_penalty_and_gives_up_the_save(t):
    t.dice["save$"] = 20
    stampede(t)
    assert "-4 on the attack roll" in json.dumps(t.prompts("alice"))
    roll(t, item="weapon:Longsword", at=("elephant",))
    hit(t, 6, target="elephant")
    assert (t.hp("elephant"), t.hp("fighter")) == (94, 19)


@pytest.mark.parametrize("time_is_up", [lambda t: t.wait(21), lambda t: t.end_combat()])
def test_a_victim_that_does_not_answer_in_time_saves(t, time_is_up):
    t.connect().rule(countdown="20")
    stampede(t)
    time_is_up(t)
    assert t.hp("fighter") == 19


def test_a_late_answer_lands_after_its_turn_and_a_restart(t):
    stampede(t)
    t.next_turn()
    t.connect().answer("Reflex save", "alice")
    assert (t.hp("fighter"), t.at("elephant")) == (19, (6, 4))


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda t: t.delete("fighter"),
        lambda t: t.delete("elephant"),
        lambda t: t.set_condition("fighter", "dead"),
        lambda t: t.set_condition("elephant", "dead"),
    ],
)
def test_the_victims_question_does_not_outlive_its_cause(t, meanwhile):
    stampede(t)
    meanwhile(t)
    assert t.prompts() == []
    assert "fighter" not in t.tokens or t.hp("fighter") == 40


def test_key_presses_are_one_trample(t):
    t.connect().fight("elephant", "fighter")
    for x in range(1, 7):
        t.move("elephant", (x, 4), method="keyboard")
    t.answer("Trample")
    t.answer("Reflex save", "alice")
    assert (t.hp("fighter"), t.at("elephant"), t.prompts()) == (19, (6, 4), [])


def test_the_gm_corrects_its_numbers_and_a_hydras_heads(t):
    t.add("hydra", monster("Hydra", "huge", natural("Bite", "1d10"), kind="magicalBeast"), (20, 20))
    t.connect().correct("elephant", **{"trample attack.damage": "1d4"})
    stampede(t)
    t.answer("Reflex save", "alice")
    assert t.hp("fighter") == 37
    t.correct("hydra", **{"many heads.heads": "7"})
    assert t.creature("hydra").stats.particulars == (("many heads.heads", "7"),)


def trait(name):
    return feat(name, featType="trait")


def pressing(verb):
    return lambda t: t.does("brute", verb, "fighter")


def running_off(t):
    return t.move("brute", (9, 5))


def charging(t):
    t.does("brute", "declare", mode="charge")
    return t.move("brute", (5, 6))


CLAWS = natural("Claw", "1d4"), natural("Rake", "1d4")
SLAM = natural("Slam", "1d8")


@pytest.mark.parametrize(
    ("brute", "feats", "start", "answer", "key"),
    [
        (elephant(), (), pressing("trample"), "Reflex", "trampled:fighter/save"),
        (monster("Cat", "lg", *CLAWS, trait("Pounce")), (), pressing("pounce"), "", "/3/attack"),
        (
            monster("Rhinoceros", "lg", natural("Gore", "2d6")),
            (),
            pressing("powerful-charge"),
            "",
            "/attack",
        ),
        (
            monster("Ogre", "lg", SLAM, feat("Awesome Blow")),
            (),
            pressing("awesome-blow"),
            "West",
            "/save",
        ),
        (
            monster("Golem", "lg", SLAM, trait("Push")),
            (),
            pressing("bull-rush"),
            "Push 5",
            "/check:brute",
        ),
        (sheets.orc(), ("Stand Still",), running_off, "Stand Still", "/save"),
        (sheets.orc(), ("Hold the Line",), charging, "Attack", "end-of-charge/aoo:fighter/attack"),
    ],
)
def test_each_is_undone_overridden_and_copied_as_a_scenario(bare, brute, feats, start, answer, key):
    t = bare
    tough = edited(
        sheets.fighter("Longsword", *feats), {"attributes.hp.value": 99, "attributes.hp.max": 99}
    )
    t.add("fighter", tough, (4, 5), owner="alice")
    t.add("brute", brute, (5, 8) if start is charging else (5, 5))
    t.dice = {"save$": 2, "attack$": 15, "damage$": 2, "check:brute": 18, "check:": 2}
    t.connect().fight("brute", "fighter")

    def state():
        return t.hp("brute"), t.hp("fighter"), t.at("fighter"), t.conditions("fighter")

    before, exchange = state(), start(t)
    while t.questions():
        t.answer(answer)
    after = state(), t.at("brute")
    steps = t.about(exchange, "review")["review"]["steps"]
    (roll,) = (step["key"] for step in steps if step["key"].endswith(key))

    t.about(exchange, "override", inputs={roll: {"force": key.endswith("save")}})
    while t.questions():
        t.ask(t.questions()[0]["groups"][0]["buttons"][-1]["request"])
    assert (state(), t.at("brute")) != after
    fresh = play(scenario_from(json.loads(t.about(exchange, "scenario")["clipboard"])))
    assert {c.id: (c.health.hp, c.position.at) for c in fresh.creatures} == {
        name: (t.hp(name), t.at(name)) for name in ("brute", "fighter")
    }
    t.about(exchange, "undo")
    assert state() == before


def test_the_preview_of_a_trample_shows_who_may_strike(t):
    t.connect().fight("elephant", "fighter")
    shown = preview(t, "elephant", (6, 4), by="gm")
    assert [each["text"] for each in shown["provocations"]] == ["Fighter may strike"]
