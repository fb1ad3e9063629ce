"""Answers that need no asking: the table's, those that "always" sets, and a whole pack's."""

import pytest

from tests.support import sheets

TRIP_WINS = {"touch$": 15, "check:fighter": 20, "check:": 1, "attack$": 15, "damage$": [1, 1]}
CHAIN_DAMAGE = 1 + 1 + 4


def request_for(t, label, by="gm", question=0, group=0):
    buttons = t.questions(by)[question]["groups"][group]["buttons"]
    return next(button["request"] for button in buttons if button["label"].startswith(label))


def standing(t, user="gm"):
    return {a["line"]["text"]: a["line"]["buttons"] for a in t.board(user)["standing_answers"]}


def asked(t, user="gm"):
    return [prompt["title"] for prompt in t.prompts(user) if prompt["questions"]]


def trip_the_wolf(t):
    t.dice = TRIP_WINS
    return t.does("fighter", "trip", "wolf", by="alice")


def with_a_tripper(t):
    t.add("fighter", sheets.fighter("Spiked Chain", "Improved Trip"), (5, 5), owner="alice")
    t.add("wolf", sheets.wolf(), (5, 4))
    return t.connect()


@pytest.fixture
def fresh(bare):
    """A table that nobody has set up."""
    bare.free_attacks = None
    return with_a_tripper(bare)


@pytest.fixture
def t(bare):
    return with_a_tripper(bare)


@pytest.fixture
def pack(bare):
    """The fighter has run from (5, 5) to (9, 5), past two orcs, and both are asked."""
    bare.add("fighter", sheets.fighter(), (5, 5), owner="alice")
    bare.add("north", sheets.orc(), (6, 4))
    bare.add("south", sheets.orc(), (7, 6))
    bare.connect().fight("fighter", "north", "south")
    bare.dice = {"attack$": 19, "confirm$": 1, "damage$": [1, 1]}
    bare.exchange = bare.move("fighter", (9, 5))
    return bare


def for_all(t, label, groups=(0, 0)):
    (offer,) = (each for each in t.prompts()[0]["for_all"] if each["label"] == label)
    chosen = zip(offer["answers"].items(), groups, strict=True)
    (question, answer), *others = [(id, answers[group]) for (id, answers), group in chosen]
    return {"kind": "answer", "question": question, "answer": answer, "others": dict(others)}


def test_a_new_table_takes_the_free_attack_unasked(fresh):
    trip_the_wolf(fresh)
    assert (fresh.prompts(), fresh.hp("wolf")) == ([], 13 - CHAIN_DAMAGE)


def test_a_new_table_trips_back_unasked_but_asks_what_has_a_cost(fresh):
    fresh.dice = {"touch$": 15, "check:fighter": 1, "check:": 20}
    fresh.does("fighter", "trip", "wolf")
    assert asked(fresh) == ["Drop the weapon?"]


def test_a_creature_may_ask_to_be_asked_and_so_may_the_table(fresh):
    assert fresh.correct("fighter", by="alice", follow_up="ask")["refusal"] is None
    trip_the_wolf(fresh)
    assert asked(fresh, "alice") == ["Improved Trip"]

    fresh.answer("No free attack", by="alice")
    fresh.correct("fighter", follow_up="")
    fresh.set_condition("wolf", "prone", False)
    fresh.rule(free_attacks="asked")
    trip_the_wolf(fresh.connect())
    assert asked(fresh, "alice") == ["Improved Trip"]


def test_a_creatures_own_answer_comes_before_the_tables(fresh):
    fresh.correct("fighter", follow_up="no")
    trip_the_wolf(fresh)
    assert (fresh.prompts(), fresh.hp("wolf")) == ([], 13)


def test_an_act_is_replayed_with_the_answers_that_held_when_it_was_made(fresh):
    exchange = trip_the_wolf(fresh)
    fresh.rule(free_attacks="asked")
    assert fresh.connect().about(exchange, "override")["refusal"] is None
    assert (fresh.prompts(), fresh.hp("wolf")) == ([], 13 - CHAIN_DAMAGE)


def test_always_sets_an_answer_that_outlasts_a_restart_and_one_press_takes_back(t):
    trip_the_wolf(t)
    t.ask(request_for(t, "No free attack", "alice") | {"always": True}, by="alice")
    t.connect().set_condition("wolf", "prone", False)
    trip_the_wolf(t)
    assert (t.prompts(), t.hp("wolf")) == ([], 13)

    t.press(standing(t, "alice")["Fighter, Improved Trip: No free attack"], "Ask again", "alice")
    t.set_condition("wolf", "prone", False)
    trip_the_wolf(t)
    assert (standing(t), asked(t, "alice")) == ({}, ["Improved Trip"])


def test_to_take_back_an_answer_is_to_be_asked_even_where_the_table_is_not(fresh):
    fresh.correct("fighter", follow_up="no")
    fresh.press(*standing(fresh).values(), "Ask again")
    trip_the_wolf(fresh)
    assert asked(fresh, "alice") == ["Improved Trip"]


def test_an_answer_at_a_later_square_stands_as_the_plain_one(pack):
    pack.ask(request_for(pack, "Trip", group=1) | {"always": True})
    assert list(standing(pack)) == ["North, Attack of opportunity: Trip"]
    assert standing(pack, "alice") == {}


def test_what_cannot_stand_is_refused_whole(pack):
    reply = pack.ask(request_for(pack, "Roll from my sheet") | {"always": True})
    assert reply["refusal"] == "That cannot be a standing answer."
    assert (standing(pack), len(pack.questions())) == ({}, 2)


def test_always_roll_for_me_ends_the_rolling_of_ones_own_dice(t):
    t.correct("fighter", own_dice="yes", follow_up="no")
    trip_the_wolf(t)
    t.ask(request_for(t, "Roll for me", "alice") | {"always": True}, by="alice")
    t.answer("Roll for me", by="alice")  # The trip's check belongs to the act that has begun.
    t.set_condition("wolf", "prone", False)
    trip_the_wolf(t)
    assert (t.prompts(), t.conditions("wolf")) == ([], {"prone"})


def test_a_player_cannot_set_the_answer_to_a_ruling(t):
    assert t.correct("fighter", by="alice", put_back="leave")["refusal"] is not None
    assert t.correct("fighter", put_back="leave")["refusal"] is None
    assert (len(standing(t)), standing(t, "alice")) == (1, {})


def test_all_pass_is_one_request(pack):
    before = pack.hp("fighter")
    pack.ask(for_all(pack, "All pass") | {"always": True})
    assert (pack.prompts(), pack.hp("fighter")) == ([], before)
    assert [*standing(pack)] == [
        f"{who}, Attack of opportunity: Pass" for who in ("North", "South")
    ]


def test_all_attack_strikes_at_the_square_that_is_picked_for_each(pack):
    """North would strike first. At its last square it comes after South at its first."""
    pack.ask(for_all(pack, "All attack", groups=(2, 0)))
    told = [entry["text"] for entry in pack.gm_card(pack.exchange)["entries"]]
    strikers = [text.split()[0] for text in told if " attacks " in text]
    assert (pack.prompts(), strikers) == ([], ["South", "North"])


def test_all_attack_passes_over_one_that_has_answered_meanwhile(pack):
    stale = for_all(pack, "All attack")
    pack.answer("Pass")
    assert pack.ask(stale)["refusal"] is None
    assert [sign["token"] for sign in pack.board()["signs"]] == ["south"]
    assert pack.ask(stale)["refusal"] == "That has already been answered."


def test_one_bad_answer_among_several_refuses_them_all(pack):
    request = for_all(pack, "All pass")
    assert pack.ask(request, by="alice")["refusal"] == "That creature is not yours."
    request["others"] = dict.fromkeys(request["others"], "fireball")
    assert pack.ask(request)["refusal"] == "That is not one of the choices."
    assert len(pack.questions()) == 2


def with_a_friend(t):
    t.add("monk", sheets.orc(), (6, 5), owner="bob")
    t.edited("monk")
    return t


def test_no_free_attack_is_made_on_a_friend_unasked(fresh):
    with_a_friend(fresh).correct("fighter", follow_up="yes")
    before, fresh.dice = fresh.hp("monk"), TRIP_WINS
    fresh.does("fighter", "trip", "monk", by="alice")
    [question] = fresh.questions("alice")
    assert (question["caution"], question["always"]) == ("Monk is a friend.", [])
    assert fresh.hp("monk") == before


def test_a_friend_is_not_tripped_back_unasked_but_may_be_spared_unasked(fresh):
    with_a_friend(fresh).dice = {"touch$": 15, "check:fighter": 1, "check:": 20}
    fresh.does("fighter", "trip", "monk")
    assert asked(fresh, "bob") == ["Counter-trip"]

    fresh.answer("No counter-trip", by="bob")
    fresh.correct("monk", counter_trip="no")
    fresh.does("fighter", "trip", "monk")
    assert (fresh.prompts(), fresh.conditions("fighter")) == ([], set())


@pytest.fixture
def between_orcs(bare):
    bare.add("fighter", sheets.fighter(), (5, 5), owner="alice")
    bare.add("north", sheets.orc(), (5, 4))
    bare.add("south", sheets.orc(), (5, 6))
    bare.connect().fight("fighter", "north", "south")
    bare.dice = {"attack$": 1}
    return bare


def test_a_standing_aoo_is_asked_about_if_it_may_stray_to_a_friend(between_orcs):
    """An AoO at a bull rusher may hit the defender, unless the defender makes it."""
    for orc in ("north", "south"):
        between_orcs.correct(orc, aoo="attack")
    between_orcs.does("fighter", "bull-rush", "north")
    assert [(q["text"], q["caution"]) for q in between_orcs.questions()] == [
        ("South may strike.", "An attack may hit North, a friend, by accident.")
    ]


def test_always_for_a_pack_leaves_out_one_that_was_cautioned(between_orcs):
    between_orcs.does("fighter", "bull-rush", "north")
    between_orcs.ask(for_all(between_orcs, "All pass") | {"always": True})
    assert list(standing(between_orcs)) == ["North, Attack of opportunity: Pass"]


def test_one_tick_serves_all_of_a_kind_and_one_press_takes_it_back(pack):
    assert pack.questions()[0]["has_kin"]
    pack.ask(request_for(pack, "Pass") | {"always": True, "for_its_kind": True})
    pack.answer("Pass")  # The act that has begun keeps the answers that it began with.
    pack.add("late", sheets.orc(), (9, 4))
    pack.edited("late")
    pack.end_combat()
    pack.fight("fighter", "north", "south", "late")
    pack.move("fighter", (5, 5))
    assert pack.prompts() == []

    [(line, buttons)] = standing(pack).items()
    assert line == "North and its kind, Attack of opportunity: Pass"
    pack.press(buttons, "Ask again")
    pack.next_turn(4)
    pack.move("fighter", (11, 5))
    assert (standing(pack), len(pack.questions())) == ({}, 3)


def test_a_kind_of_which_a_player_has_one_is_not_answered_for(pack):
    pack.add("servant", sheets.orc(), (1, 1), owner="alice")
    pack.edited("servant")
    assert not pack.questions()[0]["has_kin"]
    pack.ask(request_for(pack, "Pass") | {"always": True, "for_its_kind": True})
    assert list(standing(pack)) == ["North, Attack of opportunity: Pass"]


def test_the_list_follows_a_new_name_and_a_deletion(t):
    t.ask({"kind": "save", "form": "creature", "token": "wolf", "values": {"aoo": "pass"}})
    assert ["Wolf" in text for text in standing(t)] == [True]

    t.tokens["wolf"]["name"] = "Fang"
    t.edited("wolf")
    assert ["Fang" in text for text in standing(t)] == [True]

    t.delete("wolf")
    assert standing(t) == {}
