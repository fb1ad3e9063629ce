"""Feints. Ann's Bluff is +8; Bob's Sense Motive +1, with +4 for his base attack."""

import pytest

from tests.rules.cards import situation_after
from tests.rules.table import ROUND, do, fighter, play

FEINT, ATTACK, WIN = do("ann feint bob"), do("ann attack bob"), [10, 10]


def pair(feats=(), **bob):
    ann = fighter(skills={"bluff": 8}, feats=list(feats))
    return {"ann": ann, "bob": fighter(1, skills={"sense_motive": 1}, **bob)}


@pytest.mark.parametrize(("kind", "needed"), [("humanoid", 7), ("giant", 12), ("animal", 16)])
def test_a_won_feint_denies_dexterity(kind, needed):
    """Against 10+5: a tie at 7+8 goes to Ann, but at 11+4 or 15+0 to Bob. Then an 8 hits AC 14."""
    duel, steps = pair(type=kind), (FEINT, ROUND, ATTACK)
    assert play(duel, *steps, dice=[needed, 10, 8, 3])["bob"].hp == 25
    assert play(duel, *steps, dice=[needed - 1, 10, 8])["bob"].hp == 30


def test_the_mindless_cannot_be_feinted():
    play(pair(type="vermin"), FEINT, refused={0: "feint.refused.mindless"})


def test_only_the_feat_leaves_time_for_the_attack():
    play(pair(), FEINT, ATTACK, dice=WIN, refused={1: "refused.cost"})
    assert play(pair(["Improved Feint"]), FEINT, ATTACK, dice=[*WIN, 8, 3])["bob"].hp == 25


@pytest.mark.parametrize(
    ("steps", "dice"),
    [
        ([ROUND, do("ann wait"), ROUND, ATTACK], [8]),
        ([do("bob provoke"), ROUND, ATTACK], [2, 8]),
        ([do("cat attack bob")], [8]),
    ],
    ids=["lapsed", "used by an AoO", "somebody else"],
)
def test_it_serves_one_attack_of_the_feinters(steps, dice):
    trio = pair() | {"cat": fighter(1, 1, answers={"aoo": "pass"})}
    assert play(trio, FEINT, *steps, dice=WIN + dice)["bob"].hp == 30


def test_intelligence_3_is_no_animals():
    assert play(pair(intelligence=3), FEINT, ROUND, ATTACK, dice=[7, 10, 8, 3])["bob"].hp == 25


def test_a_second_feint_takes_the_place_of_the_first():
    pair, feint = {"ann": fighter(), "bob": fighter(1)}, do("ann feint bob")
    ann, _ = situation_after(pair, feint, ROUND, feint, dice=[20, 1] * 2).creatures
    assert [mark.kind for mark in ann.marks].count("feinted") == 1
