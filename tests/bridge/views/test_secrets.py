"""What a player may know, and may do."""

import json
from dataclasses import replace

import pytest

from overbear_bridge.world import token_to_creature
from overbear_rules.model.stats import Uncounted
from tests.support import sheets
from tests.support.sheet_builder import edited

TELLING = {"hp": 777, "ac": 913, "touch": -811, "bonus": 400}
"""Numbers that appear nowhere by chance. The bonus makes its attack +403."""


@pytest.fixture
def t(bare):
    spy = edited(
        sheets.orc(hp=TELLING["hp"]),
        {
            "attributes.ac.normal.total": TELLING["ac"],
            "attributes.ac.touch.total": TELLING["touch"],
            "attributes.bab.total": TELLING["bonus"],
        },
    )
    bare.add("fighter", sheets.fighter(), (5, 5), owner="alice")
    bare.add("spy", spy, (6, 5), display_name=40)
    bare.tokens["spy"]["name"] = "Doppelganger"
    bare.connect().fight("fighter", "spy")
    return bare


def play_a_round(t):
    t.dice = {"attack$": 10, "touch$": 10, "damage$": 1, ":spy$": 20, ":fighter$": 1}
    t.hud("fighter", "spy", by="alice")
    t.hud("fighter", "spy", by="alice", kind="odds")
    t.does("fighter", "trip", "spy", by="alice", unarmed=True)
    t.answer("Attack")
    t.answer("Counter-trip")
    t.act("fighter", "trip", "spy", by="alice")
    t.next_turn()
    t.move("spy", (9, 5))
    t.answer("Attack", by="alice")


def leaks(t):
    def values(data):
        if isinstance(data, dict | list):
            return [
                v
                for item in (data.values() if isinstance(data, dict) else data)
                for v in values(item)
            ]
        return [data]

    told = values(t.for_players)
    numbers = {n for n in told if n in (*TELLING.values(), 403, 413)}
    names = {"Doppelganger"} if "Doppelganger" in json.dumps(told) else set()
    odds = (
        {"odds"}
        if any(isinstance(data, dict) and data.get("odds") for data in t.for_players)
        else set()
    )
    return numbers | names | odds


def test_by_default_a_player_learns_nothing_of_a_monster(t):
    play_a_round(t)
    assert leaks(t) == set()
    assert next(iter(t.cards.values()))["title"] == "Trip: Fighter → A creature"


def test_the_gm_can_open_up_names_or_everything(t):
    t.rule(secrets="names")
    t.hud("fighter", "spy", by="alice")
    assert leaks(t) == {"Doppelganger"}
    t.rule(secrets="open")
    play_a_round(t)
    assert leaks(t) >= {"Doppelganger", "odds", TELLING["ac"], TELLING["touch"], 413}


def test_a_hidden_token_is_given_away_by_nothing(t):
    t.tokens["spy"] |= {"hidden": True, "display_name": 50}
    t.edited("spy")
    t.for_players.clear()
    t.dice = {"touch$": 10, ":spy$": 20, ":fighter$": 1}

    assert (
        t.act("fighter", "trip", "spy", by="alice")["refusal"]
        == t.act("fighter", "trip", "nobody", by="alice")["refusal"]
    )
    t.hud("fighter", "spy", by="alice")
    t.move("fighter", (5, 1), (5, 5))
    assert t.prompts() == []
    t.next_turn()
    exchange = t.does("spy", "trip", "fighter")

    assert t.cards[exchange]["gm_only"]
    assert "spy" not in json.dumps(t.for_players)
    assert leaks(t) == set()


def test_a_player_can_invoke_no_gm_act(t):
    t.dice = {"touch$": 10, ":spy$": 20, ":fighter$": 1}
    exchange = t.does("fighter", "trip", "spy", by="alice")
    counter_trip = t.questions()[0]["groups"][0]["buttons"][0]["request"]
    about = [
        "card",
        "undo",
        "land",
        "scenario",
        "extend",
        "stop-clock",
        "why",
        "review",
        "override",
    ]
    for_the_gm = [
        *({"kind": kind, "exchange": exchange} for kind in about),
        *({"kind": kind} for kind in ("why-last", "pause", "resume", "forget")),
        *({"kind": kind, "form": "rulings"} for kind in ("form", "save")),
        {"kind": "save", "form": "creature", "token": "fighter", "values": {"legs": "8"}},
        {"kind": "act", "actor": "fighter", "verb": "surprise"},
        {"kind": "act", "actor": "fighter", "verb": "cast", "options": {"seen": True}},
        {"kind": "act", "actor": "fighter", "verb": "provoke", "options": {"grant": "spy"}},
        t.drag("fighter", (5, 9)),
    ]
    for_the_spys_owner = [
        {"kind": "form", "form": "creature", "token": "spy"},
        {"kind": "hud", "token": "spy"},
        {"kind": "act", "actor": "spy", "verb": "stand"},
        {"kind": "used", "token": "spy", "use": "cast", "item": "spell"},
        counter_trip,
    ]
    not_offered = [{"kind": "redeclare", "exchange": exchange, "options": {"unarmed": True}}]
    before = list(t.journal.state("world")), t.journal.open_exchanges("world")

    for asks, refusal in (
        (for_the_gm, "Only the GM can do that."),
        (for_the_spys_owner, "That creature is not yours."),
        (not_offered, "It is too late to declare that."),
    ):
        assert [ask for ask in asks if t.ask(ask, by="alice")["refusal"] != refusal] == []
    assert t.act("fighter", "trip", "spy", by="bob")["refusal"] == "That creature is not yours."
    assert (list(t.journal.state("world")), t.journal.open_exchanges("world")) == before


def test_no_verdict_gives_a_monsters_modifier_away(bare):
    bare.add("fighter", sheets.fighter(), (5, 5), owner="alice")
    bare.add("wolf", sheets.wolf(), (5, 4))
    bare.add("orc", sheets.orc(), (6, 4))
    bare.connect().correct("wolf", counter_trip="no")

    def verdicts(exchange):
        return [
            card["entries"][1]["verdict"] for card in (bare.cards[exchange], bare.gm_card(exchange))
        ]

    bare.dice = {"touch$": 15, "check:fighter": 13, "check:wolf": 10}  # 13 + 3, and 10 + 6.
    assert verdicts(bare.does("fighter", "trip", "wolf")) == ["Wolf wins", "Wolf wins the tie"]
    bare.dice = {"attack$": 15, "damage$": 2}
    assert verdicts(bare.does("orc", "attack", "wolf")) == ["Dealt", "5 damage"]


def test_what_was_not_counted_is_on_the_gms_card_alone(t, monkeypatch):
    corrected = token_to_creature.corrected
    barbed = lambda *args: replace(corrected(*args), uncounted=(Uncounted("Barbs"),))  # noqa: E731
    monkeypatch.setattr(token_to_creature, "corrected", barbed)
    t.dice = {"touch$": 1}
    exchange = t.connect().does("fighter", "trip", "spy", by="alice")
    line = t.gm_card(exchange)["uncounted"]
    assert line == "Not counted: Barbs (Fighter), Barbs (Doppelganger)"
    assert "Barbs" not in json.dumps(t.for_players)


def test_a_monsters_miss_chance_is_its_secret(t):
    t.correct("spy", miss_chance="37", aoo="pass")
    t.dice = {"touch$": 15, "concealment": 1}
    exchange = t.does("fighter", "trip", "spy", by="alice")
    assert "37% chance" in json.dumps(t.gm_card(exchange))
    assert "37%" not in json.dumps(t.for_players)
