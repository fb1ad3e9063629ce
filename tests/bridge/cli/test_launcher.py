"""What a double click does: `scripts/launch.py`, with the programs that it starts written down."""

import importlib.util
import re
import runpy
import sys

import pytest

from tests.support.daemon_process import ROOT


class Computer:
    """An unpacked Overbear. Any command with a word of `failing` in it fails."""

    def __init__(self, folder, monkeypatch):
        self.folder, self.failing = folder, set()
        for name in ("scripts", "rules"):
            (folder / name).mkdir()
        for name in ("scripts/launch.py", "pyproject.toml"):
            (folder / name).write_bytes((ROOT / name).read_bytes())
        spec = importlib.util.spec_from_file_location("launch", folder / "scripts/launch.py")
        self.launch = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(self.launch)
        monkeypatch.setattr(self.launch, "run", self._run)
        monkeypatch.setattr(self.launch.signal, "signal", lambda *_: None)

    def _run(self, *command):
        known = ("venv", "pip", "-c", "--zip", "install-module", "serve", "demo")
        what = next(word for word in known if word in command)
        self.ran.append(what)
        if what == "venv":
            self.launch.PYTHON.parent.mkdir(parents=True, exist_ok=True)
            self.launch.PYTHON.touch()
        return int(what in self.failing)

    def start(self, *arguments):
        self.ran = []
        self.result = self.launch.main(list(arguments))
        return self.ran


@pytest.fixture
def computer(tmp_path, monkeypatch):
    return Computer(tmp_path, monkeypatch)


def test_it_installs_once_and_again_after_an_update(computer):
    everything = ["venv", "pip", "-c", "install-module", "serve"]
    assert computer.start() == everything
    assert computer.start() == ["serve"]
    (computer.folder / "rules" / "new.py").write_text("")
    assert computer.start() == everything


def test_the_demo_leaves_foundry_alone(computer):
    assert computer.start("demo") == ["venv", "pip", "-c", "demo"]
    assert computer.start() == ["install-module", "serve"]


@pytest.mark.parametrize("step", ["venv", "pip", "-c"])
def test_a_failed_installation_is_told_and_tried_again(computer, step):
    computer.failing = {step}
    assert computer.start()[-1] == step
    assert "could not be installed" in computer.result
    computer.failing = set()
    assert computer.start("demo") == ["venv", "pip", "-c", "demo"]


def test_without_foundry_it_leaves_a_zip_and_serves(computer):
    computer.failing = {"install-module"}
    assert computer.start() == ["venv", "pip", "-c", "install-module", "--zip", "serve"]


def test_the_daemons_advice_names_a_command_that_the_gm_has(tmp_path, capfd):
    launch = runpy.run_path(ROOT / "scripts/launch.py")
    launch["run"](sys.executable, "-m", "overbear_bridge", "install-module", tmp_path)
    advice = " ".join(capfd.readouterr().err.split())
    assert f"{launch['COMMAND']} install-module PATH" in advice


def test_an_old_python_is_told_so(computer, monkeypatch):
    monkeypatch.setattr(computer.launch, "OLDEST_PYTHON", (99, 0))
    assert computer.start() == []
    assert "python.org" in computer.result


@pytest.mark.parametrize("name", ["Start Overbear.cmd", "Try Overbear.cmd"])
def test_a_batch_file_is_as_cmd_needs_it(name):
    text = (ROOT / name).read_bytes().decode("ascii")
    assert text.count("\n") == text.count("\r\n")
    assert set(re.findall(r"goto (\w+)", text)) == set(re.findall(r"^:(\w+)", text, re.MULTILINE))
    for path in re.findall(r'"%~dp0(.+?)"', text):
        assert (ROOT / path.replace("\\", "/")).is_file()
