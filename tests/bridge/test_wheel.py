"""The wheel, built by way of the sdist, works in an environment of its own."""

import json
import shutil
import sys
import tarfile
import zipfile

import pytest

from overbear_bridge.assets import VERSION, module_files
from tests.bridge.server.hosting import TRIP
from tests.support import sheets
from tests.support.daemon_process import ROOT, DaemonProcess, python_module, run
from tests.support.tab import Tab
from tests.support.web import fetch

pytestmark = pytest.mark.xdist_group("wheel")

TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}


def output_of(*arguments, **options):
    done = run(*arguments, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    output_of(
        "--no-isolation", "--outdir", folder, ROOT, program=python_module("build"), cwd=folder
    )
    return folder


@pytest.fixture(scope="module")
def installed(built, tmp_path_factory):
    """How to run its command. The folder's name is as awkward as a user's may be."""
    home = tmp_path_factory.mktemp("home") / "Zoë Smith"
    output_of("--without-pip", home / "venv", program=python_module("venv"))
    tools = home / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    pip = [*python_module("pip"), "--python", home / "venv"]
    output_of("install", "--no-compile", *built.glob("*.whl"), program=pip, cwd=home)
    return {"program": [tools / "overbear"], "cwd": home}


def test_the_wheel_holds_two_packages_and_nothing_stray(built):
    with zipfile.ZipFile(next(built.glob("*.whl"))) as wheel:
        tops = {name.partition("/")[0] for name in wheel.namelist()}
    assert tops == {"overbear_bridge", "overbear_rules", f"overbear-{VERSION}.dist-info"}
    with tarfile.open(next(built.glob("*.tar.gz"))) as sdist:
        assert not [name for name in sdist.getnames() if "node_modules" in name or ".venv" in name]


def test_the_demo_serves_every_file_with_its_type(installed, tmp_path):
    with DaemonProcess(tmp_path, "--no-browser", command="demo", **installed) as demo:
        assert f"{demo.origin}/practice/index.html#code=" in demo.greeting
        for name, path in module_files(with_practice_table=True).items():
            page = fetch(demo.origin, f"/{name}")
            assert page.status == 200, name
            assert page.headers["Content-Type"].partition(";")[0] == TYPES[path.suffix], name


async def test_it_serves_a_trip(installed, tmp_path, world):
    with DaemonProcess(tmp_path, **installed) as daemon:
        gm = await Tab(world).join(daemon)
        assert (await gm.ask(TRIP))["exchange"] in world.cards
        await gm.leave()


def test_it_resolves_a_scenario_in_the_modules_words(installed, tmp_path):
    scenario = shutil.copy(ROOT / "examples" / "trip-a-wolf.json", tmp_path)
    assert "prone" in output_of("resolve", scenario, **installed)


def test_it_knows_the_legs_of_a_wolf(installed, tmp_path):
    (tmp_path / "wolf.json").write_text(json.dumps(sheets.wolf()))
    assert '"legs": 4' in output_of("inspect", "--json", tmp_path / "wolf.json", **installed)


def test_it_plays_the_house_rules_of_an_installed_package(installed, tmp_path, monkeypatch):
    examples, wheel = ROOT / "examples" / "house-rules", tmp_path / "ours-1.0-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w") as package:
        package.write(examples / "sand_in_the_eyes.py", "our_sand.py")
        for name, text in {
            "METADATA": "Metadata-Version: 2.1\nName: ours\nVersion: 1.0\n",
            "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
            "entry_points.txt": "[overbear.house_rules]\nsand = our_sand\n",
            "RECORD": "",
        }.items():
            package.writestr(f"ours-1.0.dist-info/{name}", text)
    output_of("install", "--no-index", "-t", tmp_path / "ours", wheel, program=python_module("pip"))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "ours"))  # So the other tests do not meet it.
    done = run("resolve", examples / "sand.json", **installed)
    assert "from the installed package ours 1.0" in done.stderr
    assert "rogue blinds guard for a round." in done.stdout


def test_it_installs_the_module(installed, tmp_path):
    (tmp_path / "Data").mkdir()
    output_of("install-module", tmp_path, **installed)
    target = tmp_path / "Data" / "modules" / "overbear"
    assert json.loads((target / "module.json").read_bytes())["version"] + "\n" == output_of(
        "--version", **installed
    )
    assert [name for name in module_files() if not (target / name).exists()] == []
