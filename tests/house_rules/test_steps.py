"""Each public step and hook, with its arithmetic. Ann is a brute, and both have Strength +2."""

from fractions import Fraction

import pytest

from overbear_bridge.scenario import running
from overbear_bridge.scenario.loading import scenario_from
from overbear_bridge.scenario.results import results
from tests.house_rules.trial import HOUSE_RULES
from tests.rules.table import ROUND, brawler, do, fighter, file_of

SHOVE, ATTACK = do("ann shove bob"), do("ann attack bob")


def scenario(*steps, bob=None, **fields):
    pair = {"ann": fighter(traits=["brute"]), "bob": brawler(1) | (bob or {})}
    return scenario_from(file_of(pair, *steps, **fields), rulebook=HOUSE_RULES)


def played(*steps, dice, **fields):
    run = running.play(scenario(*steps, dice=dice, **fields))
    assert run.dice_used == len(dice)
    return results(run)


@pytest.mark.parametrize(("shove_is", "conditions"), [("plain", []), ("Mighty", ["prone"])])
def test_an_opposed_check_takes_modifiers_and_a_win_knocks_down(shove_is, conditions):
    """7+2 loses to 10+2, and 7+2+4 wins."""
    end = played(SHOVE, dice=[7, 10], rulings={"Shove Is": shove_is})
    assert end["creatures"]["bob"]["conditions"] == conditions


def test_its_odds_are_exact():
    """At +4 against +0, a tie goes to Ann. She loses to a die 5 or more above hers: 120 ways."""
    chances = running.odds(scenario(SHOVE, rulings={"shove_is": "mighty"}))
    assert chances["bob"] == {"prone": Fraction(400 - 120, 400)}


def test_a_maneuver_has_its_cost_and_the_actors_reach():
    assert "standard" in played(SHOVE, SHOVE, dice=[1, 20])["steps"][1]["refused"]
    assert "10 ft away" in played(SHOVE, dice=[], bob={"at": [2, 0]})["steps"][0]["refused"]


@pytest.mark.parametrize(("face", "hp"), [(2, 25), (None, 30)])
def test_a_bonus_may_depend_on_the_foe(face, hp):
    """2+6+3 just hits the prone AC of 11. Against one who stands, 8+6 misses 15."""
    bob, dice = ({"conditions": ["prone"]}, [face, 3]) if face else ({}, [8])
    assert played(ATTACK, dice=dice, bob=bob)["creatures"]["bob"]["hp"] == hp


@pytest.mark.parametrize(
    ("bob", "dice", "hp"),
    [
        ({}, [11], 30 - 5),
        ({}, [10, 3, 4], 30 - 5 - 7),
        ({"defenses": {"resistances": {"fire": 5}}}, [10, 3, 4], 30 - 5 - 2),
        ({"damage_reduction": [{"amount": 3}]}, [10, 3, 4], 30 - 2 - 7),
    ],
)
def test_a_hit_is_followed_by_a_save_and_by_energy_that_only_resistance_lessens(bob, dice, hp):
    """The sword does 3+2. Reflex +1 makes DC 12 on an 11."""
    end = played(ATTACK, dice=[9, 3, *dice], bob=bob, rulings={"brutes_scorch": True})
    assert end["creatures"]["bob"]["hp"] == hp


def test_a_scenario_answers_a_question():
    pair = {"ann": brawler(answers={"butt_hard": False}), "bob": brawler(1)}
    file = file_of(pair, do("ann grapple bob"), ROUND, do("ann headbutt"), dice=[18, 15, 5])
    bob = results(running.play(scenario_from(file, rulebook=HOUSE_RULES)))["creatures"]["bob"]
    assert (bob["hp"], bob["conditions"]) == (30, ["dazed", "grasped"])


@pytest.mark.parametrize(("face", "conditions"), [(7, []), (8, ["blinded"])])
def test_a_maneuver_replaces_a_later_attack_at_its_penalty(face, conditions):
    """The second attack is at 6+2-5, against touch AC 11."""
    pair = {"ann": brawler(base_attack=6), "bob": brawler(1)}
    file = file_of(pair, *[do("ann sand bob")] * 2, dice=[1, face, 1])
    bob = results(running.play(scenario_from(file, rulebook=HOUSE_RULES)))["creatures"]["bob"]
    assert bob["conditions"] == conditions


def test_damage_reduction_lessens_a_plain_blow():
    steps = do("ann grapple bob"), ROUND, do("ann headbutt")
    end = played(*steps, dice=[18, 15, 5, 5], bob={"damage_reduction": [{"amount": 3}]})
    assert end["creatures"]["bob"]["hp"] == 30 - (5 - 3)
