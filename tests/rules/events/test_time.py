"""What the passing of time ends."""

import pytest

from overbear_rules.api import reports
from overbear_rules.model.creature import Mark, Until
from tests.rules.table import brawler, do, fighter, play, situation_of


def test_the_end_of_combat_ends_what_lasted_until_a_turn():
    ann = brawler(conditions=["flat-footed", "total defense", "prone"])
    assert play({"ann": ann}, {"do": "time", "combat_ends": True})["ann"].conditions == ["prone"]


def test_the_end_of_combat_gives_back_a_spent_aoo():
    provoke, ends = do("ann provoke"), {"do": "time", "combat_ends": True}
    punch = do("ann attack bob")
    end = play({"ann": brawler(), "bob": fighter(1)}, provoke, ends, punch, dice=[1, 9, 3, 1])
    assert end["ann"].hp == 25


@pytest.mark.parametrize(
    ("round", "conditions", "is_one"),
    [(1, ["surprised"], True), (1, [], False), (2, ["surprised"], False)],
)
def test_a_surprise_round_is_a_first_round_in_which_someone_is_surprised(round, conditions, is_one):
    creatures = situation_of({"ann": brawler(conditions=conditions)}).creatures
    assert reports.is_surprise_round(round, creatures) == is_one


@pytest.mark.parametrize(
    ("until", "now", "has_missed"),
    [(Until.COUNT, 12, True), (Until.COUNT, 6, False), (Until.TIME, 12, False)],
)
def test_a_late_timer_of_two_rounds_has_missed_its_count_only_after_both(until, now, has_missed):
    mark, since = Mark("blinded", until, "ann", due=12), [reports.time_passes(began="ann")]
    assert reports.has_missed_its_time(mark, since, now) == has_missed


def test_the_gm_fires_a_timer_and_the_clock_does_not():
    fired = reports.timer_fired("ann", Mark("blinded", Until.COUNT))
    assert (reports.fires_a_timer(fired), reports.fires_a_timer(reports.time_passes())) == (
        True,
        False,
    )
