"""What the other browser tests rely on: a shared profile is clean, and a click is one click."""

from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.pages import Table
from tests.browser.servers import MODULE


def test_nothing_passes_from_one_table_to_the_next(context, address, daemon):
    daemon.start()
    table = Table(context, address, daemon, 14)
    gm = table.seat_gm()
    gm.run("window.left = localStorage.left = 'behind'")
    gm.edit_sheet("wolf1", "attributes.hp.value", 1)
    assert table.close() == []
    context.clear(keep_tabs=True)

    following = Table(context, address, daemon, 14)
    next_gm = following.seat_gm()
    assert next_gm.page is gm.page
    assert next_gm.run("return [window.left, localStorage.left]") == [None, None]
    following.expect_attribute("wolf1", "hp.value", 13)
    assert following.close() == []


def test_opening_a_hud_again_at_once_is_not_a_double_click(gm):
    gm.run("Object.defineProperty(Event.prototype, 'timeStamp', { value: 0 })")
    gm.open_hud("fighter")
    gm.open_hud("fighter")
    expect(gm.page.locator(".token.targeted")).to_have_count(0)


def test_an_import_gives_the_objects_that_the_page_is_using(gm):
    """With `--lean` it could give a second copy of a file that has been joined to others."""
    assert gm.run(
        """const { connection } = await import("./server/connection.js");
        return connection.received === practice.received;"""
    )


@pytest.mark.own_profile
def test_a_profile_of_its_own_gets_the_files_as_they_are_shipped(table):
    for name in ("scripts/overbear.js", "practice/main.js", "practice/styles/base.css"):
        served = table.context.request.get(urljoin(table.address, f"/{name}"))
        assert served.body() == (MODULE / name).read_bytes()
