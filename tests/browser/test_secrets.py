"""What a player's browser is told, and what it may ask for."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import at
from tests.browser.plays import TRIP_BACKFIRES, TRIP_WINS, trip_the_wolf

# Numbers that nothing else on the table has. The bite's bonus is 61 + 1 + 1.
AC, TOUCH_AC, HIT_POINTS, BASE_ATTACK, BITE = 87, 79, 973, 61, 63
SECRETS = {
    "name": "Greyfang",
    "ac": rf"\b({AC}|{AC - 4}|{TOUCH_AC})\b",
    "hit points": rf"\b({HIT_POINTS}|{HIT_POINTS - 9})\b",
    "attack bonus": rf"\b({BASE_ATTACK}|{BITE}|{BITE + 10})\b",
    "modifiers": r"mod\.legs|many legs",
    "odds": r"backfire\\*\": ",
}


def overbears_traffic(seat):
    """All that reached this tab from the socket, or was written to a message, flag or setting."""
    return seat.run(
        """const flagsIn = (value) => typeof value !== "object" || !value ? [] :
          Object.entries(value).flatMap(([key, inner]) =>
            key.includes("overbear") ? [inner] : flagsIn(inner));
        const ours = /"(socket|ChatMessage|Setting|Item|ActiveEffect)"/;
        return practice.received.flatMap((entry) =>
          ours.test(JSON.stringify(entry)) ? [entry] : flagsIn(entry));"""
    )


def without_noise(value):
    """Random ids and clocks could hold any number."""
    if isinstance(value, dict):
        noisy = ("_stats", "timestamp", "seconds_left")
        return {key: without_noise(inner) for key, inner in value.items() if key not in noisy}
    return list(map(without_noise, value)) if isinstance(value, list) else value


@pytest.mark.parametrize(
    ("setting", "told"), [("closed", set()), ("open", set(SECRETS) - {"hit points"})]
)
def test_no_secret_reaches_a_player_until_the_gm_opens_them(table, gm, fighter, setting, told):
    """Foundry itself sends the sheet. With secrets open, the same search must find them."""
    gm.set_rulings(secrets=setting)
    table.lay_out(at("fighter", 4, 5), at("wolf1", 4, 0, name="Greyfang", displayName=0))
    sheet = {
        "ac": {"normal": {"total": AC}, "touch": {"total": TOUCH_AC}, "flatFooted": {"total": AC}},
        "hp": {"value": HIT_POINTS, "max": HIT_POINTS},
        "bab": {"total": BASE_ATTACK},
    }
    gm.edit_sheet("wolf1", "attributes", sheet)
    table.begin_combat("wolf1", "fighter")
    fighter.expect_value("game.combat?.started", True)
    fighter.run("practice.received.length = 0")

    gm.drag("wolf1", [4, 4])
    fighter.answer("Fighter may strike", "Pass")
    table.load_dice({"attack$": 10, "damage$": 1})
    gm.attack("wolf1", "fighter")
    gm.answer("Does it try to trip", "No trip")
    table.expect_outcome("hits Fighter")

    table.next_turn()
    table.load_dice(TRIP_BACKFIRES | {"touch$": 20})
    fighter.act("fighter", "trip", "wolf1")
    expect(fighter.prompts).to_contain_text("Waiting for a reaction")
    gm.answer("try to trip it back?", "No counter-trip")
    table.expect_outcome("fails to trip")

    trip_the_wolf(
        table, fighter, "Attack", TRIP_WINS | {"touch$": 20, "attack$": 20, "confirm$": 2}
    )
    table.expect_attribute("wolf1", "hp.value", HIT_POINTS - 9)
    fighter.open_hud("fighter")
    fighter.offer("trip").click()
    expect(fighter.panels).to_contain_text("Not allowed")
    expect(gm.cards.first).to_contain_text(str(BITE + 10))

    traffic = json.dumps(without_noise(overbears_traffic(fighter)))
    found = {secret for secret, pattern in SECRETS.items() if re.search(pattern, traffic)}
    assert found == told
    assert table.daemon.code not in fighter.run("return JSON.stringify(practice.received)")


def test_a_player_can_invoke_no_gm_act(table, gm, fighter):
    trip_the_wolf(table, fighter)
    expect(fighter.card.get_by_role("button")).to_have_count(0)
    expect(fighter.page.locator("[data-tool]")).to_have_count(0)
    exchange = fighter.card.get_attribute("data-exchange")
    own, wolf, other_wolf = (f"Scene.clearing.Token.{id}" for id in ("fighter", "wolf1", "wolf2"))
    about_it = ["card", "undo", "land", "scenario", "extend", "stop-clock", "why", "review"]
    requests = [
        *({"kind": kind, "exchange": exchange} for kind in about_it),
        {"kind": "override", "exchange": exchange, "inputs": {"trip/touch": {"force": False}}},
        {"kind": "act", "verb": "provoke", "actor": own, "options": {"grant": wolf}},
        *({"kind": kind} for kind in ["why-last", "pause", "resume", "forget"]),
        {"kind": "form", "form": "rulings"},
        {"kind": "form", "form": "creature", "token": wolf},
        {"kind": "save", "form": "rulings", "values": {"secrets": "open"}},
        {"kind": "save", "form": "first-use", "values": {"grapple_rules": "srd"}},
        {"kind": "save", "form": "creature", "token": own, "values": {"legs": "8"}},
        {"kind": "hud", "token": wolf},
        {"kind": "odds", "token": wolf},
        {"kind": "act", "verb": "stand", "actor": wolf},
        {"kind": "act", "verb": "surprise", "actor": own},
        {"kind": "used", "token": wolf, "use": "cast", "item": "bite"},
    ]
    for request in requests:
        reply = fighter.ask(request)
        assert reply["refusal"]["key"] in ("denied.gm_only", "denied.not_yours"), request
        assert {part for part, value in reply.items() if value} == {"id", "refusal"}, request

    insisting = {"kind": "act", "verb": "trip", "actor": own, "target": other_wolf, "anyway": True}
    assert fighter.ask(insisting)["exchange"] is None
    table.settle()
    expect(gm.cards).to_have_count(1)
    table.expect_outcome("falls prone")
    table.expect_statuses("wolf1", "prone")


def test_a_player_cannot_answer_for_another(table, gm, fighter, monk):
    table.load_dice(TRIP_WINS)
    fighter.act("fighter", "trip", "wolf1")
    expect(fighter.prompts).to_contain_text("take the free attack?")
    expect(monk.prompts).to_have_count(0)

    reply = monk.run(
        """const { board } = await import("../scripts/link/board.js");
        const { ask } = await import("../scripts/link/requests.js");
        await api.acts(token("monk"));
        return ask(board.value.prompts[0].questions[0].groups[0].buttons[0].request);"""
    )
    assert reply["refusal"]["key"] == "denied.not_yours"
    expect(fighter.prompts).to_contain_text("take the free attack?")
