"""Working an attack or an item out from its parts."""

import pytest

from overbear_rules.model import arms
from overbear_rules.model.creature import Place
from overbear_rules.model.dice import Dice
from overbear_rules.model.size import Size, resized
from overbear_rules.model.weapons import WEAPONS
from tests.support.rulebook import RULEBOOK


@pytest.mark.parametrize(
    ("weapon", "strength", "finesse", "ability"),
    [
        ("dagger", 12, True, "dexterity"),
        ("rapier", 12, True, "dexterity"),
        ("longsword", 12, True, "strength"),
        ("dagger", 12, False, "strength"),
        ("dagger", 16, True, "strength"),
        ("longsword", None, False, "dexterity"),
    ],
)
def test_dexterity_serves_if_finesse_makes_it_better_or_there_is_no_strength(
    weapon, strength, finesse, ability
):
    scores = {"strength": strength, "dexterity": 16}
    parts = arms.melee_bonus(
        WEAPONS[weapon], base_attack=0, size=Size.MEDIUM, finesse=finesse, **scores
    )
    assert [part.label for part in parts] == [ability]


@pytest.mark.parametrize(
    ("feats", "has_it"), [(["weapon finesse", "unheard of"], True), (["mobility"], False)]
)
def test_only_weapon_finesse_gives_finesse(feats, has_it):
    assert RULEBOOK.gives_finesse(feats) == has_it


@pytest.mark.parametrize(
    ("strength", "multiple", "bonus"),
    [(12, 0.5, 0), (16, 1.5, 4), (6, 1.5, -2), (6, 0, 0), (None, 1, 0)],
)
def test_a_strength_bonus_is_multiplied_and_a_penalty_counts_once(strength, multiple, bonus):
    assert arms.strength_to_damage(strength, multiple) == bonus


def test_only_a_monks_unarmed_strike_is_lethal():
    strikes = (arms.unarmed_strike((), Size.MEDIUM, 10, dice) for dice in (None, Dice((6,))))
    assert [strike.weapon.nonlethal for strike in strikes] == [True, False]


def test_each_plus_adds_2_to_hardness_and_10_to_hit_points():
    sword = arms.weapon_item("id", "", WEAPONS["longsword"], None, Size.MEDIUM, Place.HAND, 3)
    shield = arms.shield_item("id", "", "heavy steel shield", Size.MEDIUM, 3)
    assert (sword.hardness, sword.hit_points) == (10 + 6, 5 + 30)
    assert (shield.hardness, shield.hit_points) == (10 + 6, 20 + 30)


def test_the_smallest_item_still_has_a_hit_point():
    assert arms.sized_hit_points(2, Size.FINE) == 1


def test_sizes_stop_at_the_ends_of_the_table():
    assert (resized(Size.TINY, -5), resized(Size.HUGE, 5)) == (Size.FINE, Size.COLOSSAL)
