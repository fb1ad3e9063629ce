"""A change that comes late is left as time would have left it."""

import itertools
from dataclasses import replace
from random import Random

import pytest

from overbear_rules.api import Inputs, ScriptedDice, as_time_has_left, reports, resolve
from overbear_rules.model.changes import SetMark
from overbear_rules.model.creature import Mark, Until
from overbear_rules.model.situation import Situation
from tests.rules.skirmish import opening
from tests.support.rulebook import RULEBOOK

ORC = replace(opening(Random("0 twilight False"), "twilight").creatures[0], id="orc")
TIMES = [
    reports.time_passes(ended="elf", began="orc"),
    reports.time_passes(ended="orc", began="elf"),
    reports.time_passes(new_round=True),
    reports.time_passes(combat_ends=True),
    reports.time_passes(begins_afresh=True, rounds_back=2),
]


def marks_after(mark, times):
    orc = replace(ORC, marks=(mark,))
    for time in times:
        (orc,) = resolve(RULEBOOK, Situation((orc,)), time, Inputs(), ScriptedDice([])).creatures
    return list(orc.marks)


@pytest.mark.parametrize("until", [u for u in Until if u not in (Until.COUNT, Until.TIME)])
def test_it_agrees_with_a_mark_that_was_there_all_along(until):
    mark = Mark("aoo", until, "orc", due=6)
    for times in itertools.product(TIMES, repeat=3):
        late = as_time_has_left(RULEBOOK, [SetMark("orc", mark, True)], times)
        assert [change.mark for change in late] == marks_after(mark, times)


def test_what_lasts_for_rounds_keeps_its_rounds_when_the_clock_goes_back():
    (mark,) = marks_after(Mark("blinded", Until.COUNT, "elf", due=36), TIMES[-1:])
    assert mark.due == 36 - 2 * 6
