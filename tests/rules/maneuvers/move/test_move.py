"""Movement and its AoOs. An AoO hits on a 9, and with a 3 deals 5."""

import pytest

from tests.rules.table import ROUND, brawler, do, fighter, go, play

HIT, MISS = [9, 3], [2]
PAST = [(x, 0) for x in range(1, 8)]
REFLEXES = {"feats": ["Combat Reflexes"]}


def beside(ann=None, **bob):
    return {"ann": ann or brawler(), "bob": fighter(0, 1, **bob)}


def gauntlet(**ann):
    """Cat comes first in the file, but Bob is met first."""
    return {"ann": brawler(**ann), "cat": fighter(5, 1, side="x"), "bob": fighter(1, 1, side="x")}


def test_foes_strike_in_the_order_met():
    ann = play(gauntlet(hp=4), go("ann", *PAST), dice=[*MISS, *HIT])["ann"]
    assert ann.at == [4, 0]


def test_two_steps_are_a_move_that_provokes_from_its_first_square():
    ann = play(beside(brawler(hp=4)), go("ann", (0, -1)), go("ann", (0, -2)), dice=HIT)["ann"]
    assert (ann.hp, ann.at) == (-1, [0, 0])


def test_a_path_may_list_its_starting_square():
    assert play(beside(), go("ann", (0, 0), (0, -1)))["ann"].at == [0, -1]


def test_two_moves_are_one_opportunity_until_the_next_round():
    out, back = go("ann", (1, 0), (1, 1)), go("ann", (1, 0), (0, 0))
    assert play(beside(**REFLEXES), out, back, ROUND, out, dice=HIT * 2)["ann"].hp == 20


def test_allies_and_hidden_creatures_do_not_strike():
    play(beside(brawler(side="x"), side="X"), go("ann", *PAST))
    play(beside(hidden=True), go("ann", *PAST))
    play(beside(brawler(conditions=["invisible"])), go("ann", *PAST))


def test_mobility_is_four_against_movement_only():
    pair = beside(brawler(feats=["Mobility"]), **REFLEXES)
    assert play(pair, do("ann provoke"), go("ann", *PAST), dice=[*HIT, 12])["ann"].hp == 25


def test_a_crawl_provokes_from_a_foe_that_threatens_only_its_end():
    """Prone, she is hit on a 5."""
    pair = {"ann": brawler(conditions=["prone"]), "bob": fighter(2)}
    ann = play(pair, go("ann", (1, 0), mode="crawl"), dice=[5, 3])["ann"]
    assert (ann.hp, ann.at, ann.conditions) == (25, [1, 0], ["prone"])


def test_a_step_is_open_after_standing_but_not_before():
    pair, step = beside(brawler(conditions=["prone"])), go("ann", (0, -1))
    end = play(pair, step, do("ann stand"), step, dice=MISS, refused={0: "move.refused.prone"})
    assert end["ann"].at == [0, -1]


def test_a_tiny_creature_provokes_by_entering_a_square_to_attack():
    pair, bite = beside(fighter(weapon="bite", size="tiny")), do("ann attack bob")
    end = play(pair, bite, go("ann", (0, 1)), bite, dice=MISS + HIT, refused={0: "refused.too_far"})
    assert end["bob"].hp == 25


def test_each_tumble_comes_as_its_foe_is_met_and_is_two_harder():
    """9+5 fails DC 15 and Bob hits; then 11+5 fails DC 17 and Cat misses."""
    trio, tumble = gauntlet(skills={"tumble": 5}, speed=70), go("ann", *PAST, mode="tumble")
    assert play(trio, tumble, dice=[9, *HIT, 11, *MISS])["ann"].hp == 25
    assert play(trio, tumble, dice=[10, 12])["ann"].at == [7, 0]


def test_a_felled_tumbler_makes_no_more_checks():
    assert play(gauntlet(hp=4), go("ann", *PAST, mode="tumble"), dice=[2, *HIT])["ann"].at == [0, 0]


def test_tumbling_through_is_dc_25_and_failure_stops_short():
    pair = {"ann": brawler(skills={"tumble": 10}), "bob": fighter(2)}
    tumble = go("ann", *PAST[:3], mode="tumble")
    assert play(pair, tumble, dice=[15])["ann"].at == [3, 0]
    ann = play(pair, tumble, dice=[14, *HIT])["ann"]
    assert (ann.at, ann.hp) == ([1, 0], 25)


@pytest.mark.parametrize(
    ("path", "mode", "reason"),
    [
        ([(0, 1), (0, 2)], "walk", "move.refused.occupied"),
        ([(-1, 0)], "walk", "move.refused.occupied"),
        ([(0, -1)], "walk", "move.refused.wall"),
        ([(4, 0)], "walk", "move.refused.gap"),
        ([(1, 0)], "crawl", "stand.refused.not_prone"),
    ],
)
def test_paths_that_are_refused(path, mode, reason):
    trio = beside(brawler(side="x")) | {"cat": brawler(-1, side="x")}
    play(trio, go("ann", *path, mode=mode), walls=[[0, 0, 1, 0]], refused={0: reason})


def test_allies_and_the_helpless_can_be_passed_through():
    trio = {"ann": brawler(side="x"), "bob": brawler(1, side="x"), "cat": fighter(2, hp=-3)}
    assert play(trio, go("ann", *PAST[:3]))["ann"].at == [3, 0]


def test_withdrawing_is_no_guard_against_an_unseen_foe():
    """The invisible Bob has +2, and Ann is denied her Dexterity: he hits on a 6."""
    end = play(beside(conditions=["invisible"]), go("ann", (0, -1), mode="withdraw"), dice=[6, 3])
    assert end["ann"].hp == 25


def test_forced_movement_provokes_nothing_and_parts_a_hold():
    pair = {"ann": brawler(), "bob": brawler(1), "cat": fighter(1, 1)}
    end = play(pair, do("ann grapple bob"), go("bob", (5, 0), mode="forced"), dice=[10])
    assert (end["ann"].conditions, end["bob"].conditions, end["bob"].at) == ([], [], [5, 0])


def test_rider_and_mount_move_as_one_and_provoke_once():
    trio = {"ann": brawler(side="x"), "horse": brawler(1, size="large", side="x")}
    trio["bob"] = fighter(1, 2, **REFLEXES)
    end = play(trio, do("ann mount horse"), go("ann", (2, 0), (3, 0)), dice=HIT)
    assert (end["ann"].at, end["horse"].at, end["ann"].hp) == ([3, 0], [3, 0], 25)


def test_a_mount_cannot_carry_off_a_held_rider():
    trio = {"ann": brawler(footing={"mount": "horse"}), "horse": brawler(size="large")}
    steps = do("bob grapple ann"), go("horse", (0, -1), (0, -2))
    play(trio | {"bob": brawler(2)}, *steps, dice=[10], refused={1: "move.refused.held"})


def test_an_aoo_that_grasps_ends_the_move():
    pair = beside(answers={"aoo": "grapple"})
    end = play(pair, go("ann", *PAST), dice=[10])
    assert (end["ann"].at, end["bob"].at, end["ann"].conditions) == ([0, 0], [0, 0], ["grasped"])


def test_casting_defensively_trades_the_aoo_for_a_check():
    play(beside(), do("ann cast", level=2, defensively=True), dice=[17])
    assert play(beside(), do("ann cast", level=2), dice=HIT)["ann"].hp == 25


def test_outside_combat_only_a_maneuver_provokes():
    calm = {"in_combat": False}
    play(beside(), go("ann", *PAST), state=calm)
    assert play(beside(), do("ann trip bob"), dice=[*HIT, 1], state=calm)["ann"].hp == 25


def test_a_rider_pulled_from_the_saddle_goes_no_further_even_on_its_feet():
    """The touch, 15+2 against 5+2, and a soft fall on 14+1."""
    pair = beside(brawler(footing="riding"), weapon="flail", answers={"aoo": "trip"})
    ann = play(pair, go("ann", *PAST), dice=[10, 15, 5, 14])["ann"]
    assert (ann.at, ann.conditions) == ([0, 0], [])
