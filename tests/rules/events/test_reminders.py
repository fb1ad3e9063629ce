"""What a roll from a sheet shows of a stance, and what the sheet must be told that it lacks."""

import pytest

from overbear_rules.api import follows_from_use, reports
from tests.rules.abilities.monsters.devourers import holding
from tests.rules.cards import Card, in_words
from tests.rules.table import SRD, armed, brawler, do, fighter, situation_of
from tests.support.rulebook import RULEBOOK

EXPERT = {"feats": ["Combat Expertise"]}
ROLLED = do("ann sheet-attack bob")
PRONE = {"conditions": ["prone"]}


def sequel(kind, name="Thing", ann=None, state=None, **use):
    state = {"turn": "ann"} | (state or {})
    situation = situation_of({"ann": fighter(**ann or {}), "bob": brawler(1)}, state=state)
    return follows_from_use(RULEBOOK, situation, reports.SheetUse("ann", kind, "id", name, **use))


@pytest.mark.parametrize(
    ("chosen", "state", "stances"),
    [
        ({"power_attack": 3}, {}, [{"seen": True, "power_attack": 3}]),
        ({"defensively": True}, {}, [{"seen": True, "defensively": True}]),
        ({}, {}, []),
        ({"power_attack": 3}, {"turn": "bob"}, []),
        ({"power_attack": 3}, {"in_combat": False}, []),
    ],
)
def test_what_is_chosen_for_a_roll_in_ones_own_turn_becomes_a_stance(chosen, state, stances):
    facts = sequel("melee", state=state, **chosen).facts
    assert [act.options for act in facts if act.verb == "stance"] == stances


@pytest.mark.parametrize(("level", "counted"), [(-1, 0), (0, 0), (3, 3)])
def test_a_spells_level_goes_with_it(level, counted):
    assert sequel("cast", level=level).provoking.options["level"] == counted


@pytest.mark.parametrize(("kind", "ray"), [("cast", False), ("cast", True), ("ranged", True)])
def test_lying_prone_hinders_no_spell_and_no_ray(kind, ray):
    assert sequel(kind, ann=PRONE, ray=ray).reminders == []


def test_a_crossbow_of_an_unknown_kind_is_still_a_crossbow():
    (reminder,) = sequel("ranged", "Gnomish Spring Crossbow", ann=PRONE).reminders
    assert "takes no penalty" in in_words(reminder)


def test_the_attacker_is_told_the_penalty_of_its_expertise():
    pair = {"ann": fighter(**EXPERT), "bob": brawler(1)}
    outcome = Card(pair, do("ann stance", expertise=3), ROLLED).outcome
    assert outcome == "ann takes -3 on this attack for Combat Expertise."


def test_it_is_told_the_dodge_bonus_of_its_targets_stance():
    pair = {"ann": fighter(), "bob": fighter(1, **EXPERT)}
    outcome = Card(pair, do("bob stance", expertise=3, defensively=True), ROLLED).outcome
    assert outcome.startswith(f"bob has +{3 + 2} AC from its stance")


def test_it_is_told_what_a_pin_costs_unless_the_target_is_helpless_anyway():
    """Dexterity counts as 0, for -5, and there is a further -4."""
    pair = {"ann": fighter(), "bob": brawler(1, conditions=["pinned"])}
    assert f"its AC is {5 + 4} lower" in Card(pair, ROLLED).outcome
    pair["bob"]["conditions"].append("paralyzed")
    assert Card(pair, ROLLED).outcome is None


def test_a_shot_at_the_pinned_has_no_further_four():
    pair = {"ann": fighter(), "bob": brawler(3, conditions=["pinned"])}
    assert "its AC is 5 lower" in Card(pair, ROLLED | {"ranged": True}).outcome


@pytest.mark.parametrize(("rules", "is_told"), [("srd", True), ("twilight", False)])
def test_a_shot_into_an_srd_grapple_is_told_that_it_strikes_at_random(rules, is_told):
    trio = {"ann": fighter(), "bob": brawler(3), "cat": brawler(3)}
    file = {
        "rulings": {"grapple_rules": rules},
        "state": {"holds": [{"holder": "cat", "held": "bob"}]},
    }
    outcome = Card(trio, ROLLED | {"ranged": True}, **file).outcome
    assert ("which of the grapplers" in (outcome or "")) == is_told


@pytest.mark.parametrize(("name", "sequels"), [("Claw", {"free-grab"}), ("Bite", set())])
def test_only_the_attack_that_grabs_is_followed_by_a_grab(name, sequels):
    bear = fighter(attack=armed("claw", grabs="medium"), other_attacks=[armed("bite")])
    use = reports.SheetUse("ann", "melee", "id", name)
    assert use.sequels_to_a_hit(RULEBOOK, situation_of({"ann": bear}).creatures[0]) == sequels


@pytest.mark.parametrize(
    ("shooter", "hold"),
    [("cat", {}), ("ann", {"one_limb": True})],
    ids=["from within the grapple", "at one held by a single limb"],
)
def test_a_shot_that_can_strike_only_its_target_is_told_nothing(shooter, hold):
    trio = {"ann": fighter(), "bob": brawler(3), "cat": brawler(3)}
    shot = do(f"{shooter} sheet-attack bob", ranged=True)
    assert Card(trio, shot, state=holding("cat", "bob", **hold), rulings=SRD).outcome is None


@pytest.mark.parametrize(
    ("kind", "use", "turn", "counts"),
    [
        ("melee", {}, "ann", True),
        ("melee", {}, "bob", False),
        ("melee", {"is_an_aoo": True}, "ann", False),
        ("ranged", {"swift": True}, "ann", True),
        ("cast", {"swift": True}, "ann", False),
    ],
)
def test_what_counts_as_the_turns_action(kind, use, turn, counts):
    facts = sequel(kind, state={"turn": turn}, **use).facts
    assert ("sheet-action" in [act.verb for act in facts]) == counts


def test_the_attack_that_ends_a_charge_is_not_counted_as_part_of_a_full_attack():
    steps = do("ann declare", mode="charge"), do("ann sheet-action", rolled=1)
    ann = Card({"ann": fighter()}, *steps).creature("ann")
    assert "attack" not in [mark.kind for mark in ann.marks]
