"""How a spell is aimed: its range, where its area lies, and whom that goes for as they come in."""

import pytest

from overbear_rules.api import menu
from tests.rules.abilities.test_maneuver_spells import SPROUT, TENTACLES, against_bob, caster
from tests.rules.cards import Card, first_pause
from tests.rules.maneuvers.test_effects import BOB, trap
from tests.rules.table import brawler, do, fighter, go, play, situation_of
from tests.support.rulebook import RULEBOOK

WINS, LOSES = [20, 1], [1, 20]
CENTERED = SPROUT | {"area": "centered"}
"""On Bob at (10, 0), it fills the row from (6, 0) to (13, 0)."""
WALKS_IN = go("cat", (14, 0), (13, 0), (12, 0))


@pytest.mark.parametrize(
    ("area", "center"),
    [
        ("centered", "0 ft east and 0 ft south"),
        ("east", "20 ft east and 0 ft south"),
        ("west", "15 ft west and 0 ft south"),
        ("north", "0 ft east and 15 ft north"),
        ("south", "0 ft east and 20 ft south"),
    ],
)
def test_the_card_says_where_the_center_is(area, center):
    card = Card(against_bob("black tentacles", at=[10, 3]), SPROUT | {"area": area}, dice=WINS)
    assert f"Its center is {center} of the top left corner of bob." in card.lines[0]


@pytest.mark.parametrize(("elevation", "refused"), [(10, {}), (11, {0: "effect.refused.no_area"})])
def test_the_tentacles_reach_a_flyer_up_to_10_feet_above_the_floor(elevation, refused):
    pair = against_bob("black tentacles", footing="flying", elevation=elevation)
    play(pair, SPROUT, dice=[] if refused else WINS, refused=refused)


def test_a_caster_may_name_itself_among_the_targets():
    pair = against_bob("black tentacles", at=[2, 0])
    end = play(pair, SPROUT | {"among": ["ann", "bob"]}, dice=WINS * 2)
    assert end["ann"].conditions == end["bob"].conditions == ["grappling"]


@pytest.mark.parametrize(
    ("wall", "is_named"),
    [
        ([13, -1, 13, 1], True),
        ([14, -1, 14, 1], False),
        ([6, -1, 6, 1], False),
        ([8, -4, 12, -4], False),
        ([8, 4, 12, 4], False),
    ],
    ids=["within", "east edge", "west edge", "north edge", "south edge"],
)
def test_only_a_wall_in_the_area_is_left_to_the_gm(wall, is_named):
    card = Card(TENTACLES, CENTERED, dice=WINS, walls=[wall])
    assert ("Walls in the area" in card.uncounted) == is_named
    assert "Half speed among the tentacles" in card.uncounted


def test_a_spell_with_no_area_has_no_walls_in_it():
    card = Card(against_bob("forceful hand"), do("ann forceful-hand bob"), dice=LOSES)
    assert "Walls in the area" not in card.uncounted


def test_nobody_in_between_gives_cover_against_a_spells_touch():
    trio = against_bob("telekinesis", 10, 3) | {"cat": brawler(9)}
    card = Card(trio, do("ann telekinesis bob", kind="trip"), dice=[1])
    assert card.rolls["telekinesis/touch/ac"].total == 11


@pytest.mark.parametrize(
    ("numbers", "asked"),
    [({}, ("caster_level", (0, 100), "4")), ({"caster level": 30}, ("key_modifier", (0, 50), "0"))],
)
def test_the_gm_is_asked_for_what_the_sheet_lacks_at_any_range(numbers, asked):
    ann = brawler(particulars={"grasping hand": numbers})
    pause = first_pause({"ann": ann, "bob": fighter(60)}, do("ann grasping-hand bob"))
    (question,) = pause.questions.values()
    assert (question.topic, question.number, question.default, question.guessing) == (*asked, True)


def offer_of(spell, creatures, *targets, **state):
    situation = situation_of(
        {"ann": caster(spell, 10, *[3] * ("rasp" in spell))} | creatures, **state
    )
    offers = menu(RULEBOOK, situation, "ann", targets).offers
    return next(offer for offer in offers if offer.maneuver.needs == spell)


@pytest.mark.parametrize(
    ("spell", "kinds"), [("forceful hand", [None]), ("grasping hand", ["hold", "push"])]
)
def test_a_spell_with_one_use_needs_no_choice(spell, kinds):
    offer = offer_of(spell, {"bob": fighter(10)}, "bob")
    assert [way.act.options.get("kind") for way in offer.ways] == kinds


def test_a_spells_button_says_that_its_target_is_out_of_range():
    (way,) = offer_of("forceful hand", {"bob": fighter(60), "cat": fighter(1)}, "bob").ways
    assert way.refusal.reason.key == "effect.refused.too_far"


def test_an_area_may_take_in_creatures_as_far_apart_as_it_is_wide():
    assert RULEBOOK.verbs["black-tentacles"].spread == 2 * 20 // 5


def test_a_caster_that_is_held_may_still_direct_its_spell():
    steps = do("ann effect", kind="hold"), do("ann forceful-hand bob")
    assert play(against_bob("forceful hand"), *steps, dice=[*WINS, 10, 20])["bob"].at == [11, 0]


@pytest.mark.parametrize("cat", [{"hidden": True}, {"size": "gargantuan"}])
def test_the_area_lets_the_hidden_and_the_vast_walk_in(cat):
    end = play(
        TENTACLES | {"cat": brawler(15, **cat)}, CENTERED, WALKS_IN | {"anyway": True}, dice=WINS
    )
    assert end["cat"].at == [12, 0]


@pytest.mark.parametrize("mode", ["walk", "forced"])
def test_a_move_that_the_area_ends_is_no_success(mode):
    trio = TENTACLES | {"cat": brawler(15)}
    assert Card(trio, CENTERED, WALKS_IN | {"mode": mode}, dice=WINS * 2).success is False


def test_an_aoo_beyond_the_place_where_the_area_seizes_the_mover_is_called_off():
    trio = TENTACLES | {"cat": brawler(15), "bob": fighter(11, 1)}
    walks_on = go("cat", (14, 0), (13, 0), (12, 0), (11, 0))
    card = Card(trio, CENTERED, walks_on, dice=LOSES + WINS)
    assert card.result.called_off["bob"].key == "no_aoo.stopped"


def test_one_that_has_walked_in_and_out_is_gone_for_again_when_it_is_thrown_in():
    giant = fighter(15, size="large", feats=["awesome blow"], side="x")
    crowd = TENTACLES | {"cat": brawler(14, side="x"), "dan": giant}
    steps = CENTERED, go("cat", (13, 0), (14, 0)), do("dan awesome-blow cat", direction="west")
    end = play(crowd, *steps, dice=[*LOSES, *LOSES, 15, 8, 1, *WINS])
    assert end["cat"].conditions == ["grappling", "prone"]


def test_an_effect_does_not_disarm_the_dead():
    corpse = {"bob": fighter(conditions=["dead"])}
    play(corpse, trap("disarm"), state={}, refused={0: "refused.dead"})


def test_one_that_is_tripped_on_the_way_is_still_pushed_to_the_end():
    pair = BOB | {"cat": fighter(5, 6, "flail", answers={"aoo": "trip"})}
    bob = play(pair, trap("push", bonus=8, direction="north"), dice=[10, 10, 15, *WINS])["bob"]
    assert (bob.at, bob.conditions) == ([5, 3], ["prone"])


def test_a_hand_pushes_a_large_neighbor_straight_back():
    pair = against_bob("forceful hand", at=[1, 0], size="large")
    assert play(pair, do("ann forceful-hand bob"), dice=[10, 10])["bob"].at == [3, 0]
