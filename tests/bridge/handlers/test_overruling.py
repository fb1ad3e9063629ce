"""The GM's last word."""

import json

import pytest
from msgspec import to_builtins

from overbear_bridge.exchanges import replay
from overbear_bridge.scenario.loading import scenario_from
from overbear_bridge.scenario.results import results
from overbear_bridge.scenario.running import play
from tests.support import sheets

WINS = {"touch$": 15, "check:fighter": 20, "check:": 1}
BACKFIRES = {"touch$": 15, "counter/check:wolf": 20, "counter/check:": 1, "check:": 10}
"""13 against 16, and then the wolf's counter-trip succeeds."""


def backfired(t):
    t.dice = BACKFIRES
    exchange = t.does("fighter", "trip", "wolf")
    t.answer("Counter-trip")
    t.answer("Keep hold")
    return exchange


def wounded(t, damage):
    """By the orc's longsword, which adds 3."""
    t.dice = {"attack$": 18, "damage$": damage - 3}
    return t.does("orc", "attack", "wolf")


def test_a_review_shows_what_would_change_and_changes_nothing(t):
    exchange, mud = backfired(t), {"trip/check:wolf": {"add": [{"label": "mud", "value": -4}]}}
    before = t.state()

    review = t.about(exchange, "review", inputs=mud)["review"]

    assert sorted(review["changes"]) == ["Fighter is no longer prone.", "Wolf becomes prone."]
    assert review["outcome"] == "Wolf falls prone."
    assert t.state() == before


@pytest.mark.parametrize(
    "inputs",
    [
        {"trip/check:wolf": {"add": [{"label": "mud", "value": -4}]}},
        {"trip/check:wolf": {"strike": ["legs"]}},
        {"trip/check:fighter": {"faces": [14]}},
        {"trip/check:fighter": {"force": True}},
        {"trip/check:wolf": {"force": False}},
    ],
)
def test_a_failed_trip_is_overridden_into_a_success(t, inputs):
    exchange = backfired(t)
    t.connect().about(exchange, "override", inputs=inputs)

    assert (t.conditions("fighter"), t.conditions("wolf")) == (set(), {"prone"})
    assert (t.cards[exchange]["tags"], len(t.cards)) == (["Overridden"], 1)


def test_a_reroll_is_the_same_in_the_preview_and_when_applied(t):
    exchange, inputs = backfired(t), {"trip/touch": {"rerolls": 3}}
    preview = t.about(exchange, "review", inputs=inputs)["review"]["steps"][0]["roll"]["dice"]
    t.about(exchange, "override", inputs=inputs)
    assert t.gm_card(exchange)["entries"][0]["rolls"][0]["dice"] == preview


def test_an_answer_can_be_changed_and_new_prompts_are_asked(t):
    t.dice = BACKFIRES
    exchange = t.does("fighter", "trip", "wolf")
    t.answer("No counter")
    t.about(exchange, "override", inputs={"trip/counter_trip:wolf": {"answer": "yes"}})
    t.answer("Keep hold", by="alice")
    assert t.conditions("fighter") == {"prone"}


def test_a_face_that_the_die_lacks_is_refused(t):
    exchange = backfired(t)
    reply = t.about(exchange, "override", inputs={"trip/touch": {"faces": [21]}})
    assert reply["refusal"] == "That die has no such face."
    assert t.cards[exchange]["tags"] == []


def test_undo_keeps_the_healing_in_between(t):
    t.set_hp("wolf", 9)
    exchange = wounded(t, 7)
    t.set_hp("wolf", 4)
    t.about(exchange, "undo")
    assert (t.hp("wolf"), t.cards[exchange]["state"]) == (11, "undone")
    assert t.about(exchange, "undo")["refusal"] == "That has been undone."


def test_undo_reverses_d35es_side_effects_too(t):
    t.confirming = False
    exchange = wounded(t, 5)
    (pending,) = t.table.world.outbox.pending.values()
    confirmation = t.apply(to_builtins(pending.batch))
    t.attributes("wolf")["conditions"]["staggered"] = True
    confirmation["written"][0]["conditions"] = {"staggered": True}
    t.confirming = True
    t.send(confirmation | {"tokens": t.sync("wolf")["tokens"]})

    t.about(exchange, "undo")
    assert t.conditions("wolf") == set()


def test_damage_that_foundry_rejected_is_reported_and_not_given_back(t):
    t.set_hp("wolf", 8)
    t.confirming = False
    exchange = wounded(t, 5)
    (pending,) = t.table.world.outbox.pending.values()
    (write,) = pending.batch.writes
    t.confirming = True
    written = [{"id": write.id, "error": "No permission"}]
    t.send(
        {
            "type": "confirm",
            "batch": pending.batch.id,
            "written": written,
            "tokens": t.sync("wolf")["tokens"],
        }
    )

    assert t.notices[f"rejected:{write.id}"]["panel"]["lines"][0]["text"] == "Wolf: No permission"
    t.about(exchange, "undo")
    assert t.hp("wolf") == 8


def test_undo_names_what_built_on_it_and_offers_to_undo_both(t):
    t.dice = WINS
    trip = t.does("fighter", "trip", "wolf")
    wounded(t, 6)

    panel = t.about(trip, "undo")["panel"]
    assert [line["text"] for line in panel["lines"]] == ["Attack: Orc → Wolf"]
    assert t.conditions("wolf") == {"prone"}
    reply = t.about(trip, "override", inputs={"trip/touch": {"force": False}})
    assert reply["refusal"] == "Later acts built on this one."

    t.press(panel["buttons"], "Undo them all")
    assert (t.conditions("wolf"), t.hp("wolf")) == (set(), 13)


def test_an_override_that_was_built_on_offers_to_undo_the_rest_and_apply_itself(t):
    t.dice = WINS
    trip = t.does("fighter", "trip", "wolf")
    wounded(t, 6)
    panel = t.about(trip, "override", inputs={"trip/touch": {"force": False}})["panel"]

    t.press(panel["buttons"], "Undo them, and override this one")
    assert (t.conditions("wolf"), t.hp("wolf")) == (set(), 13)
    assert [card["state"] for card in t.cards.values()] == ["done", "undone"]


def test_an_action_spent_rounds_ago_binds_nothing(t):
    t.fight("fighter", "orc")
    t.dice = {"touch$": 1}
    first = t.does("fighter", "trip", "wolf")
    t.next_turn(2)
    t.does("fighter", "trip", "orc")
    assert t.about(first, "undo")["refusal"] is None


def test_undoing_an_aoo_returns_it_and_the_runner(t):
    t.fight("wolf", "fighter")
    t.dice = WINS
    exchange = t.move("wolf", (5, 0))
    t.answer("Trip", by="alice")
    assert t.at("wolf") == (5, 4)

    t.about(exchange, "undo")
    assert (t.at("wolf"), t.conditions("wolf")) == ((5, 0), set())
    assert t.hud("fighter")["lines"][-1] == "AoOs left: 1"


def test_once_the_rules_play_it_differently_it_can_only_be_undone(t, monkeypatch):
    t.dice = WINS
    exchange = t.does("fighter", "trip", "wolf")
    monkeypatch.setattr(replay, "SeededDice", lambda _: lambda *_: 2)

    assert "can be undone" in t.connect().about(exchange, "review")["refusal"]
    t.about(exchange, "undo")
    assert t.conditions("wolf") == set()


@pytest.mark.parametrize(
    ("setting", "held"), [("never", []), ("players", ["fighter"]), ("all", ["fighter", "wolf"])]
)
def test_whose_results_are_held(t, setting, held):
    t.rule(hold=setting)
    t.dice = {"touch$": 1, "check:wolf": 1, "check:": 20}
    for actor, verb in (("fighter", "trip"), ("wolf", "free-trip")):
        exchange = t.does(actor, verb, "orc")
        assert (t.cards[exchange]["state"] == "held") == (actor in held)
        t.about(exchange, "undo")


def test_a_held_result_shows_nothing_until_it_lands(t):
    t.rule(hold="players")
    t.dice = WINS
    exchange = t.does("fighter", "trip", "wolf", by="alice")
    assert (t.conditions("wolf"), t.cards[exchange]["entries"]) == (set(), [])
    assert t.connect().about(exchange, "review")["review"]["changes"] == ["Wolf becomes prone."]

    t.press(t.prompts()[0]["buttons"], "Apply")
    assert (t.conditions("wolf"), t.cards[exchange]["outcome"]) == ({"prone"}, "Wolf falls prone.")
    assert t.cards[exchange]["tags"] == []


def test_a_player_can_ask_for_a_refused_act_to_be_allowed(t):
    t.fight("fighter", "orc")
    t.dice = {"touch$": 1}
    t.does("fighter", "trip", "wolf", by="alice")
    t.dice = WINS
    refusal = t.act("fighter", "trip", "wolf", by="alice")

    t.press(refusal["panel"]["buttons"], "Ask the GM", by="alice")
    assert t.conditions("wolf") == set()
    exchange = t.press(t.notices["plea:fighter"]["panel"]["buttons"], "Allow anyway")["exchange"]
    assert (t.conditions("wolf"), t.cards[exchange]["tags"]) == ({"prone"}, ["Allowed by the GM"])


def test_a_player_enters_a_real_die_and_then_a_sheets_total(t):
    t.correct("fighter", by="alice", own_dice="yes")
    t.dice = {"check:wolf": 12}
    exchange = t.does("fighter", "trip", "wolf", by="alice")

    for typed in (
        "21",
        "5",
        "10=19",
    ):  # The wolf has 12 + 6, which the fighter's own +3 would lose to.
        t.ask(t.questions("alice")[0]["number"]["request"] | {"answer": typed}, by="alice")

    touch, check = (entry["rolls"][0] for entry in t.cards[exchange]["entries"])
    assert (touch["total"], check["total"], check["entered"]) == (12, 19, True)
    assert (t.conditions("wolf"), t.cards[exchange]["tags"]) == ({"prone"}, ["Own dice"])


def test_a_formula_that_cannot_be_read_is_asked_for(t):
    t.tokens["wolf"]["sheet"]["items"][0]["system"]["damage"]["parts"][0][0] = "@mystery(3)d6"
    t.edited("wolf")
    t.correct("wolf", free_trip="no")
    t.dice = {"attack$": 18}
    t.does("wolf", "attack", "orc")
    t.ask(t.questions()[0]["number"]["request"] | {"answer": "9"})
    assert t.hp("orc") == 11


def test_a_card_is_copied_as_a_scenario_with_the_same_result(t):
    exchange = backfired(t)
    file = json.loads(t.about(exchange, "scenario")["clipboard"])
    creatures = results(play(scenario_from(file)))["creatures"]
    assert (creatures["fighter"]["conditions"], creatures["wolf"]["conditions"]) == (["prone"], [])


def fields(reply):
    return {f["name"]: f for section in reply["form"]["sections"] for f in section["fields"]}


def test_corrections_last_for_a_token_or_for_its_actor(t):
    def legs(name):
        field = fields(t.ask({"kind": "form", "form": "creature", "token": name}))["legs"]
        return field["value"], field["tag"]

    t.add("twin", sheets.wolf(), (4, 4))
    t.connect()
    assert legs("wolf") == ("4", "guessed")
    t.correct("wolf", legs="0", scope="actor")
    t.correct("twin", legs="2", scope="token")

    t.connect()
    assert (legs("wolf"), legs("twin")) == (("0", "corrected"), ("2", "corrected"))
    assert t.act("fighter", "trip", "wolf")["refusal"] == "Wolf has no legs to trip."
    assert "Legs" in t.correct("wolf", legs="many")["refusal"]


def test_saving_a_dialog_as_it_stands_corrects_nothing(t):
    shown = t.ask({"kind": "form", "form": "creature", "token": "wolf"})
    t.ask(
        shown["form"]["request"]
        | {"values": {name: f["value"] for name, f in fields(shown).items()}}
    )
    assert t.table.world.corrections.by_scope == {}


def test_the_rulings_dialog_explains_all_fifteen_and_keeps_them(t):
    shown = t.ask({"kind": "form", "form": "rulings"})
    rulings = [f for f in shown["form"]["sections"][1]["fields"] if f["choices"]]
    assert len(rulings) == 15
    assert all(field["hint"].endswith(".") for field in rulings)

    values = {name: field["value"] for name, field in fields(shown).items()}
    t.rule(**values | {"sleeper_dc": "fixed", "fixed_dc": "12", "reversals": "false"})
    kept = t.connect().table.world.settings.rulings
    assert (kept.sleeper_dc, kept.reversals, kept.grapple_rules) == (12, False, "twilight")


def test_first_use_says_what_twilights_size_limit_stops_and_what_it_does_not(t):
    twilight = t.panels()["first-use"]["lines"][0]["text"]
    assert "no pin, constriction or swallowing" in twilight
    assert "can still engulf, attach or land a crush" in twilight


def test_first_use_asks_one_thing_once(t):
    lines = t.notices["first-use"]["panel"]["lines"]
    t.press([button for line in lines for button in line["buttons"]], "SRD")
    assert "first-use" not in t.connect().notices
    assert "grapple" in t.offers("fighter")


@pytest.mark.parametrize(
    ("label", "rules", "exempt"),
    [
        ("Twilight", "twilight", False),
        ("Twilight, monsters exempt", "twilight", True),
        ("SRD", "srd", False),
    ],
)
def test_first_use_offers_twilight_with_or_without_its_size_limit(t, label, rules, exempt):
    lines = t.notices["first-use"]["panel"]["lines"]
    t.press([button for line in lines for button in line["buttons"]], label)
    kept = t.connect().table.world.settings.rulings
    assert (kept.grapple_rules, kept.monsters_ignore_size_limit) == (rules, exempt)


def test_damage_that_landed_in_a_write_that_failed_later_is_given_back(t):
    t.confirming = False
    exchange = wounded(t, 5)
    (pending,) = t.table.world.outbox.pending.values()
    confirmation = t.apply(to_builtins(pending.batch))
    confirmation["written"][0]["error"] = "The token could not be moved"
    t.confirming = True
    t.send(confirmation)

    t.about(exchange, "undo")
    assert t.hp("wolf") == 13


def test_a_player_cannot_land_their_own_held_result(t):
    t.rule(hold="players")
    t.dice = WINS
    exchange = t.does("fighter", "trip", "wolf", by="alice")
    assert t.about(exchange, "land", by="alice")["refusal"] == "Only the GM can do that."
    assert (t.conditions("wolf"), t.cards[exchange]["state"]) == (set(), "held")


def test_a_move_cannot_be_redeclared_once_a_later_exchange_has_built_on_it(t):
    """The wolf is tripped as it leaves, and then struck where it lies."""
    t.fight("wolf", "fighter", "orc")
    t.dice = WINS
    move = t.move("wolf", (5, 0))
    t.answer("Trip", by="alice")
    t.next_turn(2)
    attack = wounded(t, 6)
    before = t.state()

    refusal = t.about(move, "redeclare", options={"mode": "forced"})["refusal"]
    assert (refusal, t.state()) == ("Later acts built on this one.", before)

    t.about(attack, "undo")
    assert t.about(move, "redeclare", options={"mode": "forced"})["refusal"] is None
    assert t.conditions("wolf") == set()


def test_a_review_names_the_later_exchanges_only_if_it_would_upset_them(t):
    t.dice = WINS
    trip = t.does("fighter", "trip", "wolf")
    wounded(t, 6)

    def later(touch):
        return t.about(trip, "review", inputs={"trip/touch": touch})["review"]["later"]

    assert (later({"force": False}), later({"faces": [16]})) == (["Attack: Orc → Wolf"], [])


@pytest.mark.parametrize(
    ("mode", "refusal"), [("gallop", "That cannot be done"), ("tumble", "Tumble")]
)
def test_a_move_cannot_be_redeclared_as_what_it_could_not_be(t, mode, refusal):
    t.fight("wolf", "fighter")
    move = t.move("wolf", (5, 0))
    assert refusal in t.about(move, "redeclare", options={"mode": mode})["refusal"]
    assert len(t.questions("alice")) == 1


def test_once_the_rules_play_it_differently_it_cannot_be_redeclared(t, monkeypatch):
    t.dice = WINS
    exchange = t.does("fighter", "trip", "wolf")
    monkeypatch.setattr(replay, "SeededDice", lambda _: lambda *_: 2)
    reply = t.connect().about(exchange, "redeclare", options={"charging": True})
    assert reply["refusal"].startswith("The rules would now play that differently.")
