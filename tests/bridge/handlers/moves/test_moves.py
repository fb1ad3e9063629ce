"""Moves and other acts that are seen on the table, and the attacks of opportunity they provoke."""

import pytest

from tests.bridge.handlers.moves.dice import TRIPS
from tests.support import sheets
from tests.support.sheet_builder import natural


def labels(buttons):
    return [button["label"] for button in buttons]


def reasons(t):
    return [line["text"] for line in t.ask({"kind": "why-last"})["panel"]["lines"]]


def test_a_runner_is_tripped_on_the_square_that_it_was_leaving(t):
    t.dice = TRIPS
    t.move("wolf", (6, 5))
    (question,) = t.questions("alice")
    assert labels(question["groups"][0]["buttons"])[:2] == ["Attack (Spiked Chain)", "Trip"]
    assert question["detail"] == "AoOs left: 1"
    assert question["groups"][0]["label"] == "Wolf, 10 ft to the east (square 4)"
    assert (t.at("wolf"), t.badges("bob")) == ((6, 5), {"wolf": "waiting"})

    t.answer("Trip", by="alice")

    assert (t.at("wolf"), t.conditions("wolf")) == ((7, 5), {"prone"})
    assert t.combatant("fighter")["aoo_used"] == 1


def test_a_foe_may_wait_for_a_later_square(t):
    t.dice = TRIPS
    t.move("wolf", (6, 5), (6, 2))
    t.answer("Trip", by="alice", group=2)
    assert t.at("wolf") == (6, 4)


def test_one_prompt_serves_all_of_an_owners_creatures(t):
    t.move("orc", (5, 7), free=True)
    t.move("wolf", (5, 4), free=True)
    t.next_turn()
    t.move("fighter", (5, 6), (1, 6))
    (prompt,) = t.prompts()
    assert [question["text"] for question in prompt["questions"]] == [
        "Wolf may strike.",
        "Orc may strike.",
    ]


def test_a_move_that_nobody_strikes_at_leaves_no_card(t):
    t.move("wolf", (6, 5))
    t.answer("Pass", by="alice")
    assert (t.cards, t.at("wolf")) == ({}, (6, 5))


def test_two_presses_of_an_arrow_key_are_a_ten_foot_move(t):
    t.move("wolf", (7, 5), free=True)
    t.move("wolf", (8, 5), method="keyboard")
    assert t.prompts() == []
    assert reasons(t) == ["Fighter: A 5-foot step does not provoke."]

    t.dice = TRIPS
    t.move("wolf", (9, 5), method="keyboard")
    t.answer("Trip", by="alice")
    assert t.at("wolf") == (7, 5)


@pytest.mark.parametrize("how", [{"free": True}, {"method": "undo"}, {"action": "blink"}])
def test_some_moves_never_provoke(t, how):
    t.move("wolf", (6, 5), **how)
    assert (t.prompts(), t.notices.get("repositioned")) == ([], None)


def test_a_move_out_of_turn_is_repositioning_until_the_gm_makes_it_real(t):
    t.move("orc", (5, 6))
    assert t.prompts() == []
    t.press(t.notices["repositioned"]["panel"]["buttons"], "Make it a real move")
    assert len(t.questions("alice")) == 1


def test_a_creature_that_shares_the_initiative_count_has_the_turn(t):
    t.combatant("orc")["initiative"] = t.combatant("wolf")["initiative"]
    t.send(t.sync(combats=t.combats()))
    t.move("orc", (5, 6))
    assert len(t.questions("alice")) == 1


def test_a_withdrawal_can_be_declared_just_after_the_move(t):
    t.move("wolf", (6, 5), free=True)
    t.next_turn()
    t.move("fighter", (1, 5))
    (waiting,) = t.prompts("alice")
    assert len(t.questions()) == 1

    t.press(waiting["buttons"], "Withdraw", by="alice")

    assert (t.prompts(), t.at("fighter")) == ([], (1, 5))


def test_a_withdrawal_can_be_declared_before(t):
    t.move("wolf", (6, 5), free=True)
    t.next_turn()
    t.does("fighter", "declare", by="alice", mode="withdraw")
    t.move("fighter", (1, 5))
    assert t.prompts() == []


def test_a_charge_includes_the_move_just_made(t):
    t.next_turn()
    t.move("fighter", (8, 5))
    t.dice = {"touch$": 2}
    exchange = t.does("fighter", "trip", "wolf", charging=True)
    assert t.gm_card(exchange)["entries"][0]["rolls"][0]["total"] == 2 + 7 + 2


def test_a_prone_token_crawls_one_square_and_is_asked_about_more(t):
    t.set_condition("wolf", "prone")
    t.move("wolf", (11, 5))
    assert (t.prompts(), t.conditions("wolf")) == ([], {"prone"})
    t.move("wolf", (14, 5))
    t.answer("Stand up first")
    assert (t.at("wolf"), t.conditions("wolf")) == ((14, 5), set())


def test_clearing_prone_in_ones_turn_is_standing_up(t):
    t.move("wolf", (6, 5), free=True)
    t.set_condition("wolf", "prone")
    t.dice = {"attack$": 3, "damage$": 1}  # 3 + 7 meets AC 14 - 4, for 1 + 1 + 4.
    t.set_condition("wolf", "prone", False)

    assert "Trip" not in labels(t.questions("alice")[0]["groups"][0]["buttons"])
    t.answer("Attack", by="alice")
    assert (t.hp("wolf"), t.conditions("wolf")) == (7, set())


def test_the_countdown_passes_unless_the_gm_extends_or_stops_it(t):
    t.move("wolf", (6, 5))
    assert t.prompts("alice")[0]["seconds_left"] == 30
    t.press(t.prompts()[0]["buttons"], "+30")
    t.wait(59)
    assert len(t.prompts()) == 1
    t.wait(1)
    assert (t.prompts(), t.hp("wolf")) == ([], 13)

    t.move("wolf", (10, 5))
    t.press(t.prompts()[0]["buttons"], "Stop the clock")
    t.wait(10_000)
    assert len(t.prompts()) == 1


def test_a_standing_answer_needs_no_prompt(t):
    t.correct("fighter", by="alice", aoo="attack")
    t.dice = {"attack$": 10, "damage$": 2}
    t.move("wolf", (6, 5))
    assert (t.prompts(), t.hp("wolf"), t.at("wolf")) == ([], 13 - (2 + 2 + 4), (6, 5))


@pytest.mark.parametrize(
    "run_ahead",
    [
        lambda t: t.move("wolf", (6, 9)),
        lambda t: t.next_turn(),
        lambda t: t.move("orc", (7, 5), free=True),
    ],
    ids=["it moved again", "the turn changed", "the square is taken"],
)
def test_if_play_has_run_ahead_the_gm_is_asked_before_it_is_put_back(t, run_ahead):
    t.dice = TRIPS
    t.move("wolf", (6, 5))
    run_ahead(t)
    ahead = t.at("wolf")
    t.answer("Trip", by="alice")
    assert (t.at("wolf"), t.conditions("wolf")) == (ahead, {"prone"})

    t.answer("Put it back")
    assert (t.at("wolf"), t.prompts()) == ((7, 5), [])


def test_a_second_runner_is_judged_once_the_first_prompt_is_answered(t):
    t.combatant("orc")["initiative"] = t.combatant("wolf")["initiative"]
    t.send(t.sync(combats=t.combats()))
    t.move("wolf", (6, 5))
    t.move("orc", (5, 6))
    assert len(t.questions("alice")) == 1
    t.answer("Attack", by="alice")
    assert t.prompts() == []
    assert "Fighter: It has no attack of opportunity left." in reasons(t)


def test_the_flat_footed_are_not_asked_but_the_gm_can_grant_it(t):
    t.end_combat()
    t.fight("wolf", "fighter", past_the_first_round=False)
    t.move("wolf", (6, 5))
    (line,) = t.ask({"kind": "why-last"})["panel"]["lines"]
    assert line["text"] == "Fighter: It is flat-footed."
    t.press(line["buttons"], "Grant")
    assert len(t.questions("alice")) == 1


@pytest.mark.parametrize(
    ("arrange", "reason"),
    [
        (lambda t: t.ask({"kind": "pause"}), "Prompts are paused."),
        (lambda t: t.correct("fighter", side="foes"), "It is an ally."),
        (
            lambda t: (t.tokens["wolf"].update(disposition=0), t.edited("wolf")),
            "It or the provoker is on neither side.",
        ),
        (
            lambda t: (t.tokens["wolf"].update(hidden=True), t.edited("wolf")),
            "It cannot see the provoker.",
        ),
        (lambda t: (t.wall((6, 0), (6, 9)), t.connect()), "The provoker had cover from it."),
        (lambda t: t.does("fighter", "mark", condition="total defense"), "It is in total defense."),
        (lambda t: t.does("fighter", "mark", condition="dazed"), "It is in no state to attack."),
        (lambda t: t.end_combat(), "No combat is running."),
    ],
)
def test_why_nobody_was_asked(t, arrange, reason):
    arrange(t)
    t.move("wolf", (6, 5))
    assert (t.prompts(), reasons(t)) == ([], [f"Fighter: {reason}"])


def test_a_foe_picks_the_rider_or_the_mount(t):
    t.add("horse", sheets.horse(), (10, 8))
    t.tokens["orc"] |= {"mount": "horse", "x": 1000, "y": 800}
    t.connect().next_turn(2)
    t.move("horse", (6, 4))

    groups = [group["label"] for group in t.questions("alice")[0]["groups"]]
    assert [label.split(",")[0] for label in groups[:2]] == ["Orc", "Horse"]
    assert t.at("orc") == (6, 4)


def test_a_tripped_runner_is_put_back_without_waiting_for_the_follow_up(t):
    t.tokens["fighter"]["sheet"] = sheets.fighter("Spiked Chain", "Improved Trip")
    t.edited("fighter")
    t.dice = TRIPS
    t.move("wolf", (6, 5))
    t.answer("Trip", by="alice")
    assert (t.at("wolf"), len(t.questions("alice"))) == ((7, 5), 1)
    t.answer("No free attack", by="alice")
    assert (t.at("wolf"), t.prompts()) == ((7, 5), [])


def test_a_grabbed_runner_is_put_back_while_another_foe_has_yet_to_roll(t):
    t.add("squire", sheets.fighter("Longsword"), (6, 6), owner="bob")
    t.connect().correct("squire", own_dice="yes")
    t.correct("wolf", aoo="pass")
    t.move("wolf", (6, 5), free=True)
    t.dice = {"touch$": 15}
    t.move("wolf", (10, 5))
    t.answer("Grasp", by="alice")
    t.answer("Attack", by="bob")

    assert len(t.questions("bob")) == 1
    assert (t.at("wolf"), t.tokens["wolf"]["statuses"]) == ((6, 5), ["grasped"])


@pytest.mark.parametrize(("weapon", "faces"), [("Bite", 6), ("Claw", 4)])
def test_an_aoo_is_made_with_the_weapon_chosen(t, weapon, faces):
    t.tokens["wolf"]["sheet"]["items"].append(natural("Claw", "1d4"))
    t.edited("wolf")
    t.correct("wolf", free_trip="no")
    t.move("wolf", (6, 5), free=True)
    t.next_turn()
    t.dice = {"attack$": 19}
    move = t.move("fighter", (1, 5))

    t.answer(f"Attack ({weapon})")

    *_, damage = (roll for entry in t.gm_card(move)["entries"] for roll in entry["rolls"])
    assert [die["faces"] for die in damage["dice"]] == [faces]


def test_an_aoo_may_be_granted_although_the_provoker_has_acted_since(t):
    t.end_combat()
    t.fight("wolf", "fighter", past_the_first_round=False)
    t.move("wolf", (6, 5), free=True)
    provoked = t.does("wolf", "provoke")
    t.does("wolf", "attack", "fighter")
    assert t.about(provoked, "redeclare", options={"grant": "fighter"})["refusal"] is None
    assert len(t.questions("alice")) == 1
