"""General rules that show only in an uncommon state. A fighter attacks at +6, against AC 15."""

import pytest

from tests.rules.cards import Card
from tests.rules.maneuvers.test_effects import BOB, trap
from tests.rules.table import armed, brawler, do, fighter, go, play

ATTACK = do("ann attack bob")


@pytest.mark.parametrize(("made", "bonus"), [(2, 6 - 10), (3, 6 - 15)])
def test_each_attack_that_the_gm_allows_beyond_the_last_is_5_lower(made, bonus):
    pair, allowed = {"ann": fighter(base_attack=6), "bob": brawler(1)}, ATTACK | {"anyway": True}
    card = Card(pair, ATTACK, *[allowed] * made, dice=[1] * (made + 1))
    assert card.rolls["attack/attack"].modifier == bonus


@pytest.mark.parametrize(("x", "damage", "tries"), [(1, 10, True), (3, 10, False), (1, 9, False)])
def test_a_hit_from_a_sheet_allows_a_knock_down_only_within_reach(x, damage, tries):
    pair = {"ann": fighter(feats=["knock-down", "improved trip"]), "bob": brawler(x)}
    card = Card(pair, do("ann sheet-hit bob", damage=damage), dice=[1] * tries)
    assert ("knock_down.tries" in card.says, "trip.misses" in card.says) == (tries, tries)


@pytest.mark.parametrize(("bearing", "who"), [("throws", "ann"), ("missiles", "bob")])
def test_what_bears_on_thrown_bolas_is_named(bearing, who):
    pair = {"ann": fighter(weapon="bolas"), "bob": brawler(2)}
    pair[who]["uncounted"] = [{"name": "Luck", "bears_on": [bearing]}]
    assert "Luck" in Card(pair, do("ann trip bob"), dice=[1]).uncounted


@pytest.mark.parametrize(("ruling", "x"), [("back", 5), ("end", 7)])
def test_the_gm_rules_on_a_victim_that_is_dragged_out_of_a_snare(ruling, x):
    dragged = go("bob", (6, 5), (7, 5), seen=True)
    bob = {"bob": BOB["bob"] | {"answers": {"dragged": ruling}}}
    end = play(bob, trap("hold"), dragged, dice=[20, 1])["bob"]
    assert (end.at, end.conditions) == ([x, 5], ["grappling"] * (ruling == "back"))


def test_an_awesome_blow_throws_its_victim_out_of_a_snare():
    pair = BOB | {"ann": fighter(3, 5, size="large", feats=["awesome blow"])}
    end = play(pair, trap("hold"), do("ann awesome-blow bob"), dice=[20, 1, 15, 8, 1])
    assert end["bob"].conditions == ["prone"]


def test_an_aoo_from_a_sheet_names_all_that_the_sheet_left_out():
    troll = brawler(defenses={"mirror_images": 2, "regeneration": ["fire"]}, feats=["mobility"])
    pair = {"ann": troll, "bob": fighter(1, attack=armed("bite", effects=["poison"]))}
    rolled = {"move/aoo:bob": {"answer": "attack", "sheet_hit": True}}
    card = Card(pair, go("ann", (-1, 0), (-2, 0), inputs=rolled))
    named = {"poison", "Mobility", "Mirror images", "What overcomes its regeneration"}
    assert set(card.uncounted) == named
