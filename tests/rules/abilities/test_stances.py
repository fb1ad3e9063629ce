"""Power Attack, Combat Expertise and fighting defensively. A plain blow hits on a 9, for 5."""

import pytest

from overbear_rules.api import Inputs, ScriptedDice, resolve
from overbear_rules.model.situation import Act
from tests.rules.table import ROUND, brawler, do, fighter, play, situation_of
from tests.support.rulebook import RULEBOOK

FEATS = ["Power Attack", "Combat Expertise"]
ATTACK = do("ann attack bob")


def stance(**options):
    return do("ann stance", **options)


def bob_after(*steps, dice, weapon="longsword", **more):
    pair = {"ann": fighter(weapon=weapon, feats=FEATS), "bob": brawler(1)}
    return play(pair, *steps, dice=dice, **more)["bob"].hp


@pytest.mark.parametrize(
    ("weapon", "more"), [("longsword", 3), ("greatsword", 6), ("dagger", 0), ("bite", 3)]
)
def test_power_attack_by_the_grip(weapon, more):
    assert bob_after(stance(power_attack=3), ATTACK, dice=[11], weapon=weapon) == 30
    assert bob_after(stance(power_attack=3), ATTACK, dice=[12, 3], weapon=weapon) == 25 - more


def test_it_is_multiplied_on_a_critical():
    assert bob_after(stance(power_attack=3), ATTACK, dice=[19, 12, 3, 3]) == 30 - 16


def test_it_lasts_for_aoos_until_the_next_turn():
    assert bob_after(stance(power_attack=3), do("bob provoke"), dice=[12, 3]) == 22
    assert bob_after(stance(power_attack=3), ROUND, ATTACK, dice=[9, 3]) == 25


def test_it_counts_against_an_object():
    """A longsword has hardness 10 and 5 hit points: 8 + 2 + 4 leaves it one."""
    pair = {"ann": fighter(feats=[*FEATS, "Improved Sunder"]), "bob": fighter(1)}
    end = play(pair, stance(power_attack=4), do("ann sunder bob"), dice=[20, 1, 8])
    assert end["bob"].items["longsword"]["damage"] == 4


@pytest.mark.parametrize(
    ("options", "ann", "needed"),
    [
        ({"expertise": 3}, {}, 12),
        ({"defensively": True}, {}, 11),
        ({"defensively": True}, {"traits": "practiced tumbler"}, 12),
        ({"defensively": True, "expertise": 1}, {}, 12),
    ],
)
def test_the_dodge_bonus(options, ann, needed):
    pair = {"ann": fighter(feats=FEATS, **ann), "bob": fighter(1)}
    steps = stance(**options), do("bob attack ann")
    assert play(pair, *steps, dice=[needed - 1])["ann"].hp == 30
    assert play(pair, *steps, dice=[needed, 3])["ann"].hp == 25


def test_the_dodge_bonus_is_lost_with_the_dexterity_bonus():
    """The invisible Bob has +8 against an AC of 14."""
    pair = {"ann": fighter(feats=FEATS), "bob": fighter(1, conditions="invisible")}
    assert play(pair, stance(expertise=4), do("bob attack ann"), dice=[6, 3])["ann"].hp == 25


def test_the_penalties_add_up():
    both = stance(expertise=2, defensively=True)
    assert bob_after(both, ATTACK, dice=[14]) == 30
    assert bob_after(both, ATTACK, dice=[15, 3]) == 25


def test_it_needs_the_feat_and_the_base_attack_bonus_and_comes_before_the_attack():
    too_much = {0: "stance.refused.too_much"}
    assert bob_after(stance(power_attack=5), ATTACK, dice=[9, 3], refused=too_much) == 25
    play({"ann": fighter()}, stance(expertise=1), refused=too_much)
    bob_after(ATTACK, stance(power_attack=1), dice=[1], refused={1: "stance.refused.too_late"})


def test_a_new_stance_replaces_the_old_and_nought_ends_it():
    assert bob_after(stance(power_attack=3), stance(power_attack=1), ATTACK, dice=[10, 3]) == 24
    assert bob_after(stance(power_attack=3), stance(power_attack=0), ATTACK, dice=[9, 3]) == 25


def test_not_even_the_gm_takes_a_stance_outside_combat():
    calm = {"state": {"in_combat": False}, "refused": {0: "refused.no_combat"}}
    bob_after(stance(power_attack=1, anyway=True), dice=[], **calm)


def test_total_defense_allows_no_stance():
    steps = do("ann mark", condition="total defense"), stance(expertise=1)
    bob_after(*steps, dice=[], refused={1: "stance.refused.total_defense"})


def test_not_even_the_gm_can_allow_a_negative_stance():
    situation = situation_of({"ann": fighter(feats=["power attack"])}, state={"turn": "ann"})
    act = Act("stance", "ann", options={"power_attack": -1}, anyway=True)
    refused = resolve(RULEBOOK, situation, act, Inputs(), ScriptedDice([])).refused
    assert refused.reason.key == "stance.refused.too_much"
