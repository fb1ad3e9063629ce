"""Stand Still, Knock-Down, Hold the Line, Opportunist, powerful build, and the rider's Trample.

A fighter is at +6 for 1d8+2 against AC 15, so it hits on a 9. Its Reflex save is +1.
"""

from fractions import Fraction as F

import pytest

from tests.rules.cards import Card, first_pause
from tests.rules.table import ROUND, SRD, armed, brawler, do, fighter, go, odds, play

RUNS = go("bob", (2, 0), (3, 0))


def guard(**fields):
    answers = {"aoo": "stand-still"}
    ann = fighter(side="us", **{"feats": ["Stand Still"], "answers": answers} | fields)
    return {"ann": ann, "bob": brawler(1, side="them")}


@pytest.mark.parametrize(("save", "at"), [(15, [1, 0]), (16, [3, 0])])
def test_stand_still_sets_a_dc_of_ten_and_the_damage_and_deals_none(save, at):
    """A 5 rolls 7 damage, for DC 17."""
    bob = play(guard(), RUNS, dice=[9, 5, save])["bob"]
    assert (bob.at, bob.hp) == (at, 30)


def test_stand_still_counts_a_critical_and_no_damage_reduction():
    """2d8+4 shows 12, for DC 22."""
    pair = guard()
    pair["bob"]["damage_reduction"] = [{"amount": 10}]
    assert Card(pair, RUNS, dice=[19, 9, 4, 4, 19]).rolls["move/aoo:ann/save/dc"].total == 22


def test_a_stand_still_that_misses_is_a_spent_aoo():
    back = go("bob", (2, 0), (1, 0), (2, 0))
    assert play(guard(), RUNS, back, dice=[8])["bob"].at == [2, 0]


def test_the_halted_keep_their_standard_action_and_move_again_next_turn():
    pair = guard()
    pair["bob"] = fighter(1, side="them")
    steps = RUNS, RUNS, do("bob attack ann"), ROUND, go("bob", (2, 0))
    end = play(pair, *steps, dice=[9, 5, 2, 9, 1], refused={1: "move.refused.halted"})
    assert (end["ann"].hp, end["bob"].at) == (27, [2, 0])


def test_a_halted_token_that_is_dragged_on_stays_where_it_was():
    again = go("bob", (2, 0), seen=True)
    assert play(guard(), RUNS, again, dice=[9, 5, 2])["bob"].at == [1, 0]


def test_stand_still_is_a_plain_attack_where_nobody_is_moving_or_without_the_feat():
    assert play(guard(), do("bob provoke"), dice=[9, 5])["bob"].hp == 23
    assert play(guard(feats=[]), RUNS, dice=[9, 5])["bob"].hp == 23


def test_stand_still_is_no_action_of_its_own():
    play(guard(), do("ann stand-still bob"), refused={0: "stand_still.refused.only_an_aoo"})


def test_stand_still_does_not_stop_a_push():
    """Cat wins by 1, and Ann's AoO at the pushed Bob is a plain one."""
    trio = guard(at=[1, 1]) | {"cat": brawler(side="us", feats=["Improved Bull Rush"])}
    bob = play(trio, do("cat bull-rush bob"), dice=[7, 10, 9, 99, 5])["bob"]
    assert (bob.at, bob.hp) == ([2, 0], 23)


FELLER = {"ann": fighter(feats=["Knock-Down", "Improved Trip"]), "bob": brawler(1)}
STRIKES = do("ann attack bob")


def test_knock_down_trips_after_ten_damage_and_gives_no_attack_for_it():
    bob = play(FELLER, STRIKES, dice=[9, 8, 5, 7, 10])["bob"]
    assert (bob.hp, bob.conditions) == (20, ["prone"])
    assert play(FELLER, STRIKES, dice=[9, 7])["bob"].conditions == []


def test_knock_down_counts_the_damage_that_gets_through():
    pair = FELLER | {"bob": brawler(1, damage_reduction=[{"amount": 1}])}
    assert play(pair, STRIKES, dice=[9, 8])["bob"].hp == 21


def test_knock_down_risks_a_counter_trip():
    assert play(FELLER, STRIKES, dice=[9, 8, 5, 1, 20, 20, 1])["ann"].conditions == ["prone"]


def test_knock_down_is_not_tried_on_what_cannot_be_tripped():
    play(FELLER | {"bob": brawler(1, size="huge")}, STRIKES, dice=[9, 8])


def test_the_odds_of_a_knock_down():
    """1d8+2 makes 10 on an 8, and 2d8+4 on all but 10 throws. The touch needs a 5, and at +4 the
    check is lost on 120 pairs of faces."""
    critical = F(2, 20) * F(12, 20)
    enough = (F(12, 20) - critical) / 8 + critical * F(54, 64)
    assert odds(FELLER, STRIKES)["bob"]["prone"] == enough * F(16, 20) * F(280, 400)


def line(weapon="longsword", feats=("Hold the Line", "Combat Reflexes"), **fields):
    ann = fighter(0, 0, weapon, side="us", feats=list(feats), **fields)
    return {"ann": ann, "bob": fighter(4, side="them")}


CLOSER = (3, 0), (2, 0), (1, 0)
CHARGE, CHARGES_HOME = go("bob", *CLOSER, mode="charge"), do("bob attack ann", charging=True)


def test_hold_the_line_strikes_once_before_the_charge_lands():
    """The charger's AC is 13, and its own attack is at +8."""
    end = play(line(), CHARGE, CHARGES_HOME, dice=[7, 3, 7, 1])
    assert (end["bob"].hp, end["ann"].hp) == (25, 27)


def test_hold_the_line_meets_a_charge_whose_move_was_not_told():
    pair = line() | {"bob": fighter(1, side="them", hp=3)}
    end = play(pair, CHARGES_HOME, dice=[7, 3])
    assert (end["bob"].hp, end["ann"].hp) == (-2, 30)


def test_a_walk_or_a_lack_of_the_feat_gives_no_aoo():
    play(line(), go("bob", *CLOSER))
    play(line(feats=()), CHARGE)


def test_a_charger_that_is_tripped_at_the_line_has_lost_its_charge():
    pair = line("flail", answers={"aoo": "trip"})
    steps = CHARGE, do("bob attack ann")
    assert play(pair, *steps, dice=[10, 15, 5], refused={1: "refused.cost"})["bob"].at == [1, 0]


def test_a_chain_has_the_square_that_is_left_and_the_end_of_the_charge():
    assert play(line("spiked chain"), CHARGE, dice=[7, 1, 7, 2])["bob"].hp == 23


@pytest.mark.parametrize(
    ("path", "pair", "asked"),
    [
        (CLOSER, line(), True),
        (CLOSER, line(feats=()), False),
        (CLOSER[:2], line(), False),
        (((4, 1), (4, 2), (3, 2), (2, 1), (1, 1)), line(), False),
        (CLOSER[2:], line() | {"bob": fighter(2, side="them")}, False),
    ],
)
def test_a_drag_is_asked_about_only_if_it_could_be_a_charge_that_is_met(path, pair, asked):
    pause = first_pause(pair, go("bob", *path, seen=True), state={"turn": "bob"})
    assert [question.topic for question in pause.questions.values()] == ["charge"] * asked


def gang(**fields):
    rogue = fighter(2, side="us", traits=["opportunist"], **fields)
    return {"ann": fighter(side="us", base_attack=6), "bob": brawler(1, side="them"), "cat": rogue}


def test_an_opportunist_strikes_after_an_allys_wound_once_a_round():
    """They flank, so a 7 hits, and a 12 on Ann's second attack."""
    trio = gang(feats=["Combat Reflexes"])
    dice = [7, 1, 7, 2, 12, 3, 7, 1, 7, 1]
    steps = STRIKES, STRIKES, ROUND, do("cat wait"), STRIKES
    assert play(trio, *steps, dice=dice)["bob"].hp == 30 - 7 - 5 - 6


def test_an_opportunists_attack_is_its_aoo():
    assert play(gang(), STRIKES, do("bob provoke"), dice=[7, 1, 1, 1])["bob"].hp == 27


def test_an_opportunist_needs_anothers_hit_that_hurts():
    play(gang(), STRIKES, dice=[6])
    play(gang(), do("cat attack bob"), dice=[7, 1])
    hardy = gang() | {"bob": brawler(1, side="them", damage_reduction=[{"amount": 3}])}
    play(hardy, STRIKES, dice=[7, 1])


def test_an_opportunist_that_is_in_line_for_an_aoo_spends_it_on_the_newer_opening():
    assert play(gang(), do("bob provoke"), dice=[7, 1, 7, 2])["bob"].hp == 23


def test_an_opportunist_follows_a_hit_from_a_sheet():
    assert play(gang(), do("ann sheet-hit bob", damage=4), dice=[7, 2])["bob"].hp == 26


def giant(x=0, **fields):
    return fighter(x, traits=["powerful build"], **fields)


@pytest.mark.parametrize("verb", ["bull-rush", "overrun", "disarm"])
def test_powerful_build_adds_four_to_an_opposed_roll(verb):
    """A 7 beats a 10 by 1, and a 5 loses by 1."""
    meek = {"aoo": "pass", "counter_overrun": "no", "counter_disarm": "no", "follow_through": "no"}
    pair = {"ann": giant(), "bob": fighter(1, answers=meek)}
    assert Card(pair, do(f"ann {verb} bob"), dice=[7, 10]).success
    assert not Card(pair, do(f"ann {verb} bob"), dice=[5, 10]).success


def test_powerful_build_resists_a_trip_and_leaves_touch_attacks_alone():
    pair = {"ann": fighter(weapon="flail"), "bob": giant(1, answers={"counter_trip": "no"})}
    assert not Card(pair, do("ann trip bob"), dice=[5, 13, 10]).success
    pair = {"ann": giant(), "bob": brawler(1)}
    assert not Card(pair, do("ann grapple bob"), dice=[4]).success


@pytest.mark.parametrize("rulings", [{}, SRD])
def test_powerful_build_is_too_large_for_a_grab_of_its_own_size(rulings):
    pair = {"ann": fighter(size="large", attack=armed("claw", grabs="medium")), "bob": giant(2)}
    play(pair, do("ann free-grab bob"), refused={0: "refused.too_large"}, rulings=rulings)


def test_powerful_build_gives_no_reach_and_no_larger_foe_to_trip():
    pair = {"ann": giant(), "bob": brawler(2), "cat": brawler(0, 1, size="huge")}
    refused = {0: "refused.too_far", 1: "refused.too_large"}
    play(pair, STRIKES, do("ann trip cat"), refused=refused)


@pytest.mark.parametrize(
    ("rider", "horse", "dice", "hp"),
    [
        ({}, {}, [5, 1], 27),
        ({"answers": {"hoof": "no"}}, {}, [], 30),
        ({}, {"conditions": ["nauseated"]}, [], 30),
    ],
)
def test_a_trampling_riders_mount_may_strike_if_it_can(rider, horse, dice, hp):
    """A 5 hits the prone."""
    trio = {
        "ann": brawler(feats=["Trample"], footing={"mount": "horse"}, side="us", **rider),
        "horse": fighter(size="large", weapon="hoof", side="us", **horse),
        "bob": brawler(2, answers={"step_aside": "yes"}),
    }
    assert play(trio, do("ann overrun bob"), dice=[15, 5, *dice])["bob"].hp == hp
