"""A new maneuver's odds are right, or there is an error: they are never wrong in silence."""

from fractions import Fraction as F
from itertools import count

import pytest

from overbear_rules.api import Inputs, Oddsmaker, ScriptedDice, resolve
from overbear_rules.combat.checks import dc, fortitude_save
from overbear_rules.combat.damage import deal_damage
from overbear_rules.engine.contests import Amount
from overbear_rules.engine.damage import HealthQuestion
from overbear_rules.engine.steps import Outcome, RulesFault
from overbear_rules.entries.maneuver import Maneuver
from overbear_rules.maneuvers.trip import trip_check
from overbear_rules.model.dice import Dice
from overbear_rules.model.situation import Act
from overbear_rules.model.words import words
from tests.rules.table import brawler, fighter, situation_of
from tests.support.rulebook import RULEBOOK

DUEL = situation_of({"ann": fighter(), "bob": brawler(1)})
TRIAL = Act("trial", "ann", "bob")


def odds_by(rulebook):
    return Oddsmaker(rulebook, DUEL, {}).odds(TRIAL)


def with_a_trial(perform, **fields):
    return RULEBOOK.plus(Maneuver("trial", perform, **fields))


def throw_and_stun(attempt):
    if not (yield from trip_check(attempt.actor, attempt.target)):
        return Outcome(None, False)
    return Outcome(None, not (yield from fortitude_save(attempt.target, dc(10))))


def test_a_borrowed_check_does_not_decide_the_maneuver_that_borrows_it():
    """The check is even, and a save at +4 against 10 fails on 1 to 5."""
    assert odds_by(with_a_trial(throw_and_stun)) == (F(1, 2) * F(5, 20), 0)


def test_a_maneuver_that_names_the_wrong_check_as_deciding_is_an_error():
    rulebook = with_a_trial(throw_and_stun, decided_by="check")
    with pytest.raises(RulesFault):
        resolve(rulebook, DUEL, TRIAL, Inputs(), ScriptedDice([20, 1, 20]))
    with pytest.raises(RulesFault):
        odds_by(rulebook)


@pytest.mark.parametrize("name", ["health", "hp", "now", "creature"])
def test_a_procedure_cannot_read_hit_points(name):
    def peek(attempt):
        yield from ()
        return Outcome(None, bool(getattr(attempt.target, name)))

    with pytest.raises(AttributeError):
        odds_by(with_a_trial(peek))


def test_a_question_about_hit_points_is_weighed_with_the_damage_before_it():
    """1d8+2 takes 30 hit points below 22 on a 7 or an 8."""

    def finish_off(attempt):
        attacker, victim = attempt.actor, attempt.target
        yield from deal_damage(attacker, victim, attacker.stats.attacks[0])
        weak = yield from HealthQuestion("weak", victim, lambda health: health.hp < 22)
        return Outcome(None, weak)

    assert odds_by(with_a_trial(finish_off)) == (F(2, 8), 0)


def test_the_error_is_found_however_many_rolls_lie_before_the_failure():
    def throw_and_ring(attempt):
        if not (yield from trip_check(attempt.actor, attempt.target)):
            return Outcome(None, False)
        rounds = yield from Amount("rounds", words("text", text=""), Dice((20,)))
        return Outcome(None, rounds != 13)

    with pytest.raises(RulesFault):
        odds_by(with_a_trial(throw_and_ring, decided_by="check"))


def test_a_procedure_that_goes_another_way_with_the_same_dice_is_an_error():
    runs = count()

    def fickle(attempt):
        yield from Amount(f"run-{next(runs)}", words("text", text=""), Dice((2,)))
        return Outcome(None, True)

    with pytest.raises(RulesFault, match="the same rolls led once to"):
        odds_by(with_a_trial(fickle))
