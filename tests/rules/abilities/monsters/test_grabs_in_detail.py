"""What follows a monster's grab, and when. `test_grabs.py` has the numbers."""

import pytest

from tests.rules.abilities.monsters.devourers import cube, dragon, holding, worm
from tests.rules.abilities.monsters.test_grabs import CLAW, WIN, monster
from tests.rules.cards import Card, buttons
from tests.rules.table import ROUND, SRD, armed, brawler, do, fighter, go, play

GRAB, HELD = do("it free-grab bob"), holding("it", "bob")
TENTACLE = armed("tentacle", grabs="medium", reach=30)
AFAR = holding("it", "bob", grab="tentacle", reach=30)


def grabbed_by(it, *steps, bob=None, rulings=SRD, **fields):
    return Card({"it": it, "bob": bob or brawler(2)}, *steps, rulings=rulings, **fields)


@pytest.mark.parametrize(("dexterity", "bonus"), [(20, 4 + 4 + 5), (10, 4 + 4 + 2)])
def test_a_scorpion_grapples_by_dexterity_if_that_is_better(dexterity, bonus):
    scorpion = monster(CLAW, improved_grab={"nimble": "yes"}) | {"dexterity": dexterity}
    assert grabbed_by(scorpion, GRAB, dice=WIN).rolls["free-grab/hold:it"].modifier == bonus


def test_the_card_says_when_the_size_limit_lets_it_only_hold():
    assert "grapple.only_holds" in grabbed_by(dragon(), GRAB, bob=brawler(4), rulings={}).says


def test_each_way_to_grab_can_be_made_with_one_limb_at_minus_20():
    pair = {"ann": monster(CLAW, improved_grab={"hits": 2}), "bob": brawler(2)}
    ways = buttons(pair, rulings=SRD)["free-grab"]
    assert [way.get("one_limb", False) for way in ways.values()] == [False, True]
    assert "-20" in list(ways)[1].replace("\N{MINUS SIGN}", "-")


def test_what_else_a_grabs_damage_does_is_named():
    bite = armed("bite", effects=["poison"])
    biter = monster(CLAW, bite, improved_grab={"deals": "bite"})
    assert "poison" in grabbed_by(biter, GRAB, dice=[*WIN, 1]).uncounted


def test_it_bites_on_taking_hold_only_if_the_bite_reaches():
    kraken = monster(TENTACLE, armed("bite"), improved_grab={"deals": "bite"})
    card = grabbed_by(kraken, GRAB, bob=brawler(6), dice=WIN)
    assert card.result.creatures[1].health.hp == 30


def test_it_constricts_with_the_limb_that_holds():
    arm, tail = (armed(n, grabs="medium", constrict=d) for n, d in (("claw", "3"), ("tail", "7")))
    card = grabbed_by(monster(arm, tail), GRAB | {"weapon": "tail"}, dice=WIN)
    assert card.result.creatures[1].health.hp == 30 - 7


def test_only_a_victim_that_is_held_at_a_distance_is_pulled_in():
    reel = do("it reel-in bob")
    card = grabbed_by(monster(TENTACLE), reel, bob=brawler(6), state=AFAR)
    assert (card.success, [hold.reach for hold in card.result.creatures[1].holds]) == (True, [0])
    pair, refused = (
        {"it": monster(TENTACLE), "bob": brawler(1)},
        "grapple.refused.not_at_a_distance",
    )
    play(pair, reel, state=HELD, rulings=SRD, refused={0: refused})


def test_a_rake_must_reach_and_is_stopped_by_the_size_limit():
    claws, rake = {"rake": armed("rake")}, do("it rake bob")
    pair = {"it": monster(TENTACLE) | claws, "bob": brawler(6)}
    play(pair, rake, state=AFAR, rulings=SRD, refused={0: "refused.too_far"})
    pair = {"it": worm() | claws, "bob": brawler(1)}
    play(pair, rake, state=HELD, refused={0: "twilight.refused.monster_size"})


def test_a_powerful_charge_needs_its_attack_and_must_reach():
    gores, own = do("it powerful-charge bob"), {"powerful charge": {"attack": "gore"}}
    bull = fighter(attack=armed("gore"), particulars=own)
    play({"it": bull, "bob": brawler(2)}, gores, refused={0: "refused.too_far"})
    hornless = {"it": brawler(particulars=own), "bob": brawler(1)}
    play(hornless, gores, refused={0: "powerful_charge.refused.no_attack"})


def test_a_push_without_earth_mastery_adds_nothing():
    pair = {"it": brawler(traits=["push"]), "bob": brawler(1)}
    card = Card(pair, do("it bull-rush bob"), dice=[1, 20])
    assert card.rolls["bull-rush/check:it"].modifier == 2


def test_a_rider_is_taken_from_its_saddle_as_it_is_engulfed_and_lies_inside():
    rider = brawler(2, footing={"kind": "riding", "mount": "pony"}, size="small")
    three = {"it": cube(), "bob": rider, "pony": brawler(2, traits=["freedom of movement"])}
    card = Card(three, do("it engulf bob"), dice=[1, 1, 20])
    ooze, bob, _ = card.result.creatures
    (left, top), (x, y) = ooze.position.at, bob.position.at
    assert (bob.position.footing.mount, 0 <= x - left < 2 and 0 <= y - top < 2) == (None, True)


def test_the_swallowed_keep_their_place_in_a_monster_that_moves():
    pair, inside = {"it": worm(10, 10), "bob": brawler(11, 11)}, holding("it", "bob", "swallowed")
    end = play(pair, go("it", (11, 11), (12, 12)), dice=[1], state=inside)
    assert end["bob"].at == [13, 13]


def test_a_swallowers_bite_names_what_else_it_does_and_it_may_paralyze_at_once():
    bite = armed("bite", grabs="large", effects=["poison"])
    plant = worm(own={"paralysis_dc": 20}) | {"attack": bite}
    card = grabbed_by(
        plant, do("it swallow bob"), bob=brawler(1), state=HELD, dice=[20, 1, *[1] * 5]
    )
    assert ("poison" in card.uncounted, "paralysis.sets_in" in card.says) == (True, True)


def test_the_undead_are_not_paralyzed():
    pair = {"it": worm(own={"paralysis_dc": 20}), "bob": brawler(1, type="undead")}
    end = play(pair, ROUND, do("it wait"), dice=[1], state=holding("it", "bob", "swallowed"))
    assert "paralyzed" not in end["bob"].conditions
