"""The GM's own effect. Bob has Strength +2, a grapple check of +6, and a longsword at +6."""

import pytest

from overbear_bridge.errors import BadInput
from tests.rules.table import ROUND, brawler, do, fighter, go, play

BOB = {"bob": fighter(5, 5)}
WAITS, WALKS_OFF = do("bob wait"), go("bob", (6, 5), (7, 5))


def trap(kind, **options):
    return do("bob effect", kind=kind, **options)


@pytest.mark.parametrize(("die", "conditions", "hp"), [(15, ["prone"], 26), (13, [], 30)])
def test_a_tripwire_deals_its_damage_only_if_it_wins(die, conditions, hp):
    """At -2, against 10 + 2."""
    wire = trap("trip", bonus=-2, damage="1d4+1")
    end = play(BOB, wire, dice=[die, 10, *[3] * len(conditions)])
    assert (end["bob"].conditions, end["bob"].hp) == (conditions, hp)


def test_a_trap_pushes_in_its_direction_and_a_spell_away_from_its_source():
    """10 + 8 beats 10 + 2 by 6, which is two squares."""
    assert play(BOB, trap("push", bonus=8, direction="north"), dice=[10, 10])["bob"].at == [5, 3]
    gust = do("ann effect bob", kind="push", bonus=8)
    assert play(BOB | {"ann": brawler()}, gust, dice=[10, 10])["bob"].at == [7, 7]
    assert play(BOB | {"ann": brawler(-5, 4)}, gust, dice=[10, 10])["bob"].at == [7, 5]
    play(BOB, trap("push"), refused={0: "effect.refused.no_direction"})


@pytest.mark.parametrize(("size", "die"), [("large", 13), ("medium", 17), ("small", 21)])
def test_a_disarm_adds_4_for_each_size_of_difference(size, die):
    """Bob rolls 10 + 6. `die` is the least total that beats him."""
    magnet = trap("disarm", size=size, bonus=5)
    assert play(BOB, magnet, dice=[die - 5, 10])["bob"].holding is None
    assert play(BOB, magnet, dice=[die - 7, 10])["bob"].holding == "longsword"


@pytest.mark.parametrize("kind", ["trip", "push", "hold"])
def test_it_does_nothing_to_a_creature_two_sizes_larger(kind):
    play(BOB, trap(kind, size="tiny", direction="east"), refused={0: "effect.refused.too_large"})


def test_a_snare_hurts_in_each_round_until_it_is_broken():
    snare = trap("hold", bonus=10, damage="1d6")
    steps = snare, ROUND, do("bob break"), ROUND, WALKS_OFF
    end = play(BOB, *steps, dice=[10, 10, 2, 10, 10, 3, 20, 1])
    assert (end["bob"].hp, end["bob"].at) == (25, [7, 5])


def test_a_hold_ends_with_its_rounds():
    steps = trap("hold", bonus=10, rounds=2), ROUND, WALKS_OFF, ROUND, WALKS_OFF
    end = play(BOB, *steps, dice=[10, 10], refused={2: "refused.grappling"})
    assert end["bob"].at == [7, 5]


def test_the_gm_ends_it():
    steps = trap("hold", bonus=10), do("bob end-effect"), WALKS_OFF
    assert play(BOB, *steps, dice=[10, 10])["bob"].at == [7, 5]


def test_its_victim_makes_no_aoo():
    creatures = BOB | {"ann": brawler(4, 5, side="them")}
    assert (
        play(creatures, trap("hold", bonus=10), go("ann", (3, 5), (2, 5)), dice=[10, 10])["ann"].hp
        == 30
    )


def test_what_cannot_be_read_is_refused():
    play(BOB, trap("trip", damage="lots"), refused={0: "effect.refused.damage"})
    with pytest.raises(BadInput, match="unknown creature"):
        play(BOB, do("bob black-tentacles bob", among=["nobody"]))
