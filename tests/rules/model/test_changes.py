"""Changes to a creature: adding them up, reversing them, and finding them from two states."""

from dataclasses import replace
from functools import reduce

import pytest

from overbear_rules.model.changes import SetItem, Shift, Wound, differences, net, undoing
from overbear_rules.model.creature import Footing, Health, Hold, Mark, Place, Position, Until
from overbear_rules.model.damage import Harm
from overbear_rules.model.health import usual_conditions, wounded
from tests.rules.table import fighter, situation_of

(ANN,) = situation_of({"ann": fighter()}).creatures
HERE, THERE, YONDER = (Position((x, 0)) for x in range(3))


def after(creature, changes):
    return reduce(lambda now, change: change.applied_to(now), changes, creature)


def test_the_differences_between_two_states_lead_from_each_to_the_other():
    spent, kept = Mark("aoo", Until.TURN_STARTS), Mark("charged", Until.TURN_STARTS)
    one = ANN.but(health=Health(20, 3, 5), marks=(spent, spent, kept), holds=(Hold("ann", "bob"),))
    dropped = replace(ANN.items[0], place=Place.GROUND)
    other = ANN.but(health=Health(9, 4, 2), marks=(kept,), position=THERE, items=(dropped,))
    assert after(one, differences(one, other)) == other
    assert after(other, differences(other, one)) == one
    assert list(differences(one, one)) == []


def test_wounds_add_up_and_lost_temporary_hit_points_are_harm_too():
    (both,) = net([Wound("ann", -1, 2, -4), Wound("ann", -8, 16, -32)])
    assert (both, both.harm) == (Wound("ann", -9, 18, -36), 63)


def test_the_last_change_is_undone_first():
    steps = [Shift("ann", HERE, THERE), Shift("ann", THERE, YONDER)]
    assert after(after(ANN, steps), undoing(steps)) == ANN


def test_an_item_that_is_put_back_as_it_was_is_no_change():
    sword = ANN.items[0]
    drop = SetItem("ann", sword.id, sword, replace(sword, place=Place.GROUND))
    assert (net([drop]), net([drop, drop.reversed()])) == ([drop], [])


@pytest.mark.parametrize(
    ("footing", "moves"), [(Footing("swimming"), False), (Footing("riding", mount="horse"), True)]
)
def test_of_the_changes_of_footing_only_mounting_moves_a_token(footing, moves):
    assert Shift("ann", HERE, replace(HERE, footing=footing)).goes_elsewhere == moves


def test_temporary_hit_points_are_lost_first():
    assert wounded(Health(10, 0, 5), Harm(lethal=3)) == Health(10, 0, 2)


@pytest.mark.parametrize(
    ("kind", "health", "conditions"),
    [
        ("undead", Health(1), set()),
        ("humanoid", Health(1, 1), {"staggered"}),
        ("humanoid", Health(0), {"disabled"}),
        ("humanoid", Health(5, 8, 3), {"staggered"}),
    ],
)
def test_the_edges_of_being_staggered_and_destroyed(kind, health, conditions):
    (ann,) = situation_of({"ann": fighter(type=kind)}).creatures
    assert usual_conditions(health, ann.stats) == conditions
