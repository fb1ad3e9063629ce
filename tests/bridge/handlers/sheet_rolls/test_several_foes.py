"""Several foes of one runner, some of whom roll from their sheets."""

import pytest

from tests.bridge.handlers.sheet_rolls.rolling import (
    SWORD,
    WHAT_CAME_OF_IT,
    aoos_used,
    hit,
    labels,
    report,
    roll,
    story,
    told,
    with_a_friend,
)


def test_two_sheets_results_go_to_their_own_attackers_in_any_order(t):
    exchange = with_a_friend(t)
    roll(t)
    roll(t, "friend", SWORD, by="bob")
    hit(t, 7, "friend")
    assert labels(t) == WHAT_CAME_OF_IT
    report(t, hit=False)
    assert "(Spiked Chain), and missed." in story(t, exchange)
    assert "(Longsword), and hit. Damage applied: 7." in story(t, exchange)
    assert (t.hp("orc"), aoos_used(t), aoos_used(t, "friend"), t.prompts()) == (13, 1, 1, [])


@pytest.mark.parametrize("first", ["fighter", "friend"])
def test_the_runner_falls_at_the_later_blow_on_its_path_whichever_was_applied_last(t, first):
    with_a_friend(t)
    roll(t)
    roll(t, "friend", SWORD, by="bob")
    for who in sorted(["fighter", "friend"], key=first.__ne__):
        hit(t, 12, who)
    assert (t.hp("orc"), t.at("orc"), aoos_used(t), aoos_used(t, "friend")) == (-4, (8, 5), 1, 1)
    assert t.conditions("orc") == {"dying", "unconscious", "helpless", "prone"}


def test_a_sheets_blow_and_an_earlier_one_of_ours_fell_the_runner_together(t):
    with_a_friend(t)
    roll(t, "friend", SWORD, by="bob")
    hit(t, 15, "friend")
    t.answer("Attack", "alice")
    assert (t.hp("orc"), t.at("orc")) == (20 - 15 - 8, (8, 5))
    assert t.conditions("orc") >= {"dying", "prone"}


@pytest.mark.parametrize("damage", [0, 7])
def test_a_trip_earlier_on_the_path_takes_the_later_sheets_aoo_away(t, damage):
    t.dice = {"touch$": 15, "check:.*orc": 2, "check:": 18}
    with_a_friend(t)
    roll(t, "friend", SWORD, by="bob")
    if damage:
        hit(t, damage, "friend")
    t.answer("Trip", "alice")
    assert (t.at("orc"), t.conditions("orc"), t.hp("orc")) == ((6, 5), {"prone"}, 20 - damage)
    assert (aoos_used(t, "friend"), t.prompts()) == (0, [])
    assert "Its roll from the sheet does not count" in told(t, "friend")
