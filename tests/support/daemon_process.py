"""The `overbear` command in a process of its own, on a port of its own choosing."""

import os
import re
import subprocess
import sys
import threading
from pathlib import Path

ROOT = Path(__file__).parents[2]
PATIENCE = 60


def python_module(name):
    return [sys.executable, "-m", name]


OVERBEAR = python_module("overbear_bridge")


def run(*arguments, program=OVERBEAR, cwd=ROOT):
    """For a command that ends by itself."""
    command = [*program, *map(str, arguments)]
    return subprocess.run(
        command, cwd=cwd, capture_output=True, encoding="utf-8", timeout=5 * PATIENCE,
        env=os.environ | {"PYTHONUTF8": "1"}, check=False,
    )  # fmt: skip


class DaemonProcess:
    """Once made, it is listening. Its standard error is added to `folder`/log."""

    def __init__(self, folder, *flags, command="serve", program=OVERBEAR, cwd=ROOT, **environment):
        self.data = folder / "data"
        self._log = folder / "log"
        folder.mkdir(parents=True, exist_ok=True)
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [*program, command, "--port", "0", "--data-dir", self.data, *flags],
                cwd=cwd,
                env=os.environ | {"PYTHONUTF8": "1"} | environment,
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
            )
        self.greeting = self._read_greeting()
        self.address = re.search(r"wss?://\S+", self.greeting)[0]
        self.code = re.search(r"\w{4}(-\w{4}){4}", self.greeting)[0]
        self.origin = self.address.replace("ws", "http", 1)

    def _read_greeting(self):
        watchdog = threading.Timer(PATIENCE, self.process.kill)
        watchdog.start()
        try:
            greeting = ""
            for line in self.process.stdout:
                greeting += line
                if re.search("The journal is in|#code=", line):
                    return greeting
        finally:
            watchdog.cancel()
        self.kill()
        raise AssertionError(f"The daemon did not start:\n{greeting}{self.log}")

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
