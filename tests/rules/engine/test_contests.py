"""Each kind of roll: its odds against every way that its dice can fall, and what its card shows."""

from collections import Counter
from fractions import Fraction as F

import pytest

from overbear_rules.api import Inputs, NoOdds, ScriptedDice
from overbear_rules.engine.attack_roll import AttackRoll, Critical
from overbear_rules.engine.contests import Amount, Chance, Check, Difficulty, OneIn
from overbear_rules.engine.damage_roll import roll_parts, ways_to_harm
from overbear_rules.engine.opposed import Contender, Opposed
from overbear_rules.engine.rolling import Roller
from overbear_rules.engine.steps import RulesFault
from overbear_rules.model.damage import BonusDice, DamagePart, Harm
from overbear_rules.model.dice import Dice
from overbear_rules.model.modifiers import modifiers
from overbear_rules.model.words import Named, words
from tests.rules.cards import in_words

ANN, BOB, CAT, TEXT = Named("ann"), Named("bob"), Named("cat"), words("text", text="Trial")


class NeedsADie(Exception):
    pass


def every_way(play, faces=()):
    """The chance of each result, found by trying each face of each die that is asked for."""
    left = list(faces)

    def dice(key, index, sides, rerolls):
        if not left:
            raise NeedsADie(sides)
        return left.pop(0)

    try:
        return Counter({play(Roller(Inputs(), dice)): F(1)})
    except NeedsADie as needed:
        (sides,) = needed.args
    ways = (every_way(play, (*faces, face)) for face in range(1, sides + 1))
    return Counter({result: chance / sides for result, chance in sum(ways, Counter()).items()})


def played(contest, *faces):
    return contest.play("key", Roller(Inputs(), ScriptedDice(faces)))


def needs(number):
    return Difficulty(TEXT, modifiers(dc=number))


def side(who, bonus, certain=None):
    return Contender(who, modifiers(strength=bonus), certain)


def sword(**fields):
    return AttackRoll("key", TEXT, ANN, modifiers(other=5), needs(15), **fields)


DECIDING = [
    Check("key", TEXT, ANN, modifiers(other=2), needs(15)),
    Chance("key", TEXT, 20),
    OneIn("key", TEXT, 3),
    Opposed("key", TEXT, side(ANN, 3), (side(BOB, 1),), "total"),
    Opposed("key", TEXT, side(ANN, 3), (side(BOB, 1),), "fives"),
]


@pytest.mark.parametrize("contest", [*DECIDING, Amount("key", TEXT, Dice((4, 4), 3))])
def test_its_odds_are_those_of_its_dice(contest):
    assert contest.chances() == every_way(lambda roller: contest.play("key", roller)[0])


def test_a_blow_strays_one_time_in_four_and_then_meets_the_other_ac():
    """At +5 it hits AC 15 on 11 faces, and AC 20 on 6."""
    chances = sword(stray=(needs(20), None)).chances()
    hits = {swing.strayed: chance for swing, chance in chances.items() if swing.hit}
    assert hits == {False: F(3, 4) * F(11, 20), True: F(1, 4) * F(6, 20)}


@pytest.mark.parametrize("contest", [*DECIDING, sword()])
def test_the_gm_may_force_a_roll_that_decides_something(contest):
    _, (entry,) = played(contest, 2, 3)
    assert entry.rolls[0].decides


@pytest.mark.parametrize(("face", "verdict"), [(10, "Critical hit"), (9, "Not confirmed")])
def test_the_card_shows_the_roll_to_confirm(face, verdict):
    _, entries = played(sword(threat=19), 19, face)
    assert [in_words(entry.verdict) for entry in entries] == ["Hit", verdict]


@pytest.mark.parametrize(
    ("ac", "threat", "faces", "is_narrow"),
    [
        (25, None, [20], False),
        (15, 19, [19, 10], True),
        (15, 19, [19, 11], False),
        (25, 20, [20, 20], False),
    ],
)
def test_a_natural_20_is_never_a_narrow_hit(ac, threat, faces, is_narrow):
    roll = AttackRoll("key", TEXT, ANN, modifiers(other=5), needs(ac), threat)
    assert played(roll, *faces)[0].narrow == is_narrow


def test_there_are_no_odds_for_what_turns_on_whether_a_hit_was_critical():
    with pytest.raises(NoOdds):
        bool(Critical(F(1, 20)))


@pytest.mark.parametrize(("own", "other"), [(True, True), (False, False)])
def test_where_both_are_sure_to_win_or_to_lose_the_one_that_starts_does_not_win(own, other):
    check = Opposed("key", TEXT, side(ANN, 0, own), (side(BOB, 0, other),))
    assert not played(check, 20, 1)[0]


def test_a_foe_that_is_sure_to_lose_does_so_whatever_it_rolls():
    assert played(Opposed("key", TEXT, side(ANN, 0), (side(BOB, 0, False),)), 1, 20)[0]


@pytest.mark.parametrize(
    ("faces", "verdict"), [((10, 12), "ann wins the tie"), ((10, 11), "ann wins")]
)
def test_the_card_says_when_the_higher_modifier_has_settled_a_tie(faces, verdict):
    _, (entry,) = played(Opposed("key", TEXT, side(ANN, 3), (side(BOB, 1),)), *faces)
    assert in_words(entry.verdict) == verdict


def test_a_check_against_several_has_no_margin():
    with pytest.raises(RulesFault):
        Opposed("key", TEXT, side(ANN, 0), (side(BOB, 0), side(CAT, 0)), "fives")


FEEBLE = Dice((2,), -2)


def test_only_the_blow_itself_deals_at_least_1():
    parts = (
        DamagePart(FEEBLE, bonus_dice=(BonusDice("bane", FEEBLE),)),
        DamagePart(FEEBLE, "fire", ("fire",)),
    )
    rolled = every_way(lambda roller: roll_parts("key", roller, parts, TEXT, ANN, BOB)[0])
    assert list(rolled) == list(ways_to_harm(parts)) == [Harm(1)]


@pytest.mark.parametrize(
    ("types", "label"), [(("fire",), "Defenses"), (("slashing",), "Reduced by")]
)
def test_resistance_is_not_called_damage_reduction(types, label):
    part, roller = (
        DamagePart(Dice(flat=9), types=types, reduction=5),
        Roller(Inputs(), ScriptedDice([])),
    )
    assert in_words(roll_parts("key", roller, (part,), TEXT, ANN, BOB)[1][-1].label) == label
