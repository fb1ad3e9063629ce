"""The entries that a rulebook refuses, and what it tells of those that it has."""

import pytest

from overbear_rules.api import (
    is_pinned_by,
    mark_in_words,
    outlasts_holds,
    things_dropped,
    title_of,
    what_lasts,
    with_no_loose_pin,
)
from overbear_rules.entries.ability import Ability
from overbear_rules.model.changes import SetMark
from overbear_rules.model.conditions import Condition
from overbear_rules.model.creature import Mark, Until
from overbear_rules.model.particulars import NUMBER, Particular
from overbear_rules.model.situation import Act
from tests.rules.abilities.monsters.devourers import holding, mouther
from tests.rules.cards import in_words
from tests.rules.table import fighter, situation_of
from tests.support.rulebook import RULEBOOK

PIN = Mark("pin", Until.TURN_STARTS, other="bob")


def creature(**fields):
    return situation_of({"ann": fighter(**fields)}).creatures[0]


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        (Ability("mobility", "feat"), "the ability 'mobility' is in the rulebook twice"),
        (
            Ability("spit", "trait", particulars=(Particular("bite", "dc", NUMBER, "9"),)),
            "not a particular of 'spit'",
        ),
        (
            Ability("spit", "trait", particulars=(Particular("spit", "dc", NUMBER),)),
            "'spit.dc' has no usual value",
        ),
    ],
)
def test_an_entry_that_would_be_passed_over_in_silence_is_refused(entry, cause):
    with pytest.raises(ValueError, match=cause):
        RULEBOOK.plus(entry)


@pytest.mark.parametrize("id", ["rend", "snatch"])
def test_an_ability_that_is_taken_away_takes_its_numbers_and_no_others(id):
    own = {"rend": {"hits": 3}, "snatch": {"largest": "small"}, "impale": {"damage": "1"}}
    left = RULEBOOK.abilities[id].taken_from(creature(particulars=own).stats)
    assert (
        {*left.feats, *left.traits}
        == {key.split(".")[0] for key, _ in left.particulars}
        == own.keys() - {id}
    )


@pytest.mark.parametrize("feats", [[], ["stand still"]])
def test_a_standing_answer_that_needs_a_feat_is_offered_only_with_it(feats):
    answers = RULEBOOK.standing_answers_for(creature(feats=feats).stats)["aoo"]
    assert ("stand-still" in answers, "trip" in answers) == (bool(feats), True)


def test_the_answer_that_nobody_declines_is_yes():
    assert RULEBOOK.free_answers["counter_trip"] == "yes"


def test_a_verb_that_may_follow_a_path_needs_no_target():
    assert [RULEBOOK.verbs[verb].needs_target for verb in ("trample", "trip")] == [False, True]


@pytest.mark.parametrize(
    ("kind", "key"),
    [
        ("aoo", "review.spends_aoo"),
        ("pin", "review.timer_starts"),
        ("feinted", "review.timer_starts"),
        ("moved", None),
    ],
)
def test_a_mark_is_put_in_words_only_if_it_means_something_to_the_table(kind, key):
    said = mark_in_words(RULEBOOK, SetMark("ann", Mark(kind, Until.TURN_STARTS), True))
    assert (said and said.key) == key


def test_sleep_outlasts_a_hold_and_a_pin_does_not():
    marks = (Mark(kind, Until.TIME) for kind in ("asleep", "pin", "moved"))
    assert [outlasts_holds(RULEBOOK, mark) for mark in marks] == [True, False, False]


def test_a_pin_is_by_one_creature_and_does_not_come_back_without_its_hold():
    spent = Mark("aoo", Until.TURN_STARTS, other="cat")
    free = creature().but(marks=(spent,))
    pinned = free.but(marks=(spent, PIN), conditions=frozenset({Condition.PINNED}))
    assert [is_pinned_by(pinned, other) for other in ("bob", "cat")] == [True, False]
    assert with_no_loose_pin(RULEBOOK, free, pinned) == free


def test_an_act_has_the_title_of_the_maneuver_that_its_target_calls_for():
    trio = {"ann": mouther(), "bob": fighter(), "cat": fighter(1)}
    situation = situation_of(trio, state=holding("ann", "bob", "smothered"))
    titles = (title_of(RULEBOOK, situation, Act("attack", "ann", id)) for id in ("bob", "cat"))
    assert list(map(in_words, titles)) == ["Bite: ann → bob", "Attack: ann → cat"]


def test_two_marks_that_say_the_same_have_one_sign():
    feint = Mark("feinted", Until.TURN_ENDS, other="bob")
    assert len(what_lasts(RULEBOOK, creature().but(marks=(feint, feint)))) == 1


def test_a_dropped_item_is_on_the_map_only_if_its_square_is_known():
    lying = [
        {"name": "dagger", "place": "ground", "square": [1, 0]},
        {"name": "club", "place": "ground"},
    ]
    assert [item.name for item in things_dropped(creature(items=lying))] == ["dagger"]


def test_an_item_at_no_hit_points_shows_none_left():
    ann = fighter(items=[{"name": "dagger", "damage": 2, "hit_points": 2}])
    (wear,) = what_lasts(RULEBOOK, situation_of({"ann": ann}).creatures[0])
    assert "0 of 2 hp" in in_words(wear.text)
