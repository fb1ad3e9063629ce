"""What holds after every exchange of random fights, legal or let through by the GM."""

import re

from overbear_bridge.wording.audience import Audience
from overbear_bridge.wording.headline import headline_of
from overbear_bridge.wording.language import spoken
from overbear_bridge.wording.story import entries_of
from overbear_rules.api import Inputs, foresee, title_of
from overbear_rules.combat.grips import PINNED_BY_AN_EFFECT
from overbear_rules.combat.holds import PIN, lasting_while_held
from overbear_rules.grid.space import overlap, space_of
from overbear_rules.model.changes import Wound
from overbear_rules.model.conditions import DOWN, Condition
from overbear_rules.model.creature import GRIPPED, LASTING, Place
from tests.rules.skirmish import (
    BY_FORCE,
    BY_SPELL,
    OF_DEVOURERS,
    SHARES_THE_FIGHTS,
    every_exchange,
    skirmishes,
)
from tests.support.rulebook import RULEBOOK

pytestmark = SHARES_THE_FIGHTS

AUDIENCES = (Audience.all_knowing(), Audience(str, lambda _: False))


def states():
    for exchange in every_exchange():
        creatures = {creature.id: creature for creature in exchange.played.creatures}
        yield from ((exchange, creatures, creature) for creature in creatures.values())


def test_the_fights_reach_every_maneuver():
    """Without this, the other tests here could pass on fights in which nothing happens."""
    won = {
        (exchange.situation.rulings.grapple_rules, exchange.act.verb)
        for exchange in every_exchange()
        if exchange.played.outcome and exchange.played.outcome.success
    }
    common = "trip grapple break damage pin disarm sunder bull-rush overrun feint aid move stand"
    assert won >= {(rules, verb) for rules in ("twilight", "srd") for verb in common.split()}
    assert won >= {("twilight", "sleeper"), ("twilight", "release"), ("srd", "drag")}
    assert {verb for _, verb in won} >= {"free-grab", "reel-in", "rake", "rend"}
    assert {verb for _, verb in won} >= set(BY_FORCE)
    assert {verb for _, verb in won} >= OF_DEVOURERS
    assert {verb for _, verb in won} >= {*BY_SPELL, "effect"}


def test_holds_are_mutual_and_one_to_a_pair():
    for exchange, creatures, creature in states():
        pairs = [frozenset((hold.holder, hold.held)) for hold in creature.holds]
        assert len(set(pairs)) == len(pairs), exchange
        for hold in creature.holds:
            assert hold in creatures[hold.holder].holds, exchange
            assert hold in creatures[hold.held].holds, exchange


def test_no_pin_or_sleeper_outlives_its_hold():
    for exchange, _, creature in states():
        partners = {id for hold in creature.holds for id in (hold.holder, hold.held)}
        for mark in creature.marks:
            assert mark.kind not in lasting_while_held(RULEBOOK) or mark.other in partners, exchange
        pinned = any(mark.kind in (PIN, PINNED_BY_AN_EFFECT) for mark in creature.marks)
        assert pinned == (Condition.PINNED in creature.conditions), exchange


def test_an_effect_holds_only_the_living_in_their_square_and_only_while_it_lasts():
    held = 0
    for exchange, creatures, victim in states():
        marks = (mark for one in creatures.values() for mark in one.marks)
        lasting = {mark.effect.id for mark in marks if mark.kind == LASTING}
        for mark in (mark for mark in victim.marks if mark.kind == GRIPPED):
            held += 1
            assert mark.effect.id in lasting, exchange
            assert mark.numbers == victim.position.at, exchange
            assert not victim.conditions & DOWN, exchange
    assert held > 50


def test_the_fallen_are_prone_and_in_no_grapple():
    for exchanges in skirmishes():
        if any(exchange.act.anyway for exchange in exchanges):
            continue
        for exchange in exchanges:
            for fallen in (c for c in exchange.played.creatures if c.conditions & DOWN):
                assert Condition.PRONE in fallen.conditions, exchange
                assert Condition.STAGGERED not in fallen.conditions, exchange
                assert all(h.carrier and h.held == fallen.id for h in fallen.holds), exchange


def test_nobody_wields_two_weapons_and_no_item_multiplies():
    def real_items(creatures):
        return sorted(i.name for c in creatures for i in c.items if i.place is not Place.TAKEN)

    for exchange, creatures, creature in states():
        assert sum(i.kind == "weapon" and i.place is Place.HAND for i in creature.items) <= 1
        assert real_items(creatures.values()) == real_items(exchange.situation.creatures), exchange


def test_nothing_is_remembered_hours_after_the_fight():
    for *_, last in skirmishes():
        assert [mark for creature in last.played.creatures for mark in creature.marks] == []


def test_a_refusal_changes_nothing_and_only_a_firm_one_stops_the_gm():
    refused = [exchange for exchange in every_exchange() if exchange.played.refused]
    assert len(refused) > 100
    for exchange in refused:
        assert exchange.played.creatures == exchange.situation.creatures
        assert exchange.played.refused.firm or not exchange.act.anyway, exchange


def words_of(exchange):
    played = exchange.played
    yield title_of(RULEBOOK, exchange.situation, exchange.act)
    yield played.refused and played.refused.reason
    yield played.outcome and played.outcome.words
    for pause in exchange.pauses:
        yield pause.waiting.title
        for question in pause.waiting.questions.values():
            yield from (question.text, question.detail)
            yield from (words for o in question.options for words in (o.label, o.group))


def test_everything_said_has_its_wording():
    for number, exchange in enumerate(every_exchange()):
        audience = AUDIENCES[number % 5 == 0]
        phrases = [audience.hears(words) for words in words_of(exchange) if words]
        for entry in entries_of(exchange.played, audience):
            phrases += filter(None, (entry.text, entry.verdict))
            phrases += (named.label for roll in entry.rolls for named in (roll, *roll.parts))
        for phrase in phrases:
            assert "{" not in spoken(phrase), exchange


def headline(exchange, result, audience):
    title = title_of(RULEBOOK, exchange.situation, exchange.act)
    return headline_of(exchange.act, title, result, audience)


def damage_in(phrase):
    """The sum of the amounts that a headline adds to the rules' own sentences."""
    total = 0
    for slot, value in phrase.values.items() if phrase else ():
        if not isinstance(value, int | str):
            total += damage_in(value)
        elif phrase.key.startswith("headline.") and slot in ("amount", "lethal", "nonlethal"):
            total += value
    return total


def test_a_headline_counts_each_point_of_damage_once():
    for exchange in every_exchange():
        for result in (*exchange.pauses, exchange.played):
            told = headline(exchange, result, AUDIENCES[0])
            wounds = [change.harm for change in result.changes if isinstance(change, Wound)]
            assert damage_in(told) == sum(harm for harm in wounds if harm > 0), exchange
            assert told or not (result.outcome and result.outcome.words), exchange
            assert not told or "{" not in spoken(told), exchange


def test_a_stranger_is_told_no_amount_that_the_steps_keep_from_it():
    for exchange in every_exchange():
        steps = entries_of(exchange.played, AUDIENCES[1])
        verdicts = " ".join(spoken(step.verdict) for step in steps if step.verdict)
        shown = sum(map(int, re.findall(r"(\d+) (?:damage|nonlethal)", verdicts)))
        assert damage_in(headline(exchange, exchange.played, AUDIENCES[1])) <= shown, exchange


def test_a_rider_is_where_its_mount_is_and_a_mount_rides_nothing():
    for exchange, creatures, rider in states():
        if mount := creatures.get(rider.position.footing.mount):
            assert mount.position.at == rider.position.at, exchange
            assert mount.position.footing.kind != "riding", exchange


def test_a_passenger_is_in_the_space_of_its_one_carrier():
    kinds = set()
    for exchange, creatures, passenger in states():
        rides = [hold for hold in passenger.holds if hold.carrier not in ("", passenger.id)]
        assert len(rides) <= 1, exchange
        for hold in rides:
            kinds.add(hold.kind)
            assert overlap(space_of(passenger), space_of(creatures[hold.carrier])), exchange
    assert kinds >= {"swallowed", "attached", "engulfed", "wrapped"}


def test_whoever_strikes_at_a_mover_was_foreseen():
    """A mover's own answers are left out, since a preview takes the usual ones."""
    strikes = 0
    for exchange in every_exchange():
        act, played = exchange.act, exchange.played
        if act.verb != "move" or act.anyway or not act.path:
            continue
        foreseen = foresee(RULEBOOK, exchange.situation, act, Inputs()).provocations
        asked = (entry.question for entry in played.entries if entry.question)
        if all(question.topic == "aoo" for question in asked):
            strikers = {each.who for each in played.reactions if each.victim == act.actor}
            assert strikers <= {each.foe for each in foreseen}, exchange
            strikes += len(strikers)
    assert strikes
