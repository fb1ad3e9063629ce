"""Opening a sheet from a prompt, rolling the AoO there, and applying it."""

import pytest

from tests.bridge.handlers.sheet_rolls.rolling import (
    CHAIN,
    NOT_YOURS,
    OPEN,
    SWORD,
    WHAT_CAME_OF_IT,
    aoos_used,
    buttons,
    count_on_the_tracker,
    hit,
    labels,
    report,
    roll,
    run,
    story,
    with_a_friend,
    wound,
)
from tests.support import sheets
from tests.support.sheet_builder import attack
from tests.support.sitting import in_words


def test_the_button_names_the_attack_and_its_target_and_comes_just_before_pass(t):
    swing = attack("Swing", "2d4", originalWeaponId=CHAIN)
    t.tokens["fighter"]["sheet"]["items"].append(swing)
    run(t)
    *_, to_the_sheet, last = buttons(t)
    assert (to_the_sheet["label"], last["label"]) == (OPEN, "Pass")
    assert to_the_sheet["opens"] == {"token": "fighter", "item": swing["_id"], "target": "orc"}


@pytest.mark.parametrize("by_the_button", [True, False])
def test_a_roll_from_the_sheet_is_the_one_strike(t, by_the_button):
    exchange = run(t)
    if by_the_button:
        t.answer(OPEN, "alice")
    roll(t)
    assert labels(t) == WHAT_CAME_OF_IT
    hit(t, 7)
    assert (t.hp("orc"), t.at("orc"), aoos_used(t), t.prompts()) == (13, (10, 5), 1, [])
    told = "Fighter rolled it from the sheet (Spiked Chain), and hit. Damage applied: 7."
    assert told in story(t, exchange)
    assert t.gm_card(exchange)["headline"] == "Fighter hits Orc for 7 as it passes."
    public = in_words(t.table.history.get(exchange).public_card)
    assert public["headline"] == "Fighter hits Orc as it passes."
    assert public["entries"][-1]["text"] == told.removesuffix(" Damage applied: 7.")


def test_once_it_is_rolled_a_late_press_gives_no_second_strike(t):
    run(t)
    stale = buttons(t)
    roll(t)
    for label in ("Attack", "Trip", OPEN, "Pass"):
        refusal = t.press(stale, label, "alice")["refusal"]
        assert refusal == "That attack has already been rolled from the sheet."
    hit(t, 7)
    assert t.press(stale, "Attack", "alice")["refusal"]
    assert (t.hp("orc"), aoos_used(t)) == (13, 1)


@pytest.mark.parametrize(
    "tell",
    [
        lambda t: report(t, hit=False),
        lambda t: report(t, target=None, by="alice", hit=False),
        lambda t: t.answer("It missed", "alice"),
    ],
    ids=["applied", "a natural 1", "by hand"],
)
def test_a_miss_spends_the_aoo_and_lets_the_runner_by(t, tell):
    exchange = run(t)
    roll(t)
    assert tell(t)["refusal"] is None
    assert (t.hp("orc"), t.at("orc"), aoos_used(t), t.prompts()) == (20, (10, 5), 1, [])
    assert "Fighter misses Orc" in story(t, exchange)


def test_damage_that_is_typed_in_by_hand_is_the_hit(t):
    exchange = run(t)
    roll(t)
    wound(t, "orc", 7)
    assert t.prompts() == []
    assert "Fighter hits Orc" in story(t, exchange)


def test_damage_from_another_sheets_attack_is_not_taken_for_the_blow(t):
    t.add("archer", sheets.fighter(), (1, 1), owner="bob")
    exchange = run(t, "archer")
    roll(t)
    hit(t, 5, "archer")
    assert labels(t) == WHAT_CAME_OF_IT
    wound(t, "orc", 3)
    assert "Damage applied: 3." in story(t, exchange)


@pytest.mark.parametrize("other", [{"at": ("friend",)}, {"use": "ranged"}])
def test_an_attack_on_someone_else_or_from_afar_answers_nothing(t, other):
    with_a_friend(t)
    roll(t, **other)
    assert OPEN in labels(t)


def test_the_countdown_stops_for_the_sheet_and_runs_on_for_the_others(t):
    with_a_friend(t)
    countdown = t.prompts("alice")[0]["seconds_left"]
    t.answer(OPEN, "alice")
    assert [t.prompts(user)[0]["seconds_left"] for user in ("alice", "bob")] == [None, countdown]
    t.wait(countdown + 1)
    assert (OPEN in labels(t), t.questions("bob")) == (True, [])
    roll(t)
    t.wait(600)
    hit(t, 7)
    assert (t.hp("orc"), aoos_used(t), aoos_used(t, "friend"), t.prompts()) == (13, 1, 0, [])


@pytest.mark.parametrize(("answer", "hp", "used"), [("Pass", 20, 0), ("Attack", 20 - 8, 1)])
def test_after_a_cancelled_dialog_any_answer_is_still_open(t, answer, hp, used):
    """Overbear's own blow is 2 + 2, and 4 for Strength in two hands."""
    run(t)
    t.answer(OPEN, "alice")
    t.answer(answer, "alice")
    assert (t.hp("orc"), aoos_used(t), t.prompts()) == (hp, used, [])


def test_only_the_targets_owner_may_report_what_was_applied(t):
    with_a_friend(t)
    roll(t)
    for by in ("alice", "bob"):
        assert report(t, by=by, hit=True)["refusal"] == NOT_YOURS
    assert report(t, target=None, by="bob", hit=False)["refusal"] == NOT_YOURS
    assert labels(t) == WHAT_CAME_OF_IT


@pytest.mark.parametrize("moment", range(3), ids=["before the roll", "before the result", "last"])
def test_d35es_own_count_ends_at_one_whenever_it_arrives(t, moment):
    t.tokens["fighter"]["sheet"] = sheets.fighter("Spiked Chain", "Combat Reflexes")
    run(t)

    def d35e_counts_it():
        t.combatant("fighter")["aoo_used"] = 1
        t.send(t.sync(combats=t.combats()))

    steps = [lambda: roll(t), lambda: report(t, hit=False)]
    steps.insert(moment, d35e_counts_it)
    for step in steps:
        step()
    assert aoos_used(t) == 1


def test_d35es_count_does_not_cost_the_aoo_of_one_who_waits_in_line(t):
    exchange = with_a_friend(t)
    roll(t, "friend", SWORD, by="bob")
    report(t, "friend", target=None, by="bob", hit=False)
    count_on_the_tracker(t, "friend")
    t.answer("Pass", "alice")
    assert "Friend misses Orc" in story(t, exchange)
    assert aoos_used(t, "friend") == 1
