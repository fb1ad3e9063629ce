import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.pages import Table
from tests.browser.servers import MODULE, Daemon, serving

PATIENCE_MS = 30_000
FLAGS = [
    "--disable-background-networking",
    # An emulated GPU, and the hidden pages of each window's address bar, cost more than the tests.
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PaintHolding",
]


def _chromium():
    """None leaves it to Playwright's own."""
    on_path = map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])
    return os.environ.get("OVERBEAR_CHROMIUM") or next(filter(None, on_path), None)


@pytest.fixture(scope="module")
def browser():
    """One for each file: while Playwright's event loop runs, no asyncio test can start."""
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=_chromium(), args=FLAGS)


@pytest.fixture
def context(browser):
    """A browser profile of its own, and so a new world."""
    size = {"width": 1280, "height": 720}
    with browser.new_context(viewport=size, reduced_motion="reduce") as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context


@pytest.fixture(scope="module")
def address():
    with serving(MODULE) as address:
        yield address


@pytest.fixture(scope="module")
def daemon(tmp_path_factory):
    daemon = Daemon(tmp_path_factory.mktemp("daemon"))
    yield daemon
    daemon.kill()


@pytest.fixture
def version():
    """Foundry's. `both_versions` runs a test in each."""
    return 14


@pytest.fixture
def table(context, address, daemon, version):
    """Fails the test if a page threw, or the daemon logged an error."""
    daemon.start()
    daemon.load_dice({})
    table = Table(context, address, daemon, version)
    yield table
    assert table.errors() == []


@pytest.fixture
def gm(table):
    return table.seat_gm()


@pytest.fixture
def fighter(table, gm):
    return table.seat_player("fighter")


@pytest.fixture
def monk(table, gm):
    return table.seat_player("monk")
