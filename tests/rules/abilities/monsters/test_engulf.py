"""The four ways of engulfing. `devourers.py` has the monsters' numbers."""

import pytest

from tests.rules.abilities.monsters.devourers import cloaker, cube, holding, mouther
from tests.rules.cards import Card, buttons, first_pause
from tests.rules.table import ROUND, SRD, brawler, do, fighter, go, play

ENGULF = do("cube engulf ann")
SAVES_AGAINST_PARALYSIS = 16


@pytest.mark.parametrize(("rulings", "status"), [(SRD, "grappling"), ({}, "grasped")])
def test_a_failed_save_means_acid_at_once_and_each_round(rulings, status):
    """11+1 misses DC 13."""
    dice = [11, 4, SAVES_AGAINST_PARALYSIS, 2, SAVES_AGAINST_PARALYSIS]
    creatures = {"cube": cube(), "ann": brawler(2)}
    end = play(creatures, ENGULF, ROUND, do("cube wait"), dice=dice, rulings=rulings)
    assert (end["ann"].hp, end["ann"].conditions) == (24, [status, "swallowed"])
    assert (end["cube"].at, end["cube"].conditions) == ([1, 0], [])


def test_whoever_strikes_gets_no_save():
    end = play({"cube": cube(), "ann": fighter(2)}, ENGULF, dice=[10, 3, 4, 15, 2, 2, 2])
    assert (end["cube"].hp, end["ann"].hp) == (49, 26)
    assert {"swallowed", "paralyzed"} <= set(end["ann"].conditions)


def test_whoever_struck_as_it_was_dragged_up_gets_no_save_either():
    drag = go("cube", (1, 0), (2, 0), seen=True)
    only_moves = cube(answers={"engulf": "no"})
    end = play({"cube": only_moves, "ann": fighter(2)}, drag, ENGULF, dice=[10, 3, 4, 20])
    assert (end["cube"].hp, end["cube"].at, end["ann"].hp) == (49, [2, 0], 26)


DRAGGED = go("cube", (1, 0), (2, 0), seen=True)


@pytest.mark.parametrize(
    ("monster", "ann", "topics"),
    [
        (cube(), brawler(2), ["engulf"]),
        (cube(speed=5), brawler(2), ["engulf_anyway"]),
        (cube(), brawler(2, 3), []),
        (cube(), brawler(2, side="monsters"), []),
        (cube(), brawler(3, size="huge"), []),
        (cloaker(), brawler(2), []),
    ],
)
def test_its_owner_is_asked_about_a_drag_over_a_foe(monster, ann, topics):
    ann = {"side": "party"} | ann
    pause = first_pause({"cube": monster, "ann": ann}, DRAGGED, state={"turn": "cube"})
    assert [question.topic for question in pause.questions.values()] == topics


def test_a_drag_engulfs_all_in_its_way_and_is_its_standard_action():
    trio = {"cube": cube(), "ann": brawler(2, side="party"), "bob": brawler(3, 1, side="party")}
    dice = [11, 4, SAVES_AGAINST_PARALYSIS, 11, 2, SAVES_AGAINST_PARALYSIS]
    again = do("cube engulf cat")
    end = play(trio | {"cat": brawler(4)}, DRAGGED, again, dice=dice, refused={1: "refused.cost"})
    assert (end["cube"].at, end["ann"].hp, end["bob"].hp) == ([2, 0], 26, 28)
    assert all("swallowed" in end[name].conditions for name in ("ann", "bob"))


def test_a_drag_that_does_not_engulf_is_a_plain_move():
    pair = {"cube": cube(answers={"engulf": "no"}), "ann": brawler(2, side="party")}
    assert play(pair, DRAGGED)["ann"].conditions == []


def test_an_aoo_that_fells_it_stops_it():
    end = play({"cube": cube(hp=2), "ann": fighter(2)}, ENGULF, dice=[10, 3])
    assert (end["cube"].at, end["ann"].conditions) == ([0, 0], [])


@pytest.mark.parametrize(("way", "square"), [("back", [4, 0]), ("aside", [2, -1])])
def test_whoever_saves_is_pushed_as_it_chooses(way, square):
    ann = fighter(2, answers={"aoo": "pass", "pushed_by_a_cube": way})
    end = play({"cube": cube(), "ann": ann}, do("cube engulf", path=[[1, 0], [2, 0]]), dice=[12])
    assert (end["ann"].at, end["ann"].conditions, end["cube"].at) == (square, [], [2, 0])


def test_it_takes_all_that_it_covers_along_and_the_helpless_get_no_save():
    creatures = {"cube": cube(), "ann": brawler(2), "bob": brawler(4, 1, conditions=["paralyzed"])}
    path = [[1, 0], [2, 0], [3, 0]]
    end = play(creatures, do("cube engulf", path=path), dice=[1, 1, 20, 1, 20])
    assert (end["ann"].at, end["bob"].at) == ([4, 0], [4, 1])
    assert "swallowed" in set(end["ann"].conditions) & set(end["bob"].conditions)


@pytest.mark.parametrize(
    ("ann", "fields", "reason"),
    [
        (brawler(2, size="huge"), {}, "refused.too_large"),
        (brawler(5), {}, "engulf.refused.too_far"),
        (brawler(2), {"walls": [[2, -5, 2, 5]]}, "move.refused.wall"),
    ],
)
def test_what_it_cannot_move_over(ann, fields, reason):
    play({"cube": cube(), "ann": ann}, ENGULF, refused={0: reason}, **fields)


def test_it_makes_no_slam_in_that_round():
    """Bob would otherwise provoke one."""
    creatures = {"cube": cube(), "ann": brawler(2), "bob": brawler(3, 1)}
    assert play(creatures, ENGULF, do("bob provoke"), dice=[1, 1, 20])["bob"].hp == 30


def test_one_check_frees_its_victim():
    creatures, state = {"cube": cube(), "ann": brawler()}, holding("cube", "ann", "engulfed")
    end = play(creatures, do("ann break"), dice=[20, 1], rulings=SRD, state=state)
    assert (end["ann"].conditions, end["ann"].at) == ([], [0, -1])


@pytest.mark.parametrize(("rulings", "dice"), [(SRD, [6, 7, 10, 8, 2]), ({}, [6, 6, 2])])
def test_a_cloaker_provokes_nothing_and_bites_at_4_more(rulings, dice):
    """6+5 touches, and 7+10 beats 10+6. 8+3+4 is AC 15, which the grasp makes 13."""
    creatures = {"cloaker": cloaker(), "ann": fighter(2)}
    end = play(creatures, do("cloaker engulf ann"), dice=dice, rulings=rulings)
    assert (end["ann"].hp, end["cloaker"].conditions) == (26, [])


def test_its_victim_takes_half_of_anothers_blow_but_not_of_its_own():
    creatures = {"cloaker": cloaker(), "ann": fighter(weapon="dagger"), "bob": fighter(2)}
    steps = do("bob attack cloaker"), do("ann attack cloaker")
    end = play(creatures, *steps, dice=[15, 7, 15, 1], state=holding("cloaker", "ann", "wrapped"))
    assert (end["cloaker"].hp, end["ann"].hp) == (30 - 4 - 3, 30 - 4)


def test_a_mouther_needs_three_mouths_and_its_victim_cannot_strike_back():
    creatures = {"mouther": mouther(), "ann": fighter(weapon="dagger")}
    fasten, engulf = do("mouther drain"), do("mouther engulf")
    steps = fasten, fasten, ROUND, engulf, fasten, ROUND, engulf, do("ann attack mouther")
    refused = {3: "engulf.refused.mouths", 7: "carried.refused.engulfed"}
    state = holding("mouther", "ann")
    end = play(
        creatures, *steps, dice=[*[15, 1] * 3, 12], rulings=SRD, state=state, refused=refused
    )
    assert end["ann"].conditions == ["grappling", "prone", "swallowed"]
    assert end["ann"].hp == 30 - 2 - (2 + 1) - 3


def test_a_worm_that_walks_needs_a_touch_and_its_victim_only_a_full_round():
    walker = brawler(particulars={"engulf": {"by": "embracing", "largest": "+1", "damage": "100"}})
    creatures = {"worm": walker, "ann": fighter(1, hp=250)}
    steps = do("worm engulf ann"), ROUND, do("worm wait"), do("ann break"), do("worm wait")
    end = play(creatures, *steps, dice=[5])
    assert (end["ann"].hp, end["ann"].conditions) == (50, [])
    creatures["ann"]["type"] = "construct"
    play(creatures, steps[0], refused={0: "engulf.refused.construct"})


def test_a_mouther_alone_can_bite_what_it_has_engulfed_and_meets_no_cover():
    trio = {"it": mouther(), "bob": brawler(), "ann": fighter(1)}
    inside = {"state": holding("it", "bob", "smothered"), "rulings": SRD}
    assert Card(trio, do("it attack bob"), dice=[1], **inside).rolls["attack/attack/ac"].total == 15
    play(trio, do("ann attack bob"), refused={0: "carried.refused.inside"}, **inside)


def test_a_sheet_is_told_that_a_cloaker_shares_its_damage():
    trio = {"it": cloaker(), "bob": brawler(), "ann": fighter(-1)}
    card = Card(trio, do("ann sheet-attack it"), state=holding("it", "bob", "wrapped"))
    assert "carried.sheet.shared" in card.says


def test_a_cloaker_cannot_wrap_the_dying_and_has_no_button_for_a_round_of_wrapping():
    dying = {"it": cloaker(), "bob": brawler(2, hp=-1, max_hp=30)}
    play(dying, do("it engulf bob"), refused={0: "grapple.refused.down"})
    wrapped = holding("ann", "bob", "wrapped")
    assert "next-round" not in buttons({"ann": cloaker(), "bob": brawler()}, state=wrapped)
