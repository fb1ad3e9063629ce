"""Mounting, and running into a rider. Ann checks at +2, and a horse at +10 for size and legs."""

import pytest

from tests.rules.table import brawler, do, fighter, go, play


def mounted(**horse):
    steed = brawler(1, **({"size": "large", "legs": 4} | horse))
    return {"ann": brawler(), "bob": brawler(1, footing={"mount": "horse"}), "horse": steed}


def test_a_creature_that_is_no_ally_may_refuse_a_rider_and_that_costs_nothing():
    pair = {"ann": brawler(), "ogre": brawler(1, size="large")}
    refused = do("ann mount ogre", inputs={"mount/bear:ogre": {"answer": "no"}})
    steps = refused, refused, do("ann dismount"), do("ann mount ogre")
    assert play(pair, *steps, refused={2: "riding.refused.not_riding"})["ann"].at == [1, 0]


def test_mounting_is_a_move_action():
    pair = {"ann": brawler(side="x"), "horse": brawler(1, size="large", side="x")}
    steps = do("ann mount horse"), do("ann dismount"), do("ann mount horse")
    play(pair, *steps, refused={2: "refused.cost"})


@pytest.mark.parametrize(("wall_x", "refused"), [(1, {0: "refused.total_cover"}), (0, {})])
def test_a_wall_between_the_two_keeps_a_rider_from_mounting(wall_x, refused):
    pair = {"ann": brawler(side="x"), "horse": brawler(1, size="large", side="x")}
    end = play(pair, do("ann mount horse"), walls=[[wall_x, -5, wall_x, 5]], refused=refused)
    assert end["ann"].at == [0 if refused else 1, 0]


def test_a_held_rider_cannot_slip_away_by_dismounting():
    steps = do("ann grapple bob"), do("bob dismount")
    play(mounted(), *steps, dice=[10], refused={1: "move.refused.held"})


@pytest.mark.parametrize(("die", "x"), [(17, 1), (19, 2)])
def test_the_mount_resists_a_bull_rush_on_its_rider(die, x):
    end = play(mounted(), do("ann bull-rush bob"), dice=[die, 10])
    assert end["bob"].at == end["horse"].at == [x, 0]


def test_the_mount_resists_an_overrun_and_throws_its_rider_if_it_falls():
    """Bob makes his Ride check. Ann does not fall to the horse's counter."""
    held = play(mounted(), do("ann overrun bob"), dice=[17, 10, 1, 20])
    felled = play(mounted(), do("ann overrun bob"), dice=[19, 10, 20])
    assert (held["horse"].conditions, felled["horse"].conditions) == ([], ["prone"])


@pytest.mark.parametrize("verb", ["bull-rush", "overrun"])
def test_a_rider_is_as_hard_to_run_into_as_its_mount_is_large(verb):
    play(mounted(size="huge"), do(f"ann {verb} bob"), refused={0: "refused.too_large"})


@pytest.mark.parametrize(("held", "target"), [("bob", "horse"), ("horse", "bob")])
def test_neither_is_pushed_out_of_a_hold_on_the_other(held, target):
    state = {"holds": [{"holder": "cat", "held": held}]}
    four = mounted() | {"cat": brawler(2, 1)}
    play(four, do(f"ann bull-rush {target}"), state=state, refused={0: "move.refused.held"})


def riding_at(foe, *feats, **horse):
    """Ann's horse has a Strength of 18, so with its size it pushes at +8."""
    steed = brawler(**({"size": "large", "strength": 18} | horse))
    return {"ann": brawler(footing={"mount": "horse"}, feats=feats), "horse": steed, "bob": foe}


@pytest.mark.parametrize(
    ("feats", "die", "x"), [((), 3, 2), ((), 5, 3), (("Improved Bull Rush",), 1, 3)]
)
def test_a_rider_bull_rushes_with_its_mounts_strength_and_size_and_its_own_feat(feats, die, x):
    """Bob resists with 12."""
    end = play(riding_at(brawler(2), *feats), do("ann bull-rush bob"), dice=[die, 10])
    assert (end["bob"].at, end["ann"].at) == ([x, 0], end["horse"].at)


@pytest.mark.parametrize("verb", ["bull-rush", "overrun"])
def test_the_mount_decides_what_its_rider_can_run_into(verb):
    act, huge = do(f"ann {verb} bob"), brawler(2, size="huge")
    assert play(riding_at(huge), act, dice=[20, 14])["bob"].at == [2 + (verb == "bull-rush"), 0]
    play(riding_at(brawler(2, size="gargantuan")), act, refused={0: "refused.too_large"})
    play(riding_at(huge, traits=["incorporeal"]), act, refused={0: "refused.incorporeal"})
    play(riding_at(huge, conditions=["prone"]), act, refused={0: "move.refused.prone"})


def test_a_mount_that_bounces_back_onto_someone_falls_and_throws_its_rider():
    """Ann makes her Ride check."""
    crowded = riding_at(brawler(2)) | {"cat": brawler(1, 1)}
    end = play(crowded, do("ann bull-rush bob"), dice=[1, 20, 20])
    assert (end["horse"].conditions, end["ann"].conditions) == (["prone"], [])
    assert end["ann"].at != end["horse"].at


@pytest.mark.parametrize(
    ("ann", "steps"),
    [(brawler(footing={"mount": "horse"}), []), (brawler(-1), [do("ann mount horse")])],
    ids=["in the saddle", "once it has mounted"],
)
def test_a_mount_of_another_side_does_not_strike_at_its_rider(ann, steps):
    pair = {"ann": ann, "horse": fighter(weapon="hoof", size="large")}
    assert play(pair, *steps, go("ann", (1, 0), (2, 0)))["ann"].at == [2, 0]


def test_a_mount_is_on_its_own_side_again_once_its_rider_has_dismounted():
    pair = {
        "ann": brawler(footing={"mount": "horse"}),
        "horse": fighter(weapon="hoof", size="large"),
    }
    assert play(pair, do("ann dismount"), do("ann provoke"), dice=[9, 3])["ann"].hp == 25


def sharing_a_horse():
    rider = fighter(footing={"mount": "horse"})
    return {"ann": rider, "bob": rider, "horse": fighter(weapon="hoof", size="large")}


@pytest.mark.parametrize("mover", ["ann", "bob", "horse"])
def test_enemies_who_share_a_mount_move_as_one(mover):
    end = play(sharing_a_horse(), go(mover, (1, 0), (2, 0)))
    assert [(one.at, one.hp) for one in end.values()] == [([2, 0], 30)] * 3


@pytest.mark.parametrize("rider", ["ann", "bob"])
def test_a_rider_provokes_from_the_enemy_behind_it_and_not_from_their_mount(rider):
    assert play(sharing_a_horse(), do(f"{rider} provoke"), dice=[9, 3])[rider].hp == 25


def test_a_mount_provokes_from_none_of_its_riders():
    assert play(sharing_a_horse(), do("horse provoke"))["horse"].hp == 30


def test_a_rider_with_no_free_square_beside_its_mount_dismounts_where_it_is():
    ring = {(x, y) for x in range(-1, 3) for y in range(-1, 3) if {x, y} - {0, 1}}
    crowd = {f"c{n}": brawler(*square) for n, square in enumerate(sorted(ring))}
    pair = {"ann": brawler(footing={"mount": "horse"}), "horse": brawler(size="large")}
    assert play(pair | crowd, do("ann dismount"))["ann"].at == [0, 0]
