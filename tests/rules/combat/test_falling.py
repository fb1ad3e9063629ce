"""Falls from the air and the saddle. Ann's flail touches on a 10, and 15+2 wins the check."""

import pytest

from tests.rules.cards import Card, first_pause
from tests.rules.table import ROUND, brawler, do, fighter, go, play

TRIP, WINS = do("ann trip bob"), [10, 15, 5]


def aloft(feet):
    return {"footing": "flying", "flight": {"wings": True}, "elevation": feet}


def flyers(feet, **bob):
    return {"ann": fighter(weapon="flail", **aloft(feet)), "bob": brawler(1, **aloft(feet), **bob)}


@pytest.mark.parametrize(("reflex", "face", "elevation"), [(-5, 20, 450), (25, 1, 150)])
def test_a_natural_20_ends_a_stall_and_a_natural_1_does_not(reflex, face, elevation):
    end = play(flyers(600, reflex=reflex), TRIP, do("bob wait"), dice=[*WINS, face])
    assert end["bob"].elevation == elevation


def test_a_stalled_flyer_cannot_be_tripped_again():
    below = {"cat": fighter(2, weapon="flail", **aloft(450))}
    refused = {1: "trip.refused.falling"}
    play(flyers(600) | below, TRIP, do("cat trip bob"), dice=WINS, refused=refused)


def test_a_stalled_flyer_that_is_knocked_out_falls_the_whole_way_once():
    """150 ft and then 20 more are 17d6."""
    pair = flyers(170, hp=100, nonlethal=96) | {"cat": fighter(2, **aloft(20))}
    steps = TRIP, do("cat attack bob"), ROUND, ROUND
    bob = play(pair, *steps, dice=[*WINS, 9, 3, *[1] * 17])["bob"]
    assert (bob.hp, bob.elevation) == (100 - 5 - 17, 0)


@pytest.mark.parametrize(("feet", "mounts_dice", "riders_dice"), [(5, 0, 1), (30, 3, 3)])
def test_a_rider_falls_with_its_flying_mount(feet, mounts_dice, riders_dice):
    trio = flyers(feet, size="large") | {"cat": brawler(1, footing={"mount": "bob"})}
    end = play(trio, TRIP, dice=[*WINS, *[2] * (mounts_dice + riders_dice)])
    assert (end["bob"].hp, end["cat"].hp) == (30 - 2 * mounts_dice, 30 - 2 * riders_dice)
    assert (end["cat"].elevation, end["cat"].conditions) == (0, ["prone"])


@pytest.mark.parametrize(("traits", "ride"), [([], 10), (["military saddle"], 12)])
def test_a_rider_resists_a_trip_with_ride(traits, ride):
    """Ann has 15+2, and loses a tie. She is not countered."""
    bob = brawler(1, footing="riding", skills={"ride": 10}, traits=traits)
    pair = {"ann": fighter(weapon="flail"), "bob": bob | {"answers": {"counter_trip": False}}}
    assert play(pair, TRIP, dice=[10, 15, 17 - ride])["bob"].conditions == []
    assert play(pair, TRIP, dice=[10, 15, 16 - ride, 1, 3])["bob"].conditions == ["prone"]


@pytest.mark.parametrize(("slope", "needed"), [(False, 5 + 20 - 10), (True, 5 + 10 - 10)])
def test_a_tripped_climber_catches_itself_at_20_over_a_wall_or_10_over_a_slope(slope, needed):
    footing = {"kind": "climbing", "dc": 5, "slope": slope}
    bob = brawler(1, elevation=5, footing=footing, skills={"climb": 10})
    pair = {"ann": fighter(weapon="flail"), "bob": bob}
    assert play(pair, TRIP, dice=[*WINS, needed])["bob"].elevation == 5
    assert play(pair, TRIP, dice=[*WINS, needed - 1])["bob"].elevation == 0


@pytest.mark.parametrize(("dice", "hp"), [([10], 30), ([9, 6], 24)])
def test_tumble_dc_15_takes_the_harm_out_of_ten_feet(dice, hp):
    assert play(flyers(10, skills={"tumble": 5}), TRIP, dice=WINS + dice)["bob"].hp == hp


@pytest.mark.parametrize(("dice", "hp"), [([75], -1), ([76, 4], -5)])
def test_a_military_saddle_keeps_the_unconscious_three_times_in_four(dice, hp):
    pair = {"ann": fighter(), "bob": brawler(1, hp=4, footing="riding", traits=["military saddle"])}
    assert play(pair, do("ann attack bob"), dice=[9, 3, *dice])["bob"].hp == hp


def test_a_fall_deals_a_d6_for_each_full_ten_feet():
    card = Card(flyers(35), TRIP, dice=[*WINS, 1, 1, 1])
    assert card.sides("trip/fall:bob/damage") == [6, 6, 6]


def test_a_fall_of_under_ten_feet_needs_no_tumble():
    assert play(flyers(5, skills={"tumble": 5}), TRIP, dice=WINS)["bob"].hp == 30


@pytest.mark.parametrize(
    ("feet", "dice", "success", "told"),
    [
        (160, [20], True, "bob pulls out of the stall"),
        (160, [1, *[1] * 16], False, "bob stalls, falls 160 ft and lands prone."),
        (600, [1], False, "bob stalls and drops 300 ft."),
    ],
)
def test_a_stall_is_ended_by_the_save_or_by_the_ground(feet, dice, success, told):
    calm = {"in_combat": False}
    card = Card(flyers(feet), TRIP, do("bob elapse", timer="stalled"), dice=WINS + dice, state=calm)
    assert card.success == success
    assert card.outcome.startswith(told)


def test_a_flyer_that_recovers_cannot_even_step_in_that_turn():
    play(flyers(600), TRIP, go("bob", (2, 0)), dice=[*WINS, 20], refused={1: "refused.cost"})


def test_a_stall_is_over_once_the_flyer_is_on_the_ground():
    """Bob is knocked out at 20 ft, and has fallen 170 in all."""
    trio = flyers(170, hp=100, nonlethal=96) | {"cat": fighter(2, **aloft(20))}
    card = Card(trio, TRIP, do("cat attack bob"), dice=[*WINS, 9, 3, *[1] * 17])
    assert card.result.creatures[1].marks == ()


@pytest.mark.parametrize("noticed", [[], [do("bob follow", same_turn=True)]])
def test_a_stalled_flyer_that_is_set_down_by_hand_makes_no_save(noticed):
    down = {"at": [1, 0], "elevation": 0, "footing": "ground"}
    set_down = do("bob move", path=[down], mode="forced", same_turn=True)
    walks = go("bob", (2, 0), (3, 0))
    assert play(flyers(600), TRIP, set_down, *noticed, walks, dice=WINS)["bob"].at == [3, 0]


def test_a_rider_lands_beside_its_fallen_mount():
    trio = flyers(5, size="large") | {"cat": brawler(1, footing={"mount": "bob"})}
    assert play(trio, TRIP, dice=[*WINS, 2])["cat"].at not in ([1, 0], [2, 0], [1, 1], [2, 1])


def test_the_gm_is_asked_for_a_height_that_nobody_gave():
    told = do("ann trip bob", inputs={"trip/fall:bob/height:bob": {"answer": "20"}})
    assert play(flyers(0), told, dice=[*WINS, 3, 4])["bob"].hp == 30 - 3 - 4
    assert Card(flyers(0), TRIP, dice=WINS).outcome == "bob stalls, falls 0 ft and lands prone."


@pytest.mark.parametrize(("face", "elevation"), [(15, 5), (14, 0)])
def test_a_wall_that_nobody_rated_is_dc_15(face, elevation):
    bob = brawler(1, elevation=5, footing="climbing", skills={"climb": 20})
    end = play({"ann": fighter(weapon="flail"), "bob": bob}, TRIP, dice=[*WINS, face])
    assert end["bob"].elevation == elevation


@pytest.mark.parametrize(("face", "elevation"), [(18, 5), (17, 0)])
def test_an_untrained_climber_has_its_strength(face, elevation):
    bob = brawler(1, elevation=5, footing={"kind": "climbing", "dc": 0})
    end = play({"ann": fighter(weapon="flail"), "bob": bob}, TRIP, dice=[*WINS, face])
    assert end["bob"].elevation == elevation


@pytest.mark.parametrize(
    ("bob", "asked"),
    [
        ({"footing": "climbing", "elevation": 5}, [("climb_dc", (0, 100))]),
        ({"footing": "flying", "flight": {"wings": True}}, [("height", (0, 100_000))]),
        ({"footing": "flying", "flight": {"wings": True}, "elevation": 1}, []),
    ],
)
def test_the_gm_is_asked_for_a_dc_or_a_height_that_is_not_known(bob, asked):
    pause = first_pause({"bob": brawler(**bob)}, do("bob effect", kind="trip"), dice=[20, 1])
    assert [(question.topic, question.number) for question in pause.questions.values()] == asked


def test_bringing_a_climbers_conditions_up_to_date_is_no_new_wound_and_needs_no_check():
    climber = brawler(hp=0, max_hp=30, footing={"kind": "climbing", "dc": 10}, elevation=20)
    ann = play({"ann": climber}, do("ann wounded"), state={})["ann"]
    assert (ann.conditions, ann.elevation) == (["disabled"], 20)
