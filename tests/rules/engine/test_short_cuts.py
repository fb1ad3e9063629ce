"""Each way in which the search for odds spares itself work, against a search that does not."""

from dataclasses import replace
from fractions import Fraction as F
from functools import partial
from itertools import product
from random import Random

import pytest

from overbear_rules.api import Budget, Oddsmaker, menu
from overbear_rules.combat.damage import deal_damage
from overbear_rules.engine.damage import HealthQuestion
from overbear_rules.engine.merging import Ending
from overbear_rules.engine.odds import OddsFinder
from overbear_rules.engine.steps import Outcome
from overbear_rules.entries.maneuver import Maneuver
from overbear_rules.model.changes import Wound
from overbear_rules.model.conditions import Condition
from overbear_rules.model.creature import Health
from overbear_rules.model.situation import Act
from overbear_rules.model.stats import CreatureType
from overbear_rules.resolving import procedure_of
from tests.rules.table import armed, brawler, fighter, situation_of
from tests.support.rulebook import RULEBOOK

RUSH, TRIAL = Act("bull-rush", "ann", "bob"), Act("trial", "ann", "bob")


def counted_in_full(situation, act):
    """The chances of success and of backfiring, with every hit point counted to every end."""
    finder, start = OddsFinder(RULEBOOK, {}, Budget()), Ending(F(1), situation.creatures)
    endings = list(finder.endings(partial(procedure_of, act=act), situation, start))
    return (
        sum(ending.chance for ending in endings if ending.outcome.success),
        sum(ending.chance for ending in endings if ending.outcome.backfire),
    )


RING = {"cat": (0, 1), "dan": (1, 1), "eve": (1, -1)}


def crowd(ann, bob, subduer="eve"):
    """Each of the three blows deals 20 at the most, and one of them is nonlethal."""
    cast = {"ann": fighter(side="us", **ann), "bob": brawler(1, side="them", **bob)}
    for name, at in RING.items():
        cast[name] = fighter(*at, "sap" if name == subduer else "longsword", side="them")
    return replace(situation_of(cast), turn="ann")


@pytest.mark.parametrize(("who", "subduer"), [("ann", "dan"), ("ann", "eve"), ("bob", "eve")])
@pytest.mark.parametrize(
    "frailty",
    [
        *({"hp": hp} for hp in (1, 19, 20, 21, 39, 40, 41, 59, 60, 61)),
        {"hp": 30, "temporary_hp": 29},
        {"hp": 39, "type": "undead"},
        {"hp": 12, "traits": ["ferocity"]},
    ],
    ids=str,
)
def test_hit_points_are_counted_whenever_the_worst_blows_could_matter(who, subduer, frailty):
    situation = crowd(**{"ann": {"hp": 500}, "bob": {"hp": 500}} | {who: frailty}, subduer=subduer)
    assert Oddsmaker(RULEBOOK, situation, {}).odds(RUSH) == counted_in_full(situation, RUSH)


@pytest.mark.parametrize("seed", range(6))
def test_acts_that_share_their_blows_have_the_odds_that_each_has_alone(seed):
    """A creature may prove frail only after an earlier act has left its wounds uncounted."""
    random = Random(seed)
    situation = crowd({"hp": random.choice([8, 30, 50])}, {"hp": random.choice([4, 30])})
    offers = [offer for offer in menu(RULEBOOK, situation, "ann").offers if offer.maneuver.has_odds]
    acts = [way.act for offer in offers for way in offer.ways if not way.refusal]
    oddsmaker = Oddsmaker(RULEBOOK, situation, {})
    for act in random.sample(acts, len(acts)):
        assert oddsmaker.odds(act) == counted_in_full(situation, act), act


def test_blows_that_can_fell_nobody_take_little_work():
    situation, works = crowd({"hp": 500}, {"hp": 500}), []
    for verdicts_only in (True, False):
        finder = OddsFinder(RULEBOOK, {}, Budget(), verdicts_only)
        start = Ending(F(1), situation.creatures)
        endings = list(finder.endings(partial(procedure_of, act=RUSH), situation, start))
        assert any(ending.hit_points.pools for ending in endings) != verdicts_only
        works.append(finder.budget.work)
    assert works[0] < works[1]


def odds_after_a_blow(hp, sequel):
    """The blow is 1d8+22."""

    def trial(attempt):
        attacker = attempt.actor
        yield from deal_damage(attacker, attempt.target, attacker.stats.attacks[0])
        return Outcome(None, (yield from sequel(attempt)))

    cast = {"ann": fighter(attack=armed("club", damage="1d8+22")), "bob": brawler(1, hp=hp)}
    return Oddsmaker(RULEBOOK.plus(Maneuver("trial", trial)), situation_of(cast), {}).odds(TRIAL)


def test_blows_to_the_dead_are_counted_for_a_procedure_that_asks():
    def strike_again(attempt):
        attacker, victim = attempt.actor, attempt.target
        yield from deal_damage(attacker, victim, attacker.stats.attacks[0], key="again")
        return (yield from HealthQuestion("pulp", victim, lambda health: health.hp == 1 - 60))

    assert odds_after_a_blow(1, strike_again) == (F(1, 64), 0)


def test_a_procedure_that_changes_uncounted_hit_points_gets_no_odds():
    def drain(attempt):
        yield Wound(attempt.target.id, hp=-75)
        return Condition.DYING in attempt.target.conditions_from_wounds

    assert odds_after_a_blow(100, drain) is None


@pytest.mark.parametrize("ability", [a for a in RULEBOOK.abilities.values() if a.when_wounded])
@pytest.mark.parametrize("kind", [CreatureType.HUMANOID, CreatureType.UNDEAD])
def test_worse_wounds_change_nothing_for_the_dead(ability, kind):
    (creature,) = situation_of({"ann": fighter()}).creatures
    stats = replace(ability.given_to(creature.stats), type=kind)
    for hp, nonlethal, temporary in product(range(-12, 4), range(5), range(3)):
        now = RULEBOOK.conditions_from_wounds(Health(hp, nonlethal, temporary), stats)
        for worse in (hp - 1, nonlethal, 0), (hp, nonlethal + 1, temporary), (hp, nonlethal, 0):
            if Condition.DEAD in now:
                assert RULEBOOK.conditions_from_wounds(Health(*worse), stats) == now


@pytest.mark.parametrize("hp", [-1, 30])
def test_every_blow_counts_if_the_gm_lets_a_rush_go_on_whatever_happens(hp):
    situation, act = crowd({"hp": hp, "max_hp": 30}, {}), replace(RUSH, anyway=True)
    odds = Oddsmaker(RULEBOOK, situation, {}).odds(act)
    assert odds is not None
    assert odds == counted_in_full(situation, act)
