"""Thrown bolas. They are at +6 against touch AC 11, less 2 for each 10 ft after the first."""

from fractions import Fraction as F

import pytest

from tests.rules.abilities.monsters.devourers import holding
from tests.rules.cards import Card
from tests.rules.table import brawler, do, fighter, odds, play

THROW = do("ann trip bob")


@pytest.mark.parametrize(("squares", "needed"), [(0, 5), (2, 5), (3, 7), (4, 7), (5, 9), (10, 13)])
def test_the_face_needed_at_each_range(squares, needed):
    pair = {"ann": fighter(weapon="bolas"), "bob": brawler(squares)}
    assert play(pair, THROW, dice=[needed, 15, 5])["bob"].conditions == ["prone"]
    assert play(pair, THROW, dice=[needed - 1])["bob"].conditions == []


def test_the_throw_provokes_and_a_felled_thrower_makes_none():
    trio = {"ann": fighter(weapon="bolas", hp=4), "bob": brawler(3), "cat": fighter(-1)}
    end = play(trio, THROW, dice=[9, 3])
    assert (end["ann"].hp, end["bob"].conditions) == (-1, [])


def test_one_who_holds_bolas_may_trip_with_a_foot_and_keep_them():
    pair, foot = {"ann": fighter(weapon="bolas"), "bob": brawler(1)}, THROW | {"unarmed": True}
    end = play(pair, foot, dice=[5, 15, 5])
    assert (end["bob"].conditions, end["ann"].holding) == (["prone"], "bolas")
    play(pair | {"bob": brawler(2)}, foot, refused={0: "refused.too_far"})


def test_a_foot_may_trip_from_the_ground_where_bolas_may_not():
    """The touch is at -4."""
    pair = {"ann": fighter(weapon="bolas", conditions=["prone"]), "bob": brawler(1)}
    assert play(pair, THROW | {"unarmed": True}, dice=[9, 15, 5])["bob"].conditions == ["prone"]


def test_a_thrower_that_is_tripped_or_disarmed_in_the_act_makes_no_throw():
    for aoo, dice in (("trip", [10, 15, 5]), ("disarm", [20, 1])):
        cat = fighter(-1, weapon="flail", answers={"aoo": aoo})
        trio = {"ann": fighter(weapon="bolas"), "bob": brawler(3), "cat": cat}
        assert play(trio, THROW, dice=dice)["bob"].conditions == []


US = {"side": "us"}
FRIEND = {"cat": fighter(3, side="us")}


@pytest.mark.parametrize(
    ("ann", "bob", "others", "needed"),
    [
        ({"conditions": "dazzled"}, {}, {}, 6),
        (US, {}, FRIEND, 9),
        (US | {"feats": "Precise Shot"}, {}, FRIEND, 5),
        (US, {}, {"cat": fighter(4, side="us", weapon="longspear")}, 5),
        (US, {}, {"cat": fighter(3, side="us", conditions="unconscious")}, 5),
        (US, {}, {"cat": fighter(3, side="them")}, 5),
        ({"conditions": "invisible"}, {}, {}, 2),  # +2, and Bob loses 1 of Dexterity.
        ({"conditions": "invisible"}, {"feats": "Blind-Fight"}, {}, 2),
    ],
)
def test_the_circumstances_of_a_throw(ann, bob, others, needed):
    cast = {"ann": fighter(weapon="bolas", **ann), "bob": brawler(2, **bob)} | others
    assert play(cast, THROW, dice=[needed, 15, 5])["bob"].conditions == ["prone"]
    assert play(cast, THROW, dice=[needed - 1])["bob"].conditions == []


@pytest.mark.parametrize(
    ("ann", "bob", "share"),
    [
        ({}, {"defenses": {"miss_chance": 20}}, F(4, 5)),
        ({}, {"conditions": "invisible"}, F(1, 2)),
        ({"conditions": "blinded", "feats": "Blind-Fight"}, {}, F(1, 2)),
        ({}, {"defenses": {"mirror_images": 3}}, F(1, 4)),
    ],
)
def test_what_spoils_a_blow_spoils_a_throw(ann, bob, share):
    """The touch hits on a 5, and the checks are even."""
    pair = {"ann": fighter(weapon="bolas", **ann), "bob": brawler(2, **bob)}
    assert odds(pair, THROW)["bob"]["prone"] == share * F(16, 20) * F(1, 2)


@pytest.mark.parametrize(
    ("stance", "needed"), [({"power_attack": 3}, 5), ({"defensively": True}, 9)]
)
def test_power_attack_is_for_melee_and_fighting_defensively_is_not(stance, needed):
    pair = {"ann": fighter(weapon="bolas", feats="Power Attack"), "bob": brawler(2)}
    steps = do("ann stance", **stance), THROW
    assert play(pair, *steps, dice=[needed, 15, 5])["bob"].conditions == ["prone"]
    assert play(pair, *steps, dice=[needed - 1])["bob"].conditions == []


SRD = {"grapple_rules": "srd"}


def grapple(*others, **bob):
    """Cat holds Bob, and so do any others."""
    cast = {"ann": fighter(weapon="bolas"), "bob": brawler(2, **bob), "cat": brawler(2)}
    holds = [{"holder": name, "held": "bob"} for name in ("cat", *others)]
    return cast | {name: brawler(2) for name in others}, {"holds": holds}


def test_a_pin_lowers_ac_by_a_further_four_in_melee_alone():
    """Touch AC 11, less 1 for its Dexterity and 5 for having none, is 5. At +6 - 4, a 3 hits."""
    cast, state = grapple(conditions="pinned")
    state["marks"] = {
        "bob": [{"kind": "pin", "until": "turn starts", "turn_of": "cat", "other": "cat"}]
    }
    steps = do("ann stance", defensively=True), THROW
    hit = play(cast, *steps, dice=[1, 3, 15, 5], rulings=SRD, state=state)
    assert "prone" in hit["bob"].conditions
    assert (
        "prone" not in play(cast, *steps, dice=[1, 2], rulings=SRD, state=state)["bob"].conditions
    )


@pytest.mark.parametrize("others", [(), ("dan",)])
def test_in_an_srd_grapple_each_is_as_likely_to_be_struck(others):
    """Denied Dexterity, each is touched on a 4. The checks are even."""
    cast, state = grapple(*others)
    chances = odds(cast, THROW, rulings=SRD, state=state)
    for name in ("bob", "cat", *others):
        assert chances[name]["prone"] == F(1, 2 + len(others)) * F(17, 20) * F(1, 2)


def test_a_grappler_that_cannot_be_tripped_is_struck_to_no_effect():
    cast, state = grapple()
    end = play(cast | {"cat": brawler(2, legs=0)}, THROW, dice=[2, 15], rulings=SRD, state=state)
    assert [end[name].conditions for name in ("bob", "cat")] == [["grappling"]] * 2


def test_a_twilight_grasp_is_no_such_tangle():
    cast, state = grapple()
    assert "prone" in play(cast, THROW, dice=[15, 15, 5], state=state)["bob"].conditions


def test_bolas_that_the_gm_allows_at_the_prone_meet_4_more_ac():
    pair = {"ann": fighter(weapon="bolas"), "bob": brawler(2, conditions=["prone"])}
    card = Card(pair, do("ann trip bob", anyway=True), dice=[1])
    assert card.rolls["trip/touch/ac"].total == 11 + 4


def test_a_friend_who_is_down_is_not_in_the_melee():
    fallen = brawler(3, side="us", hp=-1, max_hp=30)
    trio = {"ann": fighter(weapon="bolas", side="us"), "bob": fighter(2), "cat": fallen}
    assert Card(trio, do("ann trip bob"), dice=[1]).rolls["trip/touch"].modifier == 6


def test_bolas_that_trip_the_wrong_grappler_are_no_success():
    trio = {"ann": fighter(weapon="bolas"), "bob": brawler(2), "cat": brawler(2)}
    held = {"state": holding("cat", "bob"), "rulings": SRD}
    card = Card(trio, do("ann trip bob"), dice=[2, 15, 20, 1], **held)
    assert ("fall.prone" in card.says, card.success) == (True, False)
