"""Which full attacks a creature has, how its buttons name them, and which one it is held to.

Ann's weapons are all at +6 before any penalty. Her Strength bonus is +2.
"""

import pytest

from overbear_rules.api import menu
from overbear_rules.entries.ability import Ability
from tests.rules.abilities.monsters.devourers import holding
from tests.rules.cards import in_words, situation_after
from tests.rules.combat.test_full_attacks import (
    ATTACK,
    BOB,
    FLURRY,
    TRIP,
    TWO_WEAPONS,
    beast,
    bonuses,
    choices,
    last,
    minotaur,
    monk,
    with_two,
)
from tests.rules.table import SRD, armed, do, fighter, go, play
from tests.support.rulebook import RULEBOOK

GORE, SPIKES = armed("gore"), armed("armor spikes")
SECONDARY_GORE = {"attack": "gore", "role": "secondary"}
GRAPPLING = {"rulings": SRD, "state": holding("ann", "bob")}


def axeman(*others, **fields):
    """Its one listed full attack is its greataxe, and then its gore."""
    listed = [["greataxe", SECONDARY_GORE]]
    return fighter(weapon="greataxe", other_attacks=[GORE, *others], full_attacks=listed, **fields)


def hydra(heads):
    own = {"many heads": {"heads": heads}}
    return fighter(weapon="bite", full_attacks=["bite"], particulars=own)


def bonus_of_the_last(ann, *steps, **fields):
    return last(ann, *steps, **fields).rolls["attack/attack"].modifier


def refuses_the_last(reason, ann, *steps, **fields):
    made = len(steps) - 1
    play({"ann": ann, "bob": BOB}, *steps, dice=[1] * made, refused={made: reason}, **fields)


def choices_after(ann, toggle, *steps, **fields):
    situation = situation_after({"ann": ann, "bob": BOB}, *steps, **fields)
    return list(map(in_words, menu(RULEBOOK, situation, "ann").toggles.get(toggle, {}).values()))


def test_a_base_attack_of_16_gives_four_attacks():
    assert bonuses(fighter(base_attack=16), 4) == [6, 6 - 5, 6 - 10, 6 - 15]


@pytest.mark.parametrize(
    ("ann", "named"),
    [
        (beast(), []),
        (
            fighter(weapon="bite", full_attacks=["bite"], base_attack=6),
            ["bite +6", "unarmed strike +8/+3"],
        ),
        (minotaur(base_attack=6), ["greataxe +6/+1, gore +1", "gore +6"]),
        (
            fighter(other_attacks=[armed("claw")], full_attacks=["2 claws"]),
            ["longsword +6", "claw +6/+6"],
        ),
        (
            fighter(other_attacks=[SPIKES], full_attacks=["armor spikes"]),
            ["longsword +6", "armor spikes +6", "Two weapons: longsword +2, armor spikes -2"],
        ),
        (
            fighter(other_attacks=[GORE], full_attacks=[["gore"], ["longsword", SECONDARY_GORE]]),
            ["longsword +6, gore +1", "gore +6"],
        ),
        (
            with_two(full_attacks=[["longsword", {"attack": "dagger", "role": "off hand"}]]),
            ["longsword +6", "Two weapons: longsword +2, dagger -2"],
        ),
        (
            fighter(
                other_attacks=[armed("dagger"), GORE], full_attacks=[["longsword", SECONDARY_GORE]]
            ),
            ["longsword +6, gore +1", "Two weapons: longsword +2, dagger -2, gore +1"],
        ),
        (
            hydra(3) | {"base_attack": 16},
            ["bite +6/+6/+6", "unarmed strike +18/+13/+8/+3"],
        ),
        (hydra(4) | {"base_attack": 6}, ["bite +6, 4 times", "unarmed strike +8/+3"]),
    ],
)
def test_the_one_that_leads_with_the_weapon_in_hand_is_named_first(ann, named):
    assert choices(ann, "routine") == named


def test_a_listed_full_attack_is_gone_with_its_first_weapon():
    sheathes = do("ann wield", item="none")
    refuses = {1: "routine.refused.none"}
    play({"ann": axeman(), "bob": BOB}, sheathes, ATTACK | {"routine": "listed"}, refused=refuses)


def test_listed_full_attacks_are_numbered_from_one():
    ann = minotaur()
    gores = [ATTACK | {"routine": f"listed:{n}", "weapon": "gore"} for n in (1, 2)]
    assert [bonus_of_the_last(ann, gore) for gore in gores] == [6 - 5, 6]


def test_another_made_weapon_may_take_the_place_of_the_listed_one():
    spikes, gore = (ATTACK | {"weapon": name} for name in ("armor spikes", "gore"))
    assert bonus_of_the_last(axeman(SPIKES), spikes, gore) == 6 - 5


def test_the_extra_attack_of_haste_may_be_with_any_natural_weapon():
    claw = ATTACK | {"weapon": "claw"}
    assert bonus_of_the_last(beast(traits=["hasted"]), claw, claw, claw) == 1


def test_a_weapon_of_speed_that_is_only_worn_adds_nothing_to_the_one_in_hand():
    assert bonuses(fighter(other_attacks=[SPIKES | {"properties": ["speed"]}]), 1) == [6]


def test_beside_armor_spikes_a_greatsword_keeps_its_strength_and_a_half():
    ann = fighter(attack=armed("greatsword", damage="2d6+3"), other_attacks=[SPIKES])
    end = play({"ann": ann, "bob": BOB}, ATTACK | TWO_WEAPONS, dice=[15, 1, 1])
    assert end["bob"].hp == 200 - 5


def test_in_a_flurry_a_quarterstaff_adds_strength_only_once():
    ann = monk(9, attack=armed("quarterstaff", damage="1d6+3"))
    assert play({"ann": ann, "bob": BOB}, ATTACK | FLURRY, dice=[15, 1])["bob"].hp == 200 - 3


def test_only_the_weapons_in_its_two_hands_can_be_knocked_away():
    ann = fighter(other_attacks=[armed("dagger"), armed("club")])
    steps = ATTACK | {"routine": "two-weapons:dagger"}, do("bob disarm ann", item="club")
    refuses_the_last("disarm.refused.nothing", ann, *steps)


def test_a_disarm_goes_for_the_main_hand_unless_it_is_told_otherwise():
    pair = {"ann": with_two(), "bob": fighter(1)}
    steps = ATTACK | TWO_WEAPONS, do("bob disarm ann")
    assert play(pair, *steps, dice=[1, 1, 20, 1])["ann"].holding is None


def test_the_off_hand_keeps_the_weapon_that_it_began_with():
    ann = fighter(other_attacks=[armed("dagger"), armed("handaxe", bonus=9)])
    steps = ATTACK | {"routine": "two-weapons:handaxe"}, ATTACK | TWO_WEAPONS
    assert bonus_of_the_last(ann, *steps) == 9 - 8


def test_a_flurry_may_follow_a_blow_that_a_bite_could_have_replaced():
    ann = monk(9, "kama", other_attacks=[armed("bite")])
    assert bonus_of_the_last(ann, ATTACK, ATTACK | FLURRY) == 6


def test_a_flurry_that_is_given_up_loses_its_extra_attack():
    steps = ATTACK | FLURRY, ATTACK | {"routine": "iterative"}, ATTACK
    refuses_the_last("refused.no_attacks_left", monk(9, base_attack=6), *steps)


def test_an_attack_that_was_counted_without_its_number_was_the_first():
    made = {"turn": "ann", "marks": {"ann": [{"kind": "attack", "until": "turn starts"}]}}
    assert bonus_of_the_last(fighter(base_attack=6), ATTACK, state=made) == 6 - 5


def test_the_buttons_leave_out_an_attack_that_has_been_made():
    left = choices_after(fighter(base_attack=6), "attack", ATTACK, dice=[1])
    assert left == ["the next (longsword +1)", "attack 2: longsword +1"]


def test_with_no_attack_left_at_all_the_weapon_is_not_blamed():
    sword = ATTACK | {"weapon": "longsword"}
    refuses_the_last("refused.no_attacks_left", fighter(), sword, sword)


def test_a_weapon_that_it_lacks_gives_way_to_the_one_in_hand():
    assert "longsword" in last(fighter(), ATTACK | {"weapon": "flail"}).lines[0]


def test_after_a_move_a_trip_may_stand_for_the_attack_that_its_sheet_rolled():
    walks, rolled = go("ann", (-1, 0), (0, 0)), do("ann sheet-action", rolled=1)
    ann = fighter(-2, weapon="flail")
    assert "trip.misses" in last(ann, walks, rolled, TRIP | {"attack": 1}, dice=[1]).says


def test_two_moves_leave_no_standard_action():
    there, back = go("ann", (-1, 0), (-2, 0)), go("ann", (-1, 0), (0, 0))
    play(
        {"ann": fighter(), "bob": BOB},
        there,
        back,
        do("ann feint bob"),
        refused={2: "refused.cost"},
    )


def test_a_grappler_bites_as_often_as_its_base_attack_allows():
    bite, ann = ATTACK | {"weapon": "bite"}, beast(base_attack=6, at=[1, 0])
    assert bonus_of_the_last(ann, bite, bite, **GRAPPLING) == 6 - 5 - 4


def test_a_grappler_may_gore_in_place_of_its_main_weapon_but_not_in_a_flurry():
    gore = ATTACK | {"weapon": "gore"}
    assert bonus_of_the_last(axeman(at=[1, 0]), gore, **GRAPPLING) == 6 - 4
    horned = monk(9, other_attacks=[GORE], at=[1, 0])
    refuses_the_last("routine.refused.no_more", horned, gore | FLURRY, **GRAPPLING)


@pytest.mark.parametrize(
    ("ann", "named"),
    [(monk(9), ["unarmed strike +6", "Flurry: unarmed strike +6/+6"]), (with_two(), [])],
)
def test_a_grappler_is_offered_a_flurry_but_no_second_weapon(ann, named):
    assert choices_after(ann | {"at": [1, 0]}, "routine", do("ann wait"), **GRAPPLING) == named


def test_a_fourth_attack_with_the_off_hand_is_at_a_further_minus_15():
    perfect = RULEBOOK.plus(Ability("perfect two-weapon fighting", "feat", off_hand_attacks=3))
    ann, fifth = (
        with_two(feats=["perfect two-weapon fighting"]),
        ATTACK | TWO_WEAPONS | {"attack": 5},
    )
    assert bonus_of_the_last(ann, fifth, rulebook=perfect) == 6 - 8 - 15
