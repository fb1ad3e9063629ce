"""The buttons on a token."""

import pytest

from tests.support import sheets


def test_a_button_names_the_one_target(t):
    trip = t.offers("fighter", "wolf", by="alice")["trip"]
    assert (trip["label"], trip["hint"], trip["lead"]) == ("Trip Wolf", "melee attack", True)
    assert trip["request"]["target"] == "wolf"
    assert t.offers("wolf", "fighter")["free-trip"]["label"] == "Free trip on Fighter"


def test_with_no_single_target_in_reach_it_lists_the_visible_creatures_in_reach(t):
    t.add("distant", sheets.orc(), (15, 5))
    t.add("lurker", sheets.orc(), (4, 5), hidden=True)
    t.connect()

    def picks(*targets):
        return [
            pick["button"]["label"]
            for pick in t.offers("fighter", *targets, by="alice")["trip"]["picks"]
        ]

    assert picks() == picks("wolf", "orc") == picks("lurker") == ["Orc", "Wolf"]
    assert picks("distant") == ["Orc", "Wolf", "Distant"]


def test_an_act_that_is_not_legal_says_why(t):
    t.set_condition("wolf", "prone")
    assert t.offers("fighter", "wolf")["trip"]["refusal"] == "Wolf is already prone."


def test_it_leads_with_what_the_creature_is_good_at(t):
    def leading():
        return [id for id, offer in t.offers("fighter", "orc").items() if offer["lead"]]

    assert leading() == ["trip", "grasp", "wield"]
    t.tokens["fighter"]["sheet"] = sheets.fighter("Spiked Chain", "Improved Disarm")
    t.edited("fighter")
    assert leading() == ["trip", "grasp", "disarm", "wield"]


def test_toggles_reach_the_requests_that_know_them(t):
    t.tokens["fighter"]["sheet"] = sheets.fighter(base_attack=6)
    t.edited("fighter")
    offers = t.offers("fighter", "orc", attack="2")
    assert offers["trip"]["request"]["options"] == {"attack": 2}
    assert offers["feint"]["request"]["options"] == {}

    t.dice = {"touch$": 2}
    exchange = t.ask(offers["trip"]["request"])["exchange"]
    assert t.gm_card(exchange)["entries"][0]["rolls"][0]["total"] == 2 + 6 + 3 - 5


def test_odds_of_a_trip(t):
    """The touch needs 5 or more (+7 against 12). Then +3 must beat +6, so by 4 or more on the
    dice: 136 of 400. A loss is countered at +1 against +3, which needs 3 or more: 153 of 400."""
    odds = t.hud("fighter", "wolf", kind="odds")["trip"]
    assert odds == pytest.approx(
        {"success": 0.8 * 136 / 400, "backfire": 0.8 * 264 / 400 * 153 / 400}
    )


def test_a_rider_mounts_moves_with_its_mount_and_dismounts(t):
    t.add("horse", sheets.horse(), (3, 5), disposition=1)
    t.connect().does("fighter", "mount", "horse", by="alice")
    assert (t.tokens["fighter"]["mount"], t.at("fighter")) == ("horse", (3, 5))
    assert t.tokens["fighter"]["sort"] > t.tokens["horse"].get("sort", 0)

    t.move("horse", (3, 10))
    assert t.at("fighter") == (3, 10)
    t.move("fighter", (1, 10))
    assert t.at("horse") == (1, 10)

    t.does("fighter", "dismount", by="alice")
    x, y = t.at("fighter")
    assert t.tokens["fighter"]["mount"] is None
    assert (x in (0, 3) and 9 <= y <= 12) or (y in (9, 12) and 0 <= x <= 3)


def test_an_ally_on_the_far_side_of_the_foe_flanks_in_the_odds_and_can_be_aided(bare):
    """The touch is at +4, and +2 for the flank, against 12: it needs a 6."""
    bare.add("fighter", sheets.fighter("Longsword"), (6, 5), owner="alice")
    bare.add("orc", sheets.orc(), (5, 5))
    bare.add("mate", sheets.orc(), (7, 5))
    bare.connect().correct("fighter", aoo="pass")
    assert bare.hud("orc", "fighter", kind="odds")["grasp"]["success"] == pytest.approx(15 / 20)
    assert bare.offers("orc", "fighter")["aid"]["refusal"] is None


def test_only_the_movers_own_buttons_offer_to_redeclare_its_move(t):
    t.fight("orc", "fighter")
    t.move("orc", (10, 5))
    assert "redeclare:0" in t.offers("orc")
    assert "redeclare:0" not in t.offers("fighter", by="alice")


def picks_of(t, name, offer, *targets):
    return [
        pick["button"]["request"]["options"] for pick in t.offers(name, *targets)[offer]["picks"]
    ]


def test_an_aid_is_offered_for_an_allys_attack_or_its_defense(t):
    assert picks_of(t, "orc", "aid", "fighter") == [
        {"ally": "wolf", "help": "attack"},
        {"ally": "wolf", "help": "defense"},
    ]


def test_an_srd_grappler_is_offered_both_escapes_and_only_its_light_attacks(t):
    t.rule(grapple_rules="srd")
    t.correct("fighter", aoo="pass")
    t.dice = {"touch$": 15, ":orc": 20, ":fighter": 1}
    t.does("orc", "grapple", "fighter")

    offers = t.offers("fighter", "orc")
    assert picks_of(t, "fighter", "escape") == [{}, {"escape_artist": True}]
    assert offers["attack"]["request"]["options"] == {"weapon": "unarmed"}
    assert offers["draw"]["request"]["options"] == {"item": t.item("fighter", "Dagger")["_id"]}


def test_a_grappled_wolf_is_not_offered_what_needs_hands_or_wits_but_may_be_allowed_it(t):
    t.rule(grapple_rules="srd")
    t.correct("wolf", aoo="pass")
    t.dice = {"touch$": 15, ":fighter": 20, ":wolf": 1}
    t.does("fighter", "grapple", "wolf")
    assert {"fetch", "activate"} & t.offers("fighter").keys() == {"activate"}  # He has no spells.
    assert not {"fetch", "activate", "draw", "turn-weapon"} & t.offers("wolf").keys()

    refused = t.act("wolf", "fetch", "fighter")
    assert refused["refusal"] == "Wolf has no hands for that."
    assert t.press(refused["panel"]["buttons"], "Allow anyway")["exchange"]


def test_a_pick_gives_its_name_its_place_and_its_refusal_apart(t):
    t.add("twin", sheets.wolf(), (5, 4))
    t.tokens["twin"]["name"] = "Wolf"
    t.connect().set_condition("twin", "prone")
    picks = t.offers("fighter")["trip"]["picks"]
    by_target = {pick["button"]["request"]["target"]: pick for pick in picks}
    assert [by_target["twin"][part] for part in ("label", "place", "refusal")] == [
        "Wolf",
        "5 ft to the north",
        "Wolf is already prone.",
    ]
    assert (by_target["orc"]["place"], by_target["orc"]["refusal"]) == (None, None)
