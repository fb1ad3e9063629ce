"""What the boards mark on the map. A square is 100 pixels across."""

import pytest

from tests.support import sheets

WINS = {"touch$": 15, "(check|rolls):fighter": 20, "(check|rolls):": 1, "attack$": 15}


def names_asked(t):
    return [question["text"].removesuffix(" may strike.") for question in t.questions()]


def signs(t, user="gm"):
    return [(sign["token"], sign["text"]) for sign in t.board(user)["signs"]]


def run_past_the_fighter(t, runner="orc"):
    t.fight(runner, "fighter")
    return t.move(runner, (9, 5))


@pytest.fixture
def wolves(bare):
    bare.add("fighter", sheets.fighter(), (5, 5), owner="alice")
    for id, at in {"a": (5, 4), "b": (5, 6), "c": (4, 5)}.items():
        bare.add(id, sheets.wolf(), at)
        bare.tokens[id]["name"] = "Wolf"
    bare.add("orc", sheets.orc(), (20, 20))
    return bare


def test_a_prompt_has_the_path_and_a_square_for_each_chance(t):
    """The chain reaches 10 ft, so it threatens the first two squares that the orc leaves."""
    run_past_the_fighter(t)
    (prompt,) = t.prompts("alice")
    marks, (question,) = prompt["map"], prompt["questions"]
    assert (marks["mover"], marks["path"]) == ("orc", [650, 550, 750, 550, 850, 550, 950, 550])
    assert {s["letter"]: s["center"] for s in marks["squares"]} == {
        "A": [650, 550],
        "B": [750, 550],
    }
    assert marks["squares"][1]["outline"] == [700, 500, 800, 500, 800, 600, 700, 600]
    assert (question["token"], [g["square"] for g in question["groups"]]) == ("fighter", ["A", "B"])


def test_players_are_sent_no_path_of_a_mover_that_has_been_hidden(t):
    run_past_the_fighter(t)
    t.tokens["orc"]["hidden"] = True
    t.edited("orc")
    assert "950" not in str([prompt["map"] for prompt in t.board("alice")["prompts"]])


def test_a_square_that_is_a_whole_answer_says_which(t):
    """The turn passes before the fighter trips it, so the GM is asked about putting it back."""
    t.dice = WINS
    run_past_the_fighter(t)
    t.next_turn()
    t.answer("Trip", by="alice")
    (prompt,) = t.prompts()
    assert prompt["questions"][0]["squares"] == {"A": "back"}
    assert prompt["map"]["squares"][0]["center"] == [650, 550]


def test_like_creatures_have_one_number_in_prompts_on_cards_and_on_the_map(wolves):
    t = wolves.connect()
    assert t.board()["numbers"] == {}
    t.fight("fighter", "a", "b", "c", "orc")
    assert t.board()["numbers"] == t.board("alice")["numbers"] == {"a": 1, "b": 2, "c": 3}
    t.dice = {"attack$": 1}
    exchange = t.move("fighter", (9, 5))
    assert names_asked(t) == ["Wolf 1", "Wolf 2", "Wolf 3"]
    t.answer("Attack")
    assert "Wolf 1 attacks" in str(t.cards[exchange])


def test_a_roll_on_a_card_points_at_its_token_unless_players_must_not_know_of_it(t):
    def tokens_on(card):
        return {roll["token"] for entry in card["entries"] for roll in entry["rolls"]}

    t.tokens["orc"]["hidden"] = True
    t.edited("orc")
    exchange = t.does("orc", "attack", "fighter", anyway=True)
    assert tokens_on(t.gm_card(exchange)) == {"orc", "fighter"}
    assert "orc" not in tokens_on(t.cards[exchange])


def test_numbers_outlast_a_death_and_a_restart_but_not_the_fight(wolves):
    t = wolves.connect()
    t.fight("fighter", "a", "b", "c")
    t.delete("a")
    assert t.connect().board()["numbers"] == {"b": 2, "c": 3}
    t.end_combat()
    assert t.board()["numbers"] == {}


def test_a_hidden_wolf_leaves_no_gap_and_is_numbered_when_it_shows_itself(wolves):
    wolves.tokens["a"]["hidden"] = True
    t = wolves.connect()
    t.fight("fighter", "a", "b", "c")
    assert t.board("alice")["numbers"] == {"b": 1, "c": 2}
    t.tokens["a"]["hidden"], t.tokens["b"]["hidden"] = False, True
    t.edited("a", "b")
    assert t.board("alice")["numbers"] == {"c": 2, "a": 3}


def test_a_wolf_that_the_tracker_hides_leaves_no_gap_until_it_takes_part(wolves):
    t = wolves.connect()
    t.begin_combat("fighter", "a", "b", "c")
    t.combatant("a")["hidden"] = True
    t.send(t.sync(combats=t.combats()))
    t.next_turn(4)
    assert t.connect().board("alice")["numbers"] == {"b": 1, "c": 2}
    t.move("fighter", (9, 5))
    assert names_asked(t) == ["Wolf 3", "Wolf 1", "Wolf 2"]


def test_each_name_counts_from_one_until_the_names_are_masked(wolves):
    wolves.add("second orc", sheets.orc(), (22, 20))
    wolves.tokens["second orc"]["name"] = "Orc"
    for token in wolves.tokens.values():
        token["display_name"] = 0
    t = wolves.connect()
    t.rule(secrets="names")
    t.fight("fighter", "orc", "a", "second orc", "b")
    assert t.board()["numbers"] == {"orc": 1, "second orc": 2, "a": 1, "b": 2}
    t.rule(secrets="closed")
    assert t.board()["numbers"] == {"orc": 1, "second orc": 2, "a": 3, "b": 4}


def test_a_newcomer_does_not_take_the_number_of_one_that_is_gone(wolves):
    t = wolves.connect()
    t.fight("fighter", "a", "b")
    t.delete("b")
    t.connect().move("fighter", (9, 5))
    assert names_asked(t) == ["Wolf 1", "Wolf 3"]


def test_those_who_strike_from_outside_the_turn_order_are_numbered_too(wolves):
    t = wolves.connect()
    t.fight("fighter", "orc")
    t.move("fighter", (9, 5))
    assert names_asked(t) == ["Wolf 1", "Wolf 2", "Wolf 3"]


def test_creatures_whose_names_are_masked_are_told_apart_and_not_named(t):
    for id in ("wolf", "orc"):
        t.tokens[id]["display_name"] = 0
    t.edited("wolf", "orc")
    t.fight("wolf", "orc", "fighter", past_the_first_round=False)
    assert t.board("alice")["numbers"] == {"orc": 1, "wolf": 2}
    assert "Trip Creature 2" in str(t.hud("fighter", "wolf", by="alice"))


def test_aoos_left_show_once_one_is_spent_and_go_with_undo(t):
    t.dice = {"attack$": 1}
    exchange = run_past_the_fighter(t)
    assert signs(t) == []
    t.answer("Attack", by="alice")
    assert signs(t.connect(), "bob") == [("fighter", "AoOs left: 0 of 1")]
    t.about(exchange, "undo")
    assert signs(t) == []


def test_a_monsters_aoos_are_a_secret_unless_the_table_is_open(t):
    t.fight("fighter", "orc")
    t.dice = {"attack$": 1}
    t.move("fighter", (2, 8))
    t.answer("Attack")
    assert (signs(t), signs(t, "alice")) == ([("orc", "AoOs left: 0 of 1")], [])
    t.rule(secrets="open")
    assert signs(t, "alice") == signs(t)


def test_a_feint_shows_until_it_is_used(t):
    t.dice = WINS | {"attack$": 1}
    t.does("fighter", "feint", "orc")
    ((token, text),) = signs(t, "bob")
    assert (token, text.startswith("Feint: Orc has no Dexterity bonus")) == ("fighter", True)
    t.does("fighter", "attack", "orc")
    assert signs(t) == []


def test_an_aid_shows_on_the_ally_unless_that_is_hidden(t):
    t.dice = WINS
    t.does("orc", "aid", "fighter", ally="wolf", help="attack")
    assert signs(t, "alice") == [("wolf", "Aided: +2 on its next attack against Fighter")]
    t.tokens["wolf"]["hidden"] = True
    t.edited("wolf")
    assert (len(signs(t)), signs(t, "alice")) == (1, [])


def test_a_sleeper_shows_on_its_victim_until_it_passes_out(t):
    t.tokens["fighter"]["sheet"] = sheets.fighter("Spiked Chain", "Improved Grapple")
    t.edited("fighter")
    t.correct("orc", aoo="pass")
    t.dice = WINS | {"save$": 1}
    t.fight("fighter", "orc")
    t.does("fighter", "grapple", "orc")
    t.next_turn(2)
    t.does("fighter", "sleeper")
    assert [(s["token"], s["icon"]) for s in t.connect().board("bob")["signs"]] == [
        ("orc", "fading")
    ]
    t.next_turn(2)
    assert ("unconscious" in t.conditions("orc"), signs(t)) == (True, [])


def test_a_stall_shows_until_the_flyer_recovers(t):
    t.add("orc", sheets.harpy(), (6, 5), elevation=500, movement_action="fly")
    t.add("fighter", sheets.harpy(), (5, 5), "alice", elevation=500, movement_action="fly")
    t.edited("orc", "fighter")
    t.correct("orc", aoo="pass")
    t.dice = WINS | {"save$|recover": 20}
    t.fight("fighter", "orc")
    t.does("fighter", "trip", "orc")
    assert [(s["token"], s["icon"]) for s in t.connect().board("bob")["signs"]] == [
        ("orc", "falling")
    ]
    t.next_turn(2)
    assert signs(t) == []


def test_a_dropped_weapon_lies_where_it_fell_until_that_is_undone(t):
    t.correct("orc", aoo="pass")
    t.dice = WINS
    exchange = t.does("fighter", "disarm", "orc")
    t.move("orc", (9, 9))
    (lying,) = t.connect().board("bob")["lying"]
    assert (lying["name"], lying["center"]) == ("Longsword", [650, 550])
    t.about(exchange, "undo", with_later=True)
    assert t.board()["lying"] == []


def test_players_see_that_a_monsters_weapon_is_damaged_but_not_how_badly(t):
    """A one-handed blade has 5 hit points."""
    t.item("orc", "Longsword")["flags"] = {"overbear": {"wear": {"damage": 2, "broken": False}}}
    t.edited("orc")
    assert signs(t) == [("orc", "Longsword: 3 of 5 hp")]
    assert signs(t, "alice") == [("orc", "Longsword: damaged")]


def test_the_board_is_sent_again_when_a_sign_comes_and_not_for_every_step(t, monkeypatch):
    sent, commit = [], t.table.commit
    monkeypatch.setattr(t.table, "commit", lambda: sent.append(commit()) or sent[-1])
    t.move("wolf", (5, 1))
    assert [each.board for each in sent if each.board] == []
    t.dice = WINS
    t.does("fighter", "feint", "orc")
    assert [len(each.public_board.signs) for each in sent if each.board] == [1]


def test_the_board_is_sent_again_when_a_creature_with_a_standing_answer_goes(t, monkeypatch):
    t.correct("wolf", aoo="pass")
    sent, commit = [], t.table.commit
    monkeypatch.setattr(t.table, "commit", lambda: sent.append(commit()) or sent[-1])
    t.delete("wolf")
    assert [each.board.standing_answers for each in sent if each.board] == [[]]


@pytest.mark.parametrize(
    ("name", "numbered"),
    [("Wolf (2)", "Wolf (2) #1"), ("Wolf 2b", "Wolf 2b 1"), ("K9 unit", "K9 unit 1")],
)
def test_a_name_that_ends_in_a_number_is_set_off_from_ours(wolves, name, numbered):
    for id in "abc":
        wolves.tokens[id]["name"] = name
    t = wolves.connect()
    t.fight("fighter", "a", "b", "c")
    t.dice = {"touch$": 1}
    assert t.gm_card(t.does("fighter", "trip", "a"))["title"] == f"Trip: Fighter → {numbered}"
