"""The texts that people type for a creature's numbers, and those that they are shown."""

from dataclasses import replace

import pytest

from overbear_rules.model import particulars
from overbear_rules.model.dice import Dice
from overbear_rules.model.modifiers import Modifier, ids_of
from overbear_rules.model.particulars import ATTACKS, NUMBER, SIZE, YES_OR_NO, Particular, optional
from overbear_rules.model.words import Figure
from tests.rules.table import armed, fighter, situation_of


def attack(**fields):
    return (
        situation_of({"ann": fighter(attack=armed("longsword", **fields))})
        .creatures[0]
        .stats.attacks[0]
    )


@pytest.mark.parametrize(
    ("kind", "text", "cause"),
    [
        (NUMBER, "1d4", "not a whole number"),
        (SIZE, "big", "not a size"),
        (YES_OR_NO, "maybe", "not one of: yes, no"),
        (NUMBER, "1" + "+1" * 50, "1 to 100 characters"),
    ],
)
def test_a_number_that_cannot_be_read_is_refused_with_its_cause(kind, text, cause):
    with pytest.raises(ValueError, match=cause):
        Particular("trial", "field", kind).checked(text)


def test_the_longest_text_is_taken():
    longest = "+1" * 50
    assert Particular("trial", "field", NUMBER).checked(longest) == longest
    assert Dice.parse(longest) == Dice(flat=50)
    with pytest.raises(ValueError, match="at most 100 characters"):
        Dice.parse("1" + longest)


@pytest.mark.parametrize(
    ("text", "dice"), [("d1", (1,)), ("100d100", (100,) * 100), ("99d6+d4", (6,) * 99 + (4,))]
)
def test_the_most_and_the_fewest_dice_and_faces(text, dice):
    assert Dice.parse(text).dice == dice


def test_what_may_be_left_out_is_written_and_listed_as_none():
    assert [optional(NUMBER).write(value) for value in (None, 3)] == ["none", "3"]
    assert [ATTACKS.write(attacks) for attacks in ([], [attack()])] == ["none", "longsword"]
    assert optional(YES_OR_NO).choices == (particulars.NONE, "yes", "no")


def test_an_attacks_figures_have_all_of_its_damage():
    assert attack().figures == "+6 (1d8+2)"
    assert attack(extra_damage="1d4", energy={"fire": "1d6"}).figures == "+6 (1d8+2, 1d4, 1d6 fire)"


def test_a_critical_that_its_sheet_has_wrong_is_set_beside_the_right_one():
    wrong = attack(threat=20, critical_on_sheet="20/x3")
    assert wrong.correction == ("+6 (1d8+2) 20/x2", "+6 (1d8+2) 20/x3")
    assert replace(wrong, on_sheet="+5 (1d8)").correction[1] == "+5 (1d8) 20/x3"


def test_modifiers_that_share_a_label_or_were_typed_are_numbered():
    parts = Modifier("aid", 2), Modifier("aid", 2), Modifier("size", 4), Modifier("mud", -2, True)
    assert ids_of(parts) == ["aid#1", "aid#2", "size", "mud#1"]


@pytest.mark.parametrize("look", [bool, lambda figure: figure == 3])
def test_a_figure_cannot_be_looked_at(look):
    with pytest.raises(TypeError, match="for showing"):
        look(Figure(3))
