"""Black tentacles, telekinesis and the hands, by the figures in the SRD's text of each.

Bob has Strength +2 and a grapple check of +6, a touch AC of 11, and 30 hit points.
"""

import pytest

from overbear_rules.combat.effects import covers
from overbear_rules.grid.space import Space
from overbear_rules.model.effects import Effect
from overbear_rules.model.size import Size
from tests.rules.table import ROUND, SRD, brawler, do, fighter, go, odds, play

WAITS = do("ann wait")


def caster(spell, level=10, modifier=None, **fields):
    numbers = {"caster level": level} | ({} if modifier is None else {"key modifier": modifier})
    return brawler(traits=[spell], particulars={spell: numbers}, **fields)


def against_bob(*spell, **bob):
    return {"ann": caster(*spell), "bob": fighter(10, side="them") | bob}


TENTACLES = against_bob("black tentacles", 7)
SPROUT = do("ann black-tentacles bob")
STRUGGLES = do("bob break")
WALKS_OFF = go("bob", (11, 0), (12, 0))
HELD = "refused.grappling"


@pytest.mark.parametrize("rulings", [{}, SRD])
@pytest.mark.parametrize(("bobs_die", "is_held"), [(13, True), (15, False)])
def test_the_tentacles_grapple_at_caster_level_and_8_and_at_first_do_no_harm(
    rulings, bobs_die, is_held
):
    """5 + 7 + 8 = 20, against 13 + 6 = 19 or 15 + 6 = 21."""
    refused = {1: HELD} if is_held else {}
    end = play(TENTACLES, SPROUT, WALKS_OFF, dice=[5, bobs_die], refused=refused, rulings=rulings)
    assert (end["bob"].hp, end["bob"].at) == (30, [10, 0] if is_held else [12, 0])


def test_the_tentacles_crush_on_each_of_the_casters_turns_until_the_spell_ends():
    """At level 3 they seize, win for 1d6+4 = 7, lose, and are gone."""
    steps = [SPROUT, *[ROUND, WAITS] * 3, WALKS_OFF]
    end = play(against_bob("black tentacles", 3), *steps, dice=[15, 2, 15, 2, 3, 2, 19])
    assert (end["bob"].hp, end["bob"].at) == (23, [12, 0])


@pytest.mark.parametrize("rulings", [{}, SRD])
@pytest.mark.parametrize(("die", "escapes"), [(15, True), (13, False)])
def test_a_victim_escapes_by_a_grapple_check(rulings, die, escapes):
    refused = {} if escapes else {2: HELD}
    steps = SPROUT, STRUGGLES, WALKS_OFF
    end = play(TENTACLES, *steps, dice=[15, 2, die, 5], refused=refused, rulings=rulings)
    assert end["bob"].at == ([12, 0] if escapes else [10, 0])


def test_a_victim_escapes_by_escape_artist():
    """9 + 12 beats 5 + 15."""
    nimble = against_bob("black tentacles", 7, skills={"escape_artist": 12})
    steps = SPROUT, STRUGGLES | {"escape_artist": True}, WALKS_OFF
    assert play(nimble, *steps, dice=[15, 2, 9, 5])["bob"].at == [12, 0]


def test_the_area_is_40_feet_across_and_spares_no_friend():
    def with_cat(x):
        return TENTACLES | {"cat": brawler(x), "dan": brawler(13)}

    both = SPROUT | {"among": ["cat"]}
    play(with_cat(17), both, go("dan", (13, 1), (13, 2)), dice=[15, 2] * 3, refused={1: HELD})
    play(with_cat(18), both, refused={0: "effect.refused.no_area"})


def test_the_area_is_the_44_squares_of_a_20_foot_radius():
    """A quarter of that template has rows of 4, 3, 3 and 1 squares."""
    area = Effect("", "hold", Size.LARGE, (), at=(0, 0), radius=20)
    rows = [sum(covers(area, Space(x, y), 0) for x in range(-6, 6)) for y in range(-5, 5)]
    assert rows == [0, 2, 6, 6, 8, 8, 6, 6, 2, 0]


def test_on_hexes_the_area_is_48_hexes_and_alike_on_three_sides():
    area = Effect("", "hold", Size.LARGE, (), at=(0, 0), radius=20)
    box = range(-6, 6)
    hexes = {(x, y) for x in box for y in box if covers(area, Space(x, y, hexes="rows"), 0)}
    assert len(hexes) == 3 + 9 + 15 + 21
    assert {(y, -1 - x - y) for x, y in hexes} == hexes  # Turned by a third.


def test_without_a_grid_the_area_is_round():
    """A middle at (2.4, 3.2) is 20 ft from the center."""
    area = Effect("", "hold", Size.LARGE, (), at=(0, 0), radius=20)
    assert covers(area, Space(2, 3, off_grid=(-0.1, -0.35)), 0)
    assert not covers(area, Space(2, 3, off_grid=(-0.1, -0.25)), 0)
    assert covers(area, Space(3, -1, 2, off_grid=(0.45, 0)), 0)
    assert not covers(area, Space(4, -1, 2, off_grid=(-0.45, 0)), 0)


def test_whoever_walks_in_is_seized_at_the_edge():
    """The center is the top left corner of (10, 0), so the area ends with column 13."""
    creatures = TENTACLES | {"cat": brawler(16)}
    walk = go("cat", (15, 0), (14, 0), (13, 0), (12, 0))
    assert play(creatures, SPROUT, walk, dice=[2, 19, 15, 2])["cat"].at == [13, 0]
    assert play(creatures, SPROUT, walk, dice=[2, 19, 2, 19])["cat"].at == [12, 0]


@pytest.mark.parametrize("bob", [{"size": "gargantuan"}, {"traits": ["incorporeal"]}])
def test_the_tentacles_roll_nothing_against_what_they_cannot_hold(bob):
    play(against_bob("black tentacles", 7, **bob), SPROUT, dice=[])


def test_a_spell_is_dismissed_by_a_standard_action():
    dismisses = do("ann dismiss")
    end = play(TENTACLES, SPROUT, ROUND, dismisses, WALKS_OFF, dice=[15, 2, 2, 19])
    assert end["bob"].at == [12, 0]


@pytest.mark.parametrize(
    ("spell", "bonus"), [("forceful hand", 14), ("grasping hand", 16), ("crushing hand", 18)]
)
def test_a_hand_pushes_with_the_bonus_that_the_spell_gives(spell, bonus):
    """Bob's check is 10 + 2. A margin of 10 is 15 feet, and one of 9 is 10 feet."""
    push = do(f"ann {spell.replace(' ', '-')} bob", kind="push")
    creatures = against_bob(spell, 17, None if spell == "forceful hand" else 5)
    assert play(creatures, push, dice=[22 - bonus, 10])["bob"].at == [13, 0]
    assert play(creatures, push, dice=[21 - bonus, 10])["bob"].at == [12, 0]


def test_the_forceful_hand_pushes_again_each_round_until_a_wall_stops_it():
    steps = do("ann forceful-hand bob"), ROUND, WAITS
    creatures, wall = against_bob("forceful hand", 11), [[14, -3, 14, 3]]
    end = play(creatures, *steps, dice=[3, 10, 20, 1], walls=wall)
    assert (end["bob"].at, end["bob"].hp) == ([13, 0], 30)


def test_a_hand_that_is_turned_to_another_lets_go_and_acts_once_in_a_round():
    """It holds Bob, and on the next turn is sent to Cat, whom it seizes."""
    creatures = against_bob("grasping hand", 13, 4) | {"cat": brawler(5, 5)}
    steps = do("ann grasping-hand bob"), ROUND, do("ann grasping-hand cat"), WALKS_OFF
    end = play(creatures, *steps, go("cat", (5, 6), (5, 7)), dice=[9] * 6, refused={4: HELD})
    assert end["bob"].at == [12, 0]


@pytest.mark.parametrize(
    ("dice", "is_held"), [([3], False), ([4, 2, 16], False), ([4, 4, 16], True)]
)
def test_the_grasping_hand_touches_and_then_grapples_without_harm(dice, is_held):
    """It touches at 13 + 4 + 10 - 1 = +26, against 30. It grapples at +31, against 16 + 18."""
    creatures = against_bob("grasping hand", 13, 4, touch_ac=30, ac=30, base_attack=16)
    refused = {1: HELD} if is_held else {}
    end = play(creatures, do("ann grasping-hand bob"), WALKS_OFF, dice=dice, refused=refused)
    assert end["bob"].hp == 30


def test_the_crushing_hand_deals_2d6_and_12_for_each_check_through_damage_reduction():
    """17 + 5 + 12 + 4 = +38, against +40. It wins by 1 twice, for 15 and 19, and loses by 1."""
    reduction = {"amount": 10, "bypass": "-"}
    creatures = against_bob(
        "crushing hand", 17, 5, hp=60, base_attack=38, damage_reduction=reduction
    )
    steps = do("ann crushing-hand bob"), ROUND, WAITS, ROUND, WAITS
    end = play(creatures, *steps, dice=[10, 13, 10, 1, 2, 13, 10, 3, 4, 11, 10])
    assert (end["bob"].hp, end["bob"].nonlethal) == (60 - 15 - 19, 0)


def test_a_medium_range_is_100_feet_and_10_for_each_level():
    push = do("ann forceful-hand bob")
    play(against_bob("forceful hand", 11, at=[42, 0]), push, dice=[1, 20])
    play(against_bob("forceful hand", 11, at=[43, 0]), push, refused={0: "effect.refused.too_far"})


MIND = against_bob("telekinesis", 9, 5)


def by_mind(kind):
    return do("ann telekinesis bob", kind=kind)


@pytest.mark.parametrize(("dice", "falls"), [([2, 8, 10], True), ([2, 6, 10], False)])
def test_a_telekinetic_trip_takes_the_key_ability_and_is_never_countered(dice, falls):
    """The touch is at base attack 4 + 5. The check is at +5, against 10 + 2."""
    beside = MIND | {"bob": fighter(1, side="them")}
    end = play(beside, by_mind("trip"), dice=dice)
    assert (end["bob"].conditions, end["ann"].conditions) == (["prone"] * falls, [])


@pytest.mark.parametrize(("die", "holding"), [(3, None), (1, "longsword")])
def test_a_telekinetic_disarm_takes_caster_level_for_base_attack(die, holding):
    """9 + 5, against 10 + 6."""
    assert play(MIND, by_mind("disarm"), dice=[die, 10])["bob"].holding == holding


def test_a_telekinetic_bull_rush():
    """12 + 5 beats 10 + 2 by 5."""
    assert play(MIND, by_mind("push"), dice=[12, 10])["bob"].at == [12, 0]


def test_telekinesis_holds_and_then_pins_for_a_round():
    """Each check is 3 + 9 + 5, against 10 + 6."""
    steps = by_mind("hold"), ROUND, by_mind("pin")
    dice = [10, 3, 10, 3, 10]
    assert play(MIND, *steps, dice=dice)["bob"].conditions == ["grappling", "pinned"]
    assert play(MIND, *steps, ROUND, WAITS, dice=dice)["bob"].conditions == ["grappling"]
    play(MIND, by_mind("pin"), refused={0: "effect.refused.not_held"})


def test_the_odds_of_a_trip_by_counting_pairs_of_dice():
    """At +5 against +2, a tie going to the higher bonus, the trip's check fails only if Bob's
    die is 4 or more above: 16 + 15 + ... + 1 = 136 of 400. The touch misses on a 1."""
    assert odds(MIND, by_mind("trip"))["bob"]["prone"] == pytest.approx(0.95 * 264 / 400)


@pytest.mark.parametrize(("die", "square"), [(14, 12), (13, 11)])
def test_a_shaken_caster_is_at_2_less_with_telekinesis(die, square):
    """14 + 5 - 2 beats 10 + 2 by 5."""
    shaken = MIND | {"ann": MIND["ann"] | {"conditions": ["shaken"]}}
    assert play(shaken, by_mind("push"), dice=[die, 10])["bob"].at == [square, 0]


@pytest.mark.parametrize(("area", "caught"), [("east", 17), ("west", 3), ("centered", 13)])
def test_the_caster_says_how_the_area_lies(area, caught):
    """It is 8 squares across, and Bob is in column 10."""
    creatures = TENTACLES | {"cat": brawler(caught)}
    end = play(creatures, SPROUT | {"area": area}, dice=[15, 2] * 2)
    assert end["cat"].conditions == ["grappling"]
    assert play(creatures, SPROUT, dice=[15, 2])["cat"].conditions == []


def test_the_area_does_not_avoid_a_creature_that_its_caster_cannot_see():
    creatures = TENTACLES | {"cat": brawler(12, conditions=["invisible"])}
    assert "grappling" in play(creatures, SPROUT, dice=[15, 2] * 2)["cat"].conditions


def test_whoever_is_pushed_in_and_keeps_clear_is_gone_for_once():
    """The area ends with column 13. The push wins by 5 to 9, and the tentacles lose."""
    creatures = TENTACLES | {"cat": brawler(14)}
    push = do("cat effect", kind="push", direction="west")
    end = play(creatures, SPROUT, push, dice=[2, 19, 18, 10, 2, 19])
    assert (end["cat"].at, end["cat"].conditions) == ([12, 0], [])


def test_whoever_is_sent_flying_into_the_area_is_gone_for_where_it_lands():
    """The area ends with column 13. The blow hits, the save fails, and the tentacles win."""
    giant = fighter(16, size="large", feats=["Awesome Blow"], side="giants")
    creatures = TENTACLES | {"cat": brawler(15), "dan": giant}
    blow = do("dan awesome-blow cat", direction="west")
    end = play(creatures, SPROUT, blow, dice=[2, 19, 18, 3, 1, 15, 2])
    assert (end["cat"].at, end["cat"].conditions) == ([13, 0], ["grappling", "prone"])


@pytest.mark.parametrize("rulings", [{}, SRD])
def test_one_that_a_creature_holds_too_is_still_held_by_it_once_out_of_the_hand(rulings):
    """The hand is at +31 and Bob at +36. He loses by 14, and then wins by 23."""
    creatures = against_bob("grasping hand", 13, 4, base_attack=34) | {"cat": brawler(10)}
    state = {"holds": [{"holder": "cat", "held": "bob"}]}
    steps = do("ann grasping-hand bob"), STRUGGLES, WALKS_OFF
    refused = {2: HELD if rulings else "move.refused.held"}
    how = {"dice": [10, 20, 1, 19, 1], "state": state, "rulings": rulings, "refused": refused}
    assert play(creatures, *steps, **how)["bob"].conditions == [
        "grappling" if rulings else "grasped"
    ]
