"""What the map shows of a move before it is made, and of a creature's reach."""

import pytest

from tests.support import sheets
from tests.support.previewing import covers, preview, squares_of
from tests.support.sheet_builder import edited

PAST_THE_ORC = (8, 5)
RING = {(x, y) for x in (5, 6, 7) for y in (3, 4, 5)}
"""The orc's square, and those beside it."""


@pytest.fixture
def t(bare):
    """Alice's fighter has the turn at (3, 5). The orc is at (6, 4), beside the road east."""
    bare.add("fighter", sheets.fighter(), (3, 5), owner="alice")
    bare.add("orc", sheets.orc(), (6, 4))
    bare.connect().fight("fighter", "orc")
    bare.dice = {"attack$": 1}
    return bare


def replace_the_orc(t, sheet):
    t.add("orc", sheet, (6, 4))
    t.edited("orc")


def texts(shown):
    return [provocation["text"] for provocation in shown["provocations"]]


def test_the_squares_that_a_foe_threatens_and_the_first_that_provokes(t):
    shown = preview(t, "fighter", PAST_THE_ORC)
    (zone,), (provocation,) = shown["zones"], shown["provocations"]
    assert (zone["token"], squares_of(zone["sure"]), zone["doubtful"]) == ("orc", RING, [])
    assert (provocation["text"], provocation["sure"]) == ("Orc may strike", True)
    assert squares_of([provocation["outline"]]) == {(5, 5)}


def test_foes_are_listed_in_the_order_in_which_they_are_met(t):
    t.add("wolf", sheets.wolf(), (3, 6))
    t.edited("wolf")
    assert texts(preview(t, "fighter", PAST_THE_ORC)) == ["Wolf may strike", "Orc may strike"]


def test_a_reach_weapon_leaves_the_squares_beside_it_safe(t):
    replace_the_orc(t, sheets.fighter("Longspear"))
    two_out = {(x, y) for x in range(4, 9) for y in range(2, 7)}
    assert squares_of(preview(t, "fighter")["zones"][0]["sure"]) == two_out - RING


def test_on_hexes_a_foe_threatens_the_six_around_it(t):
    t.grid = {"square": False, "hexes": {"columns": False, "center": [650, 458]}}
    t.send(t.sync(scenes=[t.scene()]))
    assert [len(hexagon) for hexagon in preview(t, "fighter")["zones"][0]["sure"]] == [12] * 7


def test_without_a_grid_a_reach_weapon_threatens_a_ring(t):
    t.grid = {"square": False}
    t.send(t.sync(scenes=[t.scene()]))
    replace_the_orc(t, sheets.fighter("Longspear"))
    ring = preview(t, "fighter")["zones"][0]["sure"]
    for pixels, is_threatened in ((140, False), (160, True), (240, True), (260, False)):
        for across, down in ((0.6, 0.8), (-0.8, 0.6), (0, -1)):
            assert covers(ring, (650 + across * pixels, 450 + down * pixels)) == is_threatened


def test_squares_with_cover_are_safe(t):
    t.wall((0, 5), (20, 5))
    t.send(t.sync(scenes=[t.scene()]))
    shown = preview(t, "fighter", PAST_THE_ORC)
    assert squares_of(shown["zones"][0]["sure"]) == {(x, y) for x, y in RING if y < 5}
    assert shown["provocations"] == []


def test_a_zone_that_is_drawn_already_is_not_sent_again(t):
    shown = preview(t, "fighter", PAST_THE_ORC, drawn=["orc"])
    assert (shown["zones"], texts(shown)) == ([], ["Orc may strike"])


def test_a_crowds_zones_come_in_parts(bare):
    bare.add("fighter", sheets.fighter(), (20, 20), owner="alice")
    squares = [(x, y) for x in range(14, 27, 2) for y in range(15, 26, 2)]
    for n, square in enumerate(squares):
        bare.add(f"foe{n}", sheets.fighter(), square)
    bare.connect().fight("fighter", "foe0")
    first = preview(bare, "fighter")
    drawn = [zone["token"] for zone in first["zones"]]
    shown = first
    while shown["more"]:
        shown = preview(bare, "fighter", drawn=drawn)
        drawn += [zone["token"] for zone in shown["zones"]]
    assert first["more"]
    assert sorted(drawn) == sorted(set(bare.tokens) - {"fighter"})


def test_in_a_small_fight_even_a_distant_foe_has_its_zone(t):
    t.add("wolf", sheets.wolf(), (30, 5))
    t.edited("wolf")
    assert [zone["token"] for zone in preview(t, "fighter")["zones"]] == ["orc", "wolf"]


def test_a_rider_is_previewed_with_its_mounts_space(t):
    t.add("horse", sheets.horse(), (2, 5), owner="alice")
    t.edited("horse")
    t.does("fighter", "mount", "horse")
    for dragged in ("fighter", "horse"):
        x, y = t.at(dragged)
        shown = preview(t, dragged, (x + 6, y))
        (provocation,) = shown["provocations"]
        assert provocation["outline"] == [400, 500, 600, 500, 600, 700, 400, 700]
        assert squares_of(shown["zones"][0]["sure"]) == RING


def test_the_mount_of_an_invisible_rider_is_still_threatened(t):
    t.add("horse", sheets.horse(), (3, 5), owner="alice")
    t.tokens["fighter"]["mount"] = "horse"
    t.edited("horse", "fighter")
    t.set_condition("fighter", "invisible")
    for user in ("alice", "gm"):
        shown = preview(t, "fighter", PAST_THE_ORC, by=user)
        assert (texts(shown), squares_of(shown["zones"][0]["sure"])) == (["Orc may strike"], RING)


def test_a_step_is_safe_until_more_movement_follows_it(t):
    t.move("fighter", (5, 5), free=True)
    assert preview(t, "fighter", (4, 5))["note"] == "A 5-foot step: safe"
    t.move("fighter", (4, 5))
    (provocation,) = preview(t, "fighter", (3, 5))["provocations"]
    assert squares_of([provocation["outline"]]) == {(5, 5)}


def test_a_withdrawal_spares_only_its_first_square(t):
    t.move("fighter", (5, 5), free=True)
    t.does("fighter", "declare", mode="withdraw")
    assert preview(t, "fighter", (2, 5))["note"] == "A withdrawal: safe"
    assert preview(t, "fighter", PAST_THE_ORC)["provocations"][0]["center"] == [650, 550]


@pytest.mark.parametrize(
    ("bonus", "expected"),
    [
        (
            5,
            [
                "Orc may strike, if your Tumble check fails",
                "Wolf may strike, if your Tumble check fails",
            ],
        ),
        (24, []),
    ],
)
def test_a_tumble_is_left_to_the_dice_even_beyond_a_foe_that_could_stop_it(t, bonus, expected):
    skill = {"skills.tmb": {"rank": 1, "mod": bonus}, "attributes.speed.land.total": 100}
    t.add("fighter", edited(sheets.fighter(), skill), (4, 4), owner="alice")
    t.add("wolf", sheets.wolf(), (9, 3))
    t.edited("wolf", "fighter")
    t.does("fighter", "declare", mode="tumble")
    assert texts(preview(t, "fighter", (11, 4))) == expected


def test_a_foe_that_has_struck_at_this_move_threatens_nothing_more(t):
    replace_the_orc(t, sheets.fighter("Longsword", "Combat Reflexes"))
    t.move("fighter", (6, 5))
    t.answer("Attack")
    shown = preview(t, "fighter", PAST_THE_ORC)
    assert (shown["provocations"], shown["zones"][0]["sure"]) == ([], [])


@pytest.mark.parametrize(
    ("how", "note"),
    [
        ({"free": True}, "This move will not provoke"),
        ({"action": "blink"}, "This move will not provoke"),
    ],
)
def test_a_move_that_is_not_judged_says_so(t, how, note):
    shown = preview(t, "fighter", PAST_THE_ORC, **how)
    assert (shown["provocations"], shown["note"]) == ([], note)


def test_out_of_turn_nothing_provokes_and_outside_combat_nothing_shows(t):
    t.next_turn()
    shown = preview(t, "fighter", PAST_THE_ORC)
    assert (shown["provocations"], shown["note"]) == ([], "Out of turn, so it will not provoke")
    t.end_combat()
    assert not any(preview(t, "fighter", PAST_THE_ORC).values())


def test_on_a_shared_count_the_turn_is_supposed_to_begin_and_does_not(t):
    t.next_turn()
    t.move("orc", (4, 4), (4, 5))
    t.answer("Attack", by="alice")
    t.combatant("orc")["initiative"] = t.combatant("fighter")["initiative"]
    t.next_turn()
    before = t.creature("orc"), t.creature("fighter"), dict(t.table.world.turn_order.trackers)
    assert preview(t, "orc", (4, 4), by="gm")["note"] == "A 5-foot step: safe"
    after = t.creature("orc"), t.creature("fighter"), dict(t.table.world.turn_order.trackers)
    assert after == before


def test_a_foe_that_is_hidden_or_out_of_sight_leaves_no_trace(t):
    out_of_sight = preview(t, "fighter", PAST_THE_ORC, sees=[])
    t.tokens["orc"]["hidden"] = True
    t.edited("orc")
    hidden = preview(t, "fighter", PAST_THE_ORC)
    t.delete("orc")
    t.add("wolf", sheets.wolf(), (40, 40), disposition=1)
    t.edited("wolf")
    assert out_of_sight == hidden == preview(t, "fighter", PAST_THE_ORC)


def test_a_creature_out_of_sight_casts_no_shadow_on_anothers_zone(t):
    replace_the_orc(t, sheets.fighter("Longspear"))
    alone = preview(t, "fighter")["zones"]
    t.add("wolf", sheets.wolf(), (7, 4))
    t.edited("wolf")
    assert preview(t, "fighter", sees=["orc"])["zones"] == alone
    behind_it = next(z for z in preview(t, "fighter")["zones"] if z["token"] == "orc")
    assert (8, 4) in squares_of(alone[0]["sure"]) - squares_of(behind_it["sure"])


def caught_flat_footed(t):
    t.end_combat()
    t.fight("fighter", "orc", past_the_first_round=False)


def with_an_aoo_spent(t):
    t.move("fighter", (5, 5), free=True)
    t.does("fighter", "disarm", "orc")
    t.answer("Attack")
    t.move("fighter", (3, 5), free=True)


@pytest.mark.parametrize("state", [caught_flat_footed, with_an_aoo_spent])
def test_combat_reflexes_stay_a_secret_unless_secrets_are_open(t, state):
    t.dice = {"attack$": 1, "fighter$": 1, "orc$": 20}
    replace_the_orc(t, sheets.fighter("Longsword"))
    state(t)
    seen = {}
    for feats in ((), ("Combat Reflexes",)):
        replace_the_orc(t, sheets.fighter("Longsword", *feats))
        for secrets in ("names", "open"):
            t.rule(secrets=secrets)
            seen[secrets, bool(feats)] = preview(t, "fighter", PAST_THE_ORC)
    assert seen["names", True] == seen["names", False]
    assert texts(seen["names", True]) == ["Orc may strike, if it has Combat Reflexes"]
    assert squares_of(seen["names", True]["zones"][0]["doubtful"]) == RING
    assert (texts(seen["open", True]), texts(seen["open", False])) == (["Orc may strike"], [])


@pytest.mark.parametrize(
    ("arm", "said"),
    [("Longspear", "Orc may strike"), (None, "Orc may strike, if it is trained to fight unarmed")],
)
def test_improved_unarmed_strike_stays_a_secret(t, arm, said):
    seen = {}
    for feats in ((), ("Improved Unarmed Strike",)):
        sheet = sheets.fighter(arm or "Longsword", *feats)
        sheet["items"] = [item for item in sheet["items"] if arm or item["type"] == "feat"]
        replace_the_orc(t, sheet)
        for user in ("alice", "gm"):
            seen[user, bool(feats)] = preview(t, "fighter", PAST_THE_ORC, by=user)
    assert seen["alice", True] == seen["alice", False]
    assert texts(seen["alice", True]) == [said]
    assert seen["gm", True] != seen["gm", False]


def test_a_large_mover_is_tall_enough_for_a_flyer_that_a_medium_one_passes_beneath(t):
    t.add("orc", sheets.harpy(), (6, 4), elevation=10, movement_action="fly")
    t.edited("orc")
    assert preview(t, "fighter")["zones"][0]["sure"] == []
    t.add("fighter", sheets.horse(), (3, 5), owner="alice")
    t.edited("fighter")
    shown = preview(t, "fighter", PAST_THE_ORC)
    assert (texts(shown), squares_of(shown["zones"][0]["sure"])) == (["Orc may strike"], RING)


def test_without_a_grid_the_tint_is_for_a_large_movers_middle(t):
    """Its edge must be within 2½ ft of the orc's, so their middles within 10 ft."""
    t.grid = {"square": False}
    t.add("fighter", sheets.horse(), (1, 5), owner="alice")
    zone = preview(t.connect(), "fighter")["zones"][0]["sure"]
    assert (covers(zone, (650 + 190, 455)), covers(zone, (650 + 210, 455))) == (True, False)


def test_a_foes_senses_stay_a_secret(t):
    t.set_condition("fighter", "invisible")
    assert texts(preview(t, "fighter", PAST_THE_ORC)) == ["Orc may strike, if it can sense you"]
    assert texts(preview(t, "fighter", PAST_THE_ORC, by="gm")) == []


def test_hold_the_line_is_shown_only_to_those_who_know_of_it(t):
    replace_the_orc(t, sheets.orc("Hold the Line"))
    t.does("fighter", "declare", mode="charge")
    assert preview(t, "fighter", (5, 5))["provocations"] == []
    assert preview(t, "fighter", (5, 5), by="gm")["provocations"][0]["center"] == [550, 550]


def test_a_secret_name_is_not_given(t):
    t.tokens["orc"]["display_name"] = 0
    t.edited("orc")
    assert "Orc" not in texts(preview(t, "fighter", PAST_THE_ORC))[0]


def test_only_an_owner_previews_and_only_the_gm_is_shown_a_reach(t):
    ask = {"kind": "preview", "token": "fighter", "path": [{"x": 300, "y": 500}]}
    for refused in (t.ask(ask, by="bob"), t.ask({"kind": "reach", "tokens": ["orc"]}, by="alice")):
        assert (bool(refused["refusal"]), refused["preview"]) == (True, None)


def test_the_gm_sees_a_reach_and_whether_it_gives_an_aoo(t):
    def reach():
        (zone,) = t.ask({"kind": "reach", "tokens": ["orc", "nobody"]})["preview"]["zones"]
        return squares_of(zone["sure"]), squares_of(zone["doubtful"]), zone["note"]

    assert reach() == (RING, set(), "AoOs left: 1")
    caught_flat_footed(t)
    assert reach() == (set(), RING, "It is flat-footed.")
