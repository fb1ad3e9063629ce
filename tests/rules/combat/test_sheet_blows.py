"""What follows from a blow that a sheet has rolled and applied."""

import pytest

from overbear_rules.api import Inputs, ScriptedDice, StepInput, resolve
from overbear_rules.model.changes import Wound
from overbear_rules.model.situation import Act
from tests.rules.cards import Card, situation_after
from tests.rules.table import brawler, do, fighter, situation_of
from tests.support.rulebook import RULEBOOK

AOO = "provoke/aoo:bob"
OPPORTUNIST = fighter(-1, traits=["opportunist"], side="them", feats=["combat reflexes"])


def after_bobs_aoo(situation, damage):
    given = {AOO: StepInput(answer="attack", sheet_hit=True)}
    given["provoke/aoo:cat"] = StepInput(answer="pass")
    inputs = Inputs(given, edits={AOO: (Wound("ann", hp=-damage),)})
    return resolve(RULEBOOK, situation, Act("provoke", "ann"), inputs, ScriptedDice([]))


def asked(result):
    return [(question.who.id, question.topic) for question in result.questions.values()]


@pytest.mark.parametrize(("damage", "is_offered"), [(10, True), (9, False)])
def test_an_aoo_from_a_sheet_may_knock_down(damage, is_offered):
    situation = situation_of({"ann": brawler(), "bob": fighter(1, feats=["knock-down"])})
    assert asked(after_bobs_aoo(situation, damage)) == [("bob", "knock_down")] * is_offered


@pytest.mark.parametrize("damage", [0, 1])
def test_an_aoo_from_a_sheet_gives_an_opportunist_its_chance_only_if_it_hurts(damage):
    situation = situation_of({"ann": brawler(), "bob": fighter(1, side="them"), "cat": OPPORTUNIST})
    assert asked(after_bobs_aoo(situation, damage)) == [("cat", "aoo")] * damage


def test_an_aoo_from_a_sheet_uses_up_a_feint():
    feinted = situation_after(
        {"ann": brawler(), "bob": fighter(1)}, do("bob feint ann"), dice=[20, 1]
    )
    bob = after_bobs_aoo(feinted, 1).creatures[1]
    assert "feinted" not in [mark.kind for mark in bob.marks]


@pytest.mark.parametrize(("x", "damage", "strikes"), [(1, 1, True), (1, 0, False), (5, 1, False)])
def test_an_opportunist_follows_a_sheets_hit_that_hurt_in_melee(x, damage, strikes):
    trio = {"ann": brawler(), "bob": fighter(x, side="them"), "cat": OPPORTUNIST}
    card = Card(trio, do("bob sheet-hit ann", damage=damage), dice=[1] * strikes)
    assert card.lines.count("cat misses ann.") == strikes


def test_an_opportunists_trip_is_told_once():
    cat = OPPORTUNIST | fighter(-1, weapon="flail", answers={"aoo": "trip"})
    trio = {"ann": brawler(), "bob": fighter(1, side="them"), "cat": cat}
    card = Card(trio, do("bob sheet-hit ann", damage=1), dice=[15, 20, 1])
    assert card.lines.count("ann falls prone.") == 1


def test_a_knock_down_makes_do_without_a_pole_weapon_that_is_too_long():
    ann = fighter(weapon="guisarme", feats=["knock-down"])
    card = Card({"ann": ann, "bob": brawler(1)}, do("ann sheet-hit bob", damage=10), dice=[1])
    assert "trip.misses" in card.says
