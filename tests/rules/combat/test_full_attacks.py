"""Which attacks a full attack has, and what a maneuver in the place of each is rolled at.

Ann's weapons are all at +6 before any penalty. Her Strength bonus is +2.
"""

import pytest

from overbear_bridge.errors import BadInput
from overbear_rules.api import menu
from tests.rules.cards import Card, in_words
from tests.rules.table import SRD, armed, brawler, do, fighter, go, play, situation_of
from tests.support.rulebook import RULEBOOK

BOB = brawler(1, hp=200)
ATTACK, TRIP = do("ann attack bob"), do("ann trip bob")
TWO_WEAPONS, FLURRY = {"routine": "two-weapons"}, {"routine": "flurry"}
FEATS = ["two-weapon fighting", "improved two-weapon fighting", "greater two-weapon fighting"]


def with_two(off="dagger", main="longsword", **fields):
    return fighter(weapon=main, other_attacks=[armed(off)], **fields)


def monk(level, weapon=None, **fields):
    own = {"unarmed": armed("unarmed strike"), "feats": ["improved unarmed strike"]}
    return fighter(weapon=weapon, particulars={"flurry of blows": {"level": level}}, **own | fields)


def beast(**fields):
    """A bite at +6, and two claws at +1."""
    claw = armed("claw", bonus=1, bonus_parts={"secondary_attack": -5})
    return fighter(weapon="bite", other_attacks=[claw], full_attacks=["bite", "2 claws"], **fields)


def minotaur(**fields):
    listed = [["greataxe", {"attack": "gore", "role": "secondary"}], ["gore"]]
    return fighter(weapon="greataxe", other_attacks=[armed("gore")], full_attacks=listed, **fields)


def last(ann, *steps, dice=None, **fields):
    """Unless the dice are given, each step misses."""
    return Card({"ann": ann, "bob": BOB}, *steps, dice=dice or [1] * len(steps), **fields)


def bonuses(ann, count, **options):
    """Of each attack in turn. One more must be refused."""
    step = ATTACK | options
    refused = {count: "refused.no_attacks_left"}
    play({"ann": ann, "bob": BOB}, *[step] * (count + 1), dice=[1] * count, refused=refused)
    return [last(ann, *[step] * n).rolls["attack/attack"].modifier for n in range(1, count + 1)]


def choices(ann, toggle, **options):
    situation = situation_of({"ann": ann, "bob": BOB}, state={"turn": "ann"})
    found = menu(RULEBOOK, situation, "ann", options=options).toggles.get(toggle, {})
    return [in_words(label) for label in found.values()]


@pytest.mark.parametrize(
    "ann",
    [
        fighter(base_attack=6, traits="hasted"),
        fighter(base_attack=6, attack=armed("longsword", properties="speed")),
        fighter(base_attack=6, attack=armed("longsword", properties="speed"), traits="hasted"),
    ],
)
def test_haste_or_a_weapon_of_speed_adds_one_attack_but_not_both(ann):
    assert bonuses(ann, 3) == [6, 6, 1]


def test_a_hasted_fighter_trips_three_times():
    ann = fighter(weapon="guisarme", base_attack=6, traits="hasted", at=[-1, 0])
    assert last(ann, TRIP, TRIP, TRIP).rolls["trip/touch"].modifier == 6 - 5


def test_the_extra_attack_of_a_weapon_of_speed_is_with_that_weapon():
    ann = fighter(other_attacks=[armed("dagger", properties="speed")], feats=FEATS[:1])
    assert choices(ann, "routine") == ["longsword +6", "Two weapons: longsword +4, dagger +4/+4"]


@pytest.mark.parametrize(
    ("off", "feats", "expected"),
    [
        ("battleaxe", 0, [6 - 6, 6 - 10]),
        ("dagger", 0, [6 - 4, 6 - 8]),
        ("battleaxe", 1, [6 - 4, 6 - 4]),
        ("dagger", 1, [6 - 2, 6 - 2]),
        ("dagger", 2, [4, 4, 4 - 5]),
        ("dagger", 3, [4, 4, 4 - 5, 4 - 10]),
    ],
)
def test_two_weapons(off, feats, expected):
    assert bonuses(with_two(off, feats=FEATS[:feats]), len(expected), **TWO_WEAPONS) == expected


def test_a_second_weapon_costs_nothing_until_it_is_chosen():
    assert bonuses(with_two(), 1) == [6]


@pytest.mark.parametrize(
    ("ann", "nth", "damage"),
    [
        (with_two(), 1, 2),
        (with_two(), 2, 1),
        (fighter(attack=armed("quarterstaff", damage="1d6+3")), 1, 2),
        (fighter(attack=armed("quarterstaff", damage="1d6+3")), 2, 1),
    ],
)
def test_the_off_hand_adds_half_of_strength_and_a_double_weapon_is_two(ann, nth, damage):
    card = last(ann, ATTACK | TWO_WEAPONS | {"attack": nth}, dice=[18, 1])
    assert card.rolls["attack/damage"].modifier == damage


@pytest.mark.parametrize(
    "ann",
    [with_two(main="greatsword"), with_two("greatsword"), with_two(items=["heavy steel shield"])],
)
def test_two_weapons_need_two_hands(ann):
    play({"ann": ann, "bob": BOB}, ATTACK | TWO_WEAPONS, refused={0: "routine.refused.none"})


def test_either_hand_may_strike_first_but_each_goes_from_its_highest_bonus_down():
    ann, off = with_two(base_attack=6, feats=FEATS[:2]), TWO_WEAPONS | {"attack": 4}
    assert last(ann, ATTACK | off, ATTACK).rolls["attack/attack"].modifier == 4
    steps = ATTACK | off, ATTACK | {"attack": 3}
    play({"ann": ann, "bob": BOB}, *steps, dice=[1], refused={1: "refused.cost"})


def test_an_attack_at_no_penalty_rules_out_a_routine_that_has_one():
    pair, refused = {"ann": with_two(), "bob": BOB}, {1: "routine.refused.begun"}
    play(pair, ATTACK, ATTACK | TWO_WEAPONS, dice=[1], refused=refused)


def test_a_flurry_with_no_penalty_may_be_decided_on_after_the_first_blow():
    assert last(monk(9), ATTACK, ATTACK | FLURRY).rolls["attack/attack"].modifier == 6


@pytest.mark.parametrize(("ann", "routine"), [(with_two(), TWO_WEAPONS), (monk(1), FLURRY)])
def test_a_chosen_routine_is_a_full_attack_from_its_first_strike(ann, routine):
    steps = go("ann", (0, 1), (0, 0)), ATTACK | routine
    play({"ann": ann, "bob": BOB}, *steps, refused={1: "refused.cost"})


def test_the_weapon_in_the_off_hand_trips_and_can_be_dropped_to_stay_upright():
    ann = with_two("sickle", feats=FEATS[:1], answers={"drop_weapon": "yes"})
    step = TRIP | TWO_WEAPONS | {"weapon": "sickle"}
    card = last(ann, step, dice=[10, 1, 20])
    assert card.rolls["trip/touch"].modifier == 6 - 2
    assert [item.place for item in card.result.creatures[0].items] == ["hand", "ground"]


def test_a_lost_weapon_has_no_more_attacks():
    ann = with_two("sickle", feats=FEATS[:2], answers={"drop_weapon": "yes"})
    steps = TRIP | TWO_WEAPONS | {"attack": 2}, TRIP | {"attack": 3}
    refused = {1: "routine.refused.weapon"}
    play({"ann": ann, "bob": BOB}, *steps, dice=[10, 1, 20], refused=refused)


@pytest.mark.parametrize(
    ("level", "base_attack", "penalties"),
    [
        (4, 3, [-2, -2]),
        (5, 3, [-1, -1]),
        (8, 6, [-1, -1, -6]),
        (9, 6, [0, 0, -5]),
        (10, 7, [0, 0, -5]),
        (11, 8, [0, 0, 0, -5]),
        (15, 11, [0, 0, 0, -5, -10]),
    ],
)
def test_a_flurry_follows_the_monks_table(level, base_attack, penalties):
    found = bonuses(monk(level, base_attack=base_attack), len(penalties), **FLURRY)
    assert found == [6 + penalty for penalty in penalties]


def test_a_flurry_takes_only_a_monks_weapons():
    assert choices(monk(1, "kama"), "routine")[1] == "Flurry: kama +4/+4"
    assert choices(monk(1, "club"), "routine")[1] == "Flurry: unarmed strike +4/+4"
    step, refused = ATTACK | FLURRY | {"weapon": "club"}, {0: "routine.refused.no_more"}
    play({"ann": monk(1, "club"), "bob": BOB}, step, refused=refused)


def test_a_flurrys_penalty_lasts_for_attacks_of_opportunity_until_the_next_turn():
    def aoo(*between):
        steps = ATTACK | FLURRY, *between, do("bob attack ann")
        return last(monk(1), *steps, dice=[1, 1, 1]).rolls["attack/aoo:ann/attack"].modifier

    assert aoo() == 6 - 2
    assert aoo({"do": "round"}, do("ann stance", defensively=False)) == 6


def test_natural_weapons_gain_nothing_from_base_attack():
    assert bonuses(beast(base_attack=11), 3) == [6, 1, 1]
    assert bonuses(beast(traits="hasted"), 4) == [6, 6, 1, 1]


def test_a_trip_in_the_place_of_a_claw_has_its_penalty():
    card = last(beast(), TRIP | {"attack": 2})
    assert card.rolls["trip/touch"].modifier == 4 + 2 - 5


def test_natural_weapons_strike_in_any_order():
    claw = ATTACK | {"weapon": "claw"}
    assert last(beast(), claw, claw, ATTACK).rolls["attack/attack"].modifier == 6
    refused = {2: "routine.refused.no_more"}
    play({"ann": beast(), "bob": BOB}, claw, claw, claw, dice=[1, 1], refused=refused)


@pytest.mark.parametrize(
    ("feats", "gore"), [([], 1), (["multiattack"], 4), (["multiattack", "improved multiattack"], 6)]
)
def test_beside_a_weapon_a_natural_attack_is_secondary(feats, gore):
    assert bonuses(minotaur(base_attack=6, feats=feats), 3) == [6, 1, gore]


def test_alone_it_is_primary_and_has_all_of_its_strength():
    gore = ATTACK | {"weapon": "gore"}
    alone, second = (
        last(minotaur(), gore, dice=[15, 1]),
        last(minotaur(), ATTACK, gore, dice=[1, 15, 1]),
    )
    assert [alone.rolls[f"attack/{key}"].modifier for key in ("attack", "damage")] == [6, 2]
    assert [second.rolls[f"attack/{key}"].modifier for key in ("attack", "damage")] == [1, 1]


@pytest.mark.parametrize(
    ("ann", "options", "touch", "check"),
    [
        (monk(1), FLURRY | {"attack": 2}, 6 - 2, 4 + 2 - 2),
        (with_two(base_attack=6), TWO_WEAPONS | {"attack": 2}, 8 - 4 - 5, 6 + 2 - 5),
        (beast(), {"attack": 3}, 6 - 5, 4 + 2),
    ],
)
def test_a_grapple_check_loses_only_what_base_attack_loses(ann, options, touch, check):
    card = last(ann, do("ann grapple bob", **options), dice=[19, 1, 20], rulings=SRD)
    touch_roll, _, own, _ = card.rolls.values()
    assert (touch_roll.modifier, own.modifier) == (touch, check)


@pytest.mark.parametrize(
    ("ann", "options", "checks"),
    [(with_two(feats=FEATS), TWO_WEAPONS, 1), (beast(), {}, 1), (monk(1), FLURRY, 2)],
)
def test_a_grappler_has_no_off_hand_and_no_second_claw_but_may_flurry(ann, options, checks):
    steps = [do("ann grapple bob", **options), *[do("ann pin bob")] * checks]
    dice = [19, 20, 1, 1] + [1, 20] * (checks - 1)
    refused = {checks: "refused.no_attacks_left"}
    play({"ann": ann, "bob": BOB}, *steps, dice=dice, rulings=SRD, refused=refused)


def test_the_buttons_list_each_attack_of_the_routine_that_is_chosen():
    ann = with_two(base_attack=6, feats=FEATS[:1])
    assert choices(ann, "attack", routine="two-weapons:dagger") == [
        "the next (longsword +4)",
        "attack 1: longsword +4",
        "attack 2: longsword -1",
        "attack 3: dagger +4",
    ]
    assert choices(fighter(), "attack") == choices(fighter(), "routine") == []


def test_a_full_attack_that_names_no_attack_of_its_owner_is_an_error():
    with pytest.raises(BadInput, match=r"full_attacks.*claw"):
        situation_of({"ann": fighter(full_attacks=["2 claws"])})
