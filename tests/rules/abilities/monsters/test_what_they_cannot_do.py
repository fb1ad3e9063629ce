"""Each reason for which a monster's ability is refused, and the nearest case that is not."""

import pytest

from tests.rules.abilities.monsters.devourers import (
    cloaker,
    cube,
    dragon,
    holding,
    mouther,
    stirge,
    worm,
)
from tests.rules.abilities.monsters.test_brutes import lion
from tests.rules.abilities.monsters.test_trample import beast, east, victim
from tests.rules.table import SRD, armed, brawler, do, fighter, go, play

HELD = holding("it", "bob")
CRUSH, ENGULF = do("it crush bob"), do("it engulf bob")
FLIES = {"footing": "flying", "elevation": 5, "flight": {"wings": True}}


def swarming(**fields):
    own = {"engulf": {"by": "embracing", "largest": "medium", "damage": "5"}}
    return brawler(particulars=own, **fields)


def troll(**own):
    return fighter(attack=armed("claw"), particulars={"rend": {"damage": "2d6"} | own})


def refuses(reason, it, bob, *steps, cat=None, **fields):
    creatures = {"it": it, "bob": bob} | ({"cat": cat} if cat else {})
    play(creatures, *steps, refused={len(steps) - 1: reason}, **fields)


@pytest.mark.parametrize(
    ("reason", "bob", "fields"),
    [
        ("crush.refused.flying", brawler(4, **FLIES), {}),
        ("refused.too_far", brawler(8), {}),
        ("move.refused.wall", brawler(4), {"walls": [[4, -9, 4, 9]]}),
        ("move.refused.occupied", brawler(4, 1), {"cat": brawler(4, 0, size="huge")}),
        ("refused.incorporeal", brawler(4, traits=["incorporeal"]), {}),
    ],
)
def test_a_crush(reason, bob, fields):
    refuses(reason, dragon(), bob, CRUSH, **fields)


def test_a_crush_reaches_as_far_as_the_bite():
    """A Gargantuan creature reaches 20 feet."""
    assert "pinned" in play({"it": dragon(), "bob": brawler(7)}, CRUSH, dice=[1])["bob"].conditions


def test_only_what_it_has_snatched_can_be_flung_and_only_along_the_grid():
    fling = do("it fling bob", direction="north")
    refuses("snatch.refused.not_snatched", dragon(), brawler(3), fling, state=HELD, rulings=SRD)
    snatched = {"state": holding("it", "bob", grab="bite"), "rulings": SRD, "dice": [1]}
    refuses("refused.no_such_way", dragon(), brawler(2, 1), fling, grid="hex rows", **snatched)


@pytest.mark.parametrize(
    ("reason", "bob"),
    [
        ("refused.dead", victim(hp=-10, max_hp=60)),
        ("refused.incorporeal", victim(traits=["incorporeal"])),
    ],
)
def test_a_trample(reason, bob):
    refuses(reason, beast(), bob, do("it trample bob"))


def test_no_trample_follows_a_five_foot_step():
    quick = beast({"standard_action": "yes"})
    refuses("move.refused.stepped", quick, victim(6), go("it", (1, 0)), do("it trample bob"))


@pytest.mark.parametrize(("own", "squares"), [(None, 16), ({"standard_action": "yes"}, 8)])
def test_a_trample_covers_twice_its_speed_or_as_a_standard_action_once(own, squares):
    pair = {"it": beast(own), "bob": victim(0, 9)}
    assert play(pair, do("it trample", path=east(squares)))["it"].at == [squares, 0]
    refuses("trample.refused.too_far", *pair.values(), do("it trample", path=east(squares + 1)))


def test_a_pounce_and_a_rend_must_reach():
    refuses("refused.too_far", lion(), brawler(2), do("it pounce bob"))
    refuses("refused.too_far", troll(), brawler(2), do("it rend bob", hits=2))


def test_one_that_rends_on_a_grab_does_not_rend_by_hits():
    rend = do("it rend bob", hits=2)
    refuses("refused.no_such_ability", troll(on_a_grab="yes"), brawler(1), rend)


def test_a_stirge_must_reach_to_attach():
    refuses("refused.too_far", stirge(), brawler(1), do("it free-grab bob"))


@pytest.mark.parametrize("it", [cloaker(-1), swarming()], ids=["wrapping", "embracing"])
@pytest.mark.parametrize(
    ("reason", "bob"),
    [
        ("refused.too_large", brawler(1, size="large")),
        ("refused.swarm", brawler(1, traits=["swarm"])),
        ("refused.too_far", brawler(4)),
    ],
)
def test_an_engulfing_touch(it, reason, bob):
    refuses(reason, it, bob, ENGULF)


def test_a_mouther_engulfs_nothing_larger_than_its_limit():
    large = brawler(size="large")
    refuses("refused.too_large", mouther(), large, ENGULF, state=HELD, rulings=SRD)


@pytest.mark.parametrize(
    ("reason", "step", "cat"),
    [
        ("engulf.refused.not_covered", ENGULF | {"path": [[0, 1], [0, 2]]}, None),
        ("move.refused.gap", do("it engulf", path=[[2, 0]]), None),
        ("move.refused.occupied", do("it engulf", path=[[0, 1]]), brawler(0, 2, size="huge")),
    ],
)
def test_a_cubes_path(reason, step, cat):
    refuses(reason, cube(), brawler(2), step, cat=cat)


def test_a_worm_that_is_held_swallows_nobody():
    held, swallow = holding("bob", "it"), do("it swallow bob")
    refuses("twilight.refused.not_holder", worm(), brawler(), swallow, state=held, rulings=SRD)


def test_there_is_no_ripping_off_a_mouth_that_is_not_there():
    rip = do("bob rip-off it")
    refuses("drain.refused.no_mouth", mouther(), brawler(), rip, state=HELD, rulings=SRD)
