"""Swallowing, engulfing, attaching, snatching and crushing at the table, in and out of order."""

import json

import pytest

from overbear_bridge.scenario.loading import scenario_from
from overbear_bridge.scenario.running import play
from tests.support import sheets
from tests.support.sheet_builder import edited, feat, natural, sheet

THE_MONSTER_WINS = {"(check|hold):monster": 20, "(check|hold):|save$": 1, "attack$|touch$": 15}
LOW_DAMAGE = {"damage|constitution|distance": 1}
HUGE = {"size": "huge", "strength": 26, "base_attack": 9}
BITE = natural("Bite", "1d4")
MONSTERS = {
    "worm": sheet("Behir", BITE, kind="magicalBeast", **HUGE),
    "stirge": sheet("Stirge", kind="magicalBeast", size="tiny", base_attack=1),
    "spawn": sheet("Vampire Spawn", natural("Slam", "1d6"), kind="undead", base_attack=2),
    "rast": sheet("Rast", BITE, kind="outsider", base_attack=4),
    "cube": sheet("Gelatinous Cube", natural("Slam", "1d6"), kind="ooze", **HUGE),
    "dragon": sheet("Red Dragon", BITE, feat("Snatch"), kind="dragon", **HUGE),
}
NEXT = "the next turn"
SCRIPTS = {
    "worm": ["free-grab", NEXT, NEXT, "swallow", NEXT, "attack", NEXT],
    "stirge": ["free-grab", NEXT, "pin", NEXT],
    "spawn": ["grapple", NEXT, NEXT, "drain"],
    "cube": ["engulf", NEXT, "break", NEXT],
    "dragon": ["free-grab", NEXT, NEXT, "fling", NEXT, NEXT, "crush", NEXT, NEXT, "crush"],
}


def set_out(t, name, rules="srd"):
    """The fighter is Small, so that a Huge dragon can squeeze and crush him."""
    size = {"traits.size": "sm", "traits.actualSize": "sm"}
    t.add("fighter", edited(sheets.fighter("Kukri", dice="1d4"), size), (5, 5), "alice")
    hit_points = {"attributes.hp": {"value": 90, "max": 90, "temp": 0, "nonlethal": 0}}
    at = {"stirge": (5, 5), "spawn": (4, 5), "rast": (4, 5)}.get(name, (2, 4))
    t.add("monster", edited(MONSTERS[name], hit_points | {"attributes.conditions": {}}), at)
    t.connect().rule(grapple_rules=rules, monsters_ignore_size_limit="true")
    t.correct("fighter", aoo="pass", release="resist", reversal="pass")
    t.correct("monster", release="resist", keep_crushing="yes", reversal="pass")
    t.fight("monster", "fighter")
    t.dice = {"paralysis": 20} | THE_MONSTER_WINS | LOW_DAMAGE
    return t


def state(t):
    shown = {name: token | {"place": t.at(name)} for name, token in t.state().items()}
    return shown, {name: t.creature(name) for name in t.tokens}


def acts_of(t, name):
    """Each act of the monster's script, as its exchange and the state before it."""
    for verb in SCRIPTS[name]:
        if verb == NEXT:
            t.next_turn()
            continue
        actor, before = t.combat["turn"], state(t)
        target = None if verb == "break" else "fighter" if actor == "monster" else "monster"
        options = {"direction": "east"} if verb == "fling" else {}
        yield t.does(actor, verb, target, **options), before
        assert t.questions() == []


@pytest.mark.parametrize("rules", ["srd", "twilight"])
@pytest.mark.parametrize("name", SCRIPTS)
def test_each_act_can_be_undone_redone_overridden_and_restarted(bare, name, rules):
    t = set_out(bare, name, rules)
    for exchange, before in acts_of(t, name):
        after = state(t)
        assert after != before
        assert t.about(exchange, "undo")["refusal"] is None
        assert state(t) == before
        assert t.press(t.gm_card(exchange)["buttons"], "Redo")["refusal"] is None
        assert state(t.connect()) == after

        steps = t.about(exchange, "review")["review"]["steps"]
        for key in [step["key"] for step in steps if step["roll"]][:1]:
            t.about(exchange, "override", inputs={key: {"force": False, "rerolls": 1}})
            fresh = play(scenario_from(json.loads(t.about(exchange, "scenario")["clipboard"])))
            for one in fresh.creatures:
                live = t.creature(one.id)
                assert (live.health, live.holds, live.marks) == (one.health, one.holds, one.marks)
                assert (t.hp(one.id), t.at(one.id)) == (one.health.hp, one.position.at)
            t.about(exchange, "override", inputs={})
            assert state(t) == after


@pytest.fixture
def swallowed(bare):
    t = set_out(bare, "worm")
    t.does("monster", "free-grab", "fighter")
    t.next_turn(2)
    assert t.panels()["turn"]["buttons"][0]["label"] == "Swallow Fighter"
    t.press(t.panels()["turn"]["buttons"], "Swallow")
    assert (t.tokens["fighter"]["statuses"], t.tokens["monster"]["statuses"]) == (
        ["grappled", "swallowed"],
        [],
    )
    return t


def is_free(t):
    return not t.tokens["fighter"]["statuses"] and not t.creature("fighter").holds


def test_the_reminder_leads_with_the_ways_out(swallowed):
    swallowed.next_turn()
    panel = swallowed.panels("alice")["turn"]
    assert [line["text"] for line in panel["lines"]] == ["Swallowed by Monster"]
    assert [button["label"] for button in panel["buttons"][:2]] == [
        "Cut a way out of Monster",
        "Climb back to the mouth: Grapple check",
    ]
    assert swallowed.badges() == {"monster": "Monster has swallowed Fighter"}


def test_the_reminder_names_the_ruling_if_twilights_size_limit_stops_a_swallow(bare):
    t = set_out(bare, "worm", "twilight")
    t.rule(monsters_ignore_size_limit="false")
    t.does("monster", "free-grab", "fighter")
    t.next_turn(2)
    _, why = [line["text"] for line in t.panels()["turn"]["lines"]]
    assert why.startswith("Swallow: Monster and Fighter are more than one size apart. The ruling")


def test_a_rounds_damage_has_its_own_card_to_undo(swallowed):
    """2d8+8 and 8 acid."""
    hp = swallowed.hp("fighter")
    swallowed.next_turn(2)
    assert swallowed.hp("fighter") == hp - 10 - 8
    swallowed.about(list(swallowed.cards)[-1], "undo")
    assert (swallowed.hp("fighter"), is_free(swallowed)) == (hp, False)


def test_after_the_combat_the_gm_says_when_a_round_passes(swallowed):
    hp = swallowed.hp("fighter")
    swallowed.end_combat()
    swallowed.ask(swallowed.offers("monster")["next-round"]["request"])
    assert (swallowed.hp("fighter"), is_free(swallowed)) == (hp - 18, False)


def test_after_the_combat_the_gm_says_when_a_snatch_squeezes(bare):
    """Its only attack, the bite, deals 1d4+12."""
    t = set_out(bare, "dragon")
    assert "next-round" not in t.offers("monster")
    t.does("monster", "free-grab", "fighter")
    hp = t.hp("fighter")
    t.end_combat()
    t.ask(t.offers("monster")["next-round"]["request"])
    assert t.hp("fighter") == hp - 13


def test_no_round_need_pass_for_a_snatch_that_cannot_squeeze(bare):
    t = set_out(bare, "dragon", "twilight")
    t.rule(monsters_ignore_size_limit="false")
    t.does("monster", "free-grab", "fighter")
    t.end_combat()
    assert t.creature("monster").holds
    assert "next-round" not in t.offers("monster")


@pytest.mark.parametrize(
    ("name", "verb", "told"),
    [
        ("stirge", "free-grab", "takes 1 Constitution damage"),
        ("rast", "free-grab", "takes 1 Constitution damage"),
        ("cube", "engulf", "spends a round inside"),
    ],
)
def test_after_the_combat_every_hold_that_takes_a_toll_has_the_button(bare, name, verb, told):
    t = set_out(bare, name)
    t.does("monster", verb, "fighter")
    t.end_combat()
    for _ in range(2):
        exchange = t.ask(t.offers("monster")["next-round"]["request"])["exchange"]
        assert told in t.gm_card(exchange)["outcome"]


def test_outside_a_combat_a_crush_weighs_at_a_button_on_its_card(bare):
    """2d8+12."""
    t = set_out(bare, "dragon")
    t.end_combat()
    hp, exchange = t.hp("fighter"), t.does("monster", "crush", "fighter")
    t.press(t.gm_card(exchange)["buttons"], "Fighter: the dragon's next turn")
    assert t.hp("fighter") == hp - 14


@pytest.mark.parametrize("name", ["stirge", "rast"])
def test_the_reminder_does_not_refuse_a_drain_that_has_come_by_itself(bare, name):
    t = set_out(bare, name)
    t.does("monster", "free-grab", "fighter")
    t.next_turn(2)
    assert len(t.panels()["turn"]["lines"]) == 1
    assert "drain" not in t.offers("monster")


@pytest.mark.parametrize("hp", [5, -20])
def test_the_reminder_does_not_refuse_to_swallow_the_swallowed(swallowed, hp):
    swallowed.set_hp("fighter", hp)
    swallowed.next_turn(2)
    lines = swallowed.panels()["turn"]["lines"]
    assert [line["text"] for line in lines] == ["Has swallowed Fighter"]


def test_a_dragged_cube_engulfs_and_undo_frees_its_victim(bare):
    t = set_out(bare, "cube")
    hp, exchange = t.hp("fighter"), t.move("monster", (4, 4))
    t.answer("Engulf")
    assert (t.at("monster"), t.tokens["fighter"]["statuses"]) == ((4, 4), ["grappled", "swallowed"])
    assert t.hp("fighter") == hp - 1
    t.about(exchange, "undo")
    assert (is_free(t), t.at("fighter"), t.hp("fighter")) == (True, (5, 5), hp)


def test_its_victim_goes_with_a_swallower_that_is_dragged(swallowed):
    x, y = swallowed.at("fighter")
    swallowed.next_turn(2)
    swallowed.move("monster", (2, 8))
    assert (swallowed.at("fighter"), swallowed.questions()) == ((x, y + 4), [])


@pytest.mark.parametrize(("answer", "freed"), [("Put", False), ("End", True)])
def test_the_gm_is_asked_about_a_victim_that_is_dragged_out(swallowed, answer, freed):
    swallowed.move("fighter", (9, 5))
    swallowed.answer(answer)
    assert (is_free(swallowed), swallowed.at("fighter") == (9, 5)) == (freed, freed)


def test_a_swallower_that_is_killed_by_hand_gives_its_victim_up(swallowed):
    swallowed.set_hp("monster", -20)
    assert (is_free(swallowed), swallowed.at("fighter")) == (True, (5, 5))
    assert list(swallowed.cards.values())[-1]["outcome"] == "Fighter comes out of Monster."


def test_a_swallower_that_is_deleted_gives_its_victim_up(swallowed):
    cards = len(swallowed.cards)
    swallowed.delete("monster")
    assert (is_free(swallowed), len(swallowed.cards)) == (True, cards + 1)


def test_a_victim_that_is_killed_by_hand_stays_inside_until_it_is_deleted(swallowed):
    swallowed.set_hp("fighter", -20)
    assert not is_free(swallowed)
    swallowed.delete("fighter")
    assert swallowed.creature("monster").holds == ()


@pytest.mark.parametrize("icon", ["grappled", "swallowed"])
def test_taking_either_icon_off_frees_it(swallowed, icon):
    swallowed.tokens["fighter"]["statuses"].remove(icon)
    swallowed.edited("fighter")
    assert (is_free(swallowed), swallowed.creature("monster").holds) == (True, ())


def test_a_stirges_victim_walks_on_and_is_reminded_to_pull_it_off(bare):
    t = set_out(bare, "stirge", "twilight")
    t.does("monster", "free-grab", "fighter")
    t.next_turn()
    assert [b["label"] for b in t.panels("alice")["turn"]["buttons"]] == ["Pull off Monster"]
    assert t.badges() == {"fighter": "Monster is attached to Fighter"}
    t.move("fighter", (9, 5))
    assert (t.at("monster"), t.questions(), t.tokens["fighter"]["statuses"]) == ((9, 5), [], [])


def test_a_drag_carries_off_one_that_is_held_with_one_limb_and_provokes_as_usual(bare):
    bare.add("guard", sheets.fighter("Longsword"), (1, 4), "bob")
    t = set_out(bare, "dragon")
    t.does("monster", "free-grab", "fighter", one_limb=True)
    t.next_turn(2)
    t.move("monster", (12, 4))
    assert [question["text"] for question in t.questions()] == ["Guard may strike."]
    t.answer("Pass")
    assert (t.at("monster"), t.at("fighter"), t.questions()) == ((12, 4), (12, 5), [])
    assert t.tokens["fighter"]["statuses"] == ["grappled"]


def test_the_reminder_leads_with_a_fling_which_asks_the_way(bare):
    t = set_out(bare, "dragon")
    t.does("monster", "free-grab", "fighter")
    t.next_turn(2)
    (x, y), buttons = t.at("fighter"), t.panels()["turn"]["buttons"]
    assert [button["label"] for button in buttons[:2]] == ["Drop Fighter", "Fling Fighter"]
    t.press(buttons, "Fling")
    t.answer("East")
    assert (t.at("fighter"), t.conditions("fighter")) == ((x + 2, y), {"prone"})
