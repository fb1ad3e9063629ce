import pytest

from tests.browser.lean import LEAN_FLAGS, lean_copy
from tests.browser.pages import Table
from tests.browser.profiles import SharedProfile
from tests.browser.servers import MODULE, Daemon, chromium, new_profile, serving


def pytest_configure(config):
    config.addinivalue_line("markers", "own_profile: the test sets routes or a clock")


@pytest.fixture(scope="package")
def browser(pytestconfig):
    """It ends with this folder: while Playwright's event loop runs, no asyncio test can start."""
    with chromium(*LEAN_FLAGS if pytestconfig.option.lean else ()) as browser:
        yield browser


@pytest.fixture(scope="package")
def plain_address():
    """Of the module's files as they are shipped."""
    with serving(MODULE) as address:
        yield address


@pytest.fixture(scope="package")
def address(pytestconfig, tmp_path_factory, plain_address):
    if pytestconfig.option.lean:
        with serving(lean_copy(MODULE, tmp_path_factory.mktemp("lean"))) as address:
            yield address
    else:
        yield plain_address


@pytest.fixture(scope="package")
def daemon(tmp_path_factory):
    daemon = Daemon(tmp_path_factory.mktemp("daemon"))
    yield daemon
    daemon.kill()


@pytest.fixture(scope="package")
def shared_profile(browser, address):
    return SharedProfile(browser, address)


@pytest.fixture
def context(request, browser, shared_profile):
    """A profile with no open page and nothing in its storage."""
    if request.node.get_closest_marker("own_profile"):
        with new_profile(browser) as context:
            yield context
    else:
        failures = request.session.testsfailed
        yield shared_profile
        shared_profile.clear(keep_tabs=request.session.testsfailed == failures)


@pytest.fixture
def version():
    """Foundry's. `both_versions` runs a test in each."""
    return 14


@pytest.fixture
def grid():
    """The scene's. A test may give it as a parameter: see `GRIDS` in the table's options.js."""
    return "squares"


@pytest.fixture
def table(request, context, address, plain_address, daemon, version, grid):
    """Fails the test if a page threw, or the daemon logged an error."""
    daemon.start()
    daemon.load_dice({})
    may_route = request.node.get_closest_marker("own_profile")
    table = Table(context, plain_address if may_route else address, daemon, version, grid)
    yield table
    assert table.close() == []


@pytest.fixture
def demo(context, tmp_path):
    """The table that `overbear demo` serves, with no tab open yet. Mark the test `own_profile`."""
    daemon = Daemon(tmp_path, ("overbear_bridge", "demo", "--no-browser"))
    daemon.start()
    try:
        yield Table(context, None, daemon, None)
    finally:
        daemon.kill()


@pytest.fixture
def gm(table):
    return table.seat_gm()


@pytest.fixture
def fighter(table, gm):
    return table.seat_player("fighter")


@pytest.fixture
def monk(table, gm):
    return table.seat_player("monk")
