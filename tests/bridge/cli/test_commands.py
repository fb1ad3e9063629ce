"""`overbear resolve`, `odds` and `inspect`."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from overbear_bridge.cli import app
from overbear_bridge.scenario.loading import read_sheet_file, scenario_from
from tests.rules.table import do, fighter, file_of, go
from tests.support.sheet_builder import natural, sheet

ROOT = Path(__file__).parents[3]
EXAMPLE = ROOT / "examples" / "trip-a-wolf.json"
ACTORS = ROOT.parent / "shared" / "d35e" / "actors"


def overbear(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def saved(path, data):
    path.write_text(json.dumps(data), encoding="utf-8")
    return path


@pytest.fixture
def wolf(tmp_path):
    actor = sheet("Wolf", natural("Bite", "1d6"), kind="animal", strength=13, dexterity=15)
    return saved(tmp_path / "wolf.json", actor)


def test_the_transcript_shows_each_roll_with_its_modifiers():
    done = overbear("resolve", EXAMPLE)
    assert done.exit_code == 0
    assert "wolf 17 = d20 [11] +2 Dexterity +4 many legs" in done.stdout
    assert "guard fails, and drops the guisarme" in done.stdout


def test_odds_are_exact_and_ignore_the_dice(tmp_path):
    """Touch 16/20, and an even check: 2/5. Half of the lost checks are countered: 1/5."""
    duel = file_of(
        {"ann": fighter(weapon="flail"), "bob": fighter(1)}, do("ann trip bob"), dice=[1]
    )
    path = saved(tmp_path / "duel.json", duel)
    assert json.loads(overbear("odds", "--json", path).stdout) == {
        "creatures": {"ann": {"prone": "1/5"}, "bob": {"prone": "2/5"}}
    }
    assert "prone    40.0%   2/5" in overbear("odds", path).stdout


def test_a_long_fraction_is_left_out_and_a_slim_chance_is_not_shown_as_none(tmp_path):
    """Six blows of 1d8+2 take 100 hit points only if four or more are critical, each 3 in 50."""
    foes = {f"foe{n}": fighter(n + 1, 1, side="them") for n in range(6)}
    run = file_of({"ann": fighter(hp=100), **foes}, go("ann", *((x, 0) for x in range(1, 9))))
    rows = overbear("odds", saved(tmp_path / "run.json", run)).stdout.splitlines()
    assert ["dying", "<0.1%"] in [row.split() for row in rows]


@pytest.mark.parametrize("command", ["resolve", "odds"])
def test_a_bad_file_does_not_stop_the_good_ones(tmp_path, command):
    bad = saved(tmp_path / "bad.json", file_of({"ann": fighter(size="big")}))
    files = EXAMPLE, bad, tmp_path / "missing.json", tmp_path, EXAMPLE
    done = overbear(command, "--json", *files)
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert done.exit_code == 2
    assert ["error" in line for line in lines] == [False, True, True, True, False]
    assert lines[1]["error"].startswith(f"{bad}: creatures.ann.size: unknown size 'big'")

    done = overbear(command, *files)
    assert (done.exit_code, len(done.stderr.splitlines())) == (2, 3)
    assert "wolf" in done.stdout


def test_a_refused_step_is_no_error(tmp_path):
    path = saved(
        tmp_path / "far.json", file_of({"a": fighter(), "[b]": fighter(4)}, do("a trip [b]"))
    )
    done = overbear("resolve", "--json", path)
    assert done.exit_code == 0
    assert json.loads(done.stdout)["steps"][0]["refused"].startswith("[b] is 20 ft away")
    assert "[b] is 20 ft away" in overbear("resolve", path).stdout


def test_inspect_says_what_it_guessed_and_refuses_what_is_no_sheet(wolf):
    done = overbear("inspect", wolf, EXAMPLE)
    assert done.exit_code == 2
    assert "legs" in done.stdout
    assert done.stderr.startswith(str(EXAMPLE))


def as_a_creature(path):
    printed = json.loads(overbear("inspect", "--json", path).stdout)
    return scenario_from(file_of({"it": printed})).situation.creatures[0]


def test_what_inspect_prints_is_a_creature_for_a_scenario(wolf):
    assert as_a_creature(wolf).stats == read_sheet_file(wolf).stats


@pytest.mark.skipif(not ACTORS.exists(), reason="real D35E exports are not part of this repository")
def test_real_sheets_survive_being_printed():
    for path in sorted(ACTORS.glob("*.json")):
        creature, reading = as_a_creature(path), read_sheet_file(path)
        assert (creature.health, set(creature.items)) == (reading.health, set(reading.items)), path
        assert len(creature.stats.attacks) == len(reading.stats.attacks), path


def test_fields_beside_a_sheet_override_it(wolf):
    """Large, with Strength 18 and no base attack, it touches at +4 - 1 and reaches 10 ft."""
    written = {"sheet": "wolf.json", "at": [2, 2], "size": "large", "strength": 18}
    (creature,) = scenario_from(file_of({"it": written}), wolf.parent).situation.creatures
    stats = creature.stats
    assert (stats.legs, stats.dexterity, stats.strength, stats.reach) == (4, 15, 18, 10)
    assert sum(part.value for part in stats.unarmed.bonus) == 3
