"""The weapons with which a swallowed creature cuts at a gizzard, and what becomes of its cuts."""

from tests.rules.abilities.monsters.devourers import holding, worm
from tests.rules.cards import Card, buttons
from tests.rules.table import SRD, armed, do, fighter, play

INSIDE = {"state": holding("worm", "ann", "swallowed"), "rulings": SRD}
CUTS = do("ann attack worm")
CLAW = armed("claw", effects=["poison"])


def swallowed(**ann):
    return {"worm": worm(), "ann": fighter(1, 1, other_attacks=[CLAW], **ann)}


def test_a_weapon_that_is_named_is_not_exchanged_for_one_that_would_do():
    sword = CUTS | {"weapon": "longsword"}
    play(swallowed(), sword, refused={0: "swallow.refused.no_blade"}, **INSIDE)


def test_each_blade_has_its_button_and_cutting_comes_before_climbing():
    offered = buttons(swallowed(weapon="dagger"), **INSIDE)
    assert list(offered["cut-out"]) == ["dagger", "claw"]
    assert list(offered)[:2] == ["cut-out", "climb-back"]


def test_a_cut_names_what_it_leaves_out():
    lucky = swallowed(uncounted=[{"name": "Luck", "bears_on": ["attacks"]}])
    assert Card(lucky, CUTS, dice=[19, 1], **INSIDE).uncounted == ["Luck", "poison"]


def test_all_of_its_cuts_close_together():
    steps = CUTS, CUTS, do("ann elapse", timer="cut")
    card = Card(swallowed(base_attack=6), *steps, dice=[19, 1, 19, 2], **INSIDE)
    assert "cut" not in [mark.kind for mark in card.creature("ann").marks]
