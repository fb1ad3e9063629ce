"""Snatch, and a dragon's crush. `devourers.py` has the dragon's numbers."""

import pytest

from tests.rules.abilities.monsters.devourers import FREED, dragon, holding
from tests.rules.table import ROUND, SRD, brawler, do, go, play

SNATCHED, ITS_TURN = holding("dragon", "ann", grab="bite"), do("dragon wait")
CRUSH, FOUR_D6 = do("dragon crush ann"), [1, 2, 3, 4]
EITHER_RULES = pytest.mark.parametrize("rulings", [SRD, {}])


def pair(x=3, ann=(), **fields):
    return {"dragon": dragon(**fields), "ann": brawler(x, 0, **dict(ann))}


def aloft(feet):
    return pair(ann={"elevation": feet}, elevation=feet, footing="flying")


@pytest.mark.parametrize(("rulings", "check"), [(SRD, [2, 20]), (FREED, [])])
def test_a_bite_snatches_and_squeezes_each_round(rulings, check):
    steps = do("dragon attack ann"), ROUND, ITS_TURN, ROUND, ITS_TURN
    end = play(pair(4), *steps, dice=[10, 1, *check, 2, 3], rulings=rulings)
    assert (end["ann"].hp, end["ann"].at) == (30 - 3 - 4 - 5, [3, 0])


def test_two_sizes_smaller_is_held_but_not_squeezed():
    assert play(pair(2, {"size": "large"}), ITS_TURN, rulings=SRD, state=SNATCHED)["ann"].hp == 30


def test_under_twilights_size_limit_it_only_holds_on():
    assert play(pair(), ITS_TURN, state=SNATCHED)["ann"].hp == 30
    play(pair(), do("dragon fling"), state=SNATCHED, refused={0: "twilight.refused.monster_size"})


@pytest.mark.parametrize("rulings", [SRD, FREED])
def test_a_fling_goes_1d6_tens_of_feet_for_as_many_d6(rulings):
    fling = do("dragon fling", direction="east")
    end = play(pair(), fling, dice=[1, 3, 2, 2, 2], rulings=rulings, state=SNATCHED)
    assert (end["ann"].at, end["ann"].hp, end["ann"].conditions) == ([9, 0], 30 - 3 - 6, ["prone"])


def test_a_wall_stops_it_and_another_creature_is_flown_over():
    creatures = pair() | {"bob": brawler(5), "cat": brawler(7)}
    fling, fight = (
        do("dragon fling", direction="east"),
        {"walls": [[8, -5, 8, 5]], "state": SNATCHED, "rulings": SRD},
    )
    end = play(creatures, fling, dice=[1, 3, 2, 2, 2], **fight)
    assert (end["ann"].at, end["ann"].hp) == ([6, 0], 30 - 3 - 6)


@pytest.mark.parametrize(("feet", "dice"), [(10, 3), (50, 5)])
def test_from_the_air_it_is_the_fling_or_the_fall_whichever_is_more(feet, dice):
    end = play(
        aloft(feet), do("dragon fling"), dice=[1, 3, *[2] * dice], rulings=SRD, state=SNATCHED
    )
    assert (end["ann"].hp, end["ann"].elevation) == (30 - 3 - 2 * dice, 0)


@pytest.mark.parametrize(("rulings", "squeeze"), [(SRD, [1]), ({}, [])])
def test_a_drop_is_free_and_unopposed(rulings, squeeze):
    steps = do("dragon release"), go("dragon", (0, 1, 30), (0, 2, 30))
    end = play(aloft(30), *steps, dice=[*squeeze, 2, 2, 2], rulings=rulings, state=SNATCHED)
    assert (end["ann"].hp, end["ann"].conditions) == (30 - 3 * len(squeeze) - 6, ["prone"])


def test_one_limb_carries_its_victim_into_the_air():
    state = holding("dragon", "ann", grab="bite", one_limb=True)
    climb = go("dragon", (1, 0, 20), (2, 0, 40))
    end = play(pair(footing="flying"), climb, dice=[1], rulings=SRD, state=state)
    assert (end["ann"].elevation, end["ann"].conditions) == (40, ["grappling"])


@pytest.mark.parametrize("feet", [20, 40])
def test_it_is_dropped_from_the_height_that_its_holder_has_flown_to(feet):
    """Ten feet up or down would leave it within the dragon's reach."""
    state = holding("dragon", "ann", grab="bite", one_limb=True)
    steps, fall = (go("dragon", (1, 0, feet)), do("dragon release")), [1] * (feet // 10)
    end = play(aloft(30), *steps, dice=[1, *fall], rulings=SRD, state=state)
    assert (end["ann"].hp, end["ann"].elevation) == (30 - 3 - feet // 10, 0)


@EITHER_RULES
def test_a_crush_pins_now_and_hurts_in_the_next_round(rulings):
    """Only a natural 20 meets DC 23."""
    end = play(pair(4), CRUSH, dice=[19], rulings=rulings)
    assert (end["ann"].hp, "pinned" in end["ann"].conditions, end["dragon"].at) == (
        30,
        True,
        [1, 0],
    )
    end = play(pair(4), CRUSH, ROUND, ITS_TURN, dice=[19, *FOUR_D6], rulings=rulings)
    assert end["ann"].hp == 30 - 10 - 15


@pytest.mark.parametrize(("reflex", "pinned"), [(12, True), (13, False)])
def test_everyone_under_it_saves_against_its_breaths_dc(reflex, pinned):
    creatures = pair(4) | {"bob": brawler(4, 2, reflex=reflex), "cat": brawler(5, 2)}
    end = play(creatures, CRUSH, dice=[1, 10])
    assert ("pinned" in end["bob"].conditions, end["cat"].conditions) == (pinned, [])
    assert (end["bob"].at == [4, 2]) == pinned


def test_no_damage_if_it_moves_off_or_the_pin_is_escaped():
    end = play(pair(4, answers={"keep_crushing": False}), CRUSH, ROUND, ITS_TURN, dice=[1])
    assert (end["ann"].hp, end["ann"].conditions) == (30, [])
    end = play(pair(4), CRUSH, do("ann break"), ITS_TURN, dice=[1, 20, 1])
    assert (end["ann"].hp, end["ann"].conditions) == (30, ["grasped"])


@pytest.mark.parametrize("rulings", [SRD, FREED])
def test_a_won_check_keeps_it_up(rulings):
    steps = CRUSH, ROUND, CRUSH, ROUND, ITS_TURN, ROUND, ITS_TURN
    end = play(pair(4, {"hp": 90}), *steps, dice=[1, *FOUR_D6, 10, 10, *FOUR_D6], rulings=rulings)
    assert end["ann"].hp == 90 - 25 - 25


@pytest.mark.parametrize(
    ("creatures", "reason"),
    [
        (pair(4, {"size": "large"}), "refused.too_large"),
        (pair(9), "refused.too_far"),
        (pair(2, {"size": "tiny"}, size="large"), "crush.refused.too_small"),
    ],
)
def test_what_it_cannot_crush(creatures, reason):
    play(creatures, CRUSH, refused={0: reason})


def test_it_comes_down_from_any_height():
    end = play(pair(elevation=60, footing="flying"), CRUSH, dice=[1])
    assert (end["dragon"].elevation, "pinned" in end["ann"].conditions) == (0, True)
