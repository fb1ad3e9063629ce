"""An attack of opportunity belongs to the moment that provoked it, however late it is answered."""

import pytest

from overbear_bridge.exchanges.situation import widened
from tests.support import sheets
from tests.support.gauntlet import TRIPS, asked, run, set_out, why


@pytest.fixture
def t(bare):
    return set_out(bare)


def aoos_left(t, name):
    return t.hud(name)["lines"][-1]


def test_an_answer_is_rolled_at_once_if_nobody_earlier_on_the_path_is_pending(t):
    run(t)
    t.answer("Attack", by="alice")
    assert (t.hp("wolf"), asked(t)) == (13 - 6, ["Monk"])


def test_otherwise_it_shows_whom_it_waits_for(t):
    run(t)
    t.answer("Attack", by="bob")
    assert t.hp("wolf") == 13
    assert [prompt["title"] for prompt in t.prompts("bob")] == [
        "Monk will strike at Wolf once Fighter has answered."
    ]


def test_a_foe_that_waits_for_a_later_square_lets_another_go_first(t):
    exchange = run(t)
    t.answer("Attack", by="alice", group=-1)
    assert (t.hp("wolf"), len(t.prompts("alice"))) == (13, 1)
    t.answer("Attack", by="bob")
    takers = [e["text"] for e in t.gm_card(exchange)["entries"] if "AoO by" in e["text"]]
    assert ["Monk" in text for text in takers] == [True, False]


def test_an_answer_stands_although_its_owner_takes_a_turn_and_moves(t):
    run(t)
    t.answer("Attack", by="bob")
    t.next_turn()
    t.move("monk", (5, 0))
    t.answer("Pass", by="alice")
    assert (t.hp("wolf"), t.at("monk"), t.prompts()) == (13 - 4, (5, 0), [])


def test_one_answer_gives_the_others_no_more_time(t):
    run(t)
    t.wait(20)
    t.answer("Attack", by="alice")
    assert t.prompts("bob")[0]["seconds_left"] == 10


def test_a_later_foe_stays_asked_while_an_earlier_one_is_asked_something_else(t):
    t.correct("fighter", own_dice="yes")
    run(t)
    t.answer("Attack", by="alice")
    assert t.questions("alice")[0]["number"]["maximum"] == 20
    assert t.answer("Pass", by="bob")["refusal"] is None


def test_a_foe_that_was_flat_footed_is_not_asked_when_its_turn_comes(bare):
    t = set_out(bare, ("fighter", "wolf", "monk"), past_the_first_round=False)
    t.next_turn()
    exchange = run(t)
    t.next_turn()
    assert asked(t) == ["Fighter"]
    assert "Monk: It is flat-footed." in why(t, exchange)


def test_nor_is_one_that_had_no_attack_left(t):
    t.does("monk", "sheet-aoo")
    run(t)
    t.next_turn()
    assert asked(t) == ["Fighter"]


def test_nor_one_that_walks_up_afterwards(t):
    t.move("monk", (12, 12), free=True)
    run(t)
    t.next_turn()
    t.move("monk", (5, 3))
    assert asked(t) == ["Fighter"]


def test_nor_when_a_late_answer_makes_more_of_the_map_matter(t):
    t.move("monk", (14, 14), free=True)
    exchange = run(t)
    t.move("monk", (5, 3), free=True)
    wider = widened(t.table.world, t.table.history.get(exchange), [(4, 4, 5, 5)])
    assert [creature.id for creature in wider.situation.creatures] == ["wolf", "fighter"]


def test_a_late_answer_is_charged_to_the_round_of_the_move(t):
    run(t)
    t.next_turn()  # The monk's turn gives him his attack back, and the fighter's has yet to come.
    t.answer("Attack", by="alice")
    t.answer("Attack", by="bob")
    assert t.hp("wolf") == 13 - 6 - 4
    assert (aoos_left(t, "monk"), aoos_left(t, "fighter")) == ("AoOs left: 1", "AoOs left: 0")


def test_undoing_an_old_attack_gives_back_none_that_was_spent_since(bare):
    t = set_out(bare, ("wolf", "fighter", "monk"))
    exchange = run(t)
    t.answer("Attack", by="alice")
    t.answer("Pass", by="bob")
    t.next_turn()
    t.does("fighter", "sheet-aoo")
    t.about(exchange, "undo")
    assert (t.hp("wolf"), aoos_left(t, "fighter")) == (13, "AoOs left: 0")


@pytest.mark.parametrize(
    ("order", "offered"),
    [(("wolf", "orc", "fighter", "monk"), []), (("wolf", "fighter", "orc", "monk"), ["Fighter"])],
    ids=["before the fighter's turn", "after it"],
)
def test_a_move_that_waits_in_line_keeps_its_own_moment(bare, order, offered):
    bare.add("orc", sheets.orc(), (4, 7))
    t = set_out(bare, order)
    run(t)
    t.next_turn(order.index("orc"))
    t.move("orc", (4, 10))
    t.next_turn(2)
    t.move("fighter", (12, 12), free=True)

    t.answer("Attack", by="alice")
    t.answer("Pass", by="bob")

    assert asked(t) == offered


def test_a_correction_withdraws_a_prompt_and_its_owner_is_told(t):
    run(t)
    t.set_condition("monk", "stunned")
    assert asked(t) == ["Fighter"]
    assert t.told("bob") == [
        "Monk loses its chance (Movement: Wolf). Something has changed that rules it out."
    ]
    assert t.told("alice") == []


def test_so_is_the_owner_of_an_answer_that_was_waiting(t):
    run(t)
    t.answer("Attack", by="bob")
    t.does("monk", "mark", condition="dazed")
    t.answer("Pass", by="alice")
    assert (t.hp("wolf"), len(t.told("bob"))) == (13, 1)


def test_and_of_one_that_the_runner_never_comes_to(t):
    t.dice = TRIPS
    exchange = run(t)
    t.answer("Attack", by="bob")
    t.answer("Trip", by="alice")
    assert (t.at("wolf"), t.hp("wolf"), len(t.told("bob"))) == ((2, 4), 13, 1)
    assert "stopped before it got that far" in why(t, exchange)[0]


@pytest.mark.parametrize("stop", [lambda t, id: t.about(id, "undo"), lambda t, _: t.delete("wolf")])
def test_and_of_each_prompt_of_a_move_that_is_cancelled(t, stop):
    stop(t, run(t))
    assert (len(t.told("alice")), len(t.told("bob")), t.told("gm")) == (1, 1, [])


def test_a_correction_after_a_blow_leaves_that_blow_as_it_fell(t):
    run(t)
    t.answer("Attack", by="alice")
    t.set_condition("fighter", "stunned")
    t.set_condition("monk", "stunned")
    assert (t.hp("wolf"), t.prompts(), len(t.told("bob"))) == (13 - 6, [], 1)


def test_a_correction_before_any_blow_can_grant_an_attack(t):
    t.set_condition("monk", "stunned")
    run(t)
    t.set_condition("monk", "stunned", False)
    assert asked(t) == ["Monk", "Fighter"]


def test_a_half_answered_move_outlasts_a_restart(t):
    run(t)
    t.answer("Attack", by="alice")
    t.next_turn()
    t.connect().answer("Attack", by="bob")
    assert (t.hp("wolf"), aoos_left(t, "monk")) == (13 - 6 - 4, "AoOs left: 1")


def test_a_time_out_is_not_recorded_as_a_pass(t):
    exchange = run(t)
    t.answer("Attack", by="alice")
    t.wait(30)
    assert "Monk did not answer in time." in [e["text"] for e in t.cards[exchange]["entries"]]
    assert "Monk: It was offered the attack, and did not answer in time." in why(t, exchange)


def test_standing_up_in_a_later_turn_is_no_correction(t):
    t.set_condition("fighter", "prone")
    exchange = run(t)
    t.next_turn(2)
    t.set_condition("fighter", "prone", False)
    t.answer("Attack", by="alice")
    assert t.gm_card(exchange)["entries"][1]["rolls"][0]["total"] == 15 + 7 - 4


@pytest.mark.parametrize("stop", [lambda t: t.ask({"kind": "pause"}), lambda t: t.end_combat()])
def test_a_move_in_line_asks_nobody_once_prompts_are_off(t, stop):
    t.move("wolf", (5, 4))
    t.next_turn(2)
    t.move("fighter", (1, 9))
    stop(t)
    assert t.prompts() == []


def test_a_move_in_line_can_still_be_called_a_withdrawal(t):
    t.move("wolf", (5, 4))
    t.next_turn(2)
    t.move("fighter", (1, 9))
    (queued,) = [prompt for prompt in t.prompts("alice") if not prompt["questions"]]
    t.press(queued["buttons"], "Withdraw", by="alice")
    t.wait(30)
    assert t.prompts() == []
