"""A monster's trample. A Huge beast fills (0, 0) to (2, 2), and runs east along those rows.

With 11 Hit Dice and Strength 30, its DC is 10 + 5 + 10 = 25 and its damage 2d8 + 15. Its AC is 15,
so a fighter's AoO at -4 hits on a 13. A victim's Reflex save is +10, and so needs a 15.
"""

from fractions import Fraction as F

import pytest

from tests.rules.abilities.monsters.devourers import holding
from tests.rules.cards import Card, buttons, first_pause
from tests.rules.table import ROUND, SRD, armed, brawler, do, fighter, go, odds, play

STRIKES = {"answers": {"trampled": "attack"}}


def beast(own=None, **fields):
    numbers = {"size": "huge", "hit_dice": 11, "strength": 30, "hp": 100, "speed": 40}
    numbers |= {"attack": armed("slam", damage="2d8+10"), "traits": ["trample attack"]}
    particulars = {"particulars": {"trample attack": own}} if own else {}
    return fighter(side="wild", **numbers | particulars | fields)


def victim(x=4, y=1, **fields):
    return fighter(x, y, **{"side": "us", "reflex": 10, "hp": 60} | fields)


def east(to, start=1):
    return [[x, 0] for x in range(start, to + 1)]


def tramples(to=6, **options):
    return do("ann trample", path=east(to), **options)


@pytest.mark.parametrize(("save", "hp"), [(14, 60 - 22), (15, 60 - 11)])
def test_a_save_halves_the_damage(save, hp):
    end = play({"ann": beast(), "bob": victim()}, tramples(), dice=[save, 3, 4])
    assert (end["bob"].hp, end["bob"].conditions, end["ann"].at) == (hp, [], [6, 0])


@pytest.mark.parametrize(("dice", "hp"), [([12], 100), ([13, 4], 94)])
def test_an_aoo_is_at_minus_four_and_gives_up_the_save(dice, hp):
    end = play({"ann": beast(), "bob": victim(**STRIKES)}, tramples(), dice=[*dice, 3, 4])
    assert (end["ann"].hp, end["bob"].hp) == (hp, 38)


def test_one_that_cannot_strike_saves_unasked():
    pair = {"ann": beast(), "bob": victim(weapon=None, **STRIKES)}
    assert play(pair, tramples(), dice=[15, 3, 4])["bob"].hp == 49


def test_the_half_comes_before_damage_reduction():
    pair = {"ann": beast(), "bob": victim(damage_reduction=[{"amount": 5}])}
    assert play(pair, tramples(), dice=[15, 4, 4])["bob"].hp == 60 - (23 // 2 - 5)


@pytest.mark.parametrize(
    ("bob", "dice", "hp"),
    [
        ({"traits": ["evasion"]}, [15], 60),
        ({"traits": ["evasion"]}, [14, 3, 4], 38),
        ({"traits": ["improved evasion"]}, [14, 3, 4], 49),
        ({"traits": ["improved evasion"], **STRIKES}, [1, 3, 4], 38),
        ({"traits": ["evasion"], "conditions": ["paralyzed"]}, [20, 3, 4], 49),
    ],
)
def test_evasion(bob, dice, hp):
    assert play({"ann": beast(), "bob": victim(**bob)}, tramples(), dice=dice)["bob"].hp == hp


def test_one_that_is_inside_another_is_not_trampled():
    three = {"ann": beast(), "bob": victim(size="large", weapon=None), "cat": victim(size="small")}
    end = play(three, tramples(), dice=[1, 3, 4], state=holding("bob", "cat", "swallowed"))
    assert (end["bob"].hp, end["cat"].hp) == (38, 60)


def test_it_carries_off_whoever_it_holds_with_one_limb():
    three = {"ann": beast(), "bob": victim(), "cat": victim(1, 1)}
    state = holding("ann", "cat", one_limb=True)
    end = play(three, tramples(), dice=[1, 3, 4], rulings=SRD, state=state)
    assert (end["bob"].hp, end["cat"].hp) == (38, 60)
    assert (end["cat"].at, end["cat"].conditions) == ([6, 1], ["grappling"])


def test_each_victim_is_trampled_once_a_round_however_often_it_is_run_over():
    there_and_back = do("ann trample", path=[*east(5), *reversed(east(4, 0))])
    pair = {"ann": beast(), "bob": victim(3)}
    assert play(pair, there_and_back, dice=[1, 1, 1])["bob"].hp == 43
    twice = there_and_back, ROUND, there_and_back
    assert play(pair, *twice, dice=[1, 1, 1] * 2)["bob"].hp == 26


def test_victims_come_in_the_order_of_the_path_and_allies_are_spared():
    four = {"ann": beast(), "cat": victim(5), "bob": victim(3), "dan": victim(4, side="wild")}
    end = play(four, tramples(), dice=[1, 1, 1, 20, 8, 8])
    assert [end[name].hp for name in ("bob", "cat", "dan")] == [43, 45, 60]


def test_a_large_victim_must_be_covered_wholly():
    pair = {"ann": beast(), "bob": victim(size="large", reach=5)}
    assert play(pair, tramples(), dice=[1, 1, 1])["bob"].hp == 43
    end = play(
        {"ann": beast(), "bob": victim(4, 2, size="large", reach=5)}, tramples(), dice=[13, 4]
    )
    assert (end["ann"].hp, end["bob"].hp) == (94, 60)


def test_a_bystander_and_a_longspear_have_their_usual_aoos():
    trio = {"ann": beast(), "bob": victim(weapon="longspear"), "cat": victim(4, 3)}
    assert play(trio, tramples(), dice=[9, 1, 9, 2, 1, 1, 1])["ann"].hp == 100 - 3 - 4


def test_a_trampler_that_is_felled_hurts_nobody_more_and_lies_where_there_was_room():
    trio = {"ann": beast(hp=3), "bob": victim(**STRIKES), "cat": victim(4, 2)}
    end = play(trio, tramples(), dice=[13, 4])
    assert (end["ann"].at, end["bob"].hp, end["cat"].hp) == ([1, 0], 60, 60)


def test_it_goes_back_from_where_it_may_not_stop_or_to_a_nearer_place():
    pair = {"ann": beast(), "bob": victim()}
    assert play(pair, tramples(2), dice=[1, 1, 1])["ann"].at == [1, 0]
    assert play(pair, tramples(4), dice=[1, 1, 1])["ann"].at in ([5, 0], [5, -1], [5, 1])


def test_a_rider_is_trampled_with_its_mount():
    trio = {
        "ann": beast(),
        "bob": victim(footing={"mount": "cat"}),
        "cat": victim(size="large", reach=5),
    }
    end = play(trio, tramples(), dice=[1, 1, 1, 15, 1, 1])
    assert (end["bob"].hp, end["cat"].hp) == (43, 52)


def test_its_own_numbers_count():
    own = {"damage": "8d10+1.5*str", "dc": "12", "standard_action": "yes"}
    steps = go("ann", (0, 1), (0, 0)), tramples()
    assert play({"ann": beast(own), "bob": victim()}, *steps, dice=[2, *[1] * 8])["bob"].hp == 49


@pytest.mark.parametrize(
    ("ann", "bob", "steps", "reason"),
    [
        (beast(traits=[]), victim(), [tramples()], "refused.no_such_ability"),
        (beast(), victim(size="huge"), [tramples(8)], "move.refused.occupied"),
        (beast({"largest": "small"}), victim(), [do("ann trample bob")], "refused.too_large"),
        (
            beast(size="large"),
            victim(traits=["powerful build"]),
            [tramples()],
            "move.refused.occupied",
        ),
        (beast(), victim(traits=["incorporeal"]), [do("ann trample bob")], "refused.incorporeal"),
        (beast(), victim(side="wild"), [do("ann trample bob")], "trample.refused.ally"),
        (beast(), victim(), [tramples(17)], "trample.refused.too_far"),
        (beast(conditions=["prone"]), victim(), [tramples()], "move.refused.prone"),
        (beast(), victim(9), [go("ann", (0, 1), (0, 0)), tramples()], "refused.cost"),
    ],
)
def test_refusals(ann, bob, steps, reason):
    play({"ann": ann, "bob": bob}, *steps, refused={len(steps) - 1: reason})


def test_it_takes_the_whole_turn():
    steps = tramples(), do("ann attack bob")
    play({"ann": beast(), "bob": victim()}, *steps, dice=[1, 1, 1], refused={1: "refused.cost"})


def test_its_button_runs_straight_over_the_target():
    pair = {"ann": beast(), "bob": victim()}
    assert "trample" in buttons(pair)
    assert play(pair, do("ann trample bob"), dice=[1, 1, 1])["ann"].at == [5, 0]
    assert Card(pair, do("ann trample bob"), dice=[14, 1, 1]).success
    assert not Card(pair, do("ann trample bob"), dice=[15, 1, 1]).success


def test_its_odds():
    """With 15 hit points, a victim drops on any failed save. A half is 15 on 3 throws of 64."""
    found = odds({"ann": beast(), "bob": victim(hp=15)}, tramples())["bob"]
    assert found["prone"] == F(14, 20)
    assert found["disabled"] == F(6, 20) * F(3, 64)


def dragged(to=6, start=1):
    return go("ann", *east(to, start), seen=True)


@pytest.mark.parametrize(
    ("ann", "bob", "topics"),
    [
        (beast(), brawler(4, 1, side="us"), ["trample"]),
        (beast(speed=10), brawler(4, 1, side="us"), ["trample_anyway"]),
        (beast(), brawler(4, 4, side="us"), []),
        (beast(), brawler(4, 1, side="wild"), []),
        (beast(), brawler(4, 1, side="us", footing="flying", elevation=5), []),
    ],
)
def test_its_owner_is_asked_about_a_drag_over_a_foe(ann, bob, topics):
    pause = first_pause({"ann": ann, "bob": bob}, dragged(), state={"turn": "ann"})
    assert [question.topic for question in pause.questions.values()] == topics


def test_a_drag_that_is_no_trample_is_a_plain_move():
    pair = {"ann": beast(answers={"trample": "no"}), "bob": victim()}
    end = play(pair, dragged(), dice=[9, 1])
    assert (end["ann"].hp, end["bob"].hp) == (97, 60)


def test_a_second_drag_goes_on_trampling():
    trio = {"ann": beast(), "bob": victim(), "cat": victim(9)}
    end = play(trio, dragged(5), dragged(10, 6), dice=[1, 1, 1, 1, 2, 2])
    assert (end["bob"].hp, end["cat"].hp, end["ann"].at) == (43, 41, [10, 0])


def test_a_token_that_goes_a_square_at_a_time_gets_over_its_victim():
    """It is put back once, from where it tramples."""
    steps = [dragged(x, x) for x in (1, 2, 2, 3, 4, 5)]
    end = play({"ann": beast(), "bob": victim()}, *steps, dice=[1, 1, 1])
    assert (end["bob"].hp, end["ann"].at) == (43, [5, 0])


def test_a_mount_tramples_when_its_rider_is_dragged():
    trio = {"ann": brawler(side="wild", footing={"mount": "cat"}), "cat": beast(), "bob": victim()}
    assert play(trio, dragged(), dice=[1, 1, 1])["bob"].hp == 43
