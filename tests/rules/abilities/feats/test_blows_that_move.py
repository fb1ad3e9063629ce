"""Awesome Blow and the Trample feat, against those who are not simply standing on the ground.

The ogre's club is at +6 for 1d8+2, so its Awesome Blow hits on a 13.
"""

import pytest

from tests.rules.cards import Card
from tests.rules.table import armed, brawler, do, fighter, go, play

BLOW, HITS = do("ann awesome-blow bob"), [15, 8]
WINGED = {"footing": "flying", "flight": {"wings": True}}
CLIMBING = {"footing": {"kind": "climbing", "dc": 0}}


def ogre(**fields):
    return fighter(**{"weapon": "club", "size": "large", "feats": ["awesome blow"]} | fields)


@pytest.mark.parametrize(("save", "conditions"), [(20, ["grasped"]), (1, ["prone"])])
def test_a_grab_follows_only_a_blow_that_leaves_its_victim_there(save, conditions):
    pair = {"ann": ogre(attack=armed("slam", grabs="medium")), "bob": brawler(2)}
    assert play(pair, BLOW, dice=[*HITS, save])["bob"].conditions == conditions


def test_an_opportunist_strikes_at_one_who_lands_beside_it():
    trio = {"ann": ogre(), "bob": brawler(2), "cat": fighter(5, traits=["opportunist"])}
    assert "cat misses bob." in Card(trio, BLOW, dice=[*HITS, 1, 1]).lines


@pytest.mark.parametrize(
    ("bob", "clings", "says"), [(CLIMBING, [20], "fall.falls"), (WINGED, [], "fall.crashes")]
)
def test_a_climber_and_a_winged_flyer_fall_first(bob, clings, says):
    card = Card(
        {"ann": ogre(), "bob": brawler(2, elevation=10, **bob)}, BLOW, dice=[*HITS, *clings, 1, 1]
    )
    assert (says in card.says, card.creature("bob").position.elevation) == (True, 0)


def test_a_flyer_that_is_stalled_again_has_still_one_save_to_make():
    stalled = {
        "bob": [{"kind": "stalled", "until": "turn starts", "turn_of": "bob", "numbers": [150]}]
    }
    pair = {"ann": ogre(elevation=600, **WINGED), "bob": brawler(2, elevation=600, **WINGED)}
    end = play(pair, BLOW, do("bob wait"), dice=[*HITS, 1, 20], state={"marks": stalled})
    assert end["bob"].elevation == 600 - 150


def test_a_direction_that_the_hexes_lack_is_refused():
    north, refused = BLOW | {"direction": "north"}, {0: "refused.no_such_way"}
    play({"ann": ogre(), "bob": brawler(2)}, north, grid="hex rows", refused=refused)


@pytest.mark.parametrize("dice", [[20], [1, 1, 1, 1]], ids=["catches itself", "falls out of reach"])
def test_a_hoof_strikes_only_one_that_lies_underfoot(dice):
    rider = brawler(footing={"mount": "horse"}, feats=["trample"])
    trio = {"ann": rider, "horse": fighter(weapon="hoof", size="large", elevation=30)}
    trio["bob"] = brawler(2, elevation=30, **CLIMBING)
    assert play(trio, do("ann overrun bob"), dice=[20, 1, *dice])["bob"].hp == 30 - len(dice[1:])


def test_a_stand_still_that_the_gm_grants_needs_no_reach():
    guard = fighter(9, feats=["stand still"], answers={"aoo": "stand-still"})
    walk = go("ann", (1, 0), (2, 0), grant="bob")
    assert play({"ann": brawler(), "bob": guard}, walk, dice=[15, 1, 1])["ann"].at == [0, 0]
