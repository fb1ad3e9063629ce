"""Overruns. Both check at +2."""

from tests.rules.table import armed, brawler, do, fighter, play

OVERRUN, WIN, LOSE = do("ann overrun bob"), [11, 10], [10, 11]
YIELDING = {"answers": {"step_aside": True}}


def pair(ann=None, **bob):
    return {"ann": ann or brawler(), "bob": brawler(1, **bob)}


def test_the_blocker_falls_and_the_mover_carries_on():
    end = play(pair(), OVERRUN, dice=WIN)
    assert (end["ann"].at, end["bob"].conditions) == ([2, 0], ["prone"])


def test_the_blocker_may_use_dexterity_and_its_legs():
    """17+2 loses to 11+5+4."""
    duel = pair(dexterity=20, legs=4, answers={"counter_overrun": False})
    end = play(duel, OVERRUN, dice=[17, 11], rulings={"stable_legs": "more-than-four"})
    assert (end["ann"].at, end["bob"].conditions) == ([0, 0], [])


def test_stepping_aside_leaves_the_mover_its_standard_action():
    steps = OVERRUN, OVERRUN, do("ann attack bob")
    end = play(
        pair(fighter(), **YIELDING), *steps, dice=[9, 3], refused={1: "overrun.refused.once"}
    )
    assert (end["ann"].at, end["bob"].hp) == ([2, 0], 25)


def test_a_blocked_overrun_takes_the_whole_turn():
    play(pair(), OVERRUN, do("ann attack bob"), dice=WIN, refused={1: "refused.cost"})


def test_it_needs_a_move_to_be_part_of():
    play(pair(brawler(conditions=["prone"])), do("ann stand"), OVERRUN, refused={1: "refused.cost"})


def test_the_feat_adds_four_and_forbids_avoiding_but_still_provokes():
    duel = {"ann": brawler(feats=["Improved Overrun"]), "bob": fighter(1, **YIELDING)}
    end = play(duel, OVERRUN, dice=[9, 3, 7, 10])
    assert (end["ann"].hp, end["bob"].conditions) == (25, ["prone"])


def test_the_counter_has_size_and_nothing_else():
    """11+2 beats 10+2, although Ann is stable."""
    end = play(pair(brawler(traits=["stable"])), OVERRUN, dice=LOSE + WIN)
    assert end["ann"].conditions == ["prone"]


def test_a_trampling_mount_rolls_and_kicks():
    """7+2+4 beats 10+2; the hoof needs a 5 against the prone, and deals 3+2."""
    trio = {
        "ann": brawler(strength=3, footing={"mount": "horse"}, feats=["Trample"], side="x"),
        "horse": brawler(size="large", attack=armed("hoof"), side="x"),
        "bob": brawler(2, **YIELDING),
    }
    end = play(trio, OVERRUN, dice=[7, 10, 5, 3])
    assert (end["bob"].hp, end["horse"].at) == (25, [3, 0])


def test_three_legs_are_more_than_two():
    """13+2 loses to 10+2+4."""
    duel = pair(legs=3, answers={"counter_overrun": False})
    assert play(duel, OVERRUN, dice=[13, 10])["bob"].conditions == []


def test_with_no_room_beyond_the_mover_stays_where_it_was():
    end = play(pair() | {"cat": brawler(2)}, OVERRUN, dice=WIN)
    assert (end["ann"].at, end["bob"].conditions) == ([0, 0], ["prone"])


def test_the_mover_stops_on_the_first_square_beyond():
    """18+2 beats 10+2+4, and she cuts across a Large creature, corner to corner."""
    end = play(pair(brawler(0, 1), size="large", at=[1, -1]), OVERRUN, dice=[18, 10])
    assert end["ann"].at == [3, -2]


def test_trample_is_nothing_to_one_on_foot():
    end = play(pair(brawler(feats=["Trample"]), **YIELDING), OVERRUN)
    assert (end["ann"].at, end["bob"].conditions) == ([2, 0], [])


def test_a_dazed_blocker_makes_no_counter():
    assert play(pair(conditions=["dazed"]), OVERRUN, dice=LOSE)["ann"].conditions == []


def test_on_hexes_it_stops_on_the_first_hex_beyond_a_corner():
    pair = {"ann": brawler(0, 1), "bob": brawler(1, size="large", answers={"step_aside": True})}
    assert play(pair, do("ann overrun bob"), grid="hex rows")["ann"].at in ([2, 1], [2, -1])
