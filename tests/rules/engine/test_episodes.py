"""Ways through a procedure are made one only where nothing that follows can tell them apart."""

from fractions import Fraction as F

import pytest

from overbear_rules.api import Oddsmaker, Patience
from overbear_rules.engine.contests import OneIn
from overbear_rules.engine.damage import CreatureDamage, HealthQuestion, ItemDamage
from overbear_rules.engine.steps import Episode, Outcome
from overbear_rules.model.changes import Wound
from overbear_rules.model.damage import DamagePart
from overbear_rules.model.dice import Dice
from overbear_rules.model.words import words
from tests.rules.engine.test_honest_odds import DUEL, TRIAL, odds_by, with_a_trial

TEXT, SERIES = words("text", text="Trial"), object()


def coin(fight=None):
    return (yield from OneIn("coin", TEXT, 2))


def episode(attempt, procedure, *terms, series=SERIES, gist=lambda _: None):
    return Episode("part", series, attempt.fight, procedure, terms, gist)


def chance_that(happens):
    def perform(attempt):
        return Outcome(None, bool((yield from happens(attempt))))

    odds = odds_by(with_a_trial(perform))
    return odds and odds.success


def test_a_roll_between_two_episodes_is_remembered():
    def heads_between(attempt):
        yield from episode(attempt, coin)
        heads = yield from coin()
        yield from episode(attempt, coin)
        return heads

    assert chance_that(heads_between) == F(1, 2)


def test_what_came_of_an_earlier_series_is_remembered():
    def heads_at_first(attempt):
        heads = yield from episode(attempt, coin, gist=bool)
        yield from episode(attempt, coin, series=object())
        return heads

    assert chance_that(heads_at_first) == F(1, 2)


def scratch(fight):
    yield from CreatureDamage("damage", TEXT, None, fight["bob"], (DamagePart(Dice((2,))),))


def graze(fight):
    if (yield from coin()):
        yield Wound("bob", hp=-3)


@pytest.mark.parametrize(("blows", "chance"), [([scratch] * 2, F(3, 4)), ([graze], F(1, 2))])
def test_the_wounds_of_each_episode_add_up(blows, chance):
    def has_lost_3(attempt):
        for blow in blows:
            yield from episode(attempt, blow)
        return (yield from HealthQuestion("hurt", attempt.target, lambda health: health.hp <= 27))

    assert chance_that(has_lost_3) == chance


def chip(fight, dice):
    """At Ann's longsword, which has 5 hit points."""
    damage = ItemDamage(
        "damage", TEXT, None, fight["ann"], (DamagePart(dice),), item_id="longsword"
    )
    yield from damage
    return damage.has_broken_it


def test_an_item_is_broken_by_its_last_hit_point():
    assert chance_that(lambda attempt: chip(attempt.fight, Dice((6,)))) == F(2, 6)


def one_or_two_or_just_one(fight):
    yield from chip(fight, Dice(flat=1) if (yield from coin()) else Dice((2,)))


@pytest.mark.parametrize(
    ("blow", "terms", "chance"),
    [(chip, [Dice(flat=1)], 1), (chip, [Dice((2,))], None), (one_or_two_or_just_one, [], None)],
)
def test_an_items_damage_can_be_read_only_while_it_is_certain(blow, terms, chance):
    def is_barely_chipped(attempt):
        yield from episode(attempt, blow, *terms)
        return attempt.actor.items[0].damage < 2

    assert chance_that(is_barely_chipped) == chance


def test_a_search_may_be_paused_after_each_way_through_an_episode():
    def tosses(attempt):
        yield from episode(attempt, coin)
        return Outcome(None, False)

    *pauses, _ = Oddsmaker(with_a_trial(tosses), DUEL, {}).search(TRIAL, Patience())
    assert len(pauses) >= 2
