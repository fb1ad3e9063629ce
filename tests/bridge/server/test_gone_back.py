"""Writes that were never confirmed do not land on a restored backup without the GM's word.

The fighter's blow does 12 damage to the orc, which has 20 hit points.
"""

from copy import deepcopy

import pytest
from msgspec import convert

from overbear_bridge.protocol.views import Phrase
from overbear_bridge.wording.language import spoken
from tests.bridge.server.hosting import TRIP, UNARMED_TRIP
from tests.support.tab import Tab, act, answers_to

ATTACK = act("fighter", "attack", "orc")
UNHURT, HURT = 20, 20 - 12


class LookingTab(Tab):
    """As the module does, it looks in the chat for the card that the lease names."""

    async def hear(self, message):
        if message["type"] == "lease":
            self.card = message["card"]
        await super().hear(message)

    async def send_snapshot(self):
        *parts, last = self.world.snapshot()
        for part in parts:
            await self.send(part)
        is_gone = self.card is not None and self.card not in self.world.cards
        await self.send(last | {"card_is_gone": is_gone})


def question(tab):
    panels = [each["panel"] for each in tab.board["panels"] if "held-back" in each["topic"]]
    return panels[0] if panels else None


def listed(tab):
    return [spoken(convert(line["text"], Phrase)) for line in question(tab)["lines"][1:]]


def apply(tab):
    return question(tab)["buttons"][0]["request"]


def discard(tab):
    return question(tab)["buttons"][1]["request"]


async def leave_unconfirmed(gm, *asks):
    """Foundry stops before it has made what these bring. Returns the last one's exchange."""
    gm.confirms = False
    replies = [await gm.ask(ask) for ask in asks]
    assert [reply["refusal"] for reply in replies] == [None] * len(asks)
    await gm.leave()
    return replies[-1]["exchange"]


async def a_minute_passes(gm):
    gm.world.time += 60
    await gm.tell(gm.world.sync(world_time=gm.world.time))


async def turns_pass(gm, count):
    gm.world.turn_by(count)
    await gm.tell(gm.world.sync(combats=gm.world.combats()))


async def a_fight_begins(gm, *order):
    gm.world.begin_combat(*order)
    await turns_pass(gm, 0)


@pytest.fixture
def backup(world):
    return deepcopy(world)


@pytest.fixture
async def asked(host, gm, backup):
    """A GM's tab on the backup, with the fighter's blow held back."""
    await a_minute_passes(gm)
    blow = await leave_unconfirmed(gm, ATTACK)
    back = await host.tab(backup)
    back.blow, back.unconfirmed = blow, gm.batches
    return back


async def test_the_gm_is_shown_the_writes_and_nothing_lands(asked, backup):
    assert listed(asked) == ["Orc: 12 damage"]
    assert (backup.hp("orc"), backup.cards, asked.batches) == (UNHURT, {}, [])


@pytest.mark.parametrize("turns", [1, 9], ids=["a turn", "rounds"])
async def test_a_tracker_that_is_behind_has_gone_back(host, gm, world, turns):
    await a_fight_begins(gm, "orc", "fighter")
    await turns_pass(gm, 2)
    backup = deepcopy(world)
    await turns_pass(gm, turns)
    await leave_unconfirmed(gm, ATTACK)
    assert listed(await host.tab(backup)) == ["Orc: 12 damage"]
    assert backup.hp("orc") == UNHURT


async def test_a_world_that_lacks_the_combat_has_gone_back(host, gm, backup):
    await a_fight_begins(gm, "fighter", "orc")
    await leave_unconfirmed(gm, TRIP)
    assert listed(await host.tab(backup)) == ["Orc: prone"]
    assert backup.conditions("orc") == set()


async def test_a_chat_that_lacks_the_last_card_has_gone_back(host, gm, backup):
    await gm.ask(TRIP)
    await leave_unconfirmed(gm, ATTACK)
    assert listed(await LookingTab(backup).join(host)) == ["Orc: 12 damage"]
    assert backup.hp("orc") == UNHURT


async def test_a_world_that_has_only_gone_on_gets_its_writes(host, gm, world):
    await gm.ask(TRIP)
    world.time = 600
    await a_minute_passes(gm)
    world.time = 0  # The GM winds the clock back, and the daemon sees it.
    await a_minute_passes(gm)
    await a_fight_begins(gm, "fighter", "orc")
    await leave_unconfirmed(gm, ATTACK)
    world.turn_by(3)
    assert question(await LookingTab(world).join(host)) is None
    assert world.hp("orc") == HURT


async def test_with_nothing_unconfirmed_nobody_is_asked(host, gm, backup):
    await a_minute_passes(gm)
    await gm.ask(ATTACK)
    await gm.leave()
    assert question(await host.tab(backup)) is None


async def test_nothing_is_sent_until_the_snapshot_is_whole(host, gm, world):
    await leave_unconfirmed(gm, ATTACK)
    back = await host.tab(world, sends_snapshots=False)
    *parts, last = world.snapshot()
    for part in parts:
        await back.tell(part)
    assert back.batches == []
    await back.tell(last)
    assert back.batches == gm.batches


async def test_applied_writes_keep_their_ids_and_can_be_undone(asked, backup):
    await asked.ask(apply(asked))
    assert (backup.hp("orc"), list(backup.cards), question(asked)) == (HURT, [asked.blow], None)
    assert asked.batches[0]["writes"] == asked.unconfirmed[0]["writes"]
    await asked.ask({"kind": "undo", "exchange": asked.blow})
    assert backup.hp("orc") == UNHURT


async def test_discarded_writes_never_land_and_an_undo_heals_nothing(host, asked, backup):
    await asked.ask(discard(asked))
    await host.restart()
    backup.attributes("orc")["hp"]["value"] = 5
    back = await host.tab(backup)
    assert (back.batches, question(back)) == ([], None)
    reply = await back.ask({"kind": "undo", "exchange": asked.blow})
    assert (reply["refusal"]["key"], backup.hp("orc")) == ("denied.lost", 5)


async def test_play_goes_on_from_the_restored_sheets(host, asked, backup):
    await asked.ask(ATTACK)
    assert (backup.hp("orc"), backup.conditions("orc")) == (HURT, set())
    assert host.daemon.rooms["campaign"].table.world.mirror.creature("orc").health.hp == HURT
    assert listed(asked) == ["Orc: 12 damage"]


async def test_the_question_outlasts_a_reload_and_a_restart(host, asked, backup):
    await asked.leave()
    assert question(await host.tab(backup)) == question(asked)
    await host.restart()
    back = await host.tab(backup)
    assert (question(back), backup.hp("orc")) == (question(asked), UNHURT)
    await back.ask(apply(back))
    assert backup.hp("orc") == HURT


async def test_only_a_gm_answers_and_only_the_first(host, asked, backup):
    second = await host.tab(backup, user="assistant")
    yes, no = apply(asked), discard(second)
    assert (await asked.ask(yes, player="alice"))["refusal"]["key"] == "denied.gm_only"
    await second.ask(no)
    assert (await asked.ask(yes))["refusal"]["key"] == "denied.answered"
    assert (backup.hp("orc"), question(asked), question(second)) == (UNHURT, None, None)


async def test_a_write_that_had_landed_is_not_made_twice(host, gm, world):
    await a_minute_passes(gm)
    blow = await leave_unconfirmed(gm, ATTACK)
    world.apply(gm.batches[0])
    world.time = 0
    back = await host.tab(world)
    await back.ask(apply(back))
    assert world.hp("orc") == HURT
    await back.ask({"kind": "undo", "exchange": blow})
    assert world.hp("orc") == UNHURT


async def test_a_prompt_of_the_later_world_is_ended(host, gm, backup):
    await a_minute_passes(gm)
    await leave_unconfirmed(gm, ATTACK, UNARMED_TRIP)
    assert gm.questions != []
    assert (await host.tab(backup)).questions == []
    assert backup.conditions("orc") == set()


@pytest.mark.parametrize("rules", ["twilight", "srd"])
async def test_a_grapple_is_held_back_whole_and_applied_whole(host, gm, world, backup, rules):
    await gm.ask({"kind": "save", "form": "rulings", "values": {"grapple_rules": rules}})
    await a_minute_passes(gm)
    gm.confirms = False
    assert (await gm.ask(act("fighter", "grapple", "orc")))["refusal"] is None
    while gm.questions:
        await gm.ask(answers_to(gm.questions[0])["pass"])
    await gm.leave()
    for batch in gm.batches:
        world.apply(batch)
    assert world.tokens["orc"]["statuses"] == [{"twilight": "grasped", "srd": "grappled"}[rules]]

    restored = backup.state()
    back = await host.tab(backup)
    assert "Fighter holds Orc, where the two then stood" in listed(back)
    assert (backup.state(), back.board["badges"], back.questions) == (restored, [], [])
    await back.ask(apply(back))
    assert (backup.state(), back.questions) == (world.state(), [])
    assert back.board["badges"] == gm.board["badges"]


async def test_a_pin_is_cleared_up_though_the_writes_that_ended_it_are_held_back(
    host, gm, world, dice
):
    await gm.ask(act("fighter", "grapple", "orc"))
    while gm.questions:
        await gm.ask(answers_to(gm.questions[0])["pass"])
    await gm.ask(act("fighter", "pin"))
    backup = deepcopy(world)
    assert backup.conditions("orc") == {"pinned"}
    await a_minute_passes(gm)
    dice |= {"orc": 20, "": 1}
    await leave_unconfirmed(gm, act("orc", "break"))

    assert question(await host.tab(backup))

    assert [token["statuses"] for token in backup.tokens.values()] == [[]] * len(backup.tokens)
    assert backup.conditions("orc") == set()
    assert backup.tokens["fighter"]["x"] % 100 == 0
