"""Attacks that reach farther than their owner's body, and holds that they keep from afar."""

import pytest

from overbear_rules.api import longest_reach
from tests.rules.abilities.monsters.devourers import holding
from tests.rules.cards import Card, buttons, refusal
from tests.rules.table import SRD, armed, brawler, do, fighter, play, situation_of

SALAMANDER = fighter(weapon="spear", other_attacks=[armed("tail slap", reach=10)])


def squid(reach=30, **fields):
    return fighter(attack=armed("tentacle", grabs="medium", reach=reach), **fields)


def from_afar(reach=30, holder="ann", held="bob"):
    return holding(holder, held, grab="tentacle", reach=reach)


@pytest.mark.parametrize(("x", "weapon"), [(1, "spear"), (2, "tail slap")])
def test_a_long_limb_is_used_only_where_the_usual_weapon_falls_short(x, weapon):
    card = Card({"ann": SALAMANDER, "bob": brawler(x)}, do("ann attack bob"), dice=[1])
    assert weapon in card.lines[0]


@pytest.mark.parametrize(("x", "limb"), [(1, "unarmed strike"), (2, "tentacle")])
def test_a_trip_touches_with_the_long_limb_only_where_the_body_falls_short(x, limb):
    card = Card({"ann": squid(), "bob": brawler(x)}, do("ann trip bob"), dice=[1])
    assert limb in card.lines[0]


def test_the_longest_reach_counts_a_natural_weapon_that_lashes_like_a_whip():
    lasher = fighter(attack=armed("tentacle", qualities={"reach": "whip"}))
    assert longest_reach(situation_of({"ann": lasher}).creatures[0]) == 3


def test_for_a_sword_the_second_diagonal_square_is_15_feet_away():
    pair, ruled = {"ann": fighter(), "bob": brawler(2, 2)}, {"diagonal_reach": "weapons-only"}
    assert "15 ft" in refusal(pair, do("ann attack bob"), rulings=ruled)


def test_a_limb_of_10_feet_holds_on_at_the_second_diagonal_square():
    pair = {"ann": squid(10), "bob": brawler(2, 2)}
    assert play(pair, do("bob follow"), state=from_afar(10))["bob"].at == [2, 2]


def test_a_tentacle_that_reaches_no_farther_than_the_body_pulls_its_victim_in():
    pair = {"ann": squid(5), "bob": brawler(1)}
    assert play(pair, do("ann free-grab bob"))["bob"].at == [0, 0]


def test_a_grasp_that_changes_hands_keeps_its_distance_and_gives_no_pull():
    pair, damages = {"ann": squid(), "bob": brawler(4)}, do("bob damage ann")
    (hold,) = Card(pair, damages, dice=[20, 1, 1], state=from_afar()).creature("bob").holds
    assert (hold.holder, hold.reach) == ("bob", 30)
    refused = {1: "grapple.refused.only_the_limb"}
    play(pair, damages, do("bob reel-in ann"), dice=[20, 1, 1], state=from_afar(), refused=refused)


def test_only_the_holder_has_a_button_to_pull_in():
    holder, held = {"ann": squid(), "bob": brawler(4)}, {"ann": brawler(4), "bob": squid()}
    assert "reel-in" in buttons(holder, state=from_afar(), rulings=SRD)
    assert "reel-in" not in buttons(held, state=from_afar(30, "bob", "ann"), rulings=SRD)


def test_in_a_grasp_a_third_creature_must_still_be_in_reach():
    trio, grasp = {"ann": fighter(), "bob": brawler(), "cat": brawler(3)}, holding("ann", "bob")
    play(trio, do("ann attack cat"), state=grasp, refused={0: "refused.too_far"})
