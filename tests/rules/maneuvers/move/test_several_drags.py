"""A turn's movement that comes in several pieces, and what each piece makes of the others."""

import pytest

from tests.rules.abilities.monsters.devourers import holding
from tests.rules.cards import Card, first_pause, in_words, topics_asked
from tests.rules.maneuvers.move.test_seen_moves import PAIR, declare, dragged
from tests.rules.table import SRD, armed, brawler, fighter, go, play


def tumbles(*legs):
    """Eastwards from (0, 0), in drags of so many squares."""
    ends = [sum(legs[: n + 1]) for n in range(len(legs))]
    return [
        dragged(*[(x + 1, 0) for x in range(end - leg, end)], mode="tumble")
        for leg, end in zip(legs, ends, strict=True)
    ]


@pytest.mark.parametrize(("legs", "bonus"), [((2, 2, 2), 10), ((3, 2, 2), 10 - 10)])
def test_a_turns_tumbling_is_at_minus_ten_beyond_ones_whole_speed(legs, bonus):
    pair = PAIR | {"bob": fighter(sum(legs), 1)}
    assert Card(pair, *tumbles(*legs), dice=[20]).rolls["move/tumble:bob"].modifier == bonus


@pytest.mark.parametrize(
    ("legs", "has_rolled", "is_told"),
    [
        ((2, 2), True, True),
        ((1, 2), True, False),
        ((4,), True, False),
        ((2, 2), False, False),
    ],
)
def test_the_table_is_told_when_checks_were_made_for_a_shorter_tumble(legs, has_rolled, is_told):
    pair = PAIR if has_rolled else {"ann": PAIR["ann"]}
    assert (
        "move.tumbles_far" in Card(pair, *tumbles(*legs), dice=[20] * has_rolled).says
    ) == is_told


def test_a_tumble_that_was_asked_for_does_not_make_the_next_drag_one():
    pair = PAIR | {"bob": fighter(4, 1)}
    card = Card(pair, go("ann", (1, 0), (2, 0), mode="tumble"), dragged((3, 0), (4, 0)), dice=[1])
    assert card.outcome == "bob misses ann."


def test_a_drag_of_one_who_has_been_halted_is_no_success():
    halted = {"turn": "ann", "marks": {"ann": [{"kind": "halted", "until": "turn starts"}]}}
    assert Card(PAIR, dragged(), state=halted).success is False


@pytest.mark.parametrize(
    ("path", "terrain", "title"),
    [
        ([(1, 0)], [[1, 0]], "ann is moving into difficult terrain, which allows no 5-foot step"),
        ([(1, 0), (2, 0)], [[1, 0]], "ann is moving"),
    ],
)
def test_a_step_into_difficult_terrain_is_named_as_the_cause(path, terrain, title):
    assert in_words(first_pause(PAIR, dragged(*path), terrain=terrain).waiting.title) == title


def test_a_walk_into_difficult_terrain_has_no_charge_to_lose():
    assert Card({"ann": brawler()}, dragged(), terrain=[[1, 0]]).outcome is None


def test_a_charge_that_difficult_terrain_has_ended_is_declared_no_longer():
    card = Card({"ann": brawler()}, declare("charge"), dragged(), terrain=[[1, 0]])
    assert [mark.kind for mark in card.creature("ann").marks if "charge" in mark.kind] == []


def test_a_step_of_which_only_the_square_is_known_was_still_the_start_of_the_move():
    stepped = {"kind": "stepped", "until": "turn starts", "numbers": [0, 0]}
    state = {"turn": "ann", "marks": {"ann": [stepped]}}
    pair = PAIR | {"ann": brawler(1)}
    assert Card(pair, dragged((2, 0)), dice=[1], state=state).outcome == "bob misses ann."


@pytest.mark.parametrize("seen", [True, False])
def test_without_a_grid_a_step_is_taken_back_to_the_very_spot_that_it_left(seen):
    pair = {"ann": brawler(hp=1, off_grid=[0.25, 0.4]), "bob": fighter(-1, off_grid=[0.25, 0.4])}
    steps = (go("ann", (x, 0), seen=seen) for x in (1, 2))
    ann = play(pair, *steps, dice=[15, 1], grid="gridless")["ann"]
    assert (ann.at, ann.off_grid) == ([0, 0], [0.25, 0.4])


GUARD = fighter(3, feats=["hold the line"])


@pytest.mark.parametrize(
    ("ann", "bob", "step", "marks", "is_asked"),
    [
        (fighter(), GUARD, dragged(), [], True),
        (fighter(), GUARD, dragged(), ["travelled"], False),
        (fighter(), GUARD, dragged(mode="withdraw"), [], False),
        (fighter(), GUARD, go("ann", (1, 0), (2, 0)), [], False),
        (brawler(), GUARD, dragged(), [], False),
    ],
    ids=["10 feet", "second drag", "withdrawal", "asked for", "unarmed"],
)
def test_only_a_first_drag_that_could_be_a_charge_is_asked_about(ann, bob, step, marks, is_asked):
    had = {"ann": [{"kind": kind, "until": "turn starts"} for kind in marks]}
    pause = first_pause({"ann": ann, "bob": bob}, step, state={"turn": "ann", "marks": had})
    asked = [(question.topic, question.default) for question in pause.questions.values()]
    assert asked == [("charge", "no")] * is_asked


@pytest.mark.parametrize(
    ("turn", "mode", "other_holds", "is_asked"),
    [
        ("ann", "walk", [], False),
        ("ann", "forced", [], True),
        ("bob", "walk", [], True),
        ("ann", "walk", holding("cat", "ann")["holds"], True),
    ],
)
def test_one_limb_carries_its_victim_off_only_in_a_move_of_its_own(
    turn, mode, other_holds, is_asked
):
    trio = {
        "ann": fighter(attack=armed("claw", grabs="medium")),
        "bob": brawler(),
        "cat": brawler(),
    }
    holds = holding("ann", "bob", grab="claw", one_limb=True)["holds"] + other_holds
    file = {"state": {"turn": turn, "holds": holds}, "rulings": SRD}
    assert topics_asked(trio, dragged(mode=mode), **file) == ["dragged"] * is_asked


def test_the_gm_may_bring_along_a_whole_chain_of_grapplers():
    trio = {name: brawler() for name in ("ann", "bob", "cat")}
    trio["ann"]["answers"] = {"dragged": "both"}
    chain = {"holds": holding("ann", "bob")["holds"] + holding("bob", "cat")["holds"]}
    assert play(trio, dragged(), state=chain)["cat"].at == [2, 0]
