"""`--house-rules` on each command, and the ways by which a house rule cannot be loaded."""

import asyncio
import json
import signal
import sys

import pytest

from overbear_bridge.errors import BadInput
from overbear_bridge.scenario.loading import scenario_from
from tests.bridge.cli.test_commands import overbear, saved
from tests.bridge.server.hosting import duel
from tests.house_rules.trial import EXAMPLES, FOLDERS, written
from tests.support import sheets
from tests.support.daemon_process import DaemonProcess, run
from tests.support.tab import Tab, act, request

SAND = EXAMPLES / "sand.json"
LOADED = "--house-rules", EXAMPLES


def test_resolve_plays_the_example():
    """5+3+1+2 just hits touch AC 11, and 9+4 just fails DC 14. The feat spares the AoO."""
    done = overbear("resolve", SAND, *LOADED)
    assert "rogue 11 = d20 [5] +3 base attack +1 Strength +2 Dirty Fighting" in done.stdout
    assert "rogue blinds guard for a round." in done.stdout
    assert "sand_in_the_eyes adds the maneuver “Throw sand”" in done.stderr


def test_odds_are_exact_and_json_stays_json(tmp_path):
    """The touch hits on 16 faces, and the save fails on 9."""
    chatty = written(tmp_path, "print('hello')\nENTRIES = [Ability('tough')]")
    done = overbear("odds", "--json", SAND, *LOADED, "--house-rules", chatty)
    assert json.loads(done.stdout)["creatures"]["guard"] == {"blinded": "9/25"}


def test_inspect_shows_that_a_feat_is_recognised(tmp_path):
    sheet = saved(tmp_path / "sheet.json", sheets.fighter("Longsword", "DIRTY fighting (sand)"))
    assert json.loads(overbear("inspect", "--json", sheet, *LOADED).stdout)["feats"] == [
        "Dirty Fighting"
    ]


@pytest.mark.parametrize("command", ["resolve", "odds"])
def test_a_fault_in_play_is_that_files_error(tmp_path, command):
    code = (EXAMPLES / "sand_in_the_eyes.py").read_text().replace("rounds=1", "rounds=0")
    (tmp_path / "sand.py").write_text(code)
    done = overbear(command, SAND, "--house-rules", tmp_path)
    assert done.exit_code == 2
    assert "the house rule 'sand' failed: sand.py, line 16: a condition lasts for 1" in done.stderr


def test_the_demo_says_what_it_has_loaded(tmp_path):
    flags = [flag for folder in FOLDERS for flag in ("--house-rules", folder)]
    with DaemonProcess(tmp_path, "--no-browser", *flags, command="demo") as demo:
        assert f"    from {EXAMPLES / 'sand_in_the_eyes.py'}\n" in demo.greeting
        assert "  low_sweep adds the feat “Low Sweep”.\n" in demo.greeting


def test_serve_does_not_start_with_a_faulty_one(tmp_path):
    path = written(tmp_path, "1 / 0")
    done = run("serve", "--port", 0, "--data-dir", tmp_path / "data", "--house-rules", path)
    assert (done.returncode, done.stdout, (tmp_path / "data").exists()) == (2, "", False)
    assert done.stderr == (
        f"The house rule 'mine' ({path}) is refused.\n"
        "  mine.py, line 2: ZeroDivisionError: division by zero\n"
    )


HANGS = """
def spin(attempt):
    print("spinning", flush=True)
    while True:
        pass
ENTRIES = (Maneuver("spin", spin), Wording({"maneuver.spin": "Spin"}))
"""
IMPATIENT = """
import runpy
from overbear_bridge.cli import serving
serving.STOPPING_SECONDS = 0.1
runpy.run_module("overbear_bridge", run_name="__main__")
"""


@pytest.mark.skipif(sys.platform == "win32", reason="there Ctrl-C goes to a whole console")
async def test_ctrl_c_stops_a_daemon_in_which_one_has_hung_a_table(tmp_path):
    flags, program = ("--house-rules", written(tmp_path, HANGS)), [sys.executable, "-c", IMPATIENT]
    with DaemonProcess(tmp_path, *flags, program=program) as daemon:
        gm = await Tab(duel()).join(daemon)
        await gm.send(request(act("fighter", "spin", "orc")))
        assert "spinning\n" in daemon.process.stdout
        daemon.process.send_signal(signal.SIGINT)
        assert await asyncio.to_thread(daemon.process.wait, 60) == 1
        assert "A table was still busy" in daemon.process.stdout.read()
        await gm.leave()


def test_a_scenario_neither_loads_one_nor_finds_the_one_beside_it():
    assert "unknown ruling 'sand_dc'" in overbear("resolve", SAND).stderr
    with pytest.raises(BadInput, match="unknown field 'house_rules'"):
        scenario_from(json.loads(SAND.read_text()) | {"house_rules": [str(EXAMPLES)]})


def test_a_scenario_is_told_a_rulings_range(tmp_path):
    file = saved(tmp_path / "s.json", json.loads(SAND.read_text()) | {"rulings": {"sand_dc": 31}})
    done = overbear("resolve", file, *LOADED)
    assert "sand_dc must be a whole number from 5 to 30" in done.stderr
