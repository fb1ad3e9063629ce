"""What runs behind a table: the browser, a server of the module's files, and the daemon."""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).parents[2]
MODULE = ROOT / "foundry-module"
PATIENCE_MS = 30_000
FLAGS = [
    "--disable-background-networking",
    # An emulated GPU, and the hidden pages of each window's address bar, cost more than the tests.
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PaintHolding,"
    "RenderDocument",
    # Fewer processes, so that a script is compiled once and less is spent on passing messages.
    "--process-per-site",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
]
BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]


def _chromium_path():
    """None leaves it to Playwright's own."""
    on_path = map(shutil.which, BROWSERS)
    return os.environ.get("OVERBEAR_CHROMIUM") or next(filter(None, on_path), None)


@contextmanager
def chromium(*more_flags):
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        flags = [*FLAGS, *more_flags]
        yield playwright.chromium.launch(executable_path=_chromium_path(), args=flags)


def with_a_process_for_each_tab(browser):
    """Another browser, in which one tab can be stopped while the others run."""
    flags = [flag for flag in FLAGS if flag != "--process-per-site"]
    return browser.browser_type.launch(executable_path=_chromium_path(), args=flags)


def new_profile(browser):
    """A browser profile of its own, and so a new world."""
    context = browser.new_context(viewport={"width": 1280, "height": 720}, reduced_motion="reduce")
    context.set_default_timeout(PATIENCE_MS)
    return context


class Files(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    extensions_map = {".js": "text/javascript", ".svg": "image/svg+xml"}

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()

    def log_message(self, *args):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):  # A closed tab just hangs up.
            super().handle_error(request, client_address)


@contextmanager
def serving(folder, files=Files):
    """Yield the address of the practice table in this folder, which outlasts any daemon."""
    with _Server(("127.0.0.1", 0), partial(files, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/practice/index.html"
        finally:
            server.shutdown()


class Daemon:
    """`overbear serve` with dice that can be loaded. It restarts on the same port and journal."""

    def __init__(self, folder, command=("tests.support.loaded_dice", "serve")):
        self.folder, self.command = folder, command
        self.port, self.process = 0, None
        self._log, self._dice = folder / "log", folder / "dice.json"
        self._log_read = 0
        self.load_dice({})

    def load_dice(self, load):
        """For the exchanges that start from now on: see `tests.support.loaded_dice`."""
        draft = self._dice.with_suffix(".new")
        draft.write_text(json.dumps(load))
        draft.replace(self._dice)

    def start(self):
        if self.process:
            return
        options = ["--port", str(self.port), "--data-dir", str(self.folder), "--json-logs"]
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-u", "-m", *self.command, *options],
                cwd=ROOT,
                env=os.environ | {"OVERBEAR_TEST_DICE": str(self._dice)},
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        self.greeting = ""
        for line in self.process.stdout:
            self.greeting += line
            address = re.search(r"ws://127\.0\.0\.1:(\d+)", self.greeting)
            code = re.search(r"(?:[A-Z0-9]{4}-){4}[A-Z0-9]{4}", self.greeting)
            if address and code:
                self.address, self.port, self.code = address[0], int(address[1]), code[0]
                return
        self.kill()
        raise RuntimeError(f"The daemon did not start:\n{self._log.read_text()}")

    @property
    def link(self):
        """The one that `overbear demo` prints."""
        return re.search(r"http://\S+", self.greeting)[0]

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.communicate()
            self.process = None

    def new_errors(self):
        """Errors logged since the last call, and whatever bypassed the log, such as a crash."""
        lines = self._log.read_text().splitlines()
        fresh, self._log_read = lines[self._log_read :], len(lines)
        return [
            line
            for line in fresh
            if not line.startswith("{") or re.search(r'"level": "(error|critical)"', line)
        ]
