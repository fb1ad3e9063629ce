"""Following what is done by hand at the table."""

import pytest

from overbear_rules.api import reports
from tests.rules.table import ROUND, brawler, do, fighter, go, play, situation_of

GRASP = do("ann grapple bob")
PAIR = {"ann": brawler(), "bob": brawler(1)}


@pytest.mark.parametrize(
    ("answer", "ann_at", "bob_at", "conditions"),
    [
        ("back", [1, 0], [1, 0], ["grasped"]),
        ("both", [3, 0], [3, 0], ["grasped"]),
        ("end", [1, 0], [3, 0], []),
    ],
)
def test_the_gm_rules_on_a_token_dragged_from_a_grapple(answer, ann_at, bob_at, conditions):
    drag = go("bob", (2, 0), (3, 0), seen=True, inputs={"move/dragged:bob": {"answer": answer}})
    end = play(PAIR, GRASP, drag, dice=[10])
    assert (end["ann"].at, end["bob"].at, end["ann"].conditions) == (ann_at, bob_at, conditions)


def test_taking_the_status_off_ends_the_hold_and_its_pin():
    end = play(PAIR, GRASP, ROUND, do("ann pin"), do("ann follow", released=True), dice=[10, 15, 5])
    assert end["bob"].conditions == []


def test_outside_combat_a_pin_lasts_six_seconds_or_until_the_gm_says():
    steps, calm = (GRASP, do("ann pin")), {"state": {"in_combat": False}, "dice": [10, 15, 5]}
    assert play(PAIR, *steps, **calm)["bob"].conditions == ["grasped", "pinned"]
    for later in (ROUND, do("bob elapse", timer="pin")):
        assert play(PAIR, *steps, later, **calm)["bob"].conditions == ["grasped"]


def test_a_prone_token_dragged_far_stands_up_first():
    pair = {"ann": brawler(conditions=["prone"]), "bob": fighter(0, 1)}
    ann = play(pair, go("ann", (1, 0), (2, 0), seen=True), dice=[5, 3])["ann"]
    assert (ann.hp, ann.at, ann.conditions) == (25, [2, 0], [])


def test_a_declared_charge_carries_over_to_the_attack():
    """7+6+2 hits AC 15."""
    steps = (
        do("ann declare", mode="charge"),
        go("ann", (1, 0), (2, 0), seen=True),
        do("ann attack bob"),
    )
    assert play({"ann": fighter(), "bob": brawler(3)}, *steps, dice=[7, 3])["bob"].hp == 25


def test_switching_weapons():
    ann = fighter(items=["dagger"])
    assert play({"ann": ann}, do("ann wield", item="Dagger"))["ann"].holding == "dagger"
    assert play({"ann": ann}, do("ann wield", item="none"))["ann"].holding is None


def test_following_a_held_rider_leaves_its_mount_on_the_ground():
    """Bob can then trip the mount, 20+2 against 1+2+4, and Ann falls softly on 16+1-2."""
    trio = {"ann": brawler(footing={"mount": "horse"}), "horse": brawler(size="large")}
    steps = do("bob grapple ann"), do("ann follow"), do("bob trip horse")
    end = play(trio | {"bob": brawler(2)}, *steps, dice=[10, 10, 20, 1, 16])
    assert (end["horse"].conditions, end["ann"].hp) == (["prone"], 30)


def test_an_aoo_rolled_on_the_sheet_is_spent():
    play({"ann": brawler(), "bob": fighter(1)}, do("bob sheet-aoo"), do("ann provoke"))


def test_taking_the_status_off_parts_the_two():
    end = play(PAIR, GRASP, do("ann follow", released=True), dice=[10])
    assert end["bob"].at == [1, 0] != end["ann"].at


def test_a_stall_goes_on_when_the_flyer_is_edited():
    aloft = {"footing": "flying", "flight": {"wings": True}, "elevation": 600}
    pair = {"ann": fighter(weapon="flail", **aloft), "bob": brawler(1, **aloft)}
    steps = do("ann trip bob"), do("bob follow", same_turn=True), do("bob wait")
    assert play(pair, *steps, dice=[10, 15, 5, 1])["bob"].elevation == 150


def test_a_pin_that_is_cleared_by_hand_is_over():
    pinned = {"kind": "pin", "until": "turn starts", "other": "ann", "turn_of": "ann"}
    state = {"turn": "ann", "holds": [{"holder": "ann", "held": "bob"}], "marks": {"bob": [pinned]}}
    steps = do("bob follow", same_turn=True), do("ann pin")
    end = play({"ann": brawler(), "bob": brawler()}, *steps, dice=[15, 5], state=state)
    assert end["bob"].conditions == ["grasped", "pinned"]


def test_a_rider_whose_mount_is_deleted_is_on_foot():
    pair = {"ann": brawler(footing={"mount": "horse"}), "horse": brawler(size="large")}
    steps = do("horse follow", gone=True), do("ann dismount")
    play(pair, *steps, refused={1: "riding.refused.not_riding"})


@pytest.mark.parametrize(
    ("moved", "is_ridden", "needs_a_look"),
    [(True, True, True), (True, False, False), (False, True, False)],
)
def test_an_edit_needs_a_look_only_if_it_moves_one_that_something_depends_on(
    moved, is_ridden, needs_a_look
):
    before, after = (situation_of({"ann": brawler(x)}).creatures[0] for x in (0, int(moved)))
    assert reports.needs_a_look(before, after, is_ridden) == needs_a_look
