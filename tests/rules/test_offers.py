"""The buttons that a creature is offered, and why a foe was not offered an AoO."""

from dataclasses import replace

import pytest

from overbear_bridge.wording.audience import Audience
from overbear_bridge.wording.language import spoken
from overbear_rules.api import ScriptedDice, aoo_reports, menu, resolve
from overbear_rules.engine.inputs import Inputs, SeededDice
from overbear_rules.model.situation import Act
from tests.rules.skirmish import SHARES_THE_FIGHTS, every_exchange
from tests.rules.table import SRD, armed, brawler, fighter, situation_of
from tests.support.rulebook import RULEBOOK

pytestmark = SHARES_THE_FIGHTS

CASTER = {"traits": ["spellcaster"]}
HELD = {"turn": "ann", "holds": [{"holder": "bob", "held": "ann"}]}


def buttons(creatures, targets=(), **fields):
    found = menu(RULEBOOK, situation_of(creatures, **fields), "ann", targets)
    return {offer.maneuver.key: offer for offer in found.offers}


def why_not_asked(situation, act, creature):
    result = resolve(RULEBOOK, situation, act, Inputs(), SeededDice(b""))
    (report,) = [report for report in aoo_reports(act, result) if report.creature == creature]
    assert not report.asked
    return report.reason


def leading(*creatures, **fields):
    return {key for key, offer in buttons(*creatures, **fields).items() if offer.lead}


def test_a_grappler_is_offered_each_of_its_attacks_once_for_each_foe():
    """A bite, a claw and an unarmed strike, against two holders."""
    beast = fighter(weapon="bite", other_attacks=[armed("claw")])
    trio = {"ann": beast, "bob": brawler(), "cat": brawler()}
    state = HELD | {"holds": [{"holder": foe, "held": "ann"} for foe in ("bob", "cat")]}
    ways = buttons(trio, state=state, rulings=SRD)["attack"].ways
    assert len(ways) == len({(way.act.target, way.act.options["weapon"]) for way in ways}) == 3 * 2


def test_a_creature_leads_with_what_it_is_good_at():
    pair = {"ann": brawler(feats=["Improved Disarm"]), "bob": fighter(1)}
    assert leading(pair) == {"trip", "grasp", "disarm"}


def test_in_a_hold_it_leads_with_the_moves_of_the_tables_rules():
    pair = {"ann": brawler(), "bob": brawler()}
    assert leading(pair, state=HELD) == {"break", "damage", "pin", "trip"}
    assert leading(pair, state=HELD, rulings=SRD) == {"escape", "damage", "pin", "attack", "drag"}


def test_a_named_target_settles_it_and_one_out_of_reach_brings_the_others():
    crowd = {
        "ann": brawler(),
        "bob": brawler(1),
        "cat": brawler(5),
        "dan": brawler(-1, hidden=True),
    }
    assert buttons(crowd, ["bob"])["trip"].settled
    trip = buttons(crowd, ["cat"])["trip"]
    assert [way.target.id for way in trip.ways] == ["bob"]
    assert (trip.settled, trip.missed.refusal.reason.key) == (False, "refused.too_far")


def test_a_button_is_refused_just_when_its_act_would_be():
    for exchange in every_exchange()[::150]:
        situation = exchange.situation
        for offer in menu(RULEBOOK, situation, situation.creatures[0].id).offers:
            for way in offer.ways:
                played = resolve(RULEBOOK, situation, way.act, Inputs(), SeededDice(b""))
                assert (played.refused is None) == (way.refusal is None), way


@pytest.mark.parametrize(
    ("bob", "squares", "options", "reason"),
    [
        ({"side": "x"}, 3, {}, "ally"),
        ({"side": ""}, 3, {}, "neutral"),
        ({"hidden": True}, 3, {}, "hidden"),
        ({"conditions": ["flat-footed"]}, 3, {}, "flat_footed"),
        ({"conditions": ["blinded"]}, 3, {}, "unseen"),
        ({"attack": None}, 3, {}, "unarmed"),
        ({"at": [9, 9]}, 3, {}, "left_no_square"),
        ({}, 1, {}, "five_foot_step"),
        ({}, 3, {"mode": "withdraw"}, "withdrew"),
        ({}, 3, {"mode": "forced"}, "repositioned"),
    ],
)
def test_why_a_move_did_not_provoke(bob, squares, options, reason):
    situation = situation_of({"ann": brawler(side="x"), "bob": fighter(-1) | bob})
    start = situation.creatures[0].position
    path = tuple(replace(start, at=(x + 1, 0)) for x in range(squares))
    act = Act("move", "ann", options=options, path=path)
    assert resolve(RULEBOOK, situation, act, Inputs(), SeededDice(b"")).waiting is None
    assert why_not_asked(situation, act, "bob").key == f"no_aoo.{reason}"


@pytest.mark.parametrize(
    ("verb", "reason"), [("trip", "target_only"), ("bull-rush", "out_of_reach")]
)
def test_why_a_bystander_had_no_aoo_against_a_maneuver(verb, reason):
    situation = situation_of({"ann": brawler(), "bob": brawler(1), "cat": fighter(5)})
    assert why_not_asked(situation, Act(verb, "ann", "bob"), "cat").key == f"no_aoo.{reason}"


def test_every_button_and_every_reason_has_its_wording():
    said = []
    for exchange in [exchange for exchange in every_exchange() if exchange.act.actor][::12]:
        situation, act = exchange.situation, exchange.act
        for offer in menu(RULEBOOK, situation, act.actor, [act.target or ""]).offers:
            said += [offer.maneuver.title, *(way.variant for way in offer.ways)]
            said += [way.refusal.reason for way in offer.ways if way.refusal]
        if not exchange.played.refused:
            said += [report.reason for report in aoo_reports(act, exchange.played)]
    by_key = {words.key: words for words in said if words}
    assert len(by_key) > 60
    assert not [
        key for key, words in by_key.items() if "{" in spoken(Audience.all_knowing().hears(words))
    ]


def test_a_stunned_bystander_to_an_srd_grapple_is_told_that_it_is_stunned():
    trio = {"ann": brawler(), "bob": brawler(1), "cat": fighter(0, 1, conditions=["stunned"])}
    situation = situation_of(trio, rulings=SRD)
    result = resolve(
        RULEBOOK, situation, Act("grapple", "ann", "bob"), Inputs(), ScriptedDice([19, 20, 1, 1])
    )
    reasons = {r.creature: r.reason.key for r in aoo_reports(Act("grapple", "ann", "bob"), result)}
    assert reasons == {"bob": "no_aoo.unarmed", "cat": "no_aoo.unable"}


@pytest.mark.parametrize(
    ("nature", "offered"),
    [
        ({}, {"mount"}),
        (CASTER, {"mount", "cast-defensively"}),
        (CASTER | {"type": "undead", "intelligence": None}, {"mount"}),
        ({"type": "magical beast", "intelligence": 6}, set()),
        (CASTER | {"type": "magical beast", "intelligence": 6}, {"cast-defensively"}),
        ({"type": "animal", "intelligence": 2}, set()),
    ],
)
def test_only_those_with_hands_may_mount_and_only_those_with_wits_and_spells_may_cast(
    nature, offered
):
    pair = {"ann": brawler(side="x") | nature, "bob": brawler(1, side="x", size="large")}
    assert buttons(pair, state={"turn": "ann"}).keys() & {"mount", "cast-defensively"} == offered


@pytest.mark.parametrize(("nature", "is_offered"), [({}, False), (CASTER, True)])
def test_only_a_caster_is_offered_a_spell_component(nature, is_offered):
    pair = {"ann": brawler(**nature), "bob": brawler(1)}
    assert ("fetch" in buttons(pair, state=HELD, rulings=SRD)) == is_offered


@pytest.mark.parametrize(("holder", "held", "leads"), [("bob", "ann", True), ("ann", "bob", False)])
def test_escape_is_offered_to_both_and_leads_for_the_one_who_is_held(holder, held, leads):
    state = {"turn": "ann", "holds": [{"holder": holder, "held": held}]}
    escape = buttons({"ann": brawler(), "bob": brawler(1)}, state=state, rulings=SRD)["escape"]
    assert (escape.lead, [way.refusal for way in escape.ways]) == (leads, [None, None])


def test_foes_are_listed_before_friends():
    trio = {"ann": fighter(side="us"), "bob": fighter(1, side="us"), "cat": fighter(-1)}
    assert [way.act.target for way in buttons(trio)["trip"].ways] == ["cat", "bob"]


def test_charging_is_a_tick_box_and_goes_only_with_acts_that_take_it():
    situation = situation_of({"ann": fighter(), "bob": fighter(1)})
    found = menu(RULEBOOK, situation, "ann", ["bob"], {"charging": True})
    options = {
        offer.maneuver.key: offer.ways[0].act.options for offer in found.offers if offer.ways
    }
    assert (found.toggles["charging"], options["trip"], options["feint"]) == (
        {},
        {"charging": True},
        {},
    )


@pytest.mark.parametrize(
    ("targets", "options"), [(["bob"], {}), (["ann", "bob", "gone", "cat"], {"among": "cat"})]
)
def test_an_area_is_aimed_at_the_first_target_and_among_the_others_that_are_there(targets, options):
    trio = {"ann": brawler(traits=["black tentacles"]), "bob": fighter(9), "cat": fighter(10)}
    (way,) = buttons(trio, targets)["black-tentacles"].ways
    assert (way.act.target, way.act.options) == ("bob", options)


@pytest.mark.parametrize(("state", "is_settled"), [(HELD, True), ({"turn": "ann"}, False)])
def test_the_only_legal_target_needs_no_picking_if_it_is_in_the_same_hold(state, is_settled):
    trio = {
        "ann": fighter(weapon="dagger"),
        "bob": brawler(),
        "cat": brawler(1, conditions=["prone"]),
    }
    offer = buttons(trio, state=state)["trip"]
    assert (offer.settled, len(offer.ways)) == (is_settled, 1 if is_settled else 2)


def test_a_move_that_is_shown_only_if_legal_is_not_shown_to_one_who_is_held():
    assert "declare" not in buttons({"ann": fighter(), "bob": brawler()}, state=HELD)


@pytest.mark.parametrize(("conditions", "hindered"), [([], ["swallow"]), (["dead"], [])])
def test_only_a_monsters_own_ability_says_what_hinders_it_on_the_living(conditions, hindered):
    worm = fighter(size="large", traits=["swallow whole"])
    holds = {"turn": "ann", "holds": [{"holder": "ann", "held": "bob"}]}
    offers = buttons(
        {"ann": worm, "bob": fighter(size="large", conditions=conditions)}, state=holds, rulings=SRD
    )
    assert [key for key, offer in offers.items() if offer.hindrance] == hindered
