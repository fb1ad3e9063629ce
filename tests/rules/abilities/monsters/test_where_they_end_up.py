"""Where a monster and its victims stand after a crush, a fling, an engulfing move or a trample.

`devourers.py` and `test_trample.py` have the monsters' numbers.
"""

import pytest

from overbear_rules.api import Inputs, ScriptedDice, aoo_reports, resolve
from overbear_rules.model.situation import Act
from tests.rules.abilities.monsters.devourers import cloaker, cube, dragon, holding, mouther, stirge
from tests.rules.abilities.monsters.test_trample import STRIKES, beast, east, tramples, victim
from tests.rules.abilities.monsters.test_what_they_cannot_do import refuses
from tests.rules.cards import Card, first_pause, topics_asked
from tests.rules.table import ROUND, SRD, brawler, do, fighter, go, play, situation_of
from tests.support.rulebook import RULEBOOK

CRUSH, ENGULF = do("it crush bob"), do("it engulf bob")
SNATCHED = {"state": holding("it", "bob", grab="bite"), "rulings": SRD}
FLYING = {"footing": "flying", "elevation": 10}


def test_a_dragon_lands_where_a_giant_beside_its_victim_is_not_in_the_way():
    trio = {"it": dragon(), "bob": brawler(4, 2), "cat": brawler(4, -2, size="huge")}
    assert play(trio, CRUSH, dice=[1])["it"].at == [1, 1]


def test_a_crush_that_pins_nobody_is_no_success():
    pair = {"it": dragon(), "bob": brawler(4, traits=["incorporeal"])}
    assert Card(pair, do("it crush", path=[[1, 0]])).success is False


@pytest.mark.parametrize(
    ("first", "second", "dice"),
    [("pony", "bob", [1, 20, 20]), ("bob", "pony", [1, 20])],
    ids=["its mount is pinned", "it is pinned"],
)
def test_a_crush_parts_a_rider_from_its_mount(first, second, dice):
    both = {"pony": brawler(4), "bob": brawler(4, size="small", footing={"mount": "pony"})}
    card = Card({"it": dragon(), first: both[first], second: both[second]}, CRUSH, dice=dice)
    assert card.creature("bob").position.footing.mount is None


def test_a_victim_that_was_only_partly_under_a_dragon_is_pinned_wholly_under_it():
    pair = {"it": dragon(own={"largest": "large"}), "bob": brawler(4, size="large")}
    assert play(pair, do("it crush", path=[[1, 0]]), dice=[1])["bob"].at == [3, 0]


def test_a_dragon_that_moves_off_lets_go_even_of_one_that_has_nowhere_to_go():
    cell = [[4, 0, 5, 0], [5, 0, 5, 1], [5, 1, 4, 1], [4, 1, 4, 0]]
    pair = {"it": dragon(1, answers={"keep_crushing": False}), "bob": brawler(4)}
    end = play(pair, CRUSH | {"anyway": True}, ROUND, do("it wait"), dice=[1], walls=cell)
    assert (end["bob"].at, end["bob"].conditions) == ([4, 0], [])


def test_a_pin_that_is_renewed_within_the_round_crushes_only_once():
    breaks, renews = do("bob break"), CRUSH | {"same_turn": True}
    steps = CRUSH, breaks, renews, ROUND, do("it wait")
    pair = {"it": dragon(), "bob": brawler(4, hp=90, grapple_checks=40)}
    end = play(pair, *steps, dice=[1, 20, 1, 20, 1, 1, 1, 1, 1], rulings=SRD)
    assert end["bob"].hp == 90 - (4 + 15)


@pytest.mark.parametrize(("it", "step", "x"), [(dragon(), CRUSH, 4), (cube(), ENGULF, 2)])
def test_one_that_is_in_a_grasp_cannot_move_over_anyone(it, step, x):
    refuses("move.refused.held", it, brawler(x), step, cat=brawler(), state=holding("cat", "it"))


def test_a_stirge_that_lets_go_moves_off():
    pair, attached = {"it": stirge(), "bob": brawler()}, holding("it", "bob", "attached")
    card = Card(pair, do("it release bob", same_turn=True), state=attached)
    assert (card.creature("it").holds, card.lines) == ((), [])
    assert card.creature("it").position.at != (0, 0)


def test_only_its_victim_can_pull_a_stirge_off_without_a_hold():
    attached = holding("it", "bob", "attached")
    pin = do("cat pin it")
    refuses("refused.no_grapple", stirge(), brawler(), pin, cat=brawler(1), state=attached)


def test_what_is_dropped_in_the_air_falls_straight_down():
    pair = {"it": dragon(**FLYING), "bob": brawler(1, 1, elevation=10, size="large")}
    bob = play(pair, do("it release bob"), dice=[1], **SNATCHED)["bob"]
    assert (bob.at, bob.elevation) == ([1, 1], 0)


def flung(direction, tens, **fields):
    pair = {"it": dragon(), "bob": brawler(3)}
    step = do("it fling bob", direction=direction, same_turn=True)
    return Card(pair, step, dice=[tens, *[1] * tens], **SNATCHED | fields)


def test_a_wall_at_once_leaves_the_flung_free_beside_the_monster():
    card = flung("east", 2, walls=[[4, -9, 4, 9]])
    bob = card.creature("bob")
    assert "snatch.flings_short" in card.says
    assert (bob.holds, bob.position.at, "grapple.releases" in card.says) == ((), (3, -1), False)


def test_a_fling_of_10_feet_on_the_diagonal_is_not_stopped_short():
    assert flung("northeast", 1).outcome == "it flings bob 10 ft."


def test_a_fling_of_20_feet_on_the_diagonal_is_three_squares():
    assert flung("northeast", 2).creature("bob").position.at == (3 + 3, -3)


def test_each_way_to_fling_is_marked_clear_of_the_monster():
    pair = {"it": dragon(), "bob": brawler()}
    (question,) = first_pause(pair, do("it fling bob"), **SNATCHED).questions.values()
    assert question.option("east").site.position.at == (4, 0)


def test_a_dragon_cannot_fling_the_one_whose_bite_holds_it():
    held = {"state": holding("bob", "it", grab="bite"), "rulings": SRD}
    refuses("snatch.refused.not_snatched", dragon(), brawler(), do("it fling bob"), **held)


DEAD_END = [[0, 0, 4, 0], [4, 0, 4, 2], [4, 2, 0, 2], [0, 2, 0, 0]]


def test_in_a_dead_end_one_that_saves_slips_to_where_the_cube_has_been():
    assert play({"it": cube(), "bob": brawler(3)}, ENGULF, dice=[20], walls=DEAD_END)["bob"].at == [
        1,
        0,
    ]


def test_a_cube_provokes_on_each_square_of_its_way_up():
    trio = {"it": cube(hp=1), "bob": brawler(3), "cat": fighter(3, 2)}
    assert play(trio, ENGULF, dice=[15, 1])["it"].at == [1, 0]


def test_one_that_saves_and_has_nowhere_to_go_stays_and_saves_only_once():
    pair = {"it": cube(), "bob": brawler(2, size="large")}
    assert play(pair, ENGULF, dice=[20], walls=DEAD_END)["bob"].at == [2, 0]


@pytest.mark.parametrize(
    ("bob", "path", "way", "at"),
    [
        ((2, 0), [[1, 0]], "back", [3, 0]),
        ((0, 2), [[0, 1]], "back", [0, 3]),
        ((0, 2), [[0, 1]], "aside", [-1, 2]),
        ((2, 0), [[1, 0]], "aside", [2, -1]),
        ((3, 0), [[1, 0], [2, 0], [3, 0]], "back", [5, 0]),
        ((2, 1), [[1, 0], [1, 1]], "back", [3, 1]),
    ],
)
def test_one_that_saves_goes_to_the_nearest_square_off_the_cubes_way(bob, path, way, at):
    pair = {"it": cube(), "bob": brawler(*bob, answers={"pushed_by_a_cube": way})}
    assert play(pair, do("it engulf", path=path), dice=[20])["bob"].at == at


def test_a_cube_stops_on_the_square_where_it_meets_its_victim():
    """Cat's blow as it leaves that square fells it."""
    trio = {"it": cube(hp=1), "bob": brawler(2), "cat": fighter(3, 2, reach=5)}
    card = Card(trio, do("it engulf", path=east(3)), dice=[20, 15, 1])
    assert (card.creature("it").position.at, card.result.outcome.backfire) == ((1, 0), False)


@pytest.mark.parametrize("x", [3, 4])
def test_a_cube_that_is_felled_on_its_way_up_has_backfired(x):
    trio = {"it": cube(hp=1), "bob": brawler(x), "cat": fighter(-1)}
    card = Card(trio, do("it engulf", path=east(3)), dice=[15, 1])
    assert (card.creature("it").position.at, card.result.outcome.backfire) == ((0, 0), True)


def test_a_cube_engulfs_the_dying_but_not_the_dead():
    dying, dead = (brawler(2, hp=hp, max_hp=30) for hp in (-1, -10))
    assert "swallowed" in play({"it": cube(), "bob": dying}, ENGULF, dice=[1, 20])["bob"].conditions
    refuses("grapple.refused.down", cube(), dead, ENGULF)


def test_a_cloaker_wraps_one_creature_at_a_time():
    wrapped = holding("it", "cat", "wrapped")
    refuses("engulf.refused.only_one", cloaker(), brawler(2), ENGULF, cat=brawler(), state=wrapped)


@pytest.mark.parametrize(("save", "success"), [(20, False), (1, True)])
def test_a_mouther_succeeds_if_its_victim_falls(save, success):
    mouths = {"marks": {"bob": [{"kind": "mouth", "until": "time", "other": "it", "due": 99}] * 3}}
    file = {"state": holding("it", "bob") | mouths, "rulings": SRD}
    card = Card(
        {"it": mouther(), "bob": brawler()}, ENGULF | {"same_turn": True}, dice=[save], **file
    )
    assert card.success is success


@pytest.mark.parametrize(
    ("it", "bob", "drag", "dice"),
    [
        (cube(), brawler(3), (2, 0), [20]),
        (beast({"standard_action": "yes"}), victim(4, weapon=None), (2, 0), [20, 1, 1]),
    ],
)
def test_a_step_was_the_start_of_the_move_that_follows_it(it, bob, drag, dice):
    steps = go("it", (1, 0), seen=True), go("it", drag, seen=True)
    card = Card({"it": it, "bob": bob | {"side": "us"}}, *steps, dice=dice)
    assert "stepped" not in [mark.kind for mark in card.creature("it").marks]


def test_a_trampler_that_ends_on_its_victim_goes_to_the_nearest_room():
    """Giants stand to its east and south, and Cat lies on its way back."""
    giants = {"dan": brawler(9, size="huge"), "eve": brawler(6, 3, size="huge")}
    victims = {"bob": victim(7, weapon=None), "cat": victim(4, weapon=None)}
    end = play({"ann": beast()} | victims | giants, tramples(), dice=[20, 1, 1] * 2)
    assert end["ann"].at in ([5, -2], [6, -2], [7, -2])


def test_a_path_runs_over_an_incorporeal_creature_without_harm():
    pair = {"ann": beast(), "bob": victim(weapon=None, traits=["incorporeal"])}
    assert play(pair, tramples(anyway=True))["bob"].hp == 60


def test_a_victim_far_along_the_path_strikes_when_the_trampler_gets_there():
    pair = {"ann": beast(), "bob": victim(7, **STRIKES)}
    assert play(pair, tramples(9), dice=[13, 4, 1, 1])["ann"].hp == 100 - 6


def test_a_victim_that_has_had_its_choice_is_not_asked_again():
    faced = {"kind": "faced its trample", "until": "turn starts", "other": "bob", "numbers": [0]}
    state = {"turn": "ann", "marks": {"ann": [faced]}}
    assert (
        topics_asked({"ann": beast(), "bob": victim()}, tramples(), dice=[1] * 3, state=state) == []
    )


def test_the_gm_is_told_why_a_victim_had_no_ordinary_aoo():
    result = Card({"ann": beast(), "bob": victim(3)}, tramples(), dice=[20, 1, 1]).result
    (report,) = aoo_reports(Act("trample", "ann"), result)
    assert report.reason.key == "no_aoo.trampled"


def test_a_path_counts_before_a_target_and_succeeds_by_getting_to_its_end():
    pair = {"ann": beast(), "bob": victim(weapon=None)}
    card = Card(pair, tramples(8, target="bob"), dice=[20, 1, 1])
    assert (card.creature("ann").position.at, card.success) == ((8, 0), True)


def test_a_trample_that_hurts_nobody_ends_with_the_last_blow_at_it():
    trio = {"ann": beast(), "bob": victim(-1), "cat": victim(-1, 2)}
    assert Card(trio, tramples(), dice=[1, 1]).outcome == "cat misses ann."


def test_a_drag_up_to_a_foe_begins_a_trample_and_a_move_action_does_not():
    pair, trample = {"ann": beast(), "bob": victim(6, weapon=None)}, do("ann trample bob")
    walk = go("ann", (1, 0), (2, 0))
    assert play(pair, walk | {"seen": True}, trample, dice=[20, 1, 1])["ann"].at == [7, 0]
    play(pair, walk, trample, refused={1: "refused.cost"})


@pytest.mark.parametrize(
    ("reason", "bob", "fields"),
    [
        ("refused.same_space", victim(1), {}),
        ("trample.refused.aloft", victim(elevation=20), {}),
        ("move.refused.held", victim(), {"cat": brawler(), "state": holding("cat", "it")}),
    ],
)
def test_a_trample_needs_a_way_over_its_target(reason, bob, fields):
    refuses(reason, beast(), bob, do("it trample bob"), **fields)


def test_a_drag_that_is_a_charge_is_not_asked_whether_it_tramples():
    pair, charge = {"ann": beast(), "bob": victim(weapon=None)}, go("ann", *east(6), mode="charge")
    assert topics_asked(pair, charge | {"seen": True}, state={"turn": "ann"}) == []


def test_a_trample_needs_the_whole_turn():
    staggered = beast(nonlethal=100)
    refuses("refused.one_action_only", staggered, victim(), do("it trample bob"))


def test_a_trampler_stands_over_all_of_a_victim_that_is_rolling_its_save():
    situation = situation_of({"ann": beast(), "bob": victim(4, 0, weapon=None, size="large")})
    act, inputs = Act("trample", "ann", "bob"), Inputs(own_dice=("bob",))
    pause = resolve(RULEBOOK, situation, act, inputs, ScriptedDice([]))
    assert pause.creatures[0].position.at == (3, 0)


@pytest.mark.parametrize("order", [("bob", "pony"), ("pony", "bob")])
def test_a_rider_and_its_mount_get_clear_of_a_cube_together_if_the_first_saves(order):
    both = {"pony": brawler(2), "bob": brawler(2, size="small", footing={"mount": "pony"})}
    end = play({"it": cube()} | {id: both[id] for id in order}, ENGULF, dice=[20])
    assert end["bob"].at == end["pony"].at == [3, 0]
