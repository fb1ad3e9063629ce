"""What docs/house-rules.md promises for ever. Add to these lists, and never take from them."""

import re
from functools import reduce
from inspect import signature

import pytest

from overbear_rules import house_rules
from overbear_rules.engine.fight import Fight
from overbear_rules.entries.maneuver import Attempt
from tests.house_rules.trial import EXAMPLES, FOLDERS, HOUSE_RULES
from tests.rules.table import fighter, situation_of
from tests.support.daemon_process import ROOT

PAGE = (ROOT / "docs" / "house-rules.md").read_text(encoding="utf-8")

SIGNATURES = [
    "Maneuver(verb, perform, *, refusals, cost, provokes, as_aoo, needs)",
    "SpecialMove(verb, effect, *, refusals)",
    "Ability(id, kind, *, bonuses, spares_aoo, denies, after_hit, correctable)",
    "Ruling(name, default, choices, numbers)",
    "Question(name)",
    "Wording(sentences)",
    "touch_attack(attempt, more)",
    "opposed_strength(one, other, more)",
    "fortitude_save(victim, dc, source)",
    "reflex_save(victim, dc, source)",
    "deal_damage(victim, formula, source, *, kind, nonlethal)",
    "inflict(victim, condition, source, rounds)",
    "knock_down(victim)",
    "note(key, **values)",
    "words(key, **values)",
    "modifiers(**values)",
]
MEMBERS = {
    "Cost": "ATTACK STANDARD MOVE FULL_ROUND FREE",
    "Condition": "PRONE FLAT_FOOTED HELPLESS INVISIBLE PINNED UNCONSCIOUS BLINDED COWERING DAZED "
    "DAZZLED ENTANGLED EXHAUSTED FATIGUED FRIGHTENED NAUSEATED SHAKEN SICKENED STUNNED",
    "Outcome": "words success",
}


def test_these_names_and_no_others_are_public():
    names = [written.partition("(")[0] for written in SIGNATURES]
    assert sorted(house_rules.__all__) == sorted([*names, *MEMBERS])


@pytest.mark.parametrize("written", SIGNATURES)
def test_each_takes_what_the_page_says(written):
    name = written.partition("(")[0]
    real = signature(getattr(house_rules, name))
    bare = [p.replace(annotation=p.empty, default=p.empty) for p in real.parameters.values()]
    shown = str(real.replace(parameters=bare, return_annotation=real.empty))
    assert name + shown.replace(", /", "") == written
    assert f"`{written}`" in PAGE


@pytest.mark.parametrize("name", MEMBERS)
def test_each_has_its_members(name):
    assert [m for m in MEMBERS[name].split() if not hasattr(getattr(house_rules, name), m)] == []


def test_an_attempt_and_a_creature_tell_what_the_page_says():
    ogre = fighter(size="large", type="giant", feats=["Dodge", "Mobility"], conditions=["prone"])
    fight = Fight(HOUSE_RULES, situation_of({"ogre": ogre, "bob": fighter(2)}))
    attempt = Attempt(HOUSE_RULES.maneuvers[0], fight["ogre"], fight["bob"])
    facts = {"strength": 2, "dexterity": 1, "size": "large"}
    facts |= {"stats.hit_dice": 4, "stats.base_attack": 4}
    actor, target = attempt.actor, attempt.target
    assert {path: reduce(getattr, path.split("."), actor) for path in facts} == facts
    for who, holds in ((actor, True), (target, False)):
        prone = who.is_(house_rules.Condition.PRONE)
        assert (who.has("mobility"), prone, who.stats.is_a("giant")) == (holds,) * 3
    assert (attempt.reaction, actor.is_ally_of(target)) == (False, False)


def test_sizes_compare_by_size_and_not_by_the_alphabet():
    fight = Fight(HOUSE_RULES, situation_of({"ogre": fighter(size="large"), "bob": fighter(2)}))
    large, medium = fight["ogre"].size, fight["bob"].size
    assert (large > medium, large >= medium, large < medium, large <= medium) == (1, 1, 0, 0)
    assert (large > "large", large >= "large", large < "large", large <= "large") == (0, 1, 0, 1)
    assert "tiny" < medium < "colossal"


def test_the_page_shows_the_example_as_it_is():
    assert f"```python\n{(EXAMPLES / 'sand_in_the_eyes.py').read_text(encoding='utf-8')}```" in PAGE


def test_the_trial_rules_import_nothing_else():
    code = "".join(file.read_text() for folder in FOLDERS for file in folder.glob("*.py"))
    imports = set(re.findall(r"^(?:from|import) (\S+(?: import house_rules)?)", code, re.MULTILINE))
    assert imports == {"overbear_rules.house_rules", "overbear_rules import house_rules"}
