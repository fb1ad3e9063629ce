"""Which attacks each monster's ability uses, the limits of its numbers, and how it is labelled.

An attack is at +6 for 1d8+2, so a 9 hits a fighter. `devourers.py` has the monsters' numbers.
"""

import pytest

from overbear_bridge.errors import BadInput
from overbear_rules.api import aoos_of
from tests.rules.abilities.monsters.devourers import dragon, holding, stirge, told, worm
from tests.rules.abilities.monsters.test_brutes import lion
from tests.rules.cards import Card, buttons
from tests.rules.table import ROUND, SRD, armed, brawler, do, fighter, play, situation_of
from tests.support.rulebook import RULEBOOK

HIT, WINS = [9, 1], [20, 1]
CLAW, BITE, SLAM = armed("claw"), armed("bite"), armed("slam")
GRABBING_CLAW = armed("claw", grabs="medium")
HOLDS_BOB = {"state": holding("ann", "bob"), "rulings": SRD}


def monster(ability, own, first, *others, **fields):
    """It has three attacks in a turn."""
    attacks = {"attack": first, "other_attacks": others, "base_attack": 11}
    return fighter(**attacks, particulars={ability: own}, **fields)


def strikes(*weapons):
    return [do("ann attack bob", weapon=weapon) for weapon in weapons]


def against_bob(ann, *steps, x=1, **fields):
    return Card({"ann": ann, "bob": brawler(x, hp=90)}, *steps, **fields)


def labels(ann, key, **fields):
    return list(buttons({"ann": ann, "bob": brawler(1)}, **fields)[key])


@pytest.mark.parametrize(
    ("attacks", "used", "rends"),
    [
        ([BITE, CLAW], ["claw", "claw"], True),
        ([BITE, CLAW], ["claw", "bite"], False),
        ([SLAM, BITE], ["slam", "slam"], True),
        ([SLAM, BITE], ["slam", "bite"], False),
    ],
)
def test_a_rend_needs_two_claws_or_else_two_of_the_first_natural_attack(attacks, used, rends):
    dice = [19, 1, 19, 1, *[1, 1] * rends]
    card = against_bob(monster("rend", {}, *attacks), *strikes(*used), dice=dice)
    assert ("rend.rends" in card.says) == rends


def test_a_third_claw_does_not_rend_again():
    dice = [19, 1, 19, 1, 1, 1, 19, 1]
    card = against_bob(monster("rend", {}, CLAW), *strikes(*["claw"] * 3), dice=dice)
    assert card.outcome == "ann hits bob."


def test_with_no_natural_attack_a_rend_on_a_grab_is_2d6():
    ann = monster("rend", {"on_a_grab": "yes"}, armed("longsword", grabs="medium"))
    assert against_bob(ann, do("ann free-grab bob"), dice=[1, 1]).sides("free-grab/rend") == [6, 6]


@pytest.mark.parametrize(("hits", "label"), [(1, "claw hit"), (2, "claw hit 2 times")])
def test_a_rends_button_says_what_it_follows(hits, label):
    assert labels(monster("rend", {"hits": hits}, CLAW), "rend") == [label]


@pytest.mark.parametrize(
    ("own", "others", "said"),
    [
        ({}, [armed("bite", grabs="medium")], ["claw hit", "bite hit"]),
        ({"hits": 2}, [], ["claw hit 2 times"]),
    ],
)
def test_a_grabs_button_says_what_it_follows(own, others, said):
    assert labels(monster("improved grab", own, GRABBING_CLAW, *others), "free-grab") == said


def test_without_snatch_a_bite_does_not_share_a_claws_grab():
    ann = fighter(size="large", attack=GRABBING_CLAW, other_attacks=[BITE])
    assert against_bob(ann, *strikes("bite"), x=2, dice=HIT).outcome == "ann hits bob."


def test_the_card_tells_of_the_sting_that_follows_a_grab():
    wyvern = monster("improved grab", {"strikes": "sting"}, GRABBING_CLAW, armed("sting"))
    assert "ann misses bob." in against_bob(wyvern, do("ann free-grab bob"), dice=[1]).lines


def test_a_trained_dog_trips_with_its_bite_alone():
    dog = monster("riding dog", {"trained": "yes"}, CLAW, BITE)
    assert against_bob(dog, *strikes("claw"), dice=HIT).outcome == "ann hits bob."


@pytest.mark.parametrize(("weapon", "size"), [("claw", "medium"), ("bite", "tiny")])
def test_it_attaches_only_by_its_own_attack_and_to_what_is_big_enough(weapon, size):
    pair = {
        "ann": monster("attach", {"smallest": "small"}, BITE, CLAW),
        "bob": brawler(1, size=size),
    }
    assert Card(pair, *strikes(weapon), dice=HIT).outcome == "ann hits bob."


def test_with_no_attack_there_is_nothing_to_attach_by():
    pair = {"ann": brawler(traits=["attach"]), "bob": brawler(1)}
    play(pair, do("ann free-grab bob"), refused={0: "refused.no_such_ability"})


@pytest.mark.parametrize(("weapon", "dice"), [("gore", [8, 8]), ("bite", [8])])
def test_only_the_gore_of_a_powerful_charge_is_doubled(weapon, dice):
    bull = monster("powerful charge", {}, BITE, armed("gore"))
    charge = do("ann attack bob", weapon=weapon, charging=True)
    assert against_bob(bull, charge, dice=[9, *dice]).sides("attack/damage") == dice


def test_what_a_spell_adds_to_a_gore_is_not_doubled():
    """Its 1d8+5 is 3 from Strength and 2 from the spell."""
    bull = monster("powerful charge", {}, armed("gore", damage="1d8+5", strength_multiple=1.5))
    card = against_bob(bull, do("ann powerful-charge bob"), dice=[9, 1, 1])
    assert card.creature("bob").health.hp == 90 - (2 * (1 + 3) + 2)


@pytest.mark.parametrize(
    ("heads", "fields", "aoos"),
    [
        (30, {}, 24),
        (5, {"feats": ["combat reflexes"], "dexterity": 10}, 5),
        (5, {"feats": ["combat reflexes"], "dexterity": 14}, 5),
        (5, {"dexterity": 14}, 5),
        (5, {"extra_aoos": 2}, 5),
    ],
)
def test_a_hydra_has_one_aoo_for_each_of_up_to_24_heads(heads, fields, aoos):
    hydra = monster("many heads", {"heads": heads}, BITE, **fields)
    assert aoos_of(RULEBOOK, situation_of({"ann": hydra}).creatures[0]) == (aoos, 0)


def test_a_pounce_from_afar_is_made_with_whatever_reaches_and_spends_no_rake():
    card = against_bob(lion({"reach": 10}), do("ann pounce bob"), x=2, dice=[1])
    assert card.outcome == "ann pounces on bob. Attacks that hit: 0 of 1."
    assert "raked" not in [mark.kind for mark in card.creature("ann").marks]


def test_a_pouncer_with_one_attack_must_reach_with_it():
    pair = {"ann": fighter(weapon="bite", traits=["pounce"]), "bob": brawler(2)}
    play(pair, do("ann pounce bob"), refused={0: "refused.too_far"})


def test_only_one_that_leaps_is_asked_how_it_pounces():
    assert labels(lion(), "pounce") == [None]
    assert len(labels(lion(particulars={"pounce": {"leaps": "yes"}}), "pounce")) == 2


@pytest.mark.parametrize(
    ("claws", "keys"), [(2, ["left", "right"]), (3, ["claw-1", "claw-2", "claw-3"])]
)
def test_each_rake_has_a_key_of_its_own(claws, keys):
    ann = monster("rake", {"claws": claws}, BITE, rake=armed("rake"))
    card = against_bob(ann, do("ann rake bob"), x=0, dice=[1] * claws, **HOLDS_BOB)
    assert [key for key in card.rolls if key.endswith("attack")] == [
        f"rake/{k}/attack" for k in keys
    ]


def test_a_swimmer_stops_raking_once_its_prey_is_down():
    ann = monster("rake", {"while_swimming": "yes"}, BITE, rake=armed("rake"), footing="swimming")
    assert play({"ann": ann, "bob": brawler(1, hp=1)}, do("ann rake bob"), dice=HIT)["bob"].hp == -2


def test_it_constricts_the_largest_size_and_names_what_its_grab_also_does():
    coils = armed("tentacle", grabs="medium", constrict="1d4", effects=["poison"])
    held = {"state": holding("ann", "bob", grab="tentacle"), "rulings": SRD}
    ann = monster("constrict", {"largest": "medium"}, coils)
    card = against_bob(ann, do("ann damage bob"), x=0, dice=[*WINS, 1, 1], **held)
    assert (card.sides("damage/constrict"), card.uncounted) == ([4], ["poison"])


@pytest.mark.parametrize(
    ("hold", "key", "sides"),
    [
        (holding("ann", "bob"), "damage/impale", [8] * 3),
        (holding("bob", "ann"), "damage/damage", [3]),
    ],
)
def test_only_its_holder_impales_and_then_in_place_of_unarmed_damage(hold, key, sides):
    devil, dice = brawler(traits=["impale"]), [*WINS, *[1] * len(sides)]
    card = against_bob(devil, do("ann damage bob"), x=0, dice=dice, state=hold, rulings=SRD)
    assert card.sides(key) == sides


def drainer(**own):
    return brawler(particulars={"blood drain": own})


def drained(ann, dice):
    calm = {"state": holding("ann", "bob") | {"in_combat": False}}
    return against_bob(ann, do("ann drain bob"), x=0, dice=dice, **calm)


def test_a_drain_may_come_to_nothing_and_give_a_single_hit_point():
    card = drained(drainer(constitution="1d4-2", temporary_hp=1), dice=[1])
    assert "bob takes 0 Constitution" in card.outcome
    assert (card.success, card.creature("ann").health.temporary) == (True, 1)


def test_a_sated_stirge_lets_go_and_is_hungry_again_all_at_once():
    pair, attached = {"ann": stirge(), "bob": brawler()}, holding("ann", "bob", "attached")
    feeds = [do("ann next-round", same_turn=True)] * 2
    sated = Card(pair, *feeds, dice=[1, 3], state=attached)
    assert (sated.creature("ann").holds, "grapple.releases" in sated.says) == ((), False)
    assert sated.creature("ann").position.at != (0, 0)
    rested = Card(pair, *feeds, do("ann elapse", timer="fed"), dice=[1, 3], state=attached)
    assert "fed" not in [mark.kind for mark in rested.creature("ann").marks]


@pytest.mark.parametrize(
    ("state", "reason"),
    [
        (holding("bob", "ann") | {"in_combat": False}, "twilight.refused.not_holder"),
        (holding("ann", "bob"), "drain.refused.too_soon"),
    ],
)
def test_only_a_holder_drains_at_will_and_only_outside_a_combat(state, reason):
    drains = do("ann drain bob", same_turn=True)
    play({"ann": drainer(), "bob": brawler()}, drains, state=state, refused={0: reason})


@pytest.mark.parametrize("in_combat", [True, False])
def test_a_drain_that_comes_by_itself_has_no_button(in_combat):
    state = holding("ann", "bob") | {"in_combat": in_combat}
    assert ("drain" in buttons({"ann": drainer(), "bob": brawler()}, state=state)) != in_combat


def test_each_mouth_bites_once_however_many_bites_the_sheet_lists():
    bites = armed("bite", damage="1"), armed("bite", id="second", damage="1")
    ann = monster("blood drain", {"needs": "mouth", "constitution": "1"}, *bites)
    card = against_bob(ann, do("ann drain bob"), x=0, dice=WINS, **HOLDS_BOB)
    assert card.creature("bob").health.hp == 90 - 1


def test_a_crush_overcomes_what_the_dragons_bite_does():
    ann = dragon() | {"attack": armed("bite", counts_as=["magic"])}
    bob = brawler(4, damage_reduction={"amount": 10, "bypass": "magic"})
    end = play({"ann": ann, "bob": bob}, do("ann crush bob"), ROUND, do("ann wait"), dice=[1] * 5)
    assert end["bob"].hp == 30 - (4 + 15)


def test_a_swallower_with_no_bite_deals_the_damage_of_the_attack_that_holds():
    ann = worm() | {"attack": SLAM, "other_attacks": [armed("tentacle", damage="1d4")]}
    held = {"state": holding("ann", "bob", grab="tentacle"), "rulings": SRD}
    card = against_bob(ann, do("ann swallow bob"), dice=[*WINS, 1], **held)
    assert card.sides("swallow/damage") == [4]


def test_the_last_count_of_its_capacity_stands_for_all_smaller_sizes():
    ann = worm(own={"capacity": "1, 2"})
    trio = {"ann": ann, "bob": brawler(1, size="small"), "cat": brawler(2, size="small")}
    state = {"holds": holding("ann", "bob")["holds"] + holding("ann", "cat", "swallowed")["holds"]}
    steps = [do("ann swallow bob", same_turn=True)]
    assert (
        "swallowed"
        in play(trio, *steps, dice=[*WINS, 1], state=state, rulings=SRD)["bob"].conditions
    )


def test_a_capacity_of_nothing_is_an_error():
    with pytest.raises(BadInput, match="whole numbers above 0"):
        situation_of({"ann": worm(own={"capacity": "2, 0"})})


@pytest.mark.parametrize(
    ("drains", "kind", "is_told"),
    [("yes", "humanoid", True), ("yes", "undead", False), ("no", "humanoid", False)],
)
def test_only_the_living_gain_a_negative_level_in_a_nightcrawler(drains, kind, is_told):
    pair = {"ann": worm(own={"drains_energy": drains}), "bob": brawler(1, type=kind)}
    (outcome,) = told(pair, do("ann wait"), dice=[1], state=holding("ann", "bob", "swallowed"))
    assert ("negative level" in outcome) == is_told


def test_one_that_was_too_large_to_swallow_fills_the_gizzard():
    trio = {
        "ann": worm(own={"largest": "medium"}),
        "bob": brawler(),
        "cat": brawler(1, size="large"),
    }
    state = {"holds": holding("ann", "bob")["holds"] + holding("ann", "cat", "swallowed")["holds"]}
    swallows = do("ann swallow bob", same_turn=True)
    play(trio, swallows, state=state, rulings=SRD, refused={0: "swallow.refused.full"})


def test_under_twilight_a_monster_that_a_trap_holds_may_still_swallow():
    steps = do("ann effect", kind="hold", size="huge", bonus=40), do("ann swallow bob")
    pair = {"ann": worm(), "bob": brawler(size="large")}
    end = play(pair, *steps, dice=[*WINS, *WINS, 1], state=holding("ann", "bob"))
    assert "swallowed" in end["bob"].conditions
