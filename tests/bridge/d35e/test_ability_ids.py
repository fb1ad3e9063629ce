"""Feats and traits go by plain strings, so one that is misspelt would silently do nothing."""

import ast
import inspect
from importlib import import_module
from pkgutil import walk_packages

import overbear_rules
from overbear_bridge.d35e.sheets import features
from overbear_bridge.d35e.sheets.plans import BY_TYPE, FAMILIES
from tests.support.rulebook import RULEBOOK

FEATS, TRAITS = set(RULEBOOK.ids_of("feat")), set(RULEBOOK.ids_of("trait"))


def nodes_in(source, kind):
    tree = ast.parse(inspect.getsource(source))
    return [node for node in ast.walk(tree) if isinstance(node, kind)]


def test_each_trait_of_a_family_or_a_type_is_in_the_rulebook():
    given = {trait for plan in (*FAMILIES.values(), *BY_TYPE.values()) for trait in plan.traits}
    assert "untrippable" in given
    assert given - TRAITS == set()


def test_each_trait_that_a_sheet_can_show_is_in_the_rulebook():
    (shown,) = nodes_in(features.read_traits, ast.Dict)
    assert {key.value for key in shown.keys} - TRAITS == set()


def test_each_feat_that_comes_with_a_class_or_a_family_is_in_the_rulebook():
    """The reader takes all its other feats from the rulebook itself."""
    additions = nodes_in(features.Features, ast.AugAssign)
    given = {feat for addition in additions for feat in ast.literal_eval(addition.value)}
    assert "improved unarmed strike" in given
    assert given - FEATS == set()


def test_each_ability_that_the_rules_ask_for_is_in_the_rulebook():
    asked = {maneuver.needs for maneuver in RULEBOOK.maneuvers if maneuver.needs}
    for found in walk_packages(overbear_rules.__path__, "overbear_rules."):
        module = import_module(found.name)
        for call in nodes_in(module, ast.Call) if ".has(" in inspect.getsource(module) else ():
            if getattr(call.func, "attr", None) == "has":
                (id,) = call.args
                if not isinstance(id, ast.Attribute):  # That is an ability's own id.
                    asked.add(vars(module)[id.id] if isinstance(id, ast.Name) else id.value)
    assert {"improved grapple", "spring attack"} <= asked
    assert asked - FEATS - TRAITS == set()
