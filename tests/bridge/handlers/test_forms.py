"""Who may save what in the dialogs."""

import pytest

from overbear_bridge.world.corrections import preferences


@pytest.mark.parametrize(
    ("linked", "scope", "refusal"),
    [(False, "token", None), (True, "actor", None), (False, "actor", "Only the GM can do that.")],
)
def test_a_player_sets_no_preference_for_tokens_that_may_be_anothers(t, linked, scope, refusal):
    t.tokens["fighter"]["linked"] = linked
    t.edited("fighter")
    assert t.correct("fighter", by="alice", scope=scope, aoo="pass")["refusal"] == refusal


def test_a_player_may_save_every_preference_at_once(t):
    values = {name: choices[0] for name, choices in preferences(t.rulebook).items()}
    assert t.correct("fighter", by="alice", **values)["refusal"] is None


@pytest.mark.parametrize(("name", "text"), [("aoo", "fireball"), ("mood", "")])
def test_a_correction_that_cannot_be_is_refused(t, name, text):
    refusal = t.correct("orc", **{name: text})["refusal"]
    assert refusal == f"That cannot be done: {name} cannot be {text!r}"
    assert t.table.world.corrections.by_scope == {}


@pytest.mark.parametrize(
    ("values", "refusal"),
    [
        ({"secrets": "ajar"}, "secrets must be one of: closed, names, open"),
        ({"grapple_rules": "sumo"}, "unknown value of grapple_rules 'sumo'"),
        ({"countdown": "3601"}, "from 0 to 3600"),
        ({"sleeper_dc": "fixed", "fixed_dc": "1000"}, "from 0 to 999."),
    ],
)
def test_a_ruling_that_cannot_be_is_refused(t, values, refusal):
    before = t.table.world.settings
    assert refusal in t.ask({"kind": "save", "form": "rulings", "values": values})["refusal"]
    assert t.table.world.settings == before


def test_the_longest_countdown_is_an_hour(t):
    t.rule(countdown="3600")
    assert t.table.world.settings.countdown == 3600


def test_an_act_that_has_no_dialog_is_not_given_one(t):
    ask = {"kind": "form", "form": "creature", "verb": "trip", "token": "orc"}
    assert "no such act has a dialog" in t.ask(ask)["refusal"]


def test_a_monsters_number_that_cannot_be_read_is_refused_by_the_name_of_its_field(t):
    assert t.correct("wolf", **{"improved grab.hits": "many"})["refusal"].startswith("Hits needed")
