"""Attach and blood drain. `devourers.py` has the monsters' numbers."""

import pytest

from tests.rules.abilities.monsters.devourers import holding, mouther, stirge, told, vampire
from tests.rules.table import ROUND, SRD, armed, brawler, do, fighter, go, play

ATTACHED, ITS_TURN = holding("stirge", "ann", "attached"), do("stirge wait")
EITHER_RULES = pytest.mark.parametrize("rulings", [SRD, {}])
NOT_APPLIED = "Overbear has not applied it: enter it on the sheet."


def pair(**ann):
    return {"stirge": stirge(), "ann": fighter(**ann)}


@EITHER_RULES
def test_a_hit_attaches_with_no_check_and_leaves_the_victim_free(rulings):
    """4+7 is her touch AC."""
    end = play(pair(), do("stirge attack ann"), dice=[4], rulings=rulings)
    assert (end["stirge"].conditions, end["ann"].conditions, end["ann"].hp) == (
        ["grappling"],
        [],
        30,
    )


@pytest.mark.parametrize(
    ("ann", "reason"),
    [({"size": "tiny"}, "attach.refused.too_small"), ({"traits": ["swarm"]}, "refused.swarm")],
)
def test_what_it_cannot_attach_to(ann, reason):
    play(pair(**ann), do("stirge free-grab ann"), refused={0: reason})


@EITHER_RULES
def test_it_drains_as_each_turn_starts_until_it_is_sated(rulings):
    steps = ITS_TURN, ROUND, ITS_TURN, ROUND, do("stirge free-grab ann", anyway=False)
    fight = {"dice": [3, 2], "rulings": rulings, "state": ATTACHED}
    assert told(pair(), *steps, **fight) == [
        f"stirge drains blood: ann takes 3 Constitution damage. {NOT_APPLIED}",
        f"stirge drains blood: ann takes 2 Constitution damage. {NOT_APPLIED} "
        "stirge is sated, and lets go.",
    ]
    end = play(pair(), *steps, refused={4: "drain.refused.sated"}, **fight)
    assert (end["stirge"].conditions, end["ann"].hp) == ([], 30)


def test_it_drains_once_a_round_and_only_the_living():
    play(pair(), do("stirge drain"), dice=[1], state=ATTACHED, refused={0: "drain.refused.already"})
    refused = {0: "drain.refused.bloodless"}
    play(pair(type="undead"), do("stirge drain"), state=ATTACHED, refused=refused)


@EITHER_RULES
@pytest.mark.parametrize(("face", "hp"), [(5, 5), (6, 2)])
def test_its_victim_strikes_it_with_any_weapon_at_ac_12(rulings, face, hp):
    dice = [face, 1] if hp < 5 else [face]
    end = play(pair(), do("ann attack stirge"), dice=dice, rulings=rulings, state=ATTACHED)
    assert end["stirge"].hp == hp


@pytest.mark.parametrize(("rulings", "dice"), [(SRD, [6, 10]), ({}, [2, 15])])
def test_a_pin_pulls_it_off(rulings, dice):
    """6+6 beats 10+1. Under Twilight 2+2+8 beats 15-4, whatever the size limit."""
    end = play(pair(), do("ann pin stirge"), ITS_TURN, dice=dice, rulings=rulings, state=ATTACHED)
    assert "pinned" in end["stirge"].conditions


def test_an_allys_pin_pulls_it_off_too():
    creatures = pair(side="x") | {"bob": brawler(1, base_attack=6, side="x")}
    steps = do("bob grapple stirge"), do("bob pin"), go("ann", (-1, 0))
    end = play(creatures, *steps, dice=[15, 1, 1, 15, 1], rulings=SRD, state=ATTACHED)
    assert (end["stirge"].at, end["ann"].at) == ([0, 0], [-1, 0])


def test_it_goes_where_its_victim_does_and_can_let_go():
    end = play(pair(), go("ann", (1, 0), (2, 0)), state=ATTACHED)
    assert (end["stirge"].at, end["stirge"].conditions) == ([2, 0], ["grappling"])
    end = play(pair(), do("stirge release"), dice=[1], state=ATTACHED)
    assert end["stirge"].conditions == []


@pytest.mark.parametrize(("hp", "stays"), [(1, True), (-1, False)])
def test_it_stays_on_the_dying_and_leaves_the_dead(hp, stays):
    creatures = pair(hp=hp, max_hp=30) | {"bob": fighter(1)}
    end = play(creatures, do("bob attack ann"), dice=[18, 8], state=ATTACHED)
    assert end["stirge"].conditions == ["grappling"] * stays


def test_a_weasel_bites_each_round():
    weasel = stirge(attack=armed("bite", damage="1d3-4"), particulars={"attach": {"bites": "yes"}})
    end = play(pair() | {"stirge": weasel}, ITS_TURN, ROUND, ITS_TURN, dice=[3, 1], state=ATTACHED)
    assert end["ann"].hp == 30 - 1 - 1


@EITHER_RULES
def test_a_vampire_pins_and_drains(rulings):
    creatures, state = {"vamp": vampire(), "ann": brawler()}, holding("vamp", "ann")
    assert told(creatures, do("vamp drain"), dice=[11, 10, 3], rulings=rulings, state=state) == [
        "vamp pins ann for a round. vamp drains blood: ann takes 3 Constitution drain. "
        f"{NOT_APPLIED} vamp gains 5 temporary hit points."
    ]


def test_after_an_ordinary_pin_it_needs_no_second_check_and_its_gain_takes_a_blow():
    creatures = {"vamp": vampire(), "ann": brawler(), "bob": fighter(1)}
    steps = do("vamp pin"), do("vamp drain"), do("vamp drain"), do("bob attack vamp")
    fight = {
        "rulings": SRD,
        "state": holding("vamp", "ann"),
        "refused": {2: "drain.refused.already"},
    }
    assert play(creatures, *steps, dice=[11, 10, 3, 15, 6], **fight)["vamp"].hp == 30 + 5 - 8


def test_each_of_a_mouthers_mouths_feeds_until_it_is_ripped_off():
    """Two mouths bite as they fasten, and 10+2 rips one off for 1 more. The other bites again."""
    creatures = {"mouther": mouther(), "ann": brawler()}
    steps = *[do("mouther drain")] * 2, do("ann rip-off"), do("mouther wait")
    fight = {"dice": [15, 1, 15, 1, 10], "rulings": SRD, "state": holding("mouther", "ann")}
    assert play(creatures, *steps, **fight)["ann"].hp == 30 - 2 - 1 - 1
    assert "takes 1 Constitution damage" in told(creatures, *steps, **fight)[-1]


@pytest.mark.parametrize(("constitution", "dies"), [(3, True), (4, False)])
def test_the_card_says_when_no_constitution_is_left(constitution, dies):
    said = told(pair(constitution=constitution), ITS_TURN, dice=[3], state=ATTACHED)
    assert ("no Constitution, which kills it" in " ".join(said)) == dies
