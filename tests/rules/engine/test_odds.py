"""Exact odds, against arithmetic and against play.

With an edge of e > 0, an opposed check is lost on (19 - e)(20 - e) / 2 of the 400 pairs of faces.
"""

from collections import Counter
from dataclasses import replace
from fractions import Fraction as F
from functools import partial
from itertools import product
from math import sqrt

import pytest

from overbear_rules.api import Budget, NoOdds, Oddsmaker, conditions_shown, resolve
from overbear_rules.engine.inputs import Inputs, SeededDice
from overbear_rules.engine.merging import Ending
from overbear_rules.engine.odds import OddsFinder
from overbear_rules.model.situation import Act
from overbear_rules.resolving import procedure_of
from tests.rules.skirmish import SHARES_THE_FIGHTS, every_exchange
from tests.rules.table import ROUND, SRD, armed, brawler, do, fighter, odds, play, situation_of
from tests.support.rulebook import RULEBOOK

pytestmark = SHARES_THE_FIGHTS

DUEL = {"ann": fighter(), "bob": fighter(1)}
AOO_MISSES, TOUCHES, EVEN, FOUR_UP = F(8, 20), F(16, 20), F(1, 2), F(400 - 120, 400)


@pytest.mark.parametrize(
    ("verb", "ann", "success", "backfire"),
    [
        ("trip", {}, TOUCHES * EVEN, TOUCHES * EVEN * EVEN),
        ("trip", {"feats": ["Improved Trip"]}, TOUCHES * FOUR_UP, TOUCHES * (1 - FOUR_UP) * EVEN),
        ("grapple", {}, F(6, 20) * TOUCHES, F(14, 20)),
        ("bull-rush", {"feats": ["Improved Bull Rush"]}, FOUR_UP, 0),
        ("disarm", {}, AOO_MISSES * EVEN, 1 - AOO_MISSES + AOO_MISSES * EVEN * EVEN),
        ("overrun", {}, EVEN, EVEN * EVEN),
        ("feint", {}, 1 - FOUR_UP, 0),
        ("aid", {"side": "x"}, F(17, 20), 0),
        ("sunder", {"attack": armed("longsword", damage="1d8+6")}, EVEN * F(4, 8), 0),
    ],
)
def test_a_buttons_odds(verb, ann, success, backfire):
    """No AoO can drop 30 hp. The sunder gets past hardness 10 on a 5 or more."""
    trio = DUEL | {"ann": fighter(**ann), "cat": brawler(1, 1, side="x")}
    assert button_odds(situation_of(trio), Act(verb, "ann", "bob"), {}) == (
        success,
        backfire,
    )


MELEE = {
    "ann": fighter(hp=9, side="x", feats=["Improved Trip"]),
    "bob": fighter(1, hp=8, weapon="scimitar", side="y", answers={}),
    "cat": fighter(2, side="x"),
    "dan": fighter(-1, weapon="bite", side="y"),
}
MELEE["ann"]["attack"]["damage"] = "2d6+5"
PLAYS = 500


def button_odds(situation, act, standing):
    return Oddsmaker(RULEBOOK, situation, standing).odds(act)


def near(count, chance):
    """Within four standard deviations, which is exact for a chance of 0 or 1."""
    return abs(count - PLAYS * chance) <= 4 * sqrt(PLAYS * chance * (1 - chance))


@pytest.mark.parametrize(
    ("verb", "rules"),
    [("grapple", "srd")]
    + [
        (v, "twilight")
        for v in ["trip", "grapple", "bull-rush", "disarm", "sunder", "overrun", "feint", "aid"]
    ],
)
def test_the_odds_agree_with_seeded_play(verb, rules):
    rulings, act = {"grapple_rules": rules}, Act(verb, "ann", "bob")
    situation = replace(situation_of(MELEE, rulings=rulings), turn="ann")
    seen = Counter()
    for seed in range(PLAYS):
        played = resolve(
            RULEBOOK, situation, act, Inputs(unattended=True), SeededDice(seed.to_bytes(2))
        )
        seen.update(success=played.outcome.success, backfire=played.outcome.backfire)
        for creature in played.creatures:
            seen.update(
                (creature.id, c) for c in conditions_shown(RULEBOOK, creature, situation.rulings)
            )

    exact = dict(zip(("success", "backfire"), button_odds(situation, act, {}), strict=True))
    for name, own in odds(MELEE, do(f"ann {verb} bob"), rulings=rulings).items():
        exact |= {(name, condition): chance for condition, chance in own.items()}
    assert 0 < exact["success"] < 1
    assert {key for key in {*seen, *exact} if not near(seen[key], exact.get(key, 0))} == set()


def test_hit_points_are_carried_exactly_to_a_second_hit():
    """Every face is counted: a hit on 9 to 20, of which 19 and 20 are confirmed on 9 to 20."""
    blow = Counter({0: F(8, 20)})
    critical = F(2, 20) * F(12, 20)
    for first, second in product(range(1, 9), repeat=2):
        blow[first + 2] += (F(12, 20) - critical) / 64
        blow[first + second + 4] += critical / 64

    def left_with(hit_points):
        return sum(blow[a] * blow[b] for a in blow for b in blow if hit_points(21 - a - b))

    attack = do("ann attack bob")
    found = odds({"ann": fighter(), "bob": brawler(1, hp=21)}, attack, ROUND, attack)["bob"]
    assert found["disabled"] == left_with(lambda hp: hp == 0)
    assert found["dying"] == found["unconscious"] == left_with(lambda hp: -10 < hp < 0)
    assert found["dead"] == left_with(lambda hp: hp <= -10)


def test_an_escape_from_two_holders_is_one_roll():
    """Each holder is beaten by a lower face, or on half of the rerolled ties."""
    state = {"holds": [{"holder": holder, "held": "bob"} for holder in ("ann", "cat")]}
    trio = {name: brawler() for name in ("ann", "bob", "cat")}
    free = sum(((face - F(1, 2)) / 20) ** 2 for face in range(1, 21)) / 20
    assert odds(trio, do("bob break"), state=state, rulings=SRD)["bob"] == {"grappling": 1 - free}


def test_an_unknown_formula_gives_no_odds_and_is_asked_for_in_play():
    duel = {"ann": fighter(attack=armed("club", damage=None)), "bob": brawler(1)}
    assert button_odds(situation_of(duel), Act("attack", "ann", "bob"), {}) is None
    step = do("ann attack bob", inputs={"attack/damage": {"total": 7}})
    assert play(duel, step, dice=[9])["bob"].hp == 23


def test_in_random_fights_the_endings_are_complete_and_the_short_cut_is_exact():
    """A button's odds stop at the deciding check. Here each act is followed to its very end."""
    weighed = 0
    for exchange in [exchange for exchange in every_exchange() if exchange.played.faces][::4]:
        situation, act = exchange.situation, exchange.act
        start = Ending(F(1), situation.creatures)
        try:
            endings = list(
                OddsFinder(RULEBOOK, {}, Budget(most_runs=40)).endings(
                    partial(procedure_of, act=act), situation, start
                )
            )
        except NoOdds:
            continue
        weighed += 1
        assert sum(ending.chance for ending in endings) == 1, exchange
        outcomes = [(ending.outcome, ending.chance) for ending in endings if ending.outcome]
        assert button_odds(situation, act, {}) == (
            sum(chance for outcome, chance in outcomes if outcome.success),
            sum(chance for outcome, chance in outcomes if outcome.backfire),
        ), exchange
    assert weighed > 100
