"""Run `overbear` from this folder, installing it first if need be. It takes the same arguments.

The two .cmd files call this, so that a GM has nothing to type. It needs only the standard library,
and an old Python must be able to parse it, to be told that it is too old.
"""

from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SOURCES = ("rules", "bridge", "foundry-module")
OLDEST_PYTHON = (3, 11)
ENVIRONMENT = ROOT / ".installed" / f"python{sys.version_info[0]}.{sys.version_info[1]}"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
MODULE_ZIP = ROOT / "overbear.zip"
COMMAND = '"Start Overbear"' if sys.platform == "win32" else "python3 scripts/launch.py"
"""The daemon's advice names this in place of `overbear`."""


def fingerprint() -> str:
    """Changes when a new release is unpacked here, or when Python is replaced."""
    digest = hashlib.sha256(ascii((sys.version, sys.base_prefix)).encode())
    files = (path for folder in SOURCES for path in sorted((ROOT / folder).rglob("*")))
    for path in (ROOT / "pyproject.toml", *files):
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(path.relative_to(ROOT).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()


def run(*command: str | Path) -> int:
    sys.stdout.flush()
    return subprocess.call(
        [str(part) for part in command], env={**os.environ, "OVERBEAR_COMMAND": COMMAND}
    )


def overbear(*arguments: str | Path) -> int:
    return run(PYTHON, "-P", "-m", "overbear_bridge", *arguments)


def install_daemon() -> bool:
    print("Installing Overbear in this folder. This needs the internet, and takes a few minutes.")
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    return (
        run(sys.executable, "-m", "venv", ENVIRONMENT) == 0
        and run(*pip, ROOT) == 0
        # A library may install well, and yet not load on this computer.
        and run(PYTHON, "-P", "-c", "import overbear_bridge.cli.serving") == 0
    )


def install_module() -> bool:
    """Where there is no Foundry to put it in, a zip is left for the GM to upload."""
    if overbear("install-module") == 0:
        return True
    print("\nThe module was not put into Foundry. If your Foundry is hosted, that is as expected.")
    overbear("install-module", "--zip", MODULE_ZIP)
    return False


def is_done(task: str, release: str) -> bool:
    note = ENVIRONMENT / f"{task}.txt"
    return note.is_file() and note.read_text() == release


def note_done(task: str, release: str) -> None:
    (ENVIRONMENT / f"{task}.txt").write_text(release)


def main(arguments: list[str]) -> int | str:
    """Returns an exit status, or what went wrong."""
    if sys.version_info < OLDEST_PYTHON:
        return (
            f"Overbear needs Python 3.11 or later, and this is {sys.version.split()[0]}."
            " Install the latest from https://www.python.org/downloads/ and try again."
        )
    release = fingerprint()
    if not (PYTHON.exists() and is_done("daemon", release)):
        if not install_daemon():
            return (
                "\nOverbear could not be installed; the reason is above. Check that you are online"
                " and that no other Overbear window is open, and try again."
            )
        note_done("daemon", release)

    arguments = arguments or ["serve"]
    if arguments[0] == "serve" and not is_done("module", release):
        if install_module():
            note_done("module", release)
        print()

    # Ctrl-C reaches the daemon too, and it is left to stop in its own time.
    signal.signal(signal.SIGINT, lambda *_: None)
    return overbear(*arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("Stopped. The next start takes up the installation again.")
