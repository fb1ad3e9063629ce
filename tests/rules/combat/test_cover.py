"""Cover, which is +4 on Bob's AC of 15, and the floors that nothing reaches between."""

import pytest

from tests.rules.cards import Card
from tests.rules.table import brawler, do, fighter, play

LOFT = {"floor": {"name": "loft", "height": 0}}


def ac_of_bob(ann, bob, cat=None, **fields):
    creatures = {"ann": ann, "bob": bob} | ({"cat": cat} if cat else {})
    card = Card(creatures, do("ann attack bob"), dice=[1], **fields)
    return card.rolls["attack/attack/ac"].total


@pytest.mark.parametrize(("x", "ac"), [(1, 15 + 4), (2, 15)])
def test_the_end_of_a_wall_covers_from_next_door_but_a_far_attacker_picks_its_corner(x, ac):
    """The wall juts a third of the way across the side of Ann's square that faces Bob."""
    assert ac_of_bob(fighter(reach=10), brawler(x), walls=[[1, -1, 1, 0.3]]) == ac


@pytest.mark.parametrize(
    ("cat", "ac"),
    [
        (brawler(1), 15 + 4),
        (brawler(1, 1), 15),
        (brawler(3), 15),
        (brawler(1, elevation=10), 15),
        (brawler(1, hidden=True), 15),
        (brawler(0, size="large"), 15),
        (brawler(1, size="large"), 15),
    ],
    ids=["between", "beside", "behind", "above", "hidden", "on ann", "on bob"],
)
def test_a_creature_gives_cover_only_from_between_the_two(cat, ac):
    assert ac_of_bob(fighter(reach=10), brawler(2), cat) == ac


@pytest.mark.parametrize(("ann", "bob"), [(5, 0), (0, 5)])
def test_a_blow_from_above_or_below_passes_over_a_creature_in_between(ann, bob):
    assert ac_of_bob(fighter(reach=10, elevation=ann), brawler(2, elevation=bob), brawler(1)) == 15


def test_there_is_no_cover_within_one_square():
    assert ac_of_bob(fighter(), brawler(), walls=[[0.5, -1, 0.5, 2]]) == 15


@pytest.mark.parametrize("verb", ["attack", "bull-rush", "mount"])
def test_another_floor_is_total_cover(verb):
    pair = {"ann": fighter(), "bob": brawler(1, size="large", **LOFT)}
    play(pair, do(f"ann {verb} bob"), refused={0: "refused.total_cover"})


def test_a_blow_that_the_gm_allows_at_another_floor_meets_cover():
    pair = {"ann": fighter(), "bob": brawler(1, floor={"name": "loft", "height": 5})}
    card = Card(pair, do("ann attack bob", anyway=True), dice=[1])
    assert card.rolls["attack/attack/ac"].total == 15 + 4
