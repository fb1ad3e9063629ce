"""Where riders and grapplers are put, and how far apart a hold can stretch."""

import pytest

from overbear_rules.api import seated
from overbear_rules.grid.space import feet_between, space_of
from overbear_rules.model.creature import Footing, Position
from tests.rules.cards import Card, first_pause, in_words
from tests.rules.table import brawler, do, fighter, go, play, situation_of

HORSE = brawler(size="large", side="x")
HOLD = {"turn": "bob", "holds": [{"holder": "ann", "held": "bob"}]}
DRAG = go("bob", (1, 0), seen=True)
HORSES_SQUARES = [[0, 0], [1, 0], [0, 1], [1, 1]]


def seats(**mounts):
    """Ann, Bob and Cat stand in a row, each on its own side, and ride as given."""
    row = situation_of({name: brawler(x) for x, name in enumerate(("ann", "bob", "cat"))})

    def riding(creature):
        saddle = Footing("riding", mount=mounts[creature.id])
        return creature.but(position=Position(creature.position.at, footing=saddle))

    return {c.id: c for c in seated(riding(c) if c.id in mounts else c for c in row.creatures)}


def test_a_rider_is_where_its_mount_is_and_the_mount_takes_its_side():
    placed = seats(bob="cat")
    assert placed["bob"].position == Position((2, 0), footing=Footing("riding", mount="cat"))
    assert placed["cat"].side == placed["bob"].side != placed["ann"].side


@pytest.mark.parametrize("mounts", [{"ann": "gone"}, {"ann": "bob", "bob": "cat"}])
def test_a_rider_whose_mount_is_missing_or_is_riding_is_on_foot(mounts):
    assert seats(**mounts)["ann"].position == Position((0, 0))


def test_a_rider_mounts_into_its_steeds_space_and_dismounts_beside_it():
    pair = {"ann": brawler(2, side="x"), "horse": HORSE}
    assert play(pair, do("ann mount horse"))["ann"].at == [0, 0]
    x, y = play(pair, do("ann mount horse"), do("ann dismount"))["ann"].at
    assert [x, y] not in HORSES_SQUARES
    assert {x, y} <= {-1, 0, 1, 2}


def test_a_rider_that_grasps_a_foe_keeps_its_saddle():
    trio = {"ann": brawler(footing={"mount": "horse"}), "horse": HORSE, "bob": brawler(2)}
    end = play(trio, do("ann grapple bob"), dice=[10])
    assert (end["ann"].at, end["horse"].at, end["bob"].conditions) == ([0, 0], [0, 0], ["grasped"])


def test_one_that_is_let_go_at_arms_length_stays_where_it_is():
    pair = {"ann": brawler(footing="riding", reach=10), "bob": brawler(2)}
    assert play(pair, do("bob break"), dice=[20, 1], state=HOLD)["bob"].at == [2, 0]


@pytest.mark.parametrize(
    ("size", "refused"), [("tiny", {}), ("small", {0: "move.refused.occupied"})]
)
def test_only_the_tiny_stop_in_anothers_square(size, refused):
    play({"ann": brawler(size=size), "bob": brawler(1)}, go("ann", (1, 0)), refused=refused)


@pytest.mark.parametrize(
    ("ann", "to", "holds"),
    [
        ({}, [1, 0], False),
        ({}, [0, 0, 5], True),
        ({}, [0, 0, 10], False),
        ({}, {"at": [0, 0], "floor": {"name": "loft", "height": 0}}, False),
        ({"footing": "riding"}, [1, 0], True),
        ({"footing": "riding"}, [2, 0], False),
        ({"footing": "riding", "reach": 10}, [2, 2], True),
    ],
)
def test_a_hold_stretches_to_arms_length_only_from_a_saddle_or_a_height(ann, to, holds):
    pushed = do("bob move", path=[to], mode="forced")
    end = play({"ann": brawler(**ann), "bob": brawler()}, pushed, state=HOLD)
    assert end["bob"].conditions == ["grasped"] * holds


def drag_bob(answer, to=(3, 0)):
    return go("bob", to, seen=True, inputs={"move/dragged:bob": {"answer": answer}})


@pytest.mark.parametrize(
    ("answer", "outcome"),
    [
        ("back", "bob is put back."),
        ("both", "bob moves, and the grapple with it."),
        ("end", "The grapple ends for bob."),
    ],
)
def test_the_gms_ruling_on_a_dragged_grappler_is_told(answer, outcome):
    card = Card({"ann": brawler(), "bob": brawler()}, drag_bob(answer), state=HOLD)
    assert (card.outcome, card.lines) == (outcome, [])


def test_a_grapple_that_is_brought_along_rises_too():
    end = play({"ann": brawler(), "bob": brawler()}, drag_bob("both", (3, 0, 20)), state=HOLD)
    assert (end["ann"].at, end["ann"].elevation) == ([3, 0], 20)


def test_a_grappler_that_is_found_apart_is_put_back():
    pair = {"ann": fighter(), "bob": brawler(3)}
    assert play(pair, do("bob follow"), state=HOLD)["bob"].at == [0, 0]
    assert Card(pair, do("bob follow"), state=HOLD).outcome == "bob is put back."


def test_the_gm_is_asked_about_the_one_that_was_dragged():
    waiting = first_pause({"ann": brawler(), "bob": brawler()}, DRAG, state=HOLD).waiting
    (question,) = waiting.questions.values()
    assert in_words(question.text) == "bob has been moved out of its grapple."


def test_nobody_is_asked_about_a_drag_that_leaves_a_rider_within_reach():
    pair = {"ann": brawler(footing="riding"), "bob": brawler(0, 1)}
    assert first_pause(pair, DRAG, state=HOLD).waiting is None


def test_an_unwilling_steed_is_not_mounted():
    refuses = do("ann mount horse", inputs={"mount/bear:horse": {"answer": "no"}})
    assert Card({"ann": brawler(2), "horse": HORSE}, refuses).success is False


def test_what_a_flyer_loses_comes_to_lie_on_the_ground():
    aloft = {"footing": "flying", "flight": {"wings": True}, "elevation": 20}
    pair = {"ann": fighter(feats=["Improved Disarm"], **aloft), "bob": fighter(1, **aloft)}
    (sword,) = Card(pair, do("ann disarm bob"), dice=[20, 1]).result.creatures[1].items
    assert (sword.place, sword.elevation) == ("ground", 0)


def test_on_hexes_a_rider_comes_down_beside_a_vast_mount():
    pair = {"ann": brawler(footing={"mount": "roc"}), "roc": brawler(size="colossal")}
    ann, roc = Card(pair, do("ann dismount"), grid="hex rows").result.creatures
    assert feet_between(space_of(ann), space_of(roc)) == 5
