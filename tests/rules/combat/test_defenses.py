"""Typed damage against defenses. Ann hits on a 9 and threatens on a 19; her 1d8+2 shows a 3."""

from fractions import Fraction as F

import pytest

from overbear_bridge.wording.audience import Audience
from overbear_bridge.wording.language import spoken
from tests.rules.abilities.monsters.devourers import cloaker, holding
from tests.rules.cards import Card
from tests.rules.table import armed, brawler, do, fighter, odds, play

ATTACK = do("ann attack bob")
FLAMING = {"energy": {"fire": "1d6"}}
BURSTING = FLAMING | {"properties": "flaming burst"}
TROLL = {"defenses": {"regeneration": ["fire", "acid"]}}
FIEND = {"subtypes": "evil", "damage_reduction": {"amount": 10, "bypass": "good"}}


def struck(weapon, bob, dice, name="longsword", **ann):
    pair = {"ann": fighter(attack=armed(name, **weapon), **ann), "bob": brawler(1, **bob)}
    return play(pair, ATTACK, dice=dice)["bob"]


@pytest.mark.parametrize(
    ("defenses", "fire"),
    [
        ({}, 5),
        ({"resistances": {"fire": 3}}, 2),
        ({"resistances": {"fire": 10, "cold": 1}}, 0),
        ({"immunities": "fire"}, 0),
        ({"immunities": "cold"}, 5),
        ({"vulnerabilities": "fire"}, 7),
    ],
)
def test_energy_is_resisted_by_itself(defenses, fire):
    assert struck(FLAMING, {"defenses": defenses}, [9, 3, 5]).hp == 30 - 5 - fire


def test_damage_reduction_does_not_touch_energy():
    assert struck(FLAMING, {"damage_reduction": {"amount": 15}}, [9, 3, 5]).hp == 30 - 5


def test_a_critical_multiplies_no_energy_but_sets_off_a_burst_that_is_resisted_with_it():
    assert struck(FLAMING, {}, [19, 9, 3, 3, 5]).hp == 30 - 10 - 5
    resists = {"defenses": {"resistances": {"fire": 10}}}
    assert struck(BURSTING, resists, [19, 9, 3, 3, 5, 8]).hp == 30 - 10 - 3
    assert struck(BURSTING, {}, [20, 9, 1, 1, 1, 1, 2, 2], "battleaxe").hp == 30 - 9 - 5


def test_a_burst_works_on_a_creature_that_takes_no_criticals():
    assert struck(BURSTING, {"type": "undead"}, [19, 9, 3, 5, 8]).hp == 30 - 5 - 13
    assert struck(FLAMING, {"type": "undead"}, [19, 3, 5]).hp == 30 - 5 - 5


def test_the_fire_of_a_sap_is_lethal():
    bob = struck(FLAMING, {}, [9, 3, 4], "sap")
    assert (bob.hp, bob.nonlethal) == (26, 5)


def test_a_troll_takes_only_the_fire_as_lethal():
    bob = struck(FLAMING | {"damage": "1d8+17"}, TROLL | {"hp": 5}, [9, 3, 1])
    assert (bob.hp, bob.nonlethal) == (4, 20)
    assert bob.conditions == ["helpless", "prone", "unconscious"]


@pytest.mark.parametrize(("counts_as", "hp"), [(["silver"], 30), (["silver", "good"], 25)])
def test_regeneration_may_yield_only_to_two_things_together(counts_as, hp):
    fiend = {"defenses": {"regeneration": "silver and good"}}
    bob = struck({"counts_as": counts_as}, fiend, [9, 3])
    assert (bob.hp, bob.nonlethal) == (hp, hp - 25)


def test_a_fall_is_nonlethal_to_a_regenerator():
    climber = brawler(1, elevation=10, footing={"kind": "climbing", "dc": 30}, **TROLL)
    pair = {"ann": fighter(elevation=10, footing="flying", flight={}), "bob": climber}
    bob = play(pair, ATTACK, dice=[9, 3, 1, 6])["bob"]
    assert (bob.hp, bob.nonlethal) == (30, 11)


def test_a_holy_weapon_is_good_and_hurts_only_the_evil():
    assert struck({"properties": "holy"}, FIEND, [9, 3, 4, 4]).hp == 30 - 5 - 8
    assert struck({"properties": "holy"}, {"subtypes": "chaotic"}, [9, 3]).hp == 25
    assert struck({"properties": "unholy"}, FIEND, [9, 3]).hp == 30


def test_bane_is_two_better_and_two_dice_against_its_foe_alone():
    assert struck({"bane": "giant"}, {"type": "giant"}, [7, 3, 4, 4]).hp == 30 - 7 - 8
    assert struck({"bane": "giant"}, {}, [8]).hp == 30
    goblins = {"bane": "humanoid and goblinoid"}
    assert struck(goblins, {"subtypes": "goblinoid"}, [9, 3, 1, 1]).hp == 21
    assert struck(goblins, {"subtypes": "elf"}, [9, 3]).hp == 25


def test_the_best_favored_enemy_bonus_counts_and_is_multiplied():
    ranger = {"favored_enemies": {"giant": 2, "evil": 4, "undead": 6}}
    assert struck({}, {"type": "giant", "subtypes": "evil"}, [19, 9, 3, 3], **ranger).hp == 12


@pytest.mark.parametrize(
    ("size", "weapon", "taken"),
    [("tiny", "longsword", 2), ("tiny", "morningstar", 5), ("diminutive", "morningstar", 0)],
)
def test_a_swarm_shrugs_off_weapons_but_not_their_fire(size, weapon, taken):
    assert struck(FLAMING, {"size": size, "traits": "swarm"}, [20, 3, 4], weapon).hp == 26 - taken


def test_a_swarm_breaks_up_at_no_hit_points():
    rats = struck({}, {"size": "tiny", "traits": "swarm", "hp": 5}, [9, 3], "club")
    assert "dead" in rats.conditions


@pytest.mark.parametrize(
    ("weapon", "ann", "dice", "hp"),
    [
        (FLAMING, {}, [9], 30),
        ({"counts_as": "magic"}, {}, [9, 50], 30),
        ({"counts_as": "magic"}, {}, [9, 51, 3], 25),
        ({"counts_as": "magic", "properties": "ghost touch"}, {}, [9, 3], 25),
        ({"damage_type": "force"}, {}, [9, 3], 25),
        ({}, {"traits": "incorporeal"}, [9, 3], 25),
    ],
)
def test_what_harms_the_incorporeal(weapon, ann, dice, hp):
    assert struck(weapon, {"traits": "incorporeal"}, dice, **ann).hp == hp


@pytest.mark.parametrize(
    ("bob", "conditions"),
    [
        ({"hp": 1, "traits": "ferocity"}, []),
        ({"hp": 5, "traits": "ferocity"}, []),
        ({"hp": 1, "feats": "Diehard"}, ["disabled"]),
        ({"hp": -5, "max_hp": 9, "traits": "ferocity"}, ["dead", "prone"]),
    ],
)
def test_the_tenacious_stay_up_until_they_die(bob, conditions):
    assert struck({}, bob, [9, 3]).conditions == conditions


def test_the_odds_keep_lethal_and_nonlethal_damage_apart():
    """Of 6 hit points, only a 6 on the fire's die takes the last. Any hit deals 3 nonlethal or
    more, which stops short of a knock-out only if the two dice show 4 or less together."""
    blade = armed("longsword", threat=21, **FLAMING)
    found = odds({"ann": fighter(attack=blade), "bob": brawler(1, hp=6, **TROLL)}, ATTACK)["bob"]
    assert found["disabled"] == F(12, 20) * F(1, 6)
    assert found["unconscious"] == F(12, 20) * (1 - F(6, 48))
    assert "dying" not in found


@pytest.mark.parametrize(("traits", "needed"), [([], 5), (["incorporeal"], 9)])
def test_force_armor_stops_only_an_incorporeal_touch(traits, needed):
    mage = {"defenses": {"force_armor": 4}}
    assert struck({"touch": True}, mage, [needed - 1], traits=traits).hp == 30
    assert struck({"touch": True}, mage, [needed, 3], traits=traits).hp == 25


def test_the_flat_part_of_an_energy_counts():
    assert struck({"energy": {"fire": "1d6+2"}}, {}, [9, 3, 4]).hp == 30 - 5 - (4 + 2)


def test_bane_is_two_better_on_a_trips_touch_too():
    """5 would touch anyone else."""
    pair = {"ann": fighter(attack=armed("flail", bane="giant")), "bob": brawler(1, type="giant")}
    assert play(pair, do("ann trip bob"), dice=[3, 15, 5])["bob"].conditions == ["prone"]
    assert play(pair, do("ann trip bob"), dice=[2])["bob"].conditions == []


@pytest.mark.parametrize(("enhancement", "reduction"), [(3, 10), (4, 0)])
def test_bane_makes_a_weapon_epic_from_plus_six(enhancement, reduction):
    parts = {"base_attack": 6 - enhancement, "enhancement": enhancement}
    titan = {"type": "giant", "damage_reduction": {"amount": 10, "bypass": "epic"}}
    bob = struck({"bane": "giant", "bonus_parts": parts}, titan, [9, 3, 4, 4])
    assert bob.hp == 30 - (5 + 2 + 4 + 4 - reduction)


def test_a_swarm_holds_together_at_one_hit_point_and_is_never_staggered():
    swarm = {"traits": "swarm", "size": "tiny", "hp": 6, "nonlethal": 1}
    bob = struck({}, swarm, [9, 3], name="club")
    assert (bob.hp, bob.conditions) == (1, [])


@pytest.mark.parametrize(("bob", "told"), [({}, True), (TROLL, False)])
def test_the_striker_is_not_told_an_amount_that_would_give_regeneration_away(bob, told):
    card = Card({"ann": fighter(), "bob": brawler(1, **bob)}, ATTACK, dice=[9, 3])
    anns_player = Audience(str, knows=lambda id: id == "ann")
    assert ("5" in spoken(anns_player.hears(card.result.entries[-1].verdict))) == told


def test_fire_is_halved_by_a_cloakers_victim_and_then_raised_by_its_vulnerability():
    """Of 8 fire it takes 8 / 2 * 1.5."""
    torch = armed("club", damage="8", damage_type="fire")
    trio = {"it": cloaker(defenses={"vulnerabilities": ["fire"]}), "bob": brawler()}
    trio["ann"] = fighter(-1, attack=torch)
    end = play(trio, do("ann attack it"), dice=[15], state=holding("it", "bob", "wrapped"))
    assert end["it"].hp == 30 - 6
