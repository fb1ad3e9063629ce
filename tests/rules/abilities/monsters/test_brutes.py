"""Pounce, powerful charge, Awesome Blow, push, a hydra's heads, and a riding dog's trip.

Every attack is at +6 against AC 15, so it hits on a 9, or on a 7 at the end of a charge.
"""

from fractions import Fraction as F

import pytest

from tests.rules.cards import Card, buttons
from tests.rules.table import SRD, armed, brawler, do, fighter, go, odds, play


def lion(bite=None, **fields):
    """Two claws for 1d4+5, a bite at +1 for 1d8+2, and rakes for 1d4+2."""
    claws, jaws = armed("claw", damage="1d4+5"), armed("bite", bonus=1, **bite or {})
    attacks = {"attack": claws, "other_attacks": [jaws], "rake": armed("rake", damage="1d4+2")}
    full = [[{"attack": "claw", "count": 2}, {"attack": "bite"}]]
    return fighter(**attacks | {"traits": ["pounce"], "full_attacks": full} | fields)


PREY, POUNCES = brawler(1, hp=50), do("ann pounce bob")


def test_a_pounce_is_a_full_attack_and_two_rakes_each_with_the_charges_bonus():
    dice = [7, 1, 6, 12, 3, 7, 4, 6]
    card = Card({"ann": lion(), "bob": PREY}, POUNCES, dice=dice)
    assert card.outcome == "ann pounces on bob. Attacks that hit: 3 of 5."
    assert card.result.creatures[1].health.hp == 50 - 6 - 5 - 6


def test_a_pounce_stops_when_the_prey_is_down():
    assert play({"ann": lion(), "bob": brawler(1, hp=5)}, POUNCES, dice=[7, 1])["bob"].hp == -1


@pytest.mark.parametrize(("rulings", "check"), [({}, []), (SRD, [20, 1])])
def test_a_pouncer_grabs_and_rakes_once(rulings, check):
    """Under Twilight the grasp costs the lion 2 to hit, and the prey 2 of AC."""
    pair = {"ann": lion({"grabs": "medium"}), "bob": PREY}
    dice = [1, 1, 12, 1, *check, 7, 1, 6]
    again = {1: "grapple.refused.raked"}
    bob = play(pair, POUNCES, do("ann rake bob"), dice=dice, rulings=rulings, refused=again)["bob"]
    assert bob.hp == 50 - 3 - 3


def test_a_pouncer_may_make_its_strikes_one_by_one():
    charge, strike = go("ann", (-1, 0), (0, 0), mode="charge"), do("ann attack bob")
    steps = charge, *[strike] * 4
    pair = {"ann": lion(at=[-2, 0]), "bob": PREY}
    end = play(pair, *steps, dice=[7, 1, 7, 1, 12, 1], refused={4: "refused.no_attacks_left"})
    assert end["bob"].hp == 35
    pair["ann"]["traits"] = []
    play(pair, *steps[:3], dice=[7, 1], refused={2: "refused.cost"})


def test_a_pounce_needs_a_charge_unless_it_leaps():
    walks, leaps = go("ann", (-1, 0), (0, 0)), do("ann pounce bob", leap=True)
    pair = {"ann": lion(at=[-2, 0]), "bob": PREY}
    play(pair, walks, POUNCES, leaps, refused={1: "refused.cost", 2: "refused.no_such_ability"})
    pair["ann"]["particulars"] = {"pounce": {"leaps": "yes"}}
    assert play(pair, walks, leaps, dice=[8, 9, 1, 1, 1, 1])["bob"].hp == 44


def test_the_odds_of_a_pounce():
    """With 1 hit point, any hit drops it. Four attacks miss on 6 faces, and the bite on 11."""
    found = odds({"ann": lion(), "bob": brawler(1, hp=1)}, POUNCES)["bob"]
    assert found["prone"] == 1 - F(6, 20) ** 4 * F(11, 20)


def rhino(own=None, **fields):
    horn = {"attack": armed("gore", damage="2d6+12"), "traits": ["powerful charge"]}
    return fighter(strength=26, **horn | {"particulars": {"powerful charge": own or {}}} | fields)


@pytest.mark.parametrize(
    "step", [do("ann attack bob", charging=True), do("ann powerful-charge bob")]
)
def test_a_powerful_charge_usually_doubles_the_damage(step):
    assert play({"ann": rhino(), "bob": PREY}, step, dice=[7, 1, 2, 3, 4])["bob"].hp == 50 - 34


def test_it_is_only_for_a_charge_and_for_its_own_attack():
    assert play({"ann": rhino(), "bob": PREY}, do("ann attack bob"), dice=[9, 1, 2])["bob"].hp == 35
    horn = [armed("gore")]
    minotaur = rhino({"damage": "4d6+6"}, attack=armed("greataxe"), other_attacks=horn)
    pair = {"ann": minotaur, "bob": PREY}
    assert play(pair, do("ann attack bob", charging=True), dice=[7, 1])["bob"].hp == 47
    assert play(pair, do("ann powerful-charge bob"), dice=[7, 1, 1, 1, 1])["bob"].hp == 40


def test_a_charge_that_is_rolled_from_the_sheet_is_told_its_damage():
    steps = do("ann declare", mode="charge"), do("ann sheet-attack bob")
    assert "4d6+24" in Card({"ann": rhino(), "bob": PREY}, *steps).outcome


def giant(**fields):
    """It is Large, at (-1, 0) to (0, 1). At -4 it hits on a 13, for 1d8+10."""
    club = armed("club", damage="1d8+10")
    return fighter(-1, **{"size": "large", "attack": club, "feats": ["Awesome Blow"]} | fields)


SMASHES = do("ann awesome-blow bob")


@pytest.mark.parametrize(
    ("dice", "hp", "at", "conditions"),
    [([12], 50, [1, 0], []), ([13, 5, 14], 35, [1, 0], []), ([13, 5, 13], 35, [3, 0], ["prone"])],
)
def test_an_awesome_blow_is_at_minus_four_and_its_damage_is_the_dc(dice, hp, at, conditions):
    bob = play({"ann": giant(), "bob": PREY}, SMASHES, dice=dice)["bob"]
    assert (bob.hp, bob.at, bob.conditions) == (hp, at, conditions)


def test_the_dc_is_the_damage_that_gets_through_however_great():
    pair = {"ann": giant(), "bob": PREY | {"damage_reduction": [{"amount": 3}]}}
    card = Card(pair, SMASHES, dice=[20, 13, 8, 8, 20])
    assert card.rolls["awesome-blow/save/dc"].total == 36 - 3


def test_it_flies_the_way_that_is_chosen_but_never_closer():
    pair = {"ann": giant(), "bob": PREY}
    north = play(pair, do("ann awesome-blow bob", direction="north"), dice=[13, 5, 1])
    assert north["bob"].at == [1, -2]
    west = do("ann awesome-blow bob", direction="west")
    play(pair, west, refused={0: "awesome_blow.refused.closer"})


def test_a_creature_in_the_way_and_the_flyer_each_take_a_d6():
    trio = {"ann": giant(), "bob": PREY, "cat": brawler(3)}
    end = play(trio, SMASHES, dice=[13, 5, 1, 2, 6])
    assert (end["bob"].at, end["bob"].hp, end["bob"].conditions) == ([2, 0], 33, ["prone"])
    assert (end["cat"].at, end["cat"].hp, end["cat"].conditions) == ([3, 0], 24, [])


def test_it_does_not_crash_into_the_one_whose_space_it_is_knocked_out_of():
    pair = {"ann": giant(size="huge"), "bob": PREY | {"at": [0, 0]}}
    state = {"holds": [{"holder": "ann", "held": "bob"}]}
    end = play(pair, do("ann awesome-blow bob", direction="east"), dice=[19, 5, 1], state=state)
    assert (end["bob"].at, end["bob"].hp, end["bob"].conditions) == ([2, 0], 35, ["prone"])
    assert end["ann"].hp == 30


def test_a_wall_stops_it_where_it_stands():
    end = play({"ann": giant(), "bob": PREY}, SMASHES, dice=[13, 5, 1, 4], walls=[[2, -3, 2, 3]])
    assert (end["bob"].at, end["bob"].hp, end["bob"].conditions) == ([1, 0], 31, ["prone"])


def test_what_is_sent_flying_provokes_nothing_and_is_not_grabbed():
    trio = {"ann": giant(attack=armed("bite", damage="1d8+10", grabs="medium"), side="x")}
    trio |= {"bob": PREY, "cat": fighter(2, 1, side="x")}
    assert play(trio, SMASHES, dice=[13, 5, 1])["ann"].holding is None


def test_a_rider_flies_without_its_mount():
    trio = {
        "ann": giant(),
        "bob": brawler(1, footing={"mount": "cat"}),
        "cat": brawler(1, size="large"),
    }
    end = play(trio, SMASHES, dice=[13, 5, 1, 20])
    assert (end["cat"].at, end["cat"].conditions, end["bob"].conditions) == ([1, 0], [], ["prone"])


@pytest.mark.parametrize(
    ("ann", "bob", "reason"),
    [
        (giant(feats=[]), PREY, "refused.no_such_ability"),
        (giant(), brawler(1, size="large"), "refused.too_large"),
        (giant(), brawler(1, traits=["powerful build"]), "refused.too_large"),
        (giant(), brawler(1, traits=["incorporeal"]), "refused.incorporeal"),
        (giant(), brawler(4), "refused.too_far"),
    ],
)
def test_an_awesome_blow_needs_a_smaller_and_solid_foe_in_reach(ann, bob, reason):
    play({"ann": ann, "bob": bob}, SMASHES, refused={0: reason})


def test_the_odds_of_an_awesome_blow():
    """At +1, a DC of 11 to 18 is missed on 9 to 16 faces. A critical deals 22 or more, which only
    a 20 saves against."""
    critical = F(1, 20) * F(8, 20)
    flies = (F(8, 20) - critical) * F(sum(range(9, 17)), 8 * 20) + critical * F(19, 20)
    assert odds({"ann": giant(), "bob": PREY}, SMASHES)["bob"] == {"prone": flies}


def elemental(**fields):
    return brawler(traits=["push"], subtypes=["earth"], side="x", **fields)


@pytest.mark.parametrize(("bob", "edge"), [({}, 1), ({"footing": "swimming"}, -4)])
def test_a_push_provokes_from_nobody_and_has_earth_mastery(bob, edge):
    trio = {"ann": elemental(), "bob": fighter(1, **bob), "cat": fighter(0, 1)}
    trio["bob"]["answers"] = {"aoo": "attack"}
    card = Card(trio, do("ann bull-rush bob"), dice=[1, 20])
    assert card.rolls["bull-rush/check:ann"].modifier == 2 + edge


def hydra(heads=None, **fields):
    own = {"many heads": {"heads": str(heads)} if heads else {}}
    body = {"hit_dice": 5, "traits": ["many heads"], "feats": ["Combat Reflexes"]}
    full = [[{"attack": "bite", "count": 5}]]
    return fighter(weapon="bite", particulars=own, full_attacks=full, **body | fields)


@pytest.mark.parametrize(("heads", "aoos"), [(None, 5), (7, 7), (1, 1)])
def test_a_hydra_has_an_aoo_for_each_head(heads, aoos):
    play({"ann": hydra(heads), "bob": PREY}, *[do("bob provoke")] * 8, dice=[1] * aoos)


def test_each_head_bites_even_after_a_move():
    steps = go("ann", (-1, 0), (0, 0)), *[do("ann attack bob")] * 4
    pair = {"ann": hydra(3, at=[-2, 0]), "bob": PREY}
    assert (
        play(pair, *steps, dice=[9, 1] * 3, refused={4: "refused.no_attacks_left"})["bob"].hp == 41
    )


def dog(trained):
    own = {"riding dog": {"trained": trained}}
    return {"ann": fighter(weapon="bite", traits=["riding dog"], particulars=own), "bob": PREY}


def test_a_riding_dog_trips_only_if_it_is_trained_for_war():
    bites = do("ann attack bob")
    assert play(dog("yes"), bites, dice=[9, 1, 15, 5])["bob"].conditions == ["prone"]
    assert play(dog("no"), bites, dice=[9, 1])["bob"].conditions == []
    assert play(dog("yes"), do("ann free-trip bob"), dice=[15, 5])["bob"].conditions == ["prone"]
    assert "free-trip" in buttons(dog("yes")).keys() - buttons(dog("no")).keys()
