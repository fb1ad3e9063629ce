"""One roll, as its owner enters it and as the GM changes it."""

import pytest

from overbear_rules.api import Inputs, ScriptedDice, StepInput, Waiting
from overbear_rules.engine.damage_roll import roll_parts
from overbear_rules.engine.own_rolls import OwnRoll
from overbear_rules.engine.rolling import Roller
from overbear_rules.model.damage import DamagePart
from overbear_rules.model.dice import Dice
from overbear_rules.model.modifiers import AddedDice, Modifier, modifiers
from overbear_rules.model.words import Named, words

ANN, BOB, TEXT = Named("ann"), Named("bob"), words("text", text="Trial")
AIDED = (Modifier("aid", 2), Modifier("size", 4), Modifier("aid", 2))


def roller(*faces, own=None, gm=None, **inputs):
    said = Inputs(own or {}, {"key": gm} if gm else {}, **inputs)
    return Roller(said, ScriptedDice(faces))


def d20(roller, parts=()):
    return roller.roll("key", ANN, TEXT, (20,), parts)


@pytest.mark.parametrize(
    ("excess", "added", "is_doubtful"),
    [(9, 0, False), (10, 0, True), (-10, 0, True), (1, 1, True), (0, 0, False)],
)
def test_a_total_is_queried_if_it_is_10_off_or_holds_what_will_be_added(excess, added, is_doubtful):
    asked = OwnRoll(ANN, TEXT, (20,), TEXT, 5, modifiers(higher_ground=added), False, None)
    assert asked.is_doubtful(excess) == is_doubtful


def test_a_modifier_that_is_struck_by_its_label_is_restored_by_its_label():
    roll = d20(roller(10, gm=StepInput(strike=("aid",))), AIDED)
    assert [(id, struck) for id, _, struck in roll.named_parts] == [
        ("aid", True),
        ("size", False),
        ("aid", True),
    ]
    assert (roll.total, roll.overridden) == (14, True)


def test_added_dice_that_are_struck_are_not_shown():
    gm = StepInput(add_dice=(AddedDice("luck", Dice((4,))),), strike=("luck",))
    roll = d20(roller(10, 3, gm=gm), AIDED)
    assert (roll.total, roll.added) == (18, ())


def test_an_entered_total_follows_a_die_that_the_gm_changes():
    own = {"key": StepInput(faces=(8,), total=13)}
    assert d20(roller(own=own, gm=StepInput(faces=(10,)))).total == 15


def test_the_gms_reroll_replaces_the_first_roll_that_was_entered_and_not_that_after_a_tie():
    own = {"key": StepInput(faces=(8,)), "key/tie-1": StepInput(faces=(9,))}
    again = roller(3, own=own, gm=StepInput(rerolls=1))
    assert [d20(again).total, d20(again).total] == [3, 9]


def test_its_owner_is_asked_after_a_tie_although_the_gm_set_the_first_die():
    tied = roller(gm=StepInput(faces=(10,)), own_dice=("ann",))
    d20(tied)
    with pytest.raises(Waiting) as waiting:
        d20(tied)
    assert list(waiting.value.questions) == ["key/tie-1"]


def test_the_striker_is_asked_for_damage_that_has_no_formula():
    with pytest.raises(Waiting) as waiting:
        roll_parts("key", roller(), (DamagePart(None),), TEXT, ANN, BOB)
    (question,) = waiting.value.questions.values()
    assert (question.who.id, question.number) == ("ann", (0, 9999))
