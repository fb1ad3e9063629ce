"""A table that has updated only the module, or only the daemon, is told so and can still read."""

import json

from overbear_bridge.assets import VERSION
from overbear_bridge.wording.first_release import FIRST_RELEASE, released_keys
from overbear_bridge.wording.language import wording

RULINGS = {"kind": "form", "form": "rulings"}


def keys_in(sent):
    found = set()
    json.loads(json.dumps(sent), object_hook=lambda each: found.add(each.get("key")))
    return found & wording().keys()


def test_the_version_has_moved_on_since_that_is_how_a_module_knows_to_ask_for_an_update():
    assert VERSION != FIRST_RELEASE


def test_no_released_phrase_is_dropped_since_stored_cards_and_older_daemons_use_them():
    assert released_keys() - wording().keys() == set()


async def test_the_first_module_gets_later_phrases_as_text_and_the_rest_as_keys(host, world):
    tab = await host.tab(world, version=FIRST_RELEASE)
    form = await tab.ask(RULINGS)
    assert keys_in([form, tab.board, tab.notices]) <= released_keys()
    assert "setting.grapple_rules.name" in keys_in(form)
    assert '{"key": "text", "values": {"text": "Free attacks and counters"}}' in json.dumps(form)


async def test_a_later_module_gets_them_as_keys(host, world):
    tab = await host.tab(world, version=VERSION)
    assert "setting.free_attacks.name" in keys_in(await tab.ask(RULINGS))
