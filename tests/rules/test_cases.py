"""The examples, and the worked cases in tests/cases, whose titles show their arithmetic."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

from overbear_bridge.scenario import running
from overbear_bridge.scenario.loading import load
from overbear_bridge.scenario.results import results

ROOT = Path(__file__).parents[2]
CASES = [*sorted(ROOT.glob("tests/cases/*.json")), *sorted(ROOT.glob("examples/*.json"))]
COMPARED = {
    "prone", "grasped", "grappling", "pinned", "staggered", "disabled", "unconscious", "dying",
}  # fmt: skip


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_worked_case(path):
    case = json.loads(path.read_text(encoding="utf-8"))
    expect = case["expect"]
    if "odds" in expect:
        found = running.odds(load(path))
        for name, chances in expect["odds"].items():
            for condition, chance in chances.items():
                assert found[name].get(condition, 0) == Fraction(chance)
        return

    result = results(running.play(load(path)))
    assert [n for n, step in enumerate(result["steps"]) if step["refused"]] == expect["refused"]
    assert result["dice_used"] == len(case["dice"])
    for name, wanted in expect.get("creatures", {}).items():
        end = result["creatures"][name]
        shown = {"dead"} if "dead" in end["conditions"] else COMPARED & {*end["conditions"]}
        for key, value in wanted.items():
            assert (shown == set(value)) if key == "conditions" else (end[key] == value)
