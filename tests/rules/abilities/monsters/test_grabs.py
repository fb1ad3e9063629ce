"""Each monster's own Improved Grab, holds at a distance, rake, rend and impale.

A plain fighter has 30 hit points, AC 15 and a grapple check of +6. Each attack here is +6 for
1d8+2, so a 9 hits and a 3 deals 5. A Large monster grapples at +10.
"""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from math import sqrt

import pytest

from overbear_rules.api import Inputs, Oddsmaker, SeededDice, resolve
from overbear_rules.model.situation import Act
from tests.rules.table import ROUND, SRD, armed, brawler, do, fighter, go, play, situation_of
from tests.support.rulebook import RULEBOOK

WIN, LOSE, HIT, MISS = [15, 5], [1, 20], [9, 3], [2]
CLAW, ATTACK = armed("claw", grabs="medium"), do("it attack bob")


def monster(*attacks, **particulars):
    """It fills (0, 0) to (1, 1), has 10 ft of reach, and makes two attacks in a turn."""
    first, *others = attacks
    own = {name.replace("_", " "): values for name, values in particulars.items()}
    return fighter(
        size="large", attack=first, other_attacks=others, particulars=own, traits=["hasted"]
    )


def is_held(end):
    return not {"grappling", "grasped"}.isdisjoint(end["bob"].conditions)


def fight(it, *steps, bob=None, rulings=SRD, **more):
    return play({"it": it, "bob": bob or brawler(2)}, *steps, rulings=rulings, **more)


BOTH_CLAWS = monster(CLAW, improved_grab={"hits": 2})


@pytest.mark.parametrize(
    ("steps", "dice", "held"),
    [
        ([ATTACK, ATTACK], [*HIT, *HIT, *WIN], True),
        ([ATTACK, ATTACK], [*MISS, *HIT], False),
        ([ATTACK, ROUND, ATTACK], [*HIT, *HIT], False),
        ([do("it free-grab bob", hits=2)], WIN, True),
    ],
)
def test_both_claws_must_hit_in_one_turn(steps, dice, held):
    assert is_held(fight(BOTH_CLAWS, *steps, dice=dice)) == held


def test_one_claw_is_not_enough_after_a_sheet_or_on_an_aoo():
    fight(BOTH_CLAWS, do("it free-grab bob"), refused={0: "grapple.refused.too_few_hits"})
    assert fight(BOTH_CLAWS, go("bob", (3, 0), (4, 0)), dice=HIT)["bob"].at == [4, 0]


@pytest.mark.parametrize(("hits", "held"), [(1, False), (3, True)])
def test_each_claw_that_hits_adds_to_the_check(hits, held):
    """5 + 10 + 2 loses to 14 + 6, and 5 + 10 + 6 beats it."""
    xill = monster(CLAW, improved_grab={"bonus_per_hit": 2})
    assert is_held(fight(xill, do("it free-grab bob", hits=hits), dice=[5, 14])) == held


@pytest.mark.parametrize(("penalty", "held"), [(20, False), (0, True)])
def test_a_limb_may_hold_at_no_penalty(penalty, held):
    """15 + 10 - 20 loses to 5 + 6."""
    it = monster(CLAW, improved_grab={"limb_penalty": penalty})
    end = fight(it, do("it free-grab bob", one_limb=True), dice=WIN)
    assert (is_held(end), end["it"].conditions) == (held, [])


@pytest.mark.parametrize(("rulings", "check"), [(SRD, WIN), ({}, [])])
def test_a_hold_brings_the_bite_at_once(rulings, check):
    squid = monster(CLAW, armed("bite", damage="2d6"), improved_grab={"deals": "bite"})
    end = fight(squid, do("it free-grab bob"), dice=[*check, 4, 5], rulings=rulings)
    assert end["bob"].hp == 21


def test_only_the_named_grab_brings_the_bite():
    own = {"deals": "bite", "deals_after": "claw"}
    plant = monster(armed("bite", grabs="medium"), CLAW, improved_grab=own)
    assert fight(plant, do("it free-grab bob"), dice=WIN)["bob"].hp == 30
    assert fight(plant, do("it free-grab bob", weapon="claw"), dice=[*WIN, 3])["bob"].hp == 25


def test_a_hold_brings_a_secondary_attack_at_its_primary_bonus():
    """A 9 hits at +6, with neither the -5 nor a grapple's -4."""
    bite = armed("bite", bonus=1, bonus_parts={"base_attack": 6, "secondary_attack": -5})
    mantis = monster(CLAW, bite, improved_grab={"strikes": "bite"})
    assert fight(mantis, do("it free-grab bob"), dice=[*WIN, *HIT])["bob"].hp == 25


def test_constriction_has_its_own_size_limit_and_energy():
    slam = armed("slam", grabs="medium", constrict="1d4", energy={"acid": "1d6"})
    grab = do("it free-grab bob")
    assert fight(monster(slam, constrict={"largest": "small"}), grab, dice=WIN)["bob"].hp == 30
    pudding = monster(slam, constrict={"with_energy": True})
    assert fight(pudding, grab, dice=[*WIN, 2, 6])["bob"].hp == 22


def test_barbs_follow_each_won_check():
    """3d8+3 deals 6 on the grab, and 9 in the next round after the claw's 5."""
    steps = do("it free-grab bob"), ROUND, do("it damage")
    end = fight(monster(CLAW, impale={}), *steps, dice=[*WIN, 1, 1, 1, *WIN, 3, 2, 2, 2])
    assert end["bob"].hp == 10


def test_six_claws_rake_under_twilight_too():
    """In the Grasp is -2 on both sides, so a 9 still hits."""
    behir = monster(CLAW, rake={"claws": 6}) | {"rake": armed("rake")}
    steps = do("it free-grab bob"), do("it rake"), ROUND, do("it rake")
    refused = {1: "grapple.refused.rake_too_soon"}
    end = fight(behir, *steps, dice=[*HIT, 8, 8, 8, 8, *HIT], rulings={}, refused=refused)
    assert end["bob"].hp == 20


@pytest.mark.parametrize("footing", ["swimming", "ground"])
def test_a_swimmer_may_rake_without_a_hold(footing):
    skum = monster(armed("bite"), rake={"while_swimming": True}) | {"rake": armed("rake")}
    swims, step = footing == "swimming", do("it rake bob")
    dice, refused = ([*HIT, *MISS], {}) if swims else ([], {0: "refused.no_grapple"})
    end = fight(skum | {"footing": footing}, step, dice=dice, refused=refused)
    assert end["bob"].hp == (25 if swims else 30)


TROLL = monster(armed("claw"), rend={"damage": "2d6+1.5*str"})


def test_two_claws_rend_once():
    """5, 5 and 4 + 4 + 3."""
    steps, refused = [ATTACK, ATTACK, do("it rend bob", hits=2)], {2: "rend.refused.already"}
    assert fight(TROLL, *steps, dice=[*HIT, *HIT, 4, 4], refused=refused)["bob"].hp == 9


def test_one_claw_does_not_rend():
    steps, refused = [ATTACK, ATTACK, do("it rend bob")], {2: "grapple.refused.too_few_hits"}
    assert fight(TROLL, *steps, dice=[*HIT, *MISS], refused=refused)["bob"].hp == 25


def test_a_rend_may_follow_a_hold_and_is_twice_the_claws_dice_by_default():
    render = monster(CLAW, rend={"on_a_grab": True})
    assert fight(render, do("it free-grab bob"), dice=[*WIN, 8, 7])["bob"].hp == 12


TENTACLE = armed("tentacle", grabs="medium", reach=30)
SQUID, FAR = monster(TENTACLE, armed("bite")), fighter(7, 0, "dagger")
GRAB = do("it free-grab bob")


def at_a_distance(*steps, dice=(), refused=None, rulings=SRD):
    """Bob is held 30 ft away, and the steps come in the next round."""
    later = {index + 2: reason for index, reason in (refused or {}).items()}
    dice = [*WIN * bool(rulings), *dice]
    return fight(SQUID, GRAB, ROUND, *steps, bob=FAR, dice=dice, refused=later, rulings=rulings)


@pytest.mark.parametrize("rulings", [SRD, {}])
def test_a_tentacle_holds_its_victim_where_it_stands_until_it_pulls(rulings):
    steps = do("it attack bob", weapon="bite"), do("bob pin")
    refused = {0: "refused.too_far", 1: "grapple.refused.only_the_limb"}
    end = at_a_distance(*steps, refused=refused, rulings=rulings)
    assert (is_held(end), end["bob"].at) == (True, [7, 0])
    bitten = [13, 3]
    end = at_a_distance(do("it reel-in"), steps[0], dice=bitten, rulings=rulings)
    assert (end["bob"].at, end["bob"].hp) == ([1, 0], 25)


@pytest.mark.parametrize("rulings", [SRD, {}])
def test_the_victim_strikes_at_the_limb_and_escapes_where_it_is(rulings):
    steps = do("bob attack it"), ROUND, do("bob break")
    end = at_a_distance(*steps, dice=[13, 3, 20, 1], rulings=rulings)
    assert (end["it"].hp, is_held(end), end["bob"].at) == (25, False, [7, 0])


def test_one_limb_drags_its_victim_only_as_far_as_it_must():
    grab = do("it free-grab bob", one_limb=True)
    steps = grab, go("it", (1, 0), (2, 0)), ROUND, go("it", (1, 0), (0, 0), (-1, 0), (-2, 0))
    end = fight(SQUID, *steps, bob=brawler(7), dice=[20, 1])
    assert (is_held(end), end["bob"].at) == (True, [5, 0])


@pytest.mark.parametrize(("square", "held"), [((6, 0), True), ((8, 0), False)])
def test_a_victim_that_is_swept_beyond_the_limb_is_free(square, held):
    assert is_held(at_a_distance(go("bob", square, mode="forced"))) == held


def test_an_ordinary_grab_at_reach_still_pulls_its_victim_in():
    dragon = monster(armed("bite", grabs="medium", reach=30))
    assert fight(dragon, GRAB, bob=FAR, dice=WIN)["bob"].at == [1, 0]


def test_a_long_limb_trips_and_takes_the_aoo_where_the_rest_do_not_reach():
    salamander = monster(armed("bite"), armed("tail", reach=20, damage="2d6"))
    aoo = fight(salamander, go("bob", (6, 0), (7, 0)), bob=brawler(5), dice=[9, 2, 2])
    assert aoo["bob"].hp == 26
    trip = do("it trip bob", weapon="tail")
    assert "prone" in fight(salamander, trip, bob=brawler(5), dice=[9, *WIN])["bob"].conditions
    fight(salamander, trip, bob=brawler(6), refused={0: "refused.too_far"})


def test_the_odds_of_a_grab_agree_with_arithmetic_and_with_seeded_play():
    """At +16 against +6, it loses on 9 * 10 / 2 of the 400 pairs."""
    xill = monster(CLAW, armed("bite"), improved_grab={"bonus_per_hit": 2, "strikes": "bite"})
    situation = replace(situation_of({"it": xill, "bob": brawler(2)}, rulings=SRD), turn="it")
    act, chance, plays = Act("free-grab", "it", "bob", {"hits": 3}), Fraction(355, 400), 300
    assert Oddsmaker(RULEBOOK, situation, {}).odds(act).success == chance
    wins = Counter(
        resolve(RULEBOOK, situation, act, Inputs(), SeededDice(n.to_bytes(2))).outcome.success
        for n in range(plays)
    )
    assert abs(wins[True] - plays * chance) <= 4 * sqrt(plays * chance * (1 - chance))
