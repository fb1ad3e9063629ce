"""The Twilight grapple. Ann grasps on a 5, and every Strength check is +2 against +2."""

import pytest

from tests.rules.abilities.monsters.devourers import holding
from tests.rules.cards import Card
from tests.rules.table import ROUND, armed, brawler, do, fighter, go, play

GRASP, WIN, LOSE = do("ann grapple bob"), [15, 5], [5, 15]
FEAT = {"feats": ["Improved Grapple"]}
ASLEEP = ["helpless", "prone", "unconscious"]


def held(*steps, dice=(), ann=None, bob=None, others=None, refused=None):
    """The steps come in the round after the grasp, and `refused` counts from them."""
    creatures = {"ann": ann or brawler(), "bob": bob or brawler(1)} | (others or {})
    later = {index + 2: reason for index, reason in (refused or {}).items()}
    return play(creatures, GRASP, ROUND, *steps, dice=[18, *dice], refused=later)


@pytest.mark.parametrize(
    ("bob", "reason"),
    [
        ({"traits": ["incorporeal"]}, "refused.incorporeal"),
        ({"traits": ["swarm"]}, "refused.swarm"),
        ({"hp": -2}, "grapple.refused.down"),
    ],
)
def test_who_cannot_be_grasped(bob, reason):
    play({"ann": brawler(), "bob": brawler(1, **bob)}, GRASP, refused={0: reason})


def test_a_light_weapon_gets_no_bonus_against_the_grasp():
    """8+6 misses AC 15."""
    end = play({"ann": brawler(), "bob": fighter(1, weapon="dagger")}, GRASP, dice=[8, 5])
    assert end["bob"].conditions == ["grasped"]


def test_a_pin_ends_just_before_the_pinners_next_turn():
    steps = do("ann pin"), ROUND, do("bob wait")
    assert held(*steps, dice=WIN)["bob"].conditions == ["grasped", "pinned"]
    assert held(*steps, do("ann wait"), dice=WIN)["bob"].conditions == ["grasped"]


def test_the_pinned_can_only_break_and_that_ends_just_the_pin():
    steps = do("ann pin"), do("bob damage"), do("bob attack ann"), do("bob break")
    end = held(*steps, dice=WIN * 2, refused={1: "refused.pinned", 2: "refused.pinned"})
    assert end["bob"].conditions == ["grasped"]


def test_the_pinned_do_not_reverse():
    steps = do("cat grapple bob"), do("ann pin"), ROUND, do("cat damage")
    bob = brawler(1, answers={"reversal": "damage"})
    end = held(*steps, dice=[10, *WIN, *LOSE], bob=bob, others={"cat": brawler(2)})
    assert end["cat"].nonlethal == 0


def test_whoever_lands_a_move_becomes_the_holder():
    steps = do("bob damage"), ROUND, do("bob break"), do("ann break")
    end = held(*steps, dice=[*WIN, 3, *WIN], refused={2: "twilight.refused.not_held"})
    assert (end["ann"].nonlethal, end["ann"].conditions) == (5, [])


def test_lethal_damage_is_at_minus_four_except_for_a_monk():
    """13+2-4 loses to 10+2."""
    lethal = do("ann damage", lethal=True)
    assert held(lethal, dice=[13, 10])["bob"].hp == 30
    assert held(lethal, dice=[13, 10, 3], ann=brawler(traits=["monk"]))["bob"].hp == 25


def test_escape_artist_cannot_break_a_grasp():
    held(do("bob break", escape_artist=True), refused={0: "twilight.refused.escape_artist"})


def test_nobody_walks_out_of_a_grasp():
    steps = go("ann", (0, 0)), go("bob", (2, 0))
    held(*steps, refused={0: "move.refused.held", 1: "move.refused.held"})


def test_one_break_must_beat_each_holder():
    steps, cat = (do("cat grapple bob"), do("bob break")), {"cat": brawler(2)}
    assert held(*steps, dice=[10, 12, 5, 13], others=cat)["bob"].conditions == ["grasped"]
    end = held(*steps, dice=[10, 12, 5, 11], others=cat)
    assert [one.conditions for one in end.values()] == [[], [], []]
    assert end["bob"].at != [1, 0]


def test_two_grasps_cost_two_not_four():
    """AC 15 - 2: 6+6 misses."""
    others = {"cat": brawler(2), "dan": fighter(1, 1)}
    assert (
        held(do("cat grapple bob"), do("dan attack bob"), dice=[10, 6], others=others)["bob"].hp
        == 30
    )


def test_a_stunned_creature_still_resists_being_released():
    end = held(do("ann release"), dice=LOSE, bob=brawler(1, conditions=["stunned"]))
    assert end["ann"].conditions == ["grasped"]


def test_a_disarm_needs_a_free_hand_to_keep_the_weapon():
    bob = fighter(1, answers={"aoo": "pass"})
    end = held(do("ann disarm", lethal=False), dice=WIN, ann=fighter(weapon="dagger"), bob=bob)
    assert (end["ann"].holding, end["bob"].items["longsword"]["place"]) == ("dagger", "ground")


def test_the_grasp_ends_when_the_holder_falls():
    end = held(do("cat attack ann"), dice=[9, 3], ann=brawler(hp=2), others={"cat": fighter(2)})
    assert end["bob"].conditions == []


def test_improved_grab_grasps_on_a_hit_and_then_deals_the_claws_damage():
    """The claw deals 3+2; next round Damage deals 4+2 and constricts for 2."""
    pair = {
        "ann": fighter(attack=armed("claw", grabs="medium", constrict="1d4")),
        "bob": brawler(1),
    }
    end = play(pair, do("ann attack bob"), ROUND, do("ann damage"), dice=[9, 3, *WIN, 4, 2])
    assert (end["bob"].hp, end["bob"].conditions) == (17, ["grasped"])


def test_a_grabber_reverses_with_its_claw_in_the_round_of_the_grab():
    bear = fighter(attack=armed("claw", grabs="medium"), answers={"reversal": "damage"})
    steps = do("ann attack bob"), do("bob pin")
    assert (
        play({"ann": bear, "bob": brawler(1)}, *steps, dice=[9, 3, *LOSE, *WIN, 8])["bob"].hp == 15
    )


def test_a_sleeper_that_is_not_kept_on_ends():
    """Fortitude 10+4 makes DC 10+2+2."""
    steps = do("ann sleeper"), ROUND, do("ann wait"), ROUND, do("ann hold-sleeper")
    end = held(*steps, dice=[*WIN, 10], ann=brawler(**FEAT), refused={4: "sleeper.refused.not_on"})
    assert end["bob"].conditions == ["grasped"]


def test_a_sleeper_by_reversal_can_be_kept_on():
    bob = brawler(1, answers={"reversal": "sleeper"}, **FEAT)
    steps = do("ann pin"), ROUND, do("bob hold-sleeper")
    assert held(*steps, dice=[*LOSE, *WIN, 10, 9, 10, 1, 1], bob=bob)["ann"].conditions == ASLEEP


@pytest.mark.parametrize(("rounds", "conditions"), [(19, ASLEEP), (20, ["prone"])])
def test_two_minutes_asleep_are_twenty_rounds(rounds, conditions):
    steps = do("ann sleeper"), ROUND, *[ROUND] * rounds
    assert held(*steps, dice=[*WIN, 9, 1, 1], ann=brawler(**FEAT))["bob"].conditions == conditions


def test_a_sleeper_is_not_staggered_until_it_wakes():
    steps = do("ann sleeper"), ROUND, do("ann attack bob")
    pair = {"ann": brawler(**FEAT), "bob": brawler(1, hp=5), "dice": [*WIN, 9, 1, 1, 9, 3]}
    assert held(*steps, **pair)["bob"].conditions == ASLEEP
    assert held(*steps, *[ROUND] * 20, **pair)["bob"].conditions == ["prone", "staggered"]


def test_a_flyer_tripped_out_of_a_grasp_leaves_it():
    aloft = {"footing": "flying", "flight": {"wings": True}, "elevation": 20}
    others = {"cat": fighter(2, weapon="flail", **aloft)}
    flyers = {"ann": brawler(**aloft), "bob": brawler(1, **aloft)}
    end = held(do("cat trip bob"), dice=[10, *WIN, 1, 1], others=others, **flyers)
    assert (end["ann"].conditions, end["bob"].conditions) == ([], ["prone"])


def test_a_paralyzed_sleeper_is_still_helpless_when_it_wakes():
    steps = do("ann sleeper"), ROUND, *[ROUND] * 20
    pair = {"ann": brawler(**FEAT), "bob": brawler(1, conditions=["paralyzed"])}
    end = held(*steps, dice=[*WIN, 9, 1, 1], **pair)
    assert end["bob"].conditions == ["helpless", "paralyzed", "prone"]


def test_one_who_is_in_a_grasp_cannot_reach_out_for_another():
    held(do("ann grapple cat"), others={"cat": brawler(2)}, refused={0: "move.refused.held"})


def test_whoever_is_let_go_steps_away_if_its_holder_is_held_in_turn():
    state = {"holds": [{"holder": "ann", "held": "bob"}, {"holder": "cat", "held": "ann"}]}
    trio = {"ann": brawler(), "bob": brawler(), "cat": brawler()}
    end = play(trio, do("ann release bob"), dice=WIN, state=state)
    assert end["ann"].at == end["cat"].at == [0, 0] != end["bob"].at


@pytest.mark.parametrize(("limit", "conditions"), [(False, ["grasped"]), (True, [])])
def test_the_size_limit_stops_an_improved_grab_only_if_so_ruled(limit, conditions):
    pair = {"ann": fighter(attack=armed("claw", grabs="medium")), "bob": brawler(1, size="tiny")}
    end = play(pair, do("ann attack bob"), dice=[9, 3], rulings={"size_limit_stops_grasp": limit})
    assert end["bob"].conditions == conditions


def test_the_breathless_cannot_be_put_to_sleep():
    pair = {"ann": brawler(**FEAT), "bob": brawler(1, traits=["breathless"])}
    held(do("ann sleeper"), refused={0: "sleeper.refused.immune"}, **pair)


@pytest.mark.parametrize(
    ("fortitude", "face", "conditions"), [(-10, 20, ["grasped"]), (30, 1, ASLEEP)]
)
def test_a_natural_roll_decides_the_save_against_a_sleeper(fortitude, face, conditions):
    pair = {"ann": brawler(**FEAT), "bob": brawler(1, fortitude=fortitude)}
    minutes = [1, 1] if face == 1 else []
    end = held(do("ann sleeper"), ROUND, dice=[*WIN, face, *minutes], **pair)
    assert end["bob"].conditions == conditions


def test_a_sleeper_that_slips_cannot_be_tried_again():
    keep = do("ann hold-sleeper")
    steps, refused = (do("ann sleeper"), ROUND, keep, keep), {3: "sleeper.refused.not_on"}
    held(*steps, dice=[*WIN, 10, *LOSE], ann=brawler(**FEAT), refused=refused)


def test_releasing_the_unwilling_needs_the_whole_turn():
    held(do("ann pin"), do("ann release"), dice=LOSE, refused={1: "refused.cost"})


def test_a_disarm_takes_the_weapon_before_the_shield_and_never_a_stowed_one():
    meek = {"answers": {"aoo": "pass"}}
    end = held(do("ann disarm"), dice=WIN, bob=fighter(1, items=["heavy wooden shield"], **meek))
    assert end["ann"].holding == "longsword"
    bob = brawler(1, items=[{"name": "dagger", "place": "belt"}])
    held(do("ann disarm"), bob=bob, refused={0: "disarm.refused.nothing"})


def test_a_foe_flanked_by_two_others_fends_off_a_grasp_at_minus_four():
    """10+6+2-4 misses AC 15."""
    others = {"cat": fighter(1, -1, side="x"), "dan": fighter(1, 1, side="x")}
    end = play({"ann": brawler(side="x"), "bob": fighter(1)} | others, GRASP, dice=[10, 10])
    assert end["bob"].conditions == ["grasped"]


def test_a_disarm_of_someone_outside_the_grasp_is_the_ordinary_one():
    trio = {"ann": fighter(), "bob": brawler(), "cat": fighter(1)}
    card = Card(trio, do("ann disarm cat"), dice=[1, 20, 1], state=holding("ann", "bob"))
    assert "disarm/rolls:ann" in card.rolls
