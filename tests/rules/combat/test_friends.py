"""A standing answer hurts a foe unasked, but never a friend, and a bystander only in a counter."""

import pytest

from overbear_bridge.scenario.loading import scenario_from
from overbear_rules.api import Inputs, ScriptedDice, resolve
from tests.rules.cards import in_words
from tests.rules.table import armed, brawler, do, fighter, file_of
from tests.support.rulebook import RULEBOOK

WIN, LOSE, HIT = [20, 1], [1, 20], [15, 8]
HORSE = fighter(weapon="hoof", size="large", legs=4, side="us")
RIDER = brawler(footing={"mount": "horse"}, feats=["Trample"])
BLOCKS = {"step_aside": "no"}
IN_THE_GRASP = {"state": {"turn": "bob", "holds": [{"holder": "bob", "held": "ann"}]}}
WOLF = brawler(attack=armed("bite", trips=True))
BEAR = brawler(size="large", attack=armed("claw", grabs="medium"))

# By topic: Ann and her standing answer, the act, the dice up to her question, and other fields.
COUNTERS = {
    "counter_trip": (brawler(), "yes", "bob trip ann", [15, *LOSE], {}),
    "counter_disarm": (fighter(), "yes", "bob disarm ann", LOSE, {}),
    "counter_overrun": (brawler(), "yes", "bob overrun ann", LOSE, {}),
    "reversal": (brawler(), "pin", "bob damage ann", LOSE, IN_THE_GRASP),
}
FREE_ATTACKS = {
    "follow_up": (brawler(feats=["Improved Trip"]), "yes", "ann trip bob", [15, *WIN], {}),
    "hoof": (RIDER, "yes", "ann overrun bob", WIN, {}),
    "free_trip": (WOLF, "yes", "ann attack bob", HIT, {}),
    "knock_down": (fighter(feats=["Knock-Down"]), "yes", "ann attack bob", HIT, {}),
    "free_grab": (BEAR, "yes", "ann attack bob", HIT, {}),
}
CASES = COUNTERS | FREE_ATTACKS
FRIEND, NEUTRAL = "bob is a friend.", "bob is on neither side."


def played(creatures, step, dice, standing, **fields):
    scenario = scenario_from(file_of(creatures, do(step), **fields))
    act = scenario.steps[0].act_in(scenario.situation)
    spare = ScriptedDice(dice + [2, 3, 1] * 9)
    return resolve(RULEBOOK, scenario.situation, act, Inputs(standing=standing), spare)


def cautions(result, topic):
    questions = result.waiting.questions.values() if result.waiting else ()
    return [in_words(question.caution) for question in questions if question.topic == topic]


def answers(result, topic):
    return [e.answer for e in result.entries if e.question and e.question.topic == topic]


def against_bob(topic, side, answer=None):
    ann, agreeing, step, dice, fields = CASES[topic]
    x = 2 if ann in (RIDER, BEAR) else 1
    bob = fighter(x) if topic == "counter_disarm" else brawler(x)
    creatures = {"ann": ann | {"side": "us"}, "bob": bob | {"side": side}}
    creatures |= {"horse": HORSE} if ann is RIDER else {}
    standing = {id: BLOCKS | {"aoo": "pass"} for id in creatures}
    standing["ann"][topic] = answer or agreeing
    return played(creatures, step, dice, standing, **fields)


@pytest.mark.parametrize("topic", CASES)
@pytest.mark.parametrize("side", ["us", "", "them"], ids=["friend", "neutral", "foe"])
def test_a_standing_answer_is_given_unasked_only_against_a_foe_or_an_attacker(topic, side):
    result = against_bob(topic, side)
    caution = FRIEND if side == "us" else NEUTRAL if not side and topic in FREE_ATTACKS else None
    expected = ([caution], []) if caution else ([], [CASES[topic][1]])
    assert (cautions(result, topic), answers(result, topic)) == expected


@pytest.mark.parametrize("topic", CASES)
def test_a_friend_is_spared_unasked(topic):
    declining = "pass" if topic == "reversal" else "no"
    result = against_bob(topic, "us", declining)
    assert (result.waiting, answers(result, topic)) == (None, [declining])


@pytest.mark.parametrize(
    ("side", "expected"),
    [
        ("them", ["An attack may hit bob, a friend, by accident."]),
        ("", ["An attack may hit bob, who is on neither side, by accident."]),
        ("us", []),
    ],
)
def test_an_aoo_at_a_bull_rusher_may_stray_to_the_defender(side, expected):
    creatures = {"ann": brawler(side="us"), "bob": brawler(1, side=side)}
    creatures["cat"] = fighter(0, 1, side="them")
    result = played(creatures, "ann bull-rush bob", [], {"cat": {"aoo": "attack"}})
    assert cautions(result, "aoo") == expected
