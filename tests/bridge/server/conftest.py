import pytest
from structlog.testing import capture_logs

from tests.bridge.server.hosting import TRIP_WINS, Host, duel
from tests.support import loaded_dice


@pytest.fixture
def logs():
    with capture_logs() as entries:
        yield entries


@pytest.fixture
def dice(monkeypatch):
    load = dict(TRIP_WINS)
    loaded_dice.install(lambda: load, monkeypatch.setattr)
    return load


@pytest.fixture
async def host(tmp_path, logs, dice):
    """A daemon in this process. A test that expects it to log an error takes the entry out."""
    async with Host(tmp_path) as host:
        yield host
    assert [entry for entry in logs if entry["log_level"] == "error"] == []


@pytest.fixture
def world():
    return duel()


@pytest.fixture
async def gm(host, world):
    return await host.tab(world)
