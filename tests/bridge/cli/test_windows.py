"""What Windows does differently, imitated: the Store's redirection, and asyncio's event loops."""

import subprocess
import sys
from pathlib import Path

import pytest

from overbear_bridge import installing, redirection
from overbear_bridge.cli.serving import whereabouts
from overbear_bridge.errors import BadInput

PRIVATE = "Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0/LocalCache/Local"

# The default loop cannot be trusted, no loop takes signal handlers, and Ctrl-C only sets a flag:
# it does not interrupt a wait for sockets. Here it is pressed as the loop goes idle.
AS_ON_WINDOWS = """
import _thread, asyncio, selectors, signal, threading
from overbear_bridge.cli import main

def unsupported(*_):
    raise NotImplementedError

def select(self, timeout=None, select=selectors.DefaultSelector.select):
    if timeout != 0 and len(self.get_map()) > 1:
        selectors.DefaultSelector.select = select
        if timeout is None:
            raise SystemExit("The loop would sleep through Ctrl-C.")
        threading.Thread(target=_thread.interrupt_main).start()
    return select(self, timeout)

signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job inherits none.
asyncio.events.new_event_loop = unsupported
asyncio.SelectorEventLoop.add_signal_handler = unsupported
selectors.DefaultSelector.select = select
main()
"""


@pytest.fixture
def redirect(tmp_path, monkeypatch):
    """Call it to have the files that exist from now on in `tmp_path` count as redirected."""

    def start():
        earlier = set(tmp_path.rglob("*"))

        def realpath(path):
            is_new = path.is_file() and path not in earlier
            return str(tmp_path / PRIVATE / path.relative_to(tmp_path) if is_new else path)

        monkeypatch.setattr(redirection, "realpath", realpath)

    return start


def test_a_module_that_foundry_would_not_see_is_not_installed(tmp_path, redirect):
    target = installing.install(tmp_path)
    (target / "old.js").touch()
    redirect()
    with pytest.raises(BadInput, match=r"Microsoft Store.*Nothing was installed.*manifest"):
        installing.install(tmp_path)
    assert (list(tmp_path.iterdir()), (target / "old.js").exists()) == ([target], True)


def test_the_real_places_of_the_journal_and_the_code_are_told(tmp_path, redirect):
    (tmp_path / "journal.sqlite").touch()
    redirect()
    assert whereabouts(tmp_path) == f"The journal is in {tmp_path}"

    (tmp_path / "pairing-code").touch()
    journal, code, *advice = whereabouts(tmp_path).splitlines()
    assert journal == f"The journal is in {tmp_path}"
    assert code == f"The pairing code is in {tmp_path / PRIVATE}"
    assert "--data-dir" in advice[-1]

    fresh = tmp_path / "overbear"
    fresh.mkdir()
    (fresh / "journal.sqlite").touch()
    assert whereabouts(fresh).startswith(f"The journal is in {tmp_path / PRIVATE / 'overbear'}\n")


def test_an_ordinary_link_is_not_taken_for_a_redirection(monkeypatch):
    monkeypatch.setattr(redirection, "realpath", lambda _: "/games/Foundry/module.json")
    assert redirection.private_copy(Path("module.json")) is None


def test_the_daemon_shuns_the_default_loop_and_stops_on_ctrl_c(tmp_path):
    command = [sys.executable, "-c", AS_ON_WINDOWS, "serve", "--port", "0", "--data-dir", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    assert "is ready" in done.stdout
    assert done.stdout.endswith("Overbear has stopped.\n")
