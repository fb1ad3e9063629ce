"""Tokens that share a space: each can be clicked, and none stays off the grid once it is free."""

from itertools import product

import pytest

from tests.support import sheets

AROUND = [(4, 5), (6, 5), (5, 4), (5, 6)]


@pytest.fixture
def t(bare):
    bare.add("fighter", sheets.fighter(), (5, 5), owner="alice")
    for number, at in enumerate(AROUND):
        bare.add(f"orc{number}", sheets.orc(), at)
    bare.connect().rule(grapple_rules="srd")
    for name in bare.tokens:
        bare.correct(name, aoo="pass")
    bare.dice = {"touch$": 19, r":orc\d$": 20, ":fighter$": 1, "damage$": 1}
    return bare


def pile_on(t, count):
    orcs = [f"orc{number}" for number in range(count)]
    for orc in orcs:
        t.does(orc, "grapple", "fighter")
    for bystander in [name for name in t.tokens if name not in ("fighter", *orcs)]:
        t.delete(bystander)
    return ["fighter", *orcs]


def exposed(t, name):
    """The part of a square token that none on the same layer or a higher one covers."""

    def points(token):
        x, y, side = int(token["x"]), int(token["y"]), 100 * token["width"]
        return set(product(range(x, x + side), range(y, y + side)))

    own = t.tokens[name]
    above = [
        o for o in t.tokens.values() if o is not own and o.get("sort", 0) >= own.get("sort", 0)
    ]
    return len(points(own).difference(*map(points, above))) / len(points(own))


def all_can_be_clicked(t, least=0.15):
    return all(exposed(t, name) >= least for name in t.tokens)


def on_the_grid(t, name):
    return t.tokens[name]["x"] % 100 == t.tokens[name]["y"] % 100 == 0


def drag_south(t, mover):
    t.dice = {f":{mover}$": 20, "": 1}
    t.does(mover, "drag", direction="south", squares=2)


@pytest.mark.parametrize("count", [1, 2, 3, 4])
@pytest.mark.parametrize("mover", ["fighter", "orc0"])
def test_each_can_be_clicked_before_and_after_the_grapple_moves(t, count, mover):
    names = pile_on(t, count)
    assert all_can_be_clicked(t)
    drag_south(t, mover)
    assert {t.at(name) for name in names} == {(5, 7)}
    assert all_can_be_clicked(t)


def test_one_that_joins_does_not_take_the_spot_of_one_that_stayed(t):
    for orc in ("orc0", "orc1"):
        t.does(orc, "grapple", "fighter")
    t.delete("orc0")
    t.does("orc2", "grapple", "fighter")
    assert all_can_be_clicked(t)


def test_tokens_that_are_dragged_together_onto_one_spot_are_set_apart_again(t):
    names = pile_on(t, 2)
    for move in [t.drag(name, (5, 9)) for name in names]:
        t.ask(move)
    t.edited(*names)
    assert ({t.at(name) for name in names}, t.prompts()) == ({(5, 9)}, [])
    assert all_can_be_clicked(t)


def test_a_token_that_the_gm_shifts_within_its_square_stays_there(t):
    pile_on(t, 1)
    t.tokens["orc0"] |= {"x": 470, "y": 530}
    t.edited("orc0")
    assert (t.tokens["orc0"]["x"], t.tokens["orc0"]["y"]) == (470, 530)


@pytest.mark.parametrize(("dies", "stands"), [("fighter", "orc0"), ("orc0", "fighter")])
def test_when_one_dies_both_are_on_the_grid_with_the_other_on_top(t, dies, stands):
    pile_on(t, 1)
    t.set_condition(dies, "dead")
    assert on_the_grid(t, dies)
    assert on_the_grid(t, stands)
    assert exposed(t, stands) == 1


FIGHTER_GOES = {
    "dies": lambda t: t.set_hp("fighter", -12),
    "is deleted": lambda t: t.delete("fighter"),
}


@pytest.mark.parametrize("count", [2, 3])
@pytest.mark.parametrize("how", FIGHTER_GOES)
def test_those_who_held_it_can_each_be_clicked_when_their_foe_is_gone(t, how, count):
    _, *orcs = pile_on(t, count)
    FIGHTER_GOES[how](t)
    assert [t.creature(orc).holds for orc in orcs] == [()] * count
    assert all(exposed(t, orc) >= 0.15 for orc in orcs)


def is_dropped_far_off(t, name):
    t.tokens[name] |= {"x": 900, "y": 900 + 100 * int(name[-1])}
    t.edited(name)


LEAVES = {
    "walks off": lambda t, name: t.move(name, (9, 9 + int(name[-1]))),
    "is dropped far off": is_dropped_far_off,
    "is deleted": lambda t, name: t.delete(name),
    "goes unseen": lambda t, name: (t.drag(name, (9, 9 + int(name[-1]))), t.connect()),
}


@pytest.mark.parametrize(("count", "stays"), [(2, "orc0"), (2, "orc1"), (3, "orc1")])
@pytest.mark.parametrize("how", LEAVES)
def test_the_last_one_in_a_space_goes_back_on_the_grid(t, how, count, stays):
    _, *orcs = pile_on(t, count)
    t.delete("fighter")
    for orc in orcs:
        if orc != stays:
            LEAVES[how](t, orc)
    assert (t.tokens[stays]["x"], t.tokens[stays]["y"]) == (500, 500)


def test_a_token_that_someone_put_off_the_grid_stays_there_when_it_is_left_alone(t):
    t.tokens["orc0"] |= {"x": 460, "y": 520}
    t.edited("orc0")
    t.delete("fighter")
    assert (t.tokens["orc0"]["x"], t.tokens["orc0"]["y"]) == (460, 520)


def test_a_token_that_walks_through_an_allys_square_is_not_set_off(t):
    t.move("orc0", (5, 4))
    assert on_the_grid(t, "orc0")
    assert on_the_grid(t, "orc2")


def test_no_offset_is_left_by_writes_that_were_not_yet_confirmed(t):
    t.confirming = False
    t.does("orc0", "grapple", "fighter")
    t.delete("fighter")
    t.confirm()
    assert on_the_grid(t, "orc0")


def test_on_a_map_without_squares_the_offsets_do_not_add_up(t):
    t.grid = {"square": False}
    t.connect()
    names = pile_on(t, 3)
    drag_south(t, "orc0")
    assert ({t.at(name) for name in names}, t.prompts()) == ({(5, 7)}, [])
    assert all_can_be_clicked(t, least=0.08)  # The lowest stays where it is, and shows a corner.


def test_the_mover_picks_a_distance_that_there_is_room_for(t):
    pile_on(t, 1)
    t.add("wolf", sheets.wolf(), (5, 8))
    t.edited("wolf")
    t.dice = {":fighter$": 20, "": 1}
    t.does("fighter", "drag", direction="south", by="alice")
    buttons = t.questions("alice")[0]["groups"][0]["buttons"]
    assert [button["label"] for button in buttons] == ["5 ft", "10 ft"]
    t.answer("5 ft", by="alice")
    assert t.at("fighter") == t.at("orc0") == (5, 6)


def test_a_blocked_direction_is_not_offered_and_costs_nothing(t):
    t.wall((0, 6), (10, 6))
    t.connect().fight("fighter", "orc0")
    pile_on(t, 1)
    ways = [pick["button"]["label"] for pick in t.offers("fighter")["drag"]["picks"]]
    assert [way.lower() for way in ways] == ["north", "northeast", "east", "west", "northwest"]
    assert t.act("fighter", "drag", direction="south")["refusal"]
    t.does("fighter", "drag", direction="north", squares=1)


@pytest.mark.parametrize("off", [-30, 0, 30])
def test_on_a_map_without_squares_a_grapple_is_undone_and_redone_without_a_question(t, off):
    t.grid = {"square": False}
    for token in t.tokens.values():
        token["x"] += off
    t.connect()
    start = t.tokens["orc0"]["x"], t.tokens["orc0"]["y"]
    grapple = t.does("orc0", "grapple", "fighter")
    t.about(grapple, "undo")
    assert (t.tokens["orc0"]["x"], t.tokens["orc0"]["y"], t.prompts()) == (*start, [])
    assert t.about(grapple, "land", redo=True)["refusal"] is None
    assert list(t.creature("orc0").partners) == ["fighter"]
