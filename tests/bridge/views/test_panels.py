"""Whatever waits on a person is drawn from the daemon's state, and goes when its cause does."""

import pytest

from tests.support.gauntlet import labels

GRASPS = {"touch$": 15, "attack$": 1}
BITE = {"kind": "used", "token": "wolf", "use": "melee", "item": "attack:Bite", "name": "Bite"}


@pytest.fixture
def t(t):
    t.rule(countdown="30")
    t.fight("fighter", "orc", "wolf")
    t.correct("orc", aoo="pass")
    t.dice = GRASPS
    return t


@pytest.fixture
def plea(t):
    """The fighter has made his one attack, and asks for another."""
    t.does("fighter", "attack", "orc")
    t.dice = {"attack$": 15, "damage$": 1}
    refusal = t.act("fighter", "attack", "orc", by="alice")
    t.press(refusal["panel"]["buttons"], "Ask the GM", by="alice")
    return t.panels()["plea:fighter"]["buttons"]


def test_a_plea_outlasts_a_reload_and_a_restart(t, plea):
    assert t.connect().panels()["plea:fighter"]["buttons"] == plea
    assert [panel["title"] for panel in t.panels("alice").values()] == ["The GM has been asked."]
    assert t.panels("bob") == {}


def test_two_gms_allow_it_once_and_the_player_is_told(t, plea):
    assert t.press(plea, "Allow", by="alice")["refusal"] == "Only the GM can do that."
    t.press(plea, "Allow")
    assert t.press(plea, "Allow")["refusal"] == "That has already been answered."
    assert (t.hp("orc"), t.told("alice")) == (20 - 6, ["The GM allows it."])
    assert t.panels() == t.panels("alice") == {}


def test_a_refusal_is_told_too(t, plea):
    t.press(plea, "Refuse")
    assert (t.hp("orc"), t.told("alice"), t.panels()) == (20, ["The GM does not allow it."], {})


@pytest.mark.parametrize(
    "play_on",
    [
        lambda t: t.next_turn(),
        lambda t: t.delete("orc"),
        lambda t: t.move("orc", (9, 9), free=True),
    ],
)
def test_a_plea_goes_when_play_goes_on(t, plea, play_on):
    play_on(t)
    assert (t.panels(), t.told("alice")) == ({}, ["Play went on before the GM answered you."])


@pytest.fixture
def grasping(t):
    t.does("fighter", "grapple", "orc")
    t.next_turn(3)
    assert "Release Orc" in labels(t.panels("alice")["turn"])
    return t


def test_a_reminder_outlasts_a_reload(grasping):
    assert "turn" in grasping.connect().panels("alice")


@pytest.mark.parametrize(
    "end",
    [
        lambda t: t.set_hp("orc", -12),
        lambda t: t.delete("orc"),
        lambda t: t.end_combat(),
        lambda t: t.next_turn(2),
        lambda t: t.does("fighter", "damage", "orc"),
    ],
    ids=["its foe dies", "its foe is deleted", "the fight ends", "the turn passes", "it acts"],
)
def test_and_goes_with_its_cause(grasping, end):
    end(grasping)
    assert "turn" not in grasping.panels("alice")
    assert "turn" not in grasping.notices


def test_it_goes_to_the_gm_when_its_player_leaves(grasping):
    grasping.online.remove("alice")
    grasping.send(grasping.sync(users=grasping.users()))
    assert "turn" in grasping.panels()


@pytest.mark.parametrize(
    "end",
    [
        lambda t: t.next_turn(),
        lambda t: t.delete("fighter"),
        lambda t: t.set_condition("fighter", "prone"),
        lambda t: t.press(t.panels()["if-it-hit:wolf"]["buttons"], ""),
    ],
    ids=["the turn passes", "its target is deleted", "its target is down", "it is used"],
)
def test_the_offer_after_a_sheets_attack_goes_with_its_cause(t, end):
    t.next_turn(2)
    assert t.ask(BITE | {"targets": ["fighter"]})["panel"]["title"] == "If Wolf hit…"
    assert "if-it-hit:wolf" in t.connect().panels()
    end(t)
    assert "if-it-hit:wolf" not in t.panels()


def test_the_gm_is_told_when_a_player_moves_freely_past_a_foe(t):
    t.move("fighter", (1, 9), free=True, by="alice")
    t.next_turn()
    panel = t.connect().panels()["moved-freely:fighter"]
    assert panel["title"] == "alice moved Fighter with the free-move key, so nobody was asked."

    t.press(panel["buttons"], "Make it a real move")

    assert ([q["text"] for q in t.questions()], t.panels()) == (["Wolf may strike."], {})


def test_or_may_let_it_go(t):
    t.move("fighter", (1, 9), free=True, by="alice")
    t.press(t.panels()["moved-freely:fighter"]["buttons"], "Let it go")
    assert (t.prompts(), t.panels()) == ([], {})


def test_nothing_is_said_of_the_gms_own_free_move_or_of_a_harmless_one(t):
    t.move("fighter", (1, 9), free=True, by="gm")
    t.move("fighter", (1, 14), free=True, by="alice")
    assert t.panels() == {}


@pytest.fixture
def unseen(t):
    """The orc has grasped the fighter, and has then been hidden."""
    t.correct("fighter", aoo="pass")
    t.rule(secrets="open")
    t.next_turn()
    t.does("orc", "grapple", "fighter")
    t.tokens["orc"]["hidden"] = True
    t.edited("orc")
    t.next_turn(2)
    t.for_players.clear()
    return t


def test_a_player_is_shown_a_break_from_a_hidden_foe_but_not_its_name(unseen):
    unseen.dice = {"check:fighter": 20, "check:": 1}
    exchange = unseen.press(unseen.panels("alice")["turn"]["buttons"], "Break", "alice")["exchange"]
    card = unseen.cards[exchange]
    assert (card["gm_only"], bool(card["outcome"]), unseen.creature("fighter").holds) == (
        False,
        True,
        (),
    )
    assert "Orc" not in str(unseen.for_players)


def test_its_numbers_do_not_show_in_the_odds(unseen):
    assert unseen.hud("fighter", by="alice", kind="odds") == {}
    assert unseen.hud("fighter", kind="odds") != {}


def test_a_player_can_release_a_hidden_partner(grasping):
    grasping.tokens["orc"]["hidden"] = True
    grasping.edited("orc")
    reply = grasping.press(grasping.panels("alice")["turn"]["buttons"], "Release", "alice")
    assert reply["refusal"] is None
    assert grasping.act("fighter", "trip", "orc", by="bob")["refusal"]


def test_the_reply_to_a_plea_says_that_its_panel_is_on_the_board_too(t):
    t.does("fighter", "attack", "orc")
    refusal = t.act("fighter", "attack", "orc", by="alice")
    assert t.press(refusal["panel"]["buttons"], "Ask the GM", by="alice")["standing"]
