"""Ordinary attacks, wounds, and what a turn can pay for. A plain fighter hits AC 15 on a 9."""

import pytest

from tests.rules.table import ROUND, armed, brawler, do, fighter, go, play

ATTACK = do("ann attack bob")


def duel(ann=None, **bob):
    return {"ann": ann or fighter(), "bob": brawler(1, **bob)}


@pytest.mark.parametrize(
    ("ann", "bob", "needed"),
    [
        ({}, {}, 9),
        ({}, {"conditions": ["flat-footed"]}, 8),
        ({}, {"conditions": ["flat-footed"], "traits": ["uncanny dodge"]}, 9),
        ({}, {"conditions": ["total defense"]}, 13),
        ({}, {"conditions": ["stunned"]}, 6),
        ({}, {"conditions": ["prone"]}, 5),
        ({}, {"conditions": ["prone", "helpless"], "ac": 25, "flat_footed_ac": 24}, 9),
        ({}, {"conditions": ["flat-footed"], "dexterity": 6, "flat_footed_ac": 15}, 9),
        ({"conditions": ["prone", "shaken"]}, {}, 15),
        ({"elevation": 5}, {}, 8),
    ],
)
def test_the_face_needed_to_hit(ann, bob, needed):
    """Helpless and prone at AC 25 is 25 - 1 - 5 - 4: the two -4s are one."""
    pair = duel(fighter(**ann), **bob)
    assert play(pair, ATTACK, dice=[needed, 3])["bob"].hp == 25
    assert play(pair, ATTACK, dice=[needed - 1])["bob"].hp == 30


@pytest.mark.parametrize(
    ("bob", "dice", "hp"),
    [
        ({}, [19, 9, 3, 4], 19),
        ({}, [19, 8, 3], 25),
        ({"ac": 40}, [19], 30),
        ({"ac": 40}, [20, 20, 3, 4], 19),
        ({"ac": 2}, [1], 30),
        ({"type": "undead"}, [20, 3], 25),
        ({"damage_reduction": {"amount": 4, "bypass": "piercing"}}, [9, 3], 29),
        ({"damage_reduction": {"amount": 4, "bypass": "slashing"}}, [9, 3], 25),
        ({"damage_reduction": {"amount": 4, "bypass": "slashing and magic"}}, [9, 3], 29),
        ({"temporary_hp": 3}, [9, 3], 28),
    ],
)
def test_naturals_criticals_and_reduction(bob, dice, hp):
    """A hit deals 3+2; a critical 3+2+4+2."""
    assert play(duel(**bob), ATTACK, dice=dice)["bob"].hp == hp


def test_a_hit_deals_at_least_one():
    weakling = fighter(attack=armed("dagger", damage="1d4-3"))
    assert play(duel(weakling), ATTACK, dice=[9, 1])["bob"].hp == 29


@pytest.mark.parametrize(
    ("bob", "conditions"),
    [
        ({"hp": 5}, ["disabled"]),
        ({"hp": 4}, ["dying", "helpless", "prone", "unconscious"]),
        ({"hp": -5}, ["dead", "prone"]),
        ({"hp": 5, "type": "construct"}, ["dead", "prone"]),
        ({"hp": 10, "nonlethal": 5}, ["staggered"]),
        ({"hp": 10, "nonlethal": 10}, ["helpless", "prone", "unconscious"]),
    ],
)
def test_what_five_damage_leaves(bob, conditions):
    assert play(duel(**bob), ATTACK, dice=[9, 3])["bob"].conditions == conditions


def test_an_unseen_target_is_missed_half_the_time():
    pair = duel(conditions=["invisible"])
    assert play(pair, ATTACK, dice=[9, 50])["bob"].hp == 30
    assert play(pair, ATTACK, dice=[9, 51, 3])["bob"].hp == 25


def test_a_punch_provokes_and_is_lethal_only_at_minus_four():
    pair = {"ann": brawler(), "bob": fighter(1)}
    assert play(pair, ATTACK, dice=[2, 9, 3])["bob"].nonlethal == 5
    assert play(pair, ATTACK | {"lethal": True}, dice=[2, 12])["bob"].hp == 30
    assert play(pair, ATTACK | {"lethal": True}, dice=[2, 13, 3])["bob"].hp == 25


def test_a_whip_provokes_and_armor_stops_it():
    pair = {"ann": fighter(weapon="whip"), "bob": fighter(1, armor=1)}
    assert play(pair, ATTACK, dice=[2, 9])["bob"].nonlethal == 0


def test_a_charging_lance_triples_where_it_doubles_twice_over():
    """Double for the charge and triple for the critical make four times 1+2."""
    pair = {"ann": fighter(weapon="lance", footing="riding"), "bob": brawler(2)}
    assert play(pair, ATTACK | {"charging": True}, dice=[20, 7, 1, 1, 1, 1])["bob"].hp == 18


def test_a_hurt_climber_must_hang_on():
    """Climb 12+2 misses DC 15: it falls 10 ft for 6."""
    pair = duel(fighter(elevation=10), elevation=10, footing={"kind": "climbing", "dc": 15})
    bob = play(pair, ATTACK, dice=[8, 3, 12, 6])["bob"]
    assert (bob.hp, bob.elevation) == (19, 0)


@pytest.mark.parametrize(("dice", "hp"), [([50], -1), ([51, 4], -5)])
def test_an_unconscious_rider_keeps_the_saddle_half_the_time(dice, hp):
    assert play(duel(hp=4, footing="riding"), ATTACK, dice=[9, 3, *dice])["bob"].hp == hp


STEP, WALK, BACK = go("ann", (0, 1)), go("ann", (0, 1), (1, 1)), go("ann", (0, 1), (0, 0))
CHARGE = ATTACK | {"charging": True}


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        ([ATTACK, ATTACK, ATTACK], "refused.no_attacks_left"),
        ([WALK, ATTACK, ATTACK], "refused.cost"),
        ([ATTACK, WALK, ATTACK], "refused.cost"),
        ([ATTACK, ATTACK, WALK], "refused.cost"),
        ([WALK, BACK, ATTACK], "refused.cost"),
        ([WALK, ATTACK, STEP], "refused.cost"),
        ([ATTACK, STEP, ATTACK, go("ann", (1, 1))], "move.refused.stepped"),
        ([STEP, ATTACK, go("ann", (0, 2), (0, 3))], "move.refused.stepped"),
        ([STEP, go("ann", (0, 2), mode="withdraw")], "move.refused.stepped"),
        ([STEP, CHARGE], "refused.cost"),
        ([CHARGE, STEP], "refused.cost"),
        ([CHARGE, ATTACK], "refused.cost"),
        ([ATTACK, ATTACK, ROUND, ATTACK, do("ann feint bob")], "refused.cost"),
    ],
)
def test_the_turn_pays_for_all_but_the_last_step(steps, reason):
    misses = [1] * sum(step["do"] == "attack" for step in steps[:-1])
    play(duel(fighter(base_attack=6)), *steps, dice=misses, refused={len(steps) - 1: reason})


def test_the_staggered_have_one_action_and_a_step():
    pair = duel(fighter(base_attack=6, nonlethal=30))
    play(pair, ATTACK, STEP, ATTACK, dice=[1], refused={2: "refused.one_action_only"})
    play(pair, WALK, ATTACK, refused={1: "refused.cost"})


def test_a_standard_action_hurts_the_disabled_and_a_move_does_not():
    assert play(duel(fighter(hp=0)), ATTACK, dice=[1])["ann"].hp == -1
    assert play(duel(fighter(hp=0)), WALK)["ann"].hp == 0


def test_a_chargers_penalty_lasts_until_its_next_turn():
    pair, riposte = {"ann": fighter(), "bob": fighter(1)}, do("bob attack ann")
    steps = CHARGE, riposte, ROUND, do("ann wait"), riposte
    assert play(pair, *steps, dice=[1, 7, 3, 7])["ann"].hp == 25
