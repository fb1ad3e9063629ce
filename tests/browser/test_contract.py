"""The practice table's small D35E keeps the contract that the real one is tested against."""

import pytest

from tests.browser.d35e_contract import D35EContract, SystemSeat
from tests.browser.servers import new_profile

IDLE = "await (await import('./server/connection.js')).connection.idle();"
LAY_OUT = """
const { CREATURES } = await import("./encounter/creatures.js");
await practice.load({
  actors: CREATURES.filter(({ _id }) => ["wolf", "ogre"].includes(_id)),
  tokens: [{ id: "wolf", at: [4, 5] }, { id: "ogre", at: [5, 5], actorLink: true, disposition: 1 }],
});"""

pytestmark = pytest.mark.xdist_group("no daemon")


@pytest.fixture(scope="module")
def seat(browser, address):
    with new_profile(browser) as context:
        page = context.new_page()
        page.goto(f"{address}?empty")
        page.evaluate("practice.ready")
        yield SystemSeat(page, IDLE)


@pytest.fixture
def d35e(seat):
    seat.run(LAY_OUT + IDLE)
    yield seat
    assert seat.run("return practice.errors.splice(0)") == []


class TestSmallD35E(D35EContract):
    pass
