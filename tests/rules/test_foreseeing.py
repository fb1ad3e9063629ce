"""What a move would provoke, and where a creature threatens, at their edges."""

from dataclasses import replace

import pytest

from overbear_rules.api import Inputs, ScriptedDice, foresee, reach_of, reports, resolve, threat_to
from overbear_rules.model.creature import Position
from overbear_rules.model.situation import Act
from tests.rules.abilities.test_maneuver_spells import SPROUT, TENTACLES
from tests.rules.cards import situation_after
from tests.rules.table import brawler, fighter, situation_of
from tests.support.rulebook import RULEBOOK


def east(*xs):
    return [Position((x, 0)) for x in xs]


def test_a_foe_that_waits_for_the_end_of_a_charge_is_met_after_those_on_the_way():
    guard = fighter(5, feats=["hold the line"])
    trio = {"ann": fighter(), "bob": guard, "cat": fighter(4, 1)}
    situation = situation_of(trio, state={"turn": "ann"})
    inputs = Inputs(standing={"ann": {"charge": "yes"}})
    seen = foresee(RULEBOOK, situation, reports.moved("ann", east(1, 2, 3, 4)), inputs)
    assert [(one.foe, one.where.at) for one in seen.provocations] == [
        ("cat", (3, 0)),
        ("bob", (4, 0)),
    ]


def test_a_prone_mover_is_taken_to_stand_up_first_and_so_provokes_where_it_lies():
    trio = {"ann": brawler(conditions=["prone"]), "cat": fighter(2, 1), "bob": fighter(-1)}
    situation = situation_of(trio, state={"turn": "ann"})
    seen = foresee(RULEBOOK, situation, reports.moved("ann", east(1, 2, 3)), Inputs())
    assert [(one.foe, one.where.at) for one in seen.provocations] == [
        ("bob", (0, 0)),
        ("cat", (1, 0)),
    ]


def test_a_check_that_only_a_1_fails_leaves_a_doubt():
    pair = {"ann": brawler(skills={"tumble": 13}), "bob": fighter(-1)}
    tumble = reports.amended(reports.moved("ann", east(1, 2)), {"mode": "tumble"})
    (provocation,) = foresee(RULEBOOK, situation_of(pair), tumble, Inputs()).provocations
    assert provocation.doubt.key == "preview.if.tumble"


@pytest.mark.parametrize(("height", "is_threatened"), [(15, True), (35, True), (40, False)])
def test_a_flyer_threatens_the_squares_in_which_it_reaches_any_part_of_a_giant(
    height, is_threatened
):
    pair = {
        "ann": brawler(9, size="huge", elevation=20),
        "bob": fighter(elevation=height, footing="flying"),
    }
    place = Position((1, 0), 20)
    assert (
        threat_to(RULEBOOK, situation_of(pair), "bob", "ann", [place]).sure
        == [place] * is_threatened
    )


def test_a_big_mover_is_shown_the_single_squares_that_a_foe_threatens():
    pair = {"ann": brawler(9, size="large", elevation=20), "bob": fighter(elevation=20)}
    places = [Position((x, 0), 20) for x in (-2, -1, 1)]
    assert threat_to(RULEBOOK, situation_of(pair), "bob", "ann", places).sure == places[1:]


def test_its_reach_leaves_out_what_is_too_far_and_what_a_wall_shuts_off():
    situation = situation_of({"ann": fighter()}, walls=[[1, -9, 1, 9]])
    threat, _ = reach_of(RULEBOOK, situation, "ann", east(-2, -1, 1))
    assert (threat.sure, threat.doubtful) == (east(-1), [])


def test_nothing_is_foreseen_beyond_a_tumble_that_cannot_be_made():
    trio = {"ann": brawler(speed=60), "bob": brawler(1), "cat": fighter(4, 1)}
    tumble = reports.amended(reports.moved("ann", east(1, 2, 3, 4)), {"mode": "tumble"})
    assert foresee(RULEBOOK, situation_of(trio), tumble, Inputs()).provocations == []


def test_without_a_grid_a_mover_is_judged_at_its_own_height():
    situation = situation_of({"ann": brawler(5, elevation=9), "bob": fighter()}, grid="gridless")
    place = Position((1, 0), 9, off_grid=(0, 0))
    assert threat_to(RULEBOOK, situation, "bob", "ann", [place]).sure == [place]


@pytest.mark.parametrize("grapple_checks", [8, 9, 10], ids=["weaker", "level", "stronger"])
def test_a_path_through_tentacles_is_foreseen_to_its_end(grapple_checks):
    """The tentacles have +15, and Cat has +6 of its own. Level checks would be rolled again."""
    cat = brawler(15, grapple_checks=grapple_checks)
    sprout = SPROUT | {"area": "centered"}
    grown = situation_after(TENTACLES | {"cat": cat, "bob": fighter(11, 1)}, sprout, dice=[1, 20])
    walk = reports.moved("cat", east(14, 13, 12, 11))
    (provocation,) = foresee(RULEBOOK, replace(grown, turn="cat"), walk, Inputs()).provocations
    assert (provocation.foe, provocation.where.at, provocation.doubt) == ("bob", (12, 0), None)


def test_a_move_that_would_be_refused_provokes_from_nobody():
    pair = {"ann": brawler(conditions=["paralyzed"]), "bob": fighter(-1)}
    walk = Act("move", "ann", path=tuple(east(1, 2)))
    situation = situation_of(pair, state={"turn": "ann"})
    assert resolve(RULEBOOK, situation, walk, Inputs(), ScriptedDice([])).refused
    assert foresee(RULEBOOK, situation, walk, Inputs()) == ([], None)
