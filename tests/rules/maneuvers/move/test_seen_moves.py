"""Moves that the table has already made, and what is declared of them. A blow hits on a 9."""

import pytest

from tests.rules.cards import Card
from tests.rules.table import brawler, do, fighter, go, play

HIT = [9, 3]
PAIR = {"ann": fighter(skills={"tumble": 10}), "bob": fighter(-1)}
PRONE = {"conditions": ["prone"]}


def dragged(*squares, **options):
    return go("ann", *squares or [(1, 0), (2, 0)], seen=True, **options)


def declare(mode):
    return do("ann declare", mode=mode)


def test_a_declared_withdrawal_is_safe_and_takes_the_whole_turn():
    steps = declare("withdraw"), dragged(), go("ann", (3, 0))
    assert play(PAIR, *steps, refused={2: "refused.cost"})["ann"].hp == 30


def test_the_later_of_two_declarations_counts():
    """A 5 makes the Tumble check."""
    assert play(PAIR, declare("withdraw"), declare("tumble"), dragged(), dice=[5])["ann"].hp == 30


def test_a_declaration_does_not_change_a_token_that_is_only_put_elsewhere():
    assert play(PAIR, declare("tumble"), dragged(mode="forced"))["ann"].at == [2, 0]


def test_nothing_is_declared_in_anothers_turn_even_by_the_gm():
    early = declare("charge") | {"same_turn": True, "anyway": True}
    play(PAIR, early, state={"turn": "bob"}, refused={0: "refused.not_its_turn"})


@pytest.mark.parametrize(("mode", "ac"), [("walk", 15), ("charge", 15 - 2)])
def test_only_a_move_that_is_a_charge_lowers_the_ac(mode, ac):
    card = Card(PAIR, dragged(mode=mode), dice=[1])
    assert card.rolls["move/aoo:bob/attack/ac"].total == ac


def test_a_move_that_has_been_made_cannot_be_called_what_its_mover_cannot_do():
    untrained = PAIR | {"ann": fighter(traits=["cannot tumble"])}
    for tumble in (dragged(mode="tumble", anyway=True), go("ann", (1, 0), (2, 0), mode="tumble")):
        play(untrained, tumble, refused={0: "move.refused.untrained"})


def test_the_gm_may_let_the_untrained_tumble_and_the_move_is_then_not_refused():
    untrained = PAIR | {"ann": fighter(traits=["cannot tumble"])}
    declared = declare("tumble") | {"anyway": True}, dragged()
    for steps in (declared, [go("ann", (1, 0), (2, 0), mode="tumble", anyway=True)]):
        assert play(untrained, *steps, dice=[20])["ann"].at == [2, 0]


@pytest.mark.parametrize(
    "crawl",
    [
        dragged((1, 0)),
        dragged(mode="crawl"),
        dragged(inputs={"move/stand_first:ann": {"answer": "no"}}),
    ],
    ids=["one square", "said to be a crawl", "asked"],
)
def test_a_prone_token_that_does_not_stand_crawls_five_feet_and_provokes_there(crawl):
    """Bob threatens only the square that she enters, and hits her prone AC on a 5."""
    pair = {"ann": brawler(**PRONE), "bob": fighter(2)}
    ann = play(pair, crawl, dice=[5, 3])["ann"]
    assert (ann.conditions, ann.hp, ann.at) == (["prone"], 25, [1, 0])


def test_a_step_that_has_become_a_move_is_not_walked_again():
    """Bob passes the first time, at the square that she stepped from."""
    passes = {"move/aoo:bob": {"answer": "pass"}}
    steps = dragged((1, 0)), dragged((2, 0), inputs=passes), dragged((3, 0))
    assert play(PAIR, *steps)["ann"].hp == 30


def test_a_walk_that_is_stopped_by_a_trip_leaves_the_standard_action():
    """From the ground she hits on a 13."""
    pair = PAIR | {"bob": fighter(-1, weapon="flail", answers={"aoo": "trip"})}
    assert play(pair, dragged(), do("ann attack bob"), dice=[10, 15, 5, 13, 3])["bob"].hp == 25


def test_a_mover_that_is_hit_and_left_standing_goes_on_though_it_is_staggered():
    pair = PAIR | {"ann": brawler(hp=10, nonlethal=5)}
    ann = play(pair, dragged(), dice=HIT)["ann"]
    assert (ann.conditions, ann.at) == (["staggered"], [2, 0])


@pytest.mark.parametrize(("dice", "at"), [([14, 1], [1, 0]), ([15], [3, 0])])
def test_a_tumble_through_a_foe_stops_beside_it_if_it_fails(dice, at):
    """It is DC 25, and a failure provokes."""
    pair = {"ann": PAIR["ann"], "bob": fighter(2)}
    assert play(pair, go("ann", (1, 0), (2, 0), (3, 0), mode="tumble"), dice=dice)["ann"].at == at


def test_no_tumble_is_needed_past_an_ally_or_out_of_a_shared_square():
    trio = {"ann": brawler(side="x"), "bob": fighter(1, side="x"), "cat": brawler()}
    assert play(trio, go("ann", (1, 0), (2, 0), mode="tumble"))["ann"].at == [2, 0]


def test_a_foe_that_was_tumbled_past_is_not_rolled_against_again_that_round():
    """She fails, and Bob passes. On her second move he strikes, with no new check."""
    pair = {"ann": PAIR["ann"], "bob": fighter(0, 1)}
    first = go("ann", (1, 0), (1, 1), mode="tumble", inputs={"move/aoo@0:bob": {"answer": "pass"}})
    second = go("ann", (2, 1), (3, 1), mode="tumble")
    assert play(pair, first, second, dice=[1, *HIT])["ann"].hp == 25


def test_a_foe_that_is_tumbled_through_is_met_on_the_square_before_it():
    """So Bob comes first, at 15+10 against 25, and then Cat, at 7+10 against 15+2."""
    trio = {"ann": PAIR["ann"] | {"speed": 40}, "bob": brawler(3), "cat": fighter(3, 1)}
    tumble = go("ann", (1, 0), (2, 0), (3, 0), (4, 0), mode="tumble")
    assert play(trio, tumble, dice=[15, 7])["ann"].at == [4, 0]


@pytest.mark.parametrize(("squares", "bonus"), [(3, 10), (4, 10 - 10)])
def test_a_tumble_of_more_than_half_ones_speed_is_at_minus_ten(squares, bonus):
    card = Card(PAIR, dragged(*[(x + 1, 0) for x in range(squares)], mode="tumble"), dice=[20])
    assert card.rolls["move/tumble:bob"].modifier == bonus


def test_a_crawler_that_is_felled_stays_on_the_square_that_it_was_leaving():
    pair = PAIR | {"ann": brawler(hp=4, **PRONE)}
    assert play(pair, dragged((1, 0)), dice=HIT)["ann"].at == [0, 0]


@pytest.mark.parametrize(("squares", "success"), [([(1, 0)], True), ([(1, 0), (2, 0)], False)])
def test_a_crawl_succeeds_only_if_it_was_meant_to_be_five_feet(squares, success):
    assert Card({"ann": brawler(**PRONE)}, dragged(*squares, mode="crawl")).success is success


def test_a_token_whose_creature_cannot_act_is_only_being_carried():
    stunned = PAIR | {"ann": brawler(conditions=["stunned"])}
    assert Card(stunned, dragged()).outcome is None
    assert play(stunned, dragged())["ann"].at == [2, 0]


@pytest.mark.parametrize(("first", "dice"), [(do("ann attack bob"), [1]), (dragged(), [1])])
def test_a_withdrawal_cannot_follow_anything_else_in_the_turn(first, dice):
    play(PAIR, first, dragged((3, 0), mode="withdraw"), dice=dice, refused={1: "refused.cost"})


def test_a_withdrawal_that_is_under_way_may_be_dragged_on():
    steps = dragged(mode="withdraw"), dragged((3, 0), mode="withdraw")
    assert play(PAIR, *steps)["ann"].at == [3, 0]
