"""Swallow whole. `devourers.py` has the worm's numbers."""

from fractions import Fraction as F

import pytest

from overbear_bridge.errors import BadInput
from tests.rules.abilities.monsters.devourers import FREED, holding, told, worm
from tests.rules.table import ROUND, SRD, armed, brawler, do, fighter, go, odds, play

IN_THE_MOUTH, INSIDE = holding("worm", "ann", grab="bite"), holding("worm", "ann", "swallowed")
SWALLOW, CUT = do("worm swallow"), do("ann attack worm")


def pair(weapon="dagger", ann=(), **fields):
    return {"worm": worm(**fields), "ann": fighter(1, 1, weapon, **dict(ann))}


def test_from_the_bite_to_the_gizzard_and_out_through_its_wall():
    """Two bites of 1+2, and the gizzard's 2+8+3. Her 8+2 is its 10 hit points; 13+6-4 its AC."""
    steps = do("worm attack ann"), ROUND, SWALLOW, ROUND, do("worm wait"), CUT
    dice = [10, 1, 5, 20, 5, 20, 1, 2, 13, 8]
    end = play({"worm": worm(), "ann": fighter(3, 1, "dagger")}, *steps, dice=dice, rulings=SRD)
    assert (end["ann"].hp, end["ann"].conditions, end["ann"].at) == (30 - 3 - 3 - 13, [], [3, 1])
    assert (end["worm"].hp, end["worm"].conditions) == (90, [])


@pytest.mark.parametrize(
    ("rulings", "dice", "status"), [(SRD, [2, 20, 1], "grappling"), (FREED, [6, 19, 1], "grasped")]
)
def test_only_the_swallowed_counts_as_grappling(rulings, dice, status):
    """2+25 beats 20+6. Under Twilight 6+8+8 beats 19+2."""
    end = play(pair(), SWALLOW, dice=dice, rulings=rulings, state=IN_THE_MOUTH)
    assert (end["ann"].conditions, end["worm"].conditions) == ([status, "swallowed"], [])


def test_twilights_size_limit_stops_it_and_one_size_apart_needs_no_ruling():
    play(pair(), SWALLOW, state=IN_THE_MOUTH, refused={0: "twilight.refused.monster_size"})
    end = play(pair(ann={"size": "large"}), SWALLOW, dice=[10, 10, 1], state=IN_THE_MOUTH)
    assert "swallowed" in end["ann"].conditions


def test_it_must_begin_its_turn_with_the_hold():
    steps = do("worm free-grab ann"), SWALLOW
    play(pair(), *steps, dice=[10, 10], rulings=SRD, refused={1: "swallow.refused.too_soon"})


@pytest.mark.parametrize("ann", [{"size": "large"}, {"traits": ["powerful build"]}])
def test_its_size_limit(ann):
    creatures = pair(ann=ann, own={"largest": "medium"})
    play(creatures, SWALLOW, rulings=SRD, state=IN_THE_MOUTH, refused={0: "refused.too_large"})


@pytest.mark.parametrize(("smalls", "fits"), [(4, True), (5, False)])
def test_each_size_takes_its_share_of_the_room(smalls, fits):
    """It holds 2 Medium or 8 Small, so Ann needs half of it."""
    meals = {f"m{n}": brawler(size="small") for n in range(smalls)}
    own = {"largest": "medium", "capacity": "2, 8", "damage": "none", "energy_damage": "none"}
    holds = [*IN_THE_MOUTH["holds"], *(holding("worm", m, "swallowed")["holds"][0] for m in meals)]
    refused, dice = ({}, [10, 10, 1]) if fits else ({0: "swallow.refused.full"}, [])
    play(
        pair(own=own) | meals,
        SWALLOW,
        dice=dice,
        rulings=SRD,
        state={"holds": holds},
        refused=refused,
    )


def test_each_kind_of_the_gizzards_damage_meets_its_own_defense():
    ann = {
        "damage_reduction": {"amount": 5, "bypass": "magic"},
        "defenses": {"resistances": {"acid": 2}},
    }
    end = play(pair(ann=ann), do("worm wait"), dice=[4], state=INSIDE)
    assert end["ann"].hp == 30 - (4 + 8 - 5) - (3 - 2)


def test_the_dying_stay_inside_and_the_dead_take_no_more():
    rounds = [do("worm wait"), ROUND] * 3
    end = play(pair(ann={"hp": 10}), *rounds, dice=[1, 1], state=INSIDE)
    assert (end["ann"].hp, end["ann"].holding) == (10 - 12 - 12, "dagger")
    assert {"dead", "swallowed"} <= set(end["ann"].conditions)


def test_cuts_add_up_and_each_victim_makes_its_own():
    """Under Twilight 11+6-2 hits AC 15. Ann deals 6 and then 4; Bob's 9 helps neither."""
    creatures = pair() | {"bob": fighter(0, 0, "dagger")}
    state = {"holds": INSIDE["holds"] + holding("worm", "bob", "swallowed")["holds"]}
    steps = CUT, do("bob attack worm"), ROUND, CUT, ROUND, CUT
    end = play(creatures, *steps, dice=[11, 4, 11, 7, 10, 11, 2], state=state)
    assert (end["ann"].conditions, end["bob"].conditions) == ([], ["grasped", "swallowed"])


def test_damage_reduction_guards_the_gizzard_which_takes_no_criticals():
    creatures = pair(damage_reduction={"amount": 5, "bypass": "magic"})
    said = told(creatures, CUT, dice=[20, 8], state=INSIDE)
    assert said == ["ann cuts into worm, but is not through yet. Damage still needed: 5."]


@pytest.mark.parametrize("weapon", ["longsword", "light mace", None])
def test_it_takes_a_light_blade(weapon):
    play(pair(weapon), CUT, state=INSIDE, refused={0: "swallow.refused.no_blade"})


def test_a_blade_can_be_drawn_inside():
    creatures = pair(ann={"items": ["kukri"]}, weapon="longsword")
    end = play(creatures, do("ann draw"), dice=[20, 1], rulings=SRD, state=INSIDE | {"turn": None})
    assert end["ann"].holding == "longsword"  # 20+6 against 1+25 goes to the higher modifier.
    creatures["ann"]["strength"] = 16
    end = play(creatures, do("ann draw"), dice=[20, 1], rulings=SRD, state=INSIDE)
    assert end["ann"].holding == "kukri"


def test_a_gibbering_orb_takes_one_slash():
    creatures = pair(own={"way_out": "one slash"})
    end = play(creatures, CUT, ROUND, CUT, dice=[15, 7, 15, 7], state=INSIDE)
    assert "swallowed" in end["ann"].conditions
    assert play(creatures, CUT, dice=[15, 8], state=INSIDE)["ann"].conditions == []
    creatures["ann"]["attack"] = armed("short sword")
    play(creatures, CUT, state=INSIDE, refused={0: "swallow.refused.no_slash"})


@pytest.mark.parametrize(("rulings", "status"), [(SRD, "grappling"), ({}, "grasped")])
def test_a_won_check_leads_back_to_the_mouth_and_a_second_to_freedom(rulings, status):
    creatures, wins = pair(ann={"strength": 30}), [20, 1]
    end = play(creatures, do("ann break"), dice=wins, rulings=rulings, state=INSIDE)
    assert end["ann"].conditions == end["worm"].conditions == [status]
    twice = do("ann break"), ROUND, do("ann break")
    end = play(creatures, *twice, dice=wins * 2, rulings=rulings, state=INSIDE)
    assert end["ann"].conditions == []


def test_a_phaethons_victim_swims_free_and_cannot_cut():
    creatures = pair(ann={"strength": 30}, own={"way_out": "swimming"})
    refused = {0: "swallow.refused.no_cutting"}
    end = play(creatures, CUT, do("ann break"), dice=[20, 1], state=INSIDE, refused=refused)
    assert (end["ann"].conditions, end["ann"].at) == ([], [1, -1])


@pytest.mark.parametrize("rulings", [SRD, {}])
@pytest.mark.parametrize(
    ("step", "reason"),
    [
        (do("ann trip bob"), "engulfed"),
        (do("ann attack bob"), "engulfed"),
        (do("ann pin worm"), "engulfed"),
        (go("ann", (1, 2)), "engulfed"),
        (do("bob attack ann"), "inside"),
        (do("worm attack ann", same_turn=True), "inside"),
    ],
)
def test_the_swallowed_are_shut_off(rulings, step, reason):
    creatures = pair() | {"bob": fighter(1, 3, "longspear")}
    play(creatures, step, rulings=rulings, state=INSIDE, refused={0: f"carried.refused.{reason}"})


def test_the_swallower_threatens_and_its_victim_does_not():
    """Bob provokes beside both. Only the worm strikes, and misses."""
    creatures = {"worm": worm(), "ann": fighter(2, 1, "dagger"), "bob": brawler(3, 1)}
    assert play(creatures, do("bob provoke"), dice=[1], state=INSIDE)["bob"].hp == 30


@pytest.mark.parametrize("rulings", [SRD, {}])
def test_it_moves_with_its_victims(rulings):
    end = play(pair(), go("worm", (1, 0), (2, 1)), dice=[1], rulings=rulings, state=INSIDE)
    assert (end["worm"].at, end["ann"].at) == ([2, 1], [3, 2])
    assert "swallowed" in end["ann"].conditions


def test_when_it_falls_its_victims_come_out():
    creatures = pair(hp=2) | {"bob": fighter(3, 1)}
    end = play(creatures, do("bob attack worm"), dice=[15, 8], state=INSIDE)
    assert (end["ann"].conditions, end["ann"].at) == ([], [1, -1])


def test_one_that_cuts_out_of_a_flyer_falls():
    aloft = {"elevation": 20}
    creatures = pair(ann=aloft, footing="flying", flight={"wings": True}, **aloft)
    end = play(creatures, CUT, dice=[15, 8, 3, 4], state=INSIDE)
    assert (end["ann"].hp, end["ann"].elevation, end["ann"].conditions) == (23, 0, ["prone"])


def test_a_tendriculos_paralyzes_for_3d6_rounds():
    """Its DC is 10 + 2 + 6, which 13+4 misses. She saves in each of the three rounds after."""
    own = {"damage": "none", "energy_damage": "none", "paralysis_dc": "10+hd/2+con"}
    creatures, turn = pair(own=own, constitution=22), [do("worm wait"), ROUND]
    end = play(creatures, *turn * 3, dice=[13, 1, 1, 1, 14, 14], state=INSIDE)
    assert "paralyzed" in end["ann"].conditions
    end = play(creatures, *turn * 4, dice=[13, 1, 1, 1, 14, 14, 14], state=INSIDE)
    assert "paralyzed" not in end["ann"].conditions


def test_a_negative_level_is_told_and_not_applied():
    (said,) = told(pair(own={"drains_energy": "yes"}), do("worm wait"), dice=[1], state=INSIDE)
    assert "ann gains a negative level. Overbear has not applied it" in said


def test_a_kind_of_hold_that_does_not_exist_is_a_fault_in_the_file():
    with pytest.raises(BadInput, match="swallowed"):
        play(pair(), CUT, state=holding("worm", "ann", "swalowed"))


def test_a_roll_from_a_sheet_is_warned_of_in_a_gizzard_and_not_in_a_cube():
    rolled = do("ann sheet-attack worm")
    (said,) = told(pair(), rolled, state=INSIDE)
    assert "do not apply this roll" in said
    assert told(pair(), rolled, state=holding("worm", "ann", "engulfed")) == []


def test_the_odds_of_cutting_out_in_two_blows():
    """She hits on 11. One blow needs an 8; two need 6 between the dice, in 54 of 64 ways."""
    hit = F(1, 2)
    out = hit * hit * F(54, 64) + 2 * hit * (1 - hit) * F(1, 8)
    assert odds(pair(), CUT, ROUND, CUT, state=INSIDE)["ann"]["swallowed"] == 1 - out


def test_out_of_one_gizzard_it_is_still_in_the_next():
    three = {"ann": fighter(weapon="kukri"), "it": worm(own={"hit_points": 1})}
    three["titan"] = worm(size="colossal")
    holds = [("it", "ann"), ("titan", "it")]
    state = {"holds": [{"holder": a, "held": b, "kind": "swallowed"} for a, b in holds]}
    steps = do("ann attack it"), ROUND, do("ann attack titan")
    end = play(three, *steps, dice=[19, 1, 1], state=state)
    assert "swallowed" in end["ann"].conditions
