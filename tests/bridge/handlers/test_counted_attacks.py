"""Attacks rolled from a sheet count towards the full attack that the buttons offer.

With a base attack bonus of +6 and Strength 16, the fighter attacks at +9 and +4.
"""

import pytest

from tests.support import sheets


@pytest.fixture
def fight(t):
    t.tokens["fighter"]["sheet"] = sheets.fighter("Flail", "Two-Weapon Fighting", base_attack=6)
    t.edited("fighter")
    t.fight("fighter", "orc")
    return t


def rolls(t, name="Flail", **more):
    used = {"kind": "used", "token": "fighter", "use": "melee", "item": "x", "name": name}
    t.ask(used | {"attacks": 1} | more, by="alice")


def left(t):
    lines = t.hud("fighter", by="alice")["lines"]
    return next((line.partition(": ")[2] for line in lines if "Attacks left" in line), None)


def touch_bonus(t, **options):
    t.dice = {"touch$": 1}
    exchange = t.does("fighter", "trip", "orc", **options)
    return t.gm_card(exchange)["entries"][0]["rolls"][0]["total"] - 1


def test_a_trip_after_a_blow_from_the_sheet_is_the_second_attack(fight):
    rolls(fight)
    assert left(fight) == "Flail +4"
    assert touch_bonus(fight) == 4
    assert left(fight) == "none"


def test_after_a_whole_full_attack_only_one_that_is_named_can_be_taken_back(fight):
    rolls(fight, attacks=2)
    assert "no more attacks" in fight.act("fighter", "trip", "orc")["refusal"]
    assert touch_bonus(fight, attack=2) == 4
    assert fight.act("fighter", "trip", "orc", attack=2)["refusal"]


def test_the_off_hand_is_counted_and_the_main_weapon_stays_in_hand(fight):
    rolls(fight, "Dagger", routine="two-weapons")
    assert left(fight) == "Flail +7/+2"
    assert touch_bonus(fight) == 9 - 2


def test_a_shot_counts_too(fight):
    rolls(fight, "Longbow", use="ranged")
    assert left(fight) == "Flail +4"


def test_the_count_outlasts_a_restart_and_an_undo_but_not_the_turn(fight):
    rolls(fight)
    fight.dice = {"touch$": 1}
    trip = fight.does("fighter", "trip", "orc")
    fight.connect()
    fight.about(trip, "undo")
    assert left(fight) == "Flail +4"
    fight.next_turn(2)
    assert left(fight) is None


def test_nothing_is_counted_out_of_turn_or_for_a_module_that_does_not_say(fight):
    rolls(fight, attacks=0)
    assert left(fight) is None
    fight.next_turn()
    rolls(fight)
    assert "attack" not in [mark.kind for mark in fight.creature("fighter").marks]


def test_after_a_move_one_attack_is_all(fight):
    fight.move("fighter", (4, 5), (3, 5))
    while fight.questions():
        fight.answer("Pass", group=-1)
    rolls(fight)
    assert left(fight) == "none"


def test_the_routine_and_the_attack_that_are_chosen_reach_the_button(fight):
    routines, _ = (t for t in fight.hud("fighter")["toggles"] if t["choices"])
    chosen = {"routine": routines["choices"][1]["value"], "attack": "3"}
    request = fight.offers("fighter", "orc", **chosen)["disarm"]["request"]
    assert request["options"].items() >= (chosen | {"attack": 3}).items()
    assert "attack" not in fight.offers("fighter", "orc", attack="x")["trip"]["request"]["options"]
