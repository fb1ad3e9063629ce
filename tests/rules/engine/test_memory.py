"""What a fight keeps is the same as what would be worked out afresh."""

from dataclasses import replace
from itertools import permutations

from overbear_rules.combat.armor_class import armor_class
from overbear_rules.combat.opportunity import why_not_ready
from overbear_rules.combat.threat import cover_of, farthest_reach, has_total_cover
from overbear_rules.combat.weapons import armed_attacks, every_attack
from overbear_rules.engine.fight import Fight
from overbear_rules.engine.state import apply, creatures_of
from overbear_rules.grid.cover import Cover
from overbear_rules.grid.space import overlap
from overbear_rules.model.changes import Restate
from overbear_rules.model.modifiers import total
from tests.rules.skirmish import SHARES_THE_FIGHTS, every_exchange
from tests.rules.table import fighter, situation_of
from tests.support.rulebook import RULEBOOK

pytestmark = SHARES_THE_FIGHTS


def has_four_legs(combatant):
    return combatant.stats.legs == 4


def all_that_is_kept(fight):
    return fight.has_anyone_who(has_four_legs), [
        (
            (one.space, one.footing, one.holds, one.abilities, [rider.id for rider in one.riders]),
            (armed_attacks(one), every_attack(one), farthest_reach(one), why_not_ready(one)),
        )
        for one in fight
    ]


def test_a_fight_that_has_been_changed_is_like_a_new_one():
    for exchange in [exchange for exchange in every_exchange() if exchange.played.faces][::3]:
        first, *others = exchange.situation.creatures
        restated = [Restate(other.id, first.stats, first.side, False) for other in others]
        fight = Fight(RULEBOOK, exchange.situation)
        for change in (*exchange.played.changes, *restated):
            apply(fight, change)
            new = Fight(RULEBOOK, replace(exchange.situation, creatures=creatures_of(fight)))
            assert all_that_is_kept(fight) == all_that_is_kept(new), exchange


def test_the_quick_tests_of_place_agree_with_the_thorough_ones():
    covers = set()
    for exchange in every_exchange()[::5]:
        fight = Fight(RULEBOOK, exchange.situation)
        for one in fight:
            sharing = [other for other in fight if overlap(one.space, other.space)]
            assert fight.those_overlapping(one.space) == sharing, exchange
        for one, other in permutations(fight, 2):
            covers.add(cover := cover_of(one, other))
            assert has_total_cover(one, other) == (cover is Cover.TOTAL), exchange
    assert covers == set(Cover)


def test_an_answer_is_kept_apart_from_those_to_other_keywords():
    ann, bob = Fight(RULEBOOK, situation_of({"ann": fighter(), "bob": fighter(1)}))
    assert [total(armor_class(bob, ann, touch=touch).parts) for touch in (False, True)] == [15, 11]
