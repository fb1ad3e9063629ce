"""What each monster's card says has happened, and whether it counts that as a success.

A button's odds are the chance of that success. `devourers.py` has the monsters' numbers.
"""

import pytest

from tests.rules.abilities.monsters.devourers import (
    cloaker,
    cube,
    dragon,
    holding,
    mouther,
    stirge,
    told,
    vampire,
    worm,
)
from tests.rules.abilities.monsters.test_brutes import lion
from tests.rules.abilities.monsters.test_trample import STRIKES, beast, east, victim
from tests.rules.abilities.monsters.test_what_they_cannot_do import swarming, troll
from tests.rules.cards import Card, buttons
from tests.rules.table import ROUND, SRD, armed, brawler, do, fighter, play

FREE = {"traits": ["freedom of movement"]}
DYING = {"hp": -1, "max_hp": 30}
CRUSH, ENGULF, GRAB = do("it crush bob"), do("it engulf bob"), do("it free-grab bob")
SNATCHED = {"state": holding("it", "bob", grab="bite"), "rulings": SRD}
SWALLOWED = {"state": holding("it", "bob", "swallowed"), "rulings": SRD}
DAGGER = fighter(1, 1, "dagger")


def card_of(it, bob, *steps, **fields):
    return Card({"it": it, "bob": bob}, *steps, **fields)


def bob_on(card):
    return card.result.creatures[1]


@pytest.mark.parametrize(
    ("it", "bob", "step", "dice", "says", "success"),
    [
        (dragon(), brawler(4), CRUSH, [1], "crush.pins", True),
        (dragon(), brawler(4), CRUSH, [20], "crush.dodges", False),
        (dragon(), brawler(4, **FREE), CRUSH, [], "grapple.slips_free", False),
        (dragon(), brawler(4, **DYING), CRUSH, [1, 1, 1, 1, 1], "crush.weighs", True),
        (stirge(), brawler(), GRAB, [], "attach.latches", True),
        (stirge(), brawler(**DYING), GRAB, [], "attach.latches", True),
        (stirge(), brawler(**FREE), GRAB, [], "grapple.slips_free", False),
        (swarming(), brawler(1), ENGULF, [15], "engulf.engulfs", True),
        (swarming(), brawler(1, **DYING), ENGULF, [15], "engulf.engulfs", True),
        (swarming(), brawler(1), ENGULF, [1], "grapple.misses", False),
        (swarming(), brawler(1, **FREE), ENGULF, [15], "grapple.slips_free", False),
        (cloaker(), brawler(2), ENGULF, [15, 1], "engulf.engulfs", True),
        (cloaker(), brawler(2), ENGULF, [1], "grapple.misses", False),
        (cloaker(), brawler(2, **FREE), ENGULF, [15], "grapple.slips_free", False),
        (cube(), brawler(2), ENGULF, [20], "engulf.gets_clear", False),
        (cube(), brawler(2), ENGULF, [1, 1, 20], "engulf.engulfs", True),
        (troll(), brawler(1), do("it rend bob", hits=2), [1, 1], "rend.rends", True),
        (lion(), brawler(1), do("it pounce bob"), [1, 1, 1, 1, 1], "pounce.ends", False),
        (lion(), brawler(1), do("it pounce bob"), [7, 1, 1, 1, 1, 1], "pounce.ends", True),
    ],
)
def test_the_verdict(it, bob, step, dice, says, success):
    card = card_of(it, bob, step, dice=dice)
    assert (says in card.says, card.success) == (True, success)


# Crush


def test_a_dragon_that_lands_on_the_dying_deals_its_damage_at_once():
    card = card_of(dragon(), brawler(4, **DYING), CRUSH, dice=[1, 1, 1, 1, 1])
    assert bob_on(card).health.hp == -1 - 4 - 15


def test_a_dragon_crushes_at_the_end_of_its_path_all_who_are_in_play():
    three = {"it": dragon(), "bob": brawler(5), "cat": brawler(5, 1, hidden=True)}
    end = play(three, do("it crush", path=[[1, 0], [1, 1], [2, 0]]), dice=[1])
    assert (end["it"].at, "pinned" in end["bob"].conditions) == ([2, 0], True)
    assert end["cat"].conditions == []


def test_a_dragon_that_moves_off_frees_its_victim_unhurt():
    pair = {"it": dragon(answers={"keep_crushing": False}), "bob": brawler(4)}
    end = play(pair, CRUSH, ROUND, do("it wait"), dice=[1], rulings=SRD)
    (left, top), (x, y) = end["it"].at, end["bob"].at
    assert (end["bob"].hp, end["bob"].conditions) == (30, [])
    assert not (left <= x < left + 4 and top <= y < top + 4)


def test_a_bite_of_8d6_marks_a_dragon_that_crushes_for_8d6():
    epic = dragon(size="colossal") | {"attack": armed("bite", damage="8d6+10")}
    card = card_of(epic, brawler(6, **DYING), CRUSH, dice=[1] * 9)
    assert bob_on(card).health.hp == -1 - 8 - 15


# Snatch


def test_a_squeeze_is_told():
    (line,) = told({"it": dragon(), "bob": brawler(3)}, do("it wait"), dice=[1], **SNATCHED)
    assert "squeezes bob" in line


@pytest.mark.parametrize(("kind", "is_warned"), [("dragon", True), ("magical beast", False)])
def test_the_gm_is_reminded_of_a_dragons_breath(kind, is_warned):
    card = card_of(dragon() | {"type": kind}, brawler(4), GRAB, dice=[20, 1], rulings=SRD)
    assert ("snatch.in_its_mouth" in card.says) == is_warned


def test_one_that_is_dropped_on_the_ground_steps_clear():
    card = card_of(dragon(), brawler(3), do("it release bob"), dice=[1], **SNATCHED)
    x, y = bob_on(card).position.at
    assert (card.success, 0 <= x < 4 and 0 <= y < 4) == (True, False)


@pytest.mark.parametrize(
    ("walls", "x", "says"), [([], 15, "snatch.flings"), ([[9, -9, 9, 9]], 8, "snatch.flings_short")]
)
def test_a_fling_of_sixty_feet(walls, x, says):
    fling = do("it fling bob", direction="east")
    card = card_of(dragon(), brawler(3), fling, dice=[1, 6, *[1] * 6], walls=walls, **SNATCHED)
    assert (bob_on(card).position.at, bob_on(card).holds, card.success) == ((x, 0), (), True)
    assert says in card.says
    assert "60" in card.outcome
    assert card.sides("fling/distance") == [6]


# Trample


@pytest.mark.parametrize(
    ("bob", "dice", "says"),
    [
        (victim(), [14, 1, 1], {"trample.runs_over", "trample.full"}),
        (victim(), [15, 1, 1], {"trample.runs_over", "trample.half"}),
        (victim(traits=["evasion"]), [15], {"trample.runs_over", "trample.evades"}),
        (victim(4, 9), [], {"trample.nobody"}),
    ],
)
def test_a_trample_tells_what_became_of_its_victim(bob, dice, says):
    card = card_of(beast(), bob, do("it trample", path=east(6)), dice=dice)
    own = {key for key in card.says if key.startswith("trample.")}
    assert (own, "move.stopped" in card.says, card.success) == (says, False, True)


def test_a_trample_that_ends_on_its_victim_goes_back_and_is_no_success():
    card = card_of(beast(), victim(), do("it trample", path=east(3)), dice=[14, 1, 1])
    assert ("trample.no_room" in card.says, card.success) == (True, False)


def test_a_trample_that_an_aoo_ends_says_so():
    card = card_of(beast(hp=1), victim(**STRIKES), do("it trample", path=east(6)), dice=[15, 8])
    assert ({"move.stopped", "attack.hits"} <= card.says, card.success) == (True, False)
    assert bob_on(card).health.hp == 60


# Pounce, Awesome Blow and a hydra's heads


def test_in_an_srd_grapple_a_pounces_later_attacks_take_4_but_its_rakes_do_not():
    grabber = lion(attack=armed("claw", damage="1d4+5", grabs="medium"))
    dice = [7, 1, 20, 1, 1, 1, 1, 1]
    card = card_of(grabber, brawler(1), do("it pounce bob"), dice=dice, rulings=SRD)
    bonuses = [card.rolls[f"pounce/{n}/attack"].modifier for n in range(1, 6)]
    assert bonuses == [6 + 2, 6 + 2 - 4, 1 + 2 - 4, 6 + 2, 6 + 2]


def test_one_that_leaps_has_a_button_for_each_kind_of_pounce():
    leaper = lion(particulars={"pounce": {"leaps": "yes"}})
    ways = buttons({"ann": leaper, "bob": brawler(1)})["pounce"]
    assert list(ways.values()) == [{}, {"leap": True}]


GIANT, BLOW = fighter(size="large", feats=["awesome blow"]), do("it awesome-blow bob")


@pytest.mark.parametrize(("save", "says"), [(1, "awesome_blow.flies"), (20, "awesome_blow.stays")])
def test_an_awesome_blow_is_a_success_only_if_its_victim_flies(save, says):
    card = card_of(GIANT, brawler(2), BLOW, dice=[15, 8, save])
    assert (says in card.says, card.success) == (True, save == 1)


def test_an_awesome_blow_that_misses_says_no_more():
    assert "awesome_blow.stays" not in card_of(GIANT, brawler(2), BLOW, dice=[1]).says


def test_a_collision_is_told_and_deals_1d6():
    card = card_of(GIANT, brawler(2), BLOW, dice=[15, 8, 1, 2], walls=[[4, -9, 4, 9]])
    assert "awesome_blow.hits_a_wall" in card.says
    assert card.sides("awesome-blow/collision:bob/damage") == [6]
    three = {"it": GIANT, "bob": brawler(2), "cat": brawler(4)}
    assert "awesome_blow.hits" in Card(three, BLOW, dice=[15, 8, 1, 2, 2]).says


# Attach and blood drain


def test_a_stirge_that_lets_go_holds_on_no_longer():
    state = holding("it", "bob", "attached") | {"turn": "it"}
    card = card_of(stirge(), brawler(), do("it release bob", same_turn=True), state=state)
    assert (card.success, bob_on(card).holds) == (True, ())


def test_a_stirge_lets_go_at_just_its_fill():
    pair, state = {"it": stirge(), "bob": brawler()}, holding("it", "bob", "attached")
    assert play(pair, do("it wait"), dice=[3], state=state)["it"].conditions == ["grappling"]
    assert play(pair, do("it wait"), dice=[4], state=state)["it"].conditions == []


def test_a_vampire_pins_as_it_drains():
    pair, state = {"it": vampire(own={"needs": "pin"}), "bob": brawler()}, holding("it", "bob")
    end = play(pair, do("it drain bob"), dice=[20, 1, 2], state=state, rulings=SRD)
    assert "pinned" in end["bob"].conditions


@pytest.mark.parametrize(("die", "says"), [(10, "drain.ripped_off"), (9, "drain.mouth_holds")])
def test_a_mouth_comes_off_at_dc_12(die, says):
    steps, state = (do("it drain bob"), do("bob rip-off it")), holding("it", "bob")
    card = card_of(mouther(), brawler(), *steps, dice=[20, 1, die], state=state, rulings=SRD)
    assert (says in card.says, card.success) == (True, die == 10)


# Engulf and swallow whole


def test_a_cloaker_enters_its_victims_space_and_bites_at_4_more():
    card = card_of(cloaker(), brawler(2), ENGULF, dice=[15, 1])
    parts = {part.label: part.value for part in card.rolls["engulf/bite/attack"].parts}
    assert (parts["engulfed"], card.result.creatures[0].position.at[0] in (1, 2)) == (4, True)


def test_under_the_srd_a_cloaker_that_loses_its_check_has_failed():
    assert card_of(cloaker(), brawler(2), ENGULF, dice=[15, 1, 20], rulings=SRD).success is False


def test_one_that_breaks_out_of_an_embrace_may_move_half_its_speed():
    state = holding("it", "bob", "embraced")
    card = card_of(swarming(), brawler(speed=60), do("bob break"), state=state)
    assert (card.success, "30 f" in card.outcome) == (True, True)


@pytest.mark.parametrize(
    ("dice", "says", "success"),
    [
        ([12], "swallow.misses", False),
        ([13, 1], "swallow.cuts", True),
        ([13, 8], "swallow.cuts_out", True),
    ],
)
def test_a_cut_at_the_gizzard_is_at_minus_4(dice, says, success):
    card = card_of(worm(), DAGGER, do("bob attack it"), dice=dice, **SWALLOWED)
    assert (says in card.says, card.success) == (True, success)


def test_a_cut_that_is_too_shallow_for_one_slash_is_a_failure():
    orb = worm(own={"way_out": "one slash"})
    assert card_of(orb, DAGGER, do("bob attack it"), dice=[13, 1], **SWALLOWED).success is False


@pytest.mark.parametrize(
    ("way_out", "dice", "says"),
    [
        ("cutting", [20, 1], "swallow.climbs"),
        ("swimming", [20, 1], "swallow.swims_out"),
        ("cutting", [1, 20], "grapple.stays_held"),
    ],
)
def test_climbing_back(way_out, dice, says):
    strong = brawler(1, 1, grapple_checks=10)
    card = card_of(worm(own={"way_out": way_out}), strong, do("bob break"), dice=dice, **SWALLOWED)
    assert (says in card.says, card.success) == (True, dice == [20, 1])
