"""Spells and traps at the table: from a sheet or a dialog to a card, through rounds, and back."""

import json
from itertools import product
from math import sqrt
from random import Random

import pytest

from overbear_bridge.scenario.loading import scenario_from
from overbear_bridge.scenario.running import play
from tests.support import sheets
from tests.support.previewing import GRIDS, covers, pixels
from tests.support.sheet_builder import ability, edited, item, sheet
from tests.support.sitting import in_words

SPELLS = ("Evard's Black Tentacles", "Telekinesis", "Forceful Hand", "Crushing Hand", "Fireball")
CHECK = "black-tentacles/effect:fighter/check:effect"


def wizard(*more, level=9):
    """Intelligence 20, and Charisma 8 for a second book at caster level 5."""
    books = {
        "primary": {"cl": {"total": level}, "ability": "int"},
        "secondary": {"cl": {"total": 5}, "ability": "cha"},
    }
    spells = (item("spell", name, spellbook="primary") for name in SPELLS)
    fields = {"attributes.spells.spellbooks": books, "attributes.conditions": {}}
    fields |= {"attributes.hp": {"value": 30, "max": 30, "temp": 0, "nonlethal": 0}}
    fields |= {"abilities.int": ability(20), "abilities.cha": ability(8)}
    return edited(sheet("Wizard", *spells, *more), fields)


@pytest.fixture
def t(bare):
    """The swordsman has 40 hit points, and is 100 feet from Alice's wizard."""
    bare.add("wizard", wizard(), (0, 5), owner="alice")
    bare.add("fighter", sheets.fighter("Longsword"), (20, 5))
    bare.dice = {"check:effect$": 18, "check:": 2, "touch$": 15, "damage$": 2}
    return bare


def is_held(t, name="fighter"):
    assert bool(t.creature(name).grips) == ("grappled" in t.tokens[name]["statuses"])
    return bool(t.creature(name).grips)


def tentacles(t):
    t.connect().fight("wizard", "fighter")
    return t.does("wizard", "black-tentacles", "fighter", by="alice")


def test_a_sheet_gives_its_spells_and_their_numbers(t):
    t.add(
        "sorcerer",
        wizard(item("spell", "Grasping Hand", spellbook="secondary", clOffset=1)),
        (0, 0),
    )
    numbers = dict(t.connect().creature("sorcerer").stats.particulars)
    assert (numbers["telekinesis.caster level"], numbers["telekinesis.key modifier"]) == ("9", "5")
    assert (numbers["grasping hand.caster level"], numbers["grasping hand.key modifier"]) == (
        "6",
        "-1",
    )
    assert not t.creature("wizard").stats.has("grasping hand")


@pytest.mark.parametrize(
    "unclear", [wizard(level=0), wizard(item("spell", "Black Tentacles", spellbook="secondary"))]
)
def test_the_gm_is_asked_for_a_caster_level_that_the_sheet_leaves_open(t, unclear):
    t.add("wizard", unclear, (0, 5), owner="alice")
    tentacles(t)
    assert "At what caster level" in json.dumps(t.prompts())


def test_tentacles_hold_crush_from_afar_and_outlive_a_restart(t):
    tentacles(t)
    assert is_held(t)
    assert "held by Black Tentacles" in json.dumps(t.badges())
    t.next_turn()
    assert "Escape" in json.dumps(t.panels())
    t.connect().next_turn()
    assert t.hp("fighter") == 40 - (2 + 4)


def test_several_targets_are_caught_by_one_button(t):
    t.add("orc", sheets.orc(), (26, 5))
    t.connect().fight("wizard", "fighter", "orc")
    offers = t.hud("wizard", "fighter", "orc", by="alice")["offers"]
    t.ask(next(offer for offer in offers if offer["id"] == "black-tentacles")["request"], "alice")
    assert (is_held(t), is_held(t, "orc")) == (True, True)


def test_a_token_that_is_dragged_in_is_put_back_at_the_edge(t):
    t.add("orc", sheets.orc(), (26, 5))
    t.connect().fight("wizard", "orc", "fighter")
    t.does("wizard", "black-tentacles", "fighter")
    t.next_turn()
    t.move("orc", (22, 5))
    assert (t.at("orc"), is_held(t, "orc")) == ((23, 5), True)


@pytest.mark.parametrize(
    "ending",
    [
        lambda t, cast: t.about(cast, "undo"),
        lambda t, cast: t.about(cast, "override", inputs={CHECK: {"force": False}}),
        lambda t, _: t.delete("wizard"),
        lambda t, _: t.does("fighter", "end-effect"),
        lambda t, _: t.set_hp("fighter", -3),
        lambda t, _: (t.tokens["fighter"]["statuses"].remove("grappled"), t.edited("fighter")),
        lambda t, _: (t.end_combat(), t.pass_time(60)),
    ],
)
def test_each_way_in_which_a_hold_ends_takes_its_status_off(t, ending):
    ending(t, tentacles(t))
    assert not is_held(t)
    assert t.badges() == {}


def test_a_hand_pushes_in_a_later_round_as_far_as_a_distant_wall(t):
    """18 + 14 beats 2 + the swordsman's Strength by 25 to 29, which is six squares."""
    t.wall((30, 0), (30, 10))
    t.connect().fight("wizard", "fighter")
    t.does("wizard", "forceful-hand", "fighter")
    assert t.at("fighter") == (26, 5)
    t.next_turn(2)
    assert t.at("fighter") == (29, 5)


def test_a_later_push_waits_for_its_aoo_and_is_undone_alone(t):
    t.add("ally", sheets.fighter("Longsword"), (28, 4), owner="alice")
    t.connect().fight("wizard", "fighter", "ally")
    t.does("wizard", "forceful-hand", "fighter")
    t.next_turn(3)
    t.answer("Pass", "alice")
    assert t.at("fighter") == (32, 5)
    t.about(list(t.cards)[-1], "undo")
    assert t.at("fighter") == (26, 5)
    assert [effect.name for effect in t.creature("wizard").keeps_up] == ["Forceful Hand"]


@pytest.mark.parametrize(("x", "is_named"), [(22, True), (27, False)])
def test_the_card_names_a_wall_in_the_area(t, x, is_named):
    t.wall((x, 0), (x, 10))
    assert ("Walls in the area" in json.dumps(t.gm_card(tentacles(t)))) == is_named


def test_a_victim_that_joins_the_combat_leaves_the_caster_as_it_was(t):
    t.add("orc", sheets.orc(), (30, 5))
    t.connect().fight("wizard", "orc")
    t.does("wizard", "black-tentacles", "fighter")
    t.combat["combatants"].append({"token": "fighter", "initiative": 1})
    t.send(t.sync(combats=t.combats()))
    flat_footed = [name for name in t.tokens if "flat-footed" in t.creature(name).conditions]
    assert flat_footed == ["fighter"]


def test_a_later_round_is_copied_as_a_scenario(t):
    t.connect().fight("wizard", "fighter")
    t.does("wizard", "crushing-hand", "fighter")
    t.next_turn()
    t.dice = {"check:effect$": 1, "check:": 20}
    escape = t.does("fighter", "break")
    fresh = play(scenario_from(json.loads(t.about(escape, "scenario")["clipboard"])))
    assert [len(one.grips) for one in fresh.creatures if one.id == "fighter"] == [1]
    assert t.hp("fighter") == 40 - (2 + 2 + 12)


def test_casting_from_the_sheet_offers_the_spell(t):
    t.connect().fight("wizard", "fighter")
    used = {"kind": "used", "token": "wizard", "use": "cast", "item": "x"}
    t.ask(used | {"name": "Telekinesis", "level": 5, "targets": ["fighter"]}, "alice")
    (panel,) = t.panels("alice").values()
    t.press(panel["buttons"], "Telekinesis on Fighter", "alice")
    assert "prone" in t.conditions("fighter")


def test_out_of_combat_each_card_runs_its_own_spell(t):
    t.connect().does("wizard", "black-tentacles", "fighter")
    hand = t.does("wizard", "crushing-hand", "fighter")
    t.press(t.gm_card(hand)["buttons"], "End the effect now")
    assert [effect.name for effect in t.creature("fighter").grips] == ["Black Tentacles"]


def test_the_gm_springs_a_trap_from_a_dialog_and_the_players_are_not_told_its_bonus(t):
    assert len(t.connect().hud("wizard", by="alice")["tools"]) == 1
    request = t.ask(t.hud("wizard")["tools"][-1]["request"])["form"]["request"]
    values = {"kind": "trip", "name": "the wire", "bonus": "+37", "damage": "1d4", "rounds": ""}
    assert t.ask(request | {"values": values}, "alice")["refusal"]
    assert "whole number" in json.dumps(in_words(t.ask(request | {"values": {"bonus": "x"}})))
    exchange = t.ask(request | {"values": values})["exchange"]
    assert (t.hp("wizard"), "prone" in t.conditions("wizard")) == (28, True)
    assert '"total": 55' in json.dumps(t.gm_card(exchange))
    assert '"total": 55' not in json.dumps(t.for_players)


def test_the_tentacles_are_drawn_while_they_last_and_do_not_give_their_caster_away(t):
    exchange = tentacles(t)
    t.tokens["wizard"]["hidden"] = True
    t.edited("wizard")
    (area,) = t.connect().board("bob")["areas"]
    assert area["name"] == "Black Tentacles"
    assert "wizard" not in json.dumps(area)
    middles = [(x * 100 + 50, y * 100 + 50) for x in range(10, 30) for y in range(-5, 15)]
    assert sum(covers([area["outline"]], middle) for middle in middles) == 44
    t.about(exchange, "undo")
    assert t.board()["areas"] == []


@pytest.mark.parametrize("grid", ["squares", "hexes", "gridless"])
def test_the_tentacles_seize_just_those_who_stand_where_they_are_drawn(t, grid):
    t.grid, rng = GRIDS[grid], Random(grid)
    t.tokens["fighter"] |= pixels(t, rng, 20, 5)
    for n, place in enumerate(product(range(15, 27), range(0, 12, 2))):
        t.add(f"orc{n}", sheets.orc(), place, **pixels(t, rng, *place))
    tentacles(t)
    (area,) = t.board()["areas"]
    down = 100 / sqrt(3) if grid == "hexes" else 50
    middles = {id: (token["x"] + 50, token["y"] + down) for id, token in t.tokens.items()}
    inside = {id for id, middle in middles.items() if covers([area["outline"]], middle)}
    assert {id for id in t.tokens if is_held(t, id)} == inside > {"fighter"}


@pytest.fixture
def orc_at_the_edge(t):
    """The area ends with column 23."""
    t.add("orc", sheets.orc(), (24, 5))
    t.connect().does("wizard", "black-tentacles", "fighter")
    return t


def test_a_step_in_that_becomes_a_move_is_gone_for_once(orc_at_the_edge):
    t = orc_at_the_edge
    t.fight("orc", "wizard", past_the_first_round=False)
    t.dice = {"check:effect$": 1, "check:": 20}
    t.move("orc", (23, 5))
    t.dice = {"check:effect$": 20, "check:": 1}
    t.move("orc", (21, 3))
    assert (t.at("orc"), is_held(t, "orc")) == ((21, 3), False)


@pytest.mark.parametrize("in_combat", [False, True])
def test_whoever_is_dragged_in_without_a_turn_is_seized_too(orc_at_the_edge, in_combat):
    t = orc_at_the_edge
    if in_combat:
        t.fight("wizard", "orc", past_the_first_round=False)
    move = t.move("orc", (22, 5))
    assert (t.at("orc"), is_held(t, "orc")) == ((23, 5), True)
    assert "provoked" not in json.dumps(t.panels())
    t.about(move, "undo")
    assert not is_held(t, "orc")


@pytest.mark.parametrize("how", [{"method": "undo"}, {"free": True}])
def test_a_token_that_is_only_put_right_is_let_be(orc_at_the_edge, how):
    t = orc_at_the_edge
    t.move("orc", (22, 5), **how)
    assert (t.at("orc"), is_held(t, "orc")) == ((22, 5), False)


@pytest.mark.parametrize("elevation", [20, -30])
def test_the_tentacles_rise_from_what_their_target_stands_on(t, elevation):
    t.add("orc", sheets.orc(), (21, 5))
    t.tokens["fighter"]["elevation"] = elevation
    t.connect().fight("wizard", "fighter")
    t.does("wizard", "black-tentacles", "fighter", area="centered")
    t.connect().next_turn(2)
    assert (t.hp("fighter"), is_held(t, "orc")) == (40 - 6, False)


def test_the_caster_chooses_beside_its_buttons_how_the_area_lies(t):
    t.add("orc", sheets.orc(), (27, 5))
    toggles = t.connect().hud("wizard", "fighter", by="alice")["toggles"]
    assert "area" in [toggle["name"] for toggle in toggles]
    assert "area" not in [toggle["name"] for toggle in t.hud("orc", "fighter")["toggles"]]
    offer = t.offers("wizard", "fighter", by="alice", area="east")["black-tentacles"]
    t.ask(offer["request"], "alice")
    assert (is_held(t), is_held(t, "orc")) == (True, True)


def test_the_gm_alone_is_told_whom_the_tentacles_pass_over(t):
    t.add("orc", sheets.orc(), (21, 5))
    t.tokens["orc"]["hidden"] = True
    assert "a creature that is hidden" in t.gm_card(tentacles(t))["uncounted"]
    assert "that is hidden" not in json.dumps(t.for_players)


def test_the_gm_is_told_that_the_fallen_are_not_crushed(t):
    tentacles(t)
    t.set_hp("fighter", -3)
    t.next_turn(2)
    assert "Fighter is down in the area" in t.gm_card(list(t.cards)[-1])["outcome"]
    assert t.hp("fighter") == -3


@pytest.mark.parametrize(("seconds", "is_named"), [(6, False), (18, True), (60, True)])
def test_the_gm_is_told_of_rounds_that_the_clock_skips(t, seconds, is_named):
    t.connect().does("wizard", "black-tentacles", "fighter")
    t.pass_time(seconds)
    assert ("clock skipped" in json.dumps(t.gm_card(list(t.cards)[-1]))) == is_named


def test_the_card_names_a_wall_between_the_caster_and_its_target(t):
    t.wall((10, 0), (10, 10))
    assert "The wall between" in t.gm_card(tentacles(t))["uncounted"]


def test_the_spell_outlasts_a_caster_that_dies_and_leaves_the_tracker(t):
    """It was cast at level 9."""
    t.add("orc", sheets.orc(), (40, 5))
    t.connect().fight("wizard", "fighter", "orc")
    t.does("wizard", "black-tentacles", "fighter")
    t.next_turn()
    t.set_hp("wizard", -12)
    t.combat["combatants"] = [one for one in t.combat["combatants"] if one["token"] != "wizard"]
    t.send(t.sync(combats=t.combats()))
    t.next_turn(2 * 3)
    assert t.hp("fighter") == 40 - 3 * 6
    t.dice = {"check:effect$": 1, "check:": 20}
    t.next_turn(2 * 6)
    assert not is_held(t)


@pytest.mark.parametrize("grid", ["squares", "hexes", "gridless"])
@pytest.mark.parametrize(("area", "axis", "sign"), [("east", 0, 1), ("north", 1, -1)])
def test_an_area_lies_to_the_side_that_is_chosen_on_any_grid(t, grid, area, axis, sign):
    """Its radius is 400 pixels."""
    t.grid = GRIDS[grid]
    t.tokens["fighter"] |= pixels(t, Random(grid), 20, 5)
    t.connect().does("wizard", "black-tentacles", "fighter", area=area)
    edge = t.board()["areas"][0]["outline"][axis::2]
    middle = t.tokens["fighter"]["xy"[axis]] + 50
    assert is_held(t)
    assert sign * ((min(edge) + max(edge)) / 2 - middle) > 250


@pytest.mark.parametrize(("bottom", "is_told"), [(9, True), (6, False)])
def test_a_wall_counts_only_if_it_hides_all_of_a_big_target(t, bottom, is_told):
    t.add("fighter", sheets.horse(), (20, 5))
    t.wall((19, 0), (19, bottom))
    assert ("The wall between" in t.gm_card(tentacles(t))["uncounted"]) == is_told


def test_only_one_with_a_spell_on_its_sheet_is_offered_to_cast_defensively(t):
    t.connect().fight("wizard", "fighter")
    assert "cast-defensively" in json.dumps(t.hud("wizard"))
    t.next_turn()
    assert "cast-defensively" not in json.dumps(t.hud("fighter"))
