"""The limits of an effect, what its card says, and what it leaves to the GM.

Bob has Strength +2, a grapple check of +6, a longsword at +6, a touch AC of 11 and 30 hit points.
"""

import pytest

from tests.rules.abilities.monsters.devourers import holding, worm
from tests.rules.abilities.test_maneuver_spells import SPROUT, TENTACLES, against_bob, caster
from tests.rules.cards import Card, buttons
from tests.rules.maneuvers.test_effects import BOB, trap
from tests.rules.table import ROUND, SRD, brawler, do, fighter, go, play

DEAD, DYING = {"hp": -10, "max_hp": 30}, {"hp": -1, "max_hp": 30}
PUSH = trap("push", bonus=8, direction="east")
GRASP, CRUSH = do("ann grasping-hand bob", kind="hold"), do("ann crushing-hand bob", kind="hold")
WINS = [20, 1]


def bob(**fields):
    return {"bob": fighter(5, 5) | fields}


def by_thought(kind):
    return do("ann telekinesis bob", kind=kind)


@pytest.mark.parametrize(
    ("step", "creatures", "reason"),
    [
        (trap("hold"), bob(**DYING), "grapple.refused.down"),
        (trap("trip"), bob(conditions=["prone"]), "trip.refused.prone"),
        (PUSH, bob(**DEAD), "refused.dead"),
        (trap("disarm"), {"bob": brawler()}, "disarm.refused.nothing"),
        (trap("disarm"), bob(traits=["incorporeal"]), "refused.incorporeal"),
    ],
)
def test_whom_it_cannot_act_on(step, creatures, reason):
    play(creatures, step, refused={0: reason})


def test_it_cannot_reach_the_swallowed():
    inside = holding("worm", "bob", "swallowed")
    creatures = {"worm": worm(), "bob": brawler(1, 1)}
    play(creatures, trap("trip"), state=inside, refused={0: "effect.refused.inside"})


def test_it_cannot_push_one_that_a_creature_or_another_effect_holds():
    pair, held = BOB | {"ann": brawler(5, 5)}, {"state": holding("ann", "bob"), "rulings": SRD}
    play(pair, PUSH, refused={0: "move.refused.held"}, **held)
    play(BOB, trap("hold", name="snare"), PUSH, dice=WINS, refused={1: "move.refused.held"})


def test_it_trips_a_creature_one_size_larger():
    assert play(BOB, trap("trip", size="small"), dice=WINS)["bob"].conditions == ["prone"]


@pytest.mark.parametrize(
    ("step", "ruling", "legs", "is_stable"),
    [
        (trap("trip"), "more-than-two", 2, False),
        (trap("trip"), "more-than-two", 3, True),
        (trap("trip"), "more-than-four", 4, False),
        (trap("trip"), "more-than-four", 5, True),
        (PUSH, "more-than-four", 3, True),
    ],
)
def test_legs_give_stability_as_they_do_against_a_creature(step, ruling, legs, is_stable):
    card = Card(bob(legs=legs), step, dice=[1, 20], rulings={"stable_legs": ruling})
    assert card.rolls["effect/check:bob"].modifier == 2 + 4 * is_stable


def test_a_push_says_how_far_it_went_and_deals_its_damage():
    card = Card(BOB, PUSH | {"damage": "3"}, dice=[10, 10])
    assert ("10 f" in card.outcome, card.result.creatures[0].health.hp) == (True, 27)


def test_a_push_against_a_wall_is_still_a_success():
    card = Card(BOB, PUSH, dice=[10, 10], walls=[[6, 0, 6, 9]])
    assert ("bull_rush.no_room" in card.says, card.success) == (True, True)


def test_a_disarm_deals_its_damage_and_has_4_more_against_what_is_worn():
    card = Card(bob(items=["cloak"]), trap("disarm", item="cloak", damage="3"), dice=WINS)
    assert card.rolls["effect/check:effect"].modifier == 4
    assert card.result.creatures[0].health.hp == 27


def test_it_goes_by_the_gms_name_for_it():
    assert "Snare" in Card(BOB, trap("hold", name="Snare"), dice=WINS).outcome


def test_damage_reduction_is_left_to_the_gm_for_a_trap_and_is_none_against_a_spell():
    hard, wire = {"damage_reduction": {"amount": 5}}, trap("trip", damage="3")
    assert Card(bob(**hard), wire, dice=WINS).uncounted == ["Damage reduction"]
    assert Card(BOB, wire, dice=WINS).uncounted == []
    crushed = Card(against_bob("crushing hand", 17, 5, **hard), CRUSH, dice=[10, *WINS, 1, 1])
    assert "Damage reduction" not in crushed.uncounted


@pytest.mark.parametrize("bearing", ["defense", "damage"])
def test_what_bears_on_its_touch_or_its_damage_is_named(bearing):
    lucky = against_bob("crushing hand", 17, 5, uncounted=[{"name": "Luck", "bears_on": [bearing]}])
    assert "Luck" in Card(lucky, CRUSH, dice=[10, *WINS, 1, 1]).uncounted


@pytest.mark.parametrize(
    ("spell", "step", "images", "is_named"),
    [
        ("telekinesis", by_thought("hold"), 1, True),
        ("telekinesis", by_thought("hold"), 0, False),
        ("grasping hand", GRASP, 3, False),
    ],
)
def test_mirror_images_are_left_to_the_gm_but_do_not_fool_a_hand(spell, step, images, is_named):
    pair = against_bob(spell, 13, 5, defenses={"mirror_images": images})
    assert ("Mirror Image" in Card(pair, step, dice=[15, *WINS]).uncounted) == is_named


@pytest.mark.parametrize("kind", ["hold", "trip"])
def test_a_missed_touch_is_a_failure(kind):
    card = Card(against_bob("telekinesis", 10, 4), by_thought(kind), dice=[1])
    assert ("effect.misses" in card.says, card.success) == (True, False)


HOLDS_AND_PINS = by_thought("hold"), ROUND, by_thought("pin")


@pytest.mark.parametrize(("dice", "says"), [(WINS, "effect.pins"), ([1, 20], "effect.resisted")])
def test_a_pin(dice, says):
    card = Card(against_bob("telekinesis", 10, 4), *HOLDS_AND_PINS, dice=[15, *WINS, *dice])
    assert (says in card.says, card.success) == (True, dice == WINS)


@pytest.mark.parametrize("dice", [WINS, [1, 20]])
def test_an_escape_from_a_pin_ends_only_the_pin(dice):
    steps = *HOLDS_AND_PINS, do("bob break")
    card = Card(against_bob("telekinesis", 10, 4), *steps, dice=[15, *WINS, *WINS, *dice])
    held = card.result.creatures[1]
    assert (card.success, "pinned" in held.conditions) == (dice == WINS, dice != WINS)
    assert held.grips


def test_it_cannot_take_hold_of_one_that_it_holds():
    steps = by_thought("hold"), ROUND, by_thought("hold")
    pair = against_bob("telekinesis", 10, 4)
    play(pair, *steps, dice=[15, *WINS], refused={2: "effect.refused.held"})


def test_telekinesis_has_a_button_for_each_use_but_a_pin_before_a_hold():
    pair = {"ann": caster("telekinesis", 10, 4), "bob": fighter(1)}
    kinds = {way["kind"] for way in buttons(pair)["telekinesis"].values()}
    assert kinds == {"trip", "push", "disarm", "hold"}


def test_the_tentacles_edge_may_reach_a_target_beyond_their_range():
    """At level 7 the range is 170 feet, and the radius is 20."""
    near, far = (TENTACLES | {"bob": fighter(x)} for x in (38, 39))
    assert Card(near, SPROUT, dice=WINS).success
    play(far, SPROUT, refused={0: "effect.refused.too_far"})


def test_a_casting_tells_where_its_area_lies_and_what_the_sheet_must_do():
    card = Card(TENTACLES, SPROUT, dice=WINS)
    assert "effect.center" in card.says
    assert "The spell's slot and the AoOs for casting it" in card.uncounted
    assert "Walls in the area" not in card.uncounted


def test_walking_into_the_tentacles_is_told():
    three, walks = TENTACLES | {"cat": brawler(20)}, go("cat", *((x, 0) for x in range(19, 11, -1)))
    assert "effect.enters" in Card(three, SPROUT | {"area": "centered"}, walks, dice=WINS * 2).says


def test_a_hand_that_is_sent_to_another_lets_go_and_acts_on_that_one_in_the_next_round():
    three = against_bob("grasping hand", 13, 5) | {"cat": brawler(0, 5)}
    steps = GRASP, do("ann grasping-hand cat", kind="hold"), ROUND, do("ann wait")
    end = play(three, *steps, dice=[15, *WINS, 15, *WINS])
    assert (end["bob"].conditions, end["cat"].conditions) == ([], ["grappling"])


def test_a_dismissed_spell_leaves_nothing_behind_and_says_whom_it_frees():
    card = Card(TENTACLES, SPROUT, ROUND, do("ann dismiss"), dice=[*WINS, 1, 20])
    assert [creature.effects for creature in card.result.creatures] == [[], []]
    assert "bob" in card.outcome


def test_there_must_be_something_to_dismiss_and_a_bystander_ends_nothing():
    play(TENTACLES, do("ann dismiss"), refused={0: "effect.refused.none"})
    three = TENTACLES | {"cat": brawler(30)}
    play(three, SPROUT, do("cat end-effect"), dice=WINS, refused={1: "effect.refused.none"})


def test_the_gm_can_end_a_spell_from_the_menu_of_any_that_it_holds():
    three = TENTACLES | {"cat": brawler(11)}
    end = play(three, SPROUT | {"among": ["cat"]}, do("cat end-effect"), dice=WINS * 2)
    assert end["bob"].conditions == end["cat"].conditions == []


def test_dismissing_the_tentacles_takes_a_standard_action():
    play(TENTACLES, SPROUT, do("ann dismiss"), dice=WINS, refused={1: "refused.cost"})
