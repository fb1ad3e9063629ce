"""An effect from round to round: when it acts again, what it is turned to, and how it ends.

Bob has Strength +2, a grapple check of +6 and a touch AC of 11.
"""

from dataclasses import replace

import pytest

from overbear_rules.api import Inputs, ScriptedDice, StepInput, reports, resolve
from overbear_rules.model.creature import Position
from overbear_rules.model.effects import Effect
from overbear_rules.model.modifiers import modifiers
from overbear_rules.model.size import Size
from tests.rules.abilities.test_maneuver_spells import SPROUT, TENTACLES, WAITS, against_bob, caster
from tests.rules.cards import Card, in_words, situation_after
from tests.rules.maneuvers.test_effects import BOB, trap
from tests.rules.table import ROUND, brawler, do, fighter, play
from tests.support.rulebook import RULEBOOK

WINS, LOSES, SEIZES = [20, 1], [1, 20], [15, 20, 1]
HAND = against_bob("grasping hand", 10, 3) | {"cat": fighter(12)}
AT_BOB, AT_CAT = (do(f"ann grasping-hand {who}", kind="hold") for who in ("bob", "cat"))
SNARE = trap("hold", name="the snare")
CALM = {"in_combat": False}


def result_of(situation, act, dice=(), **given):
    inputs = Inputs({key: StepInput(answer=answer) for key, answer in given.items()})
    return resolve(RULEBOOK, situation, act, inputs, ScriptedDice(list(dice)))


def kinds_of_mark(card, id="bob"):
    return [mark.kind for mark in card.creature(id).marks]


def test_a_hand_that_has_acted_in_this_round_waits_for_the_next():
    card = Card(HAND, AT_BOB, AT_CAT, dice=SEIZES)
    assert card.lines == ["bob is free of Grasping Hand."]
    assert "effect.next_round" in card.says


def test_a_hand_that_has_only_held_on_goes_for_another_at_once_but_only_once():
    steps = AT_BOB, ROUND, AT_CAT
    assert Card(HAND, *steps, dice=SEIZES * 2).outcome == "cat is held by Grasping Hand."
    assert "effect.next_round" in Card(HAND, *steps, AT_BOB, dice=SEIZES * 2).says


def test_casting_a_hand_takes_the_standard_action():
    pair = HAND | {"cat": brawler(1)}
    play(pair, AT_BOB, do("ann attack cat"), dice=[1], refused={1: "refused.cost"})


def test_tentacles_that_are_cast_again_are_a_second_area():
    far_apart = TENTACLES | {"cat": fighter(-20)}
    steps = SPROUT, ROUND, do("ann black-tentacles cat")
    end = play(far_apart, *steps, dice=[*WINS, *LOSES, *WINS])
    assert end["bob"].conditions == end["cat"].conditions == ["grappling"]


def test_ending_one_of_two_effects_leaves_the_other():
    wire = trap("disarm", name="the magnet", rounds=3)
    steps = wire, SNARE, do("bob end-effect", effect="the snare")
    effects = [mark.effect for mark in Card(BOB, *steps, dice=LOSES + WINS).creature("bob").marks]
    assert {effect.name for effect in effects} == {"the magnet"}


@pytest.mark.parametrize("step", [trap("trip", rounds=1), SNARE], ids=["one round", "no hold"])
def test_nothing_is_left_of_a_trap_that_is_spent(step):
    assert kinds_of_mark(Card(BOB, step, dice=LOSES)) == []


@pytest.mark.parametrize("now", [0, 10**9])
def test_a_trap_of_two_rounds_acts_twice_however_old_the_world_is(now):
    steps = trap("trip", rounds=2), ROUND, do("bob wait")
    end = play(BOB, *steps, dice=LOSES + WINS, state={"now": now})
    assert end["bob"].conditions == ["prone"]


def test_a_trap_does_not_trip_one_who_is_down_already():
    steps = trap("trip", rounds=2), ROUND, do("bob wait")
    assert play(BOB, *steps, dice=WINS)["bob"].conditions == ["prone"]


def test_a_next_round_whose_effect_is_gone_passes_in_silence():
    situation = situation_after(BOB, trap("trip", rounds=3), dice=LOSES)
    (bob,) = situation.creatures
    (due,) = (mark for mark in bob.marks if mark.kind == "effect's next round")
    undone = replace(situation, creatures=(bob.but(marks=(due,)),))
    assert result_of(undone, reports.timer_fired("bob", due)).outcome.words is None


@pytest.mark.parametrize(
    ("trap_has", "seconds", "is_named"),
    [
        ({"rounds": 9, "damage": "1"}, 11, False),
        ({"rounds": 9, "damage": "1"}, 12, True),
        ({"rounds": 9}, 12, False),
        ({"rounds": 2, "damage": "1"}, 60, True),
    ],
)
def test_the_gm_is_told_of_damage_that_a_jump_of_the_clock_skips(trap_has, seconds, is_named):
    situation = situation_after(BOB, trap("trip", **trap_has), dice=LOSES, state=CALM)
    result = result_of(replace(situation, now=seconds), reports.time_passes(), LOSES)
    assert bool(result.uncounted) == is_named


def test_no_round_is_skipped_when_the_next_would_have_been_its_end():
    situation = situation_after(BOB, trap("hold", rounds=1, damage="1"), dice=LOSES, state=CALM)
    assert result_of(replace(situation, now=60), reports.time_passes()).uncounted == []


def test_a_pin_ends_when_the_time_of_its_hold_is_up():
    holds, pins = (do("ann telekinesis bob", kind=kind) for kind in ("hold", "pin"))
    steps = holds, ROUND, pins, do("bob elapse", timer="held by an effect", same_turn=True)
    assert (
        play(against_bob("telekinesis", 10, 3), *steps, dice=SEIZES + WINS)["bob"].conditions == []
    )


def test_an_escape_from_two_effects_has_a_key_for_each():
    steps = SNARE, trap("hold", name="the net"), do("bob break")
    card = Card(BOB, *steps, dice=[*WINS, *WINS, 20, 1, 1])
    assert list(card.rolls) == ["break/check:bob", "break/check:effect", "break/check:effect-2"]


def test_a_victim_whose_status_is_taken_off_is_said_to_be_free():
    card = Card(BOB, SNARE, do("bob follow", released=True), dice=WINS)
    assert card.outcome == "bob is free of the snare."


def test_a_victim_that_is_thrown_out_of_its_square_is_said_to_be_free():
    pair = BOB | {"ann": fighter(3, 5, size="large", feats=["awesome blow"])}
    card = Card(pair, SNARE, do("ann awesome-blow bob"), dice=[*WINS, 15, 8, 1])
    assert "bob is free of the snare." in card.lines


@pytest.mark.parametrize(("ruling", "at", "held"), [("back", (5, 5), True), ("end", (9, 9), False)])
def test_the_gm_rules_on_a_victim_that_is_put_elsewhere_by_hand(ruling, at, held):
    situation = situation_after(BOB, SNARE, dice=WINS)
    moved = replace(situation, creatures=(situation.creatures[0].but(position=Position((9, 9))),))
    (question,) = result_of(moved, reports.edited("bob")).questions.values()
    assert (in_words(question.text), question.for_gm) == (
        "bob was moved while held by the snare.",
        True,
    )
    (bob,) = result_of(moved, reports.edited("bob"), **{"follow/dragged:bob": ruling}).creatures
    assert (bob.position.at, bool(bob.grips)) == (at, held)


def test_a_spell_of_the_first_level_lasts_one_round():
    pair = {"ann": caster("black tentacles", 1), "bob": fighter(10)}
    assert play(pair, SPROUT, ROUND, WAITS, dice=WINS)["bob"].conditions == []


def test_the_gm_is_told_of_the_rounds_that_are_skipped_by_ending_its_time():
    steps = trap("trip", rounds=3, damage="1"), do("bob elapse", timer="lasting effect")
    card = Card(BOB, *steps, dice=LOSES, state=CALM)
    assert card.uncounted == ["The rounds of the trap that the clock skipped"]


def test_a_caster_keeps_up_its_spell_and_a_victim_keeps_up_nothing():
    ann, bob = situation_after(TENTACLES, SPROUT, SNARE, dice=WINS * 2).creatures
    assert ([effect.name for effect in ann.keeps_up], ann.grips) == (["Black Tentacles"], [])
    assert (bob.keeps_up, len(bob.grips)) == ([], 2)


def test_an_area_of_20_feet_is_8_squares_across():
    (effect,) = (
        situation_after(TENTACLES, SPROUT | {"area": "centered"}, dice=WINS).creatures[0].keeps_up
    )
    assert effect.area == (6, -4, 13, 3)


@pytest.mark.parametrize(
    ("kind", "bonus", "squares"),
    [("push", 14, 11), ("push", 15, 12), ("push", -60, 1), ("trip", 15, 0)],
)
def test_the_longest_push_is_a_20_against_a_check_of_minus_20(kind, bonus, squares):
    assert Effect("the gust", kind, Size.MEDIUM, modifiers(effect=bonus)).longest_push == squares
