"""Who is asked about an AoO, with what choices, and what is left of a choice when its time comes.

A blow hits on a 9, for 5.
"""

import pytest

from tests.rules.cards import Card, first_pause, in_words
from tests.rules.table import armed, brawler, do, fighter, go, play

PROVOKE, HIT = do("ann provoke"), [9, 3]
WALK = go("ann", (1, 0), (2, 0), (3, 0))
RUSH = do("ann bull-rush bob")


def why_no_aoo(*args, **fields):
    reasons = first_pause(*args, **fields).no_aoo
    return {foe: why.key.removeprefix("no_aoo.") for (_, foe), why in reasons.items()}


def test_nobody_is_asked_while_aoos_are_paused():
    pair = {"ann": brawler(), "bob": fighter(1)}
    assert why_no_aoo(pair, PROVOKE, state={"aoos_paused": True}) == {"bob": "paused"}


def test_an_ally_makes_no_aoo_against_a_maneuver():
    pair = {"ann": brawler(side="x"), "bob": fighter(1, side="x")}
    assert why_no_aoo(pair, do("ann grapple bob"), dice=[1]) == {"bob": "ally"}


def test_a_question_says_what_provoked_it():
    pair = {"ann": brawler(), "bob": fighter(1)}
    assert in_words(first_pause(pair, PROVOKE).waiting.title) == "ann provokes"
    drinks = PROVOKE | {"what": "a potion"}
    assert in_words(first_pause(pair, drinks).waiting.title) == "ann provokes: a potion"


@pytest.mark.parametrize(("diagonal_reach", "feet"), [("all", 10), ("none", 15)])
def test_each_square_is_offered_by_its_place_and_its_number_on_the_path(diagonal_reach, feet):
    pair = {"ann": brawler(), "bob": fighter(2, 2, reach=15)}
    waiting = first_pause(pair, WALK, rulings={"diagonal_reach": diagonal_reach}).waiting
    (question,) = waiting.questions.values()
    assert list(dict.fromkeys(in_words(option.group) for option in question.options)) == [
        f"ann, {feet} ft to the northwest (square 1)",
        "ann, 10 ft to the northwest (square 2)",
        "ann, 10 ft to the north (square 3)",
        None,
    ]


def test_a_foe_may_choose_its_second_weapon():
    bob = fighter(1, other_attacks=[armed("bite", id="jaws", damage="1d4")])
    bites = PROVOKE | {"inputs": {"provoke/aoo:bob": {"answer": "attack:jaws"}}}
    assert play({"ann": brawler(), "bob": bob}, bites, dice=HIT)["ann"].hp == 30 - 3


def test_a_foe_that_has_spent_its_own_turn_may_still_trip_as_an_aoo():
    """Bob's punch provokes from Ann, whose unarmed trip provokes from him in turn."""
    ann = fighter(answers={"aoo": "trip"})
    bob = fighter(1, weapon="flail", answers={"aoo": "trip"})
    end = play({"ann": ann, "bob": bob}, do("bob attack ann", unarmed=True), dice=[10, 15, 5, 1, 1])
    assert end["ann"].conditions == ["prone"]


def test_a_foe_whose_victim_is_dead_by_then_does_not_strike():
    trio = {"ann": brawler(hp=1), "bob": fighter(1, attack=armed("club", damage="1d8+9"))}
    assert play(trio | {"cat": fighter(0, 1)}, PROVOKE, dice=HIT)["ann"].hp == 1 - 12


def test_a_granted_aoo_needs_no_weapon_and_no_reach():
    pair = {"ann": brawler(), "bob": brawler(5)}
    assert play(pair, PROVOKE | {"grant": "bob"}, dice=HIT)["ann"].nonlethal == 5


def test_a_granted_aoo_is_made_with_a_weapon_that_reaches_if_there_is_one():
    bob = fighter(1, weapon="guisarme", other_attacks=[armed("bite", damage="1d4")])
    assert (
        play({"ann": brawler(), "bob": bob}, PROVOKE | {"grant": "bob"}, dice=HIT)["ann"].hp == 27
    )


def test_not_even_a_granted_aoo_is_made_by_the_stunned():
    pair = {"ann": brawler(), "bob": fighter(1, conditions=["stunned"])}
    assert play(pair, PROVOKE | {"grant": "bob"})["ann"].hp == 30


@pytest.mark.parametrize(("bob_at", "felled_at"), [((3, 1), [1, 0]), ((9, 9), [0, 0])])
def test_an_aoo_granted_against_a_move_comes_at_its_first_square_near_the_foe(bob_at, felled_at):
    pair = {"ann": brawler(hp=4), "bob": fighter(*bob_at, conditions=["flat-footed"])}
    assert play(pair, WALK | {"grant": "bob"}, dice=HIT)["ann"].at == felled_at


def test_a_foe_with_more_aoos_spent_than_it_has_makes_none():
    spent = [do("bob sheet-aoo")] * 2
    assert play({"ann": brawler(), "bob": fighter(1)}, *spent, PROVOKE)["ann"].hp == 30


def melee(bob=None, **cat):
    return {"ann": brawler(), "bob": brawler(1, **bob or {}), "cat": fighter(0, 1, **cat)}


@pytest.mark.parametrize(("strays", "hp"), [([25, 20], (30, 30)), ([26, 3], (25, 30))])
def test_a_blow_has_the_miss_chance_of_whoever_it_comes_to(strays, hp):
    """Cat strikes at Ann, and only Bob is in fog. The rush then fails."""
    end = play(melee({"defenses": {"miss_chance": 20}}), RUSH, dice=[9, *strays, 1, 20])
    assert (end["ann"].hp, end["bob"].hp) == hp


def test_a_blow_that_strays_is_no_sneak_attack_and_names_what_its_victim_has():
    trio = melee({"uncounted": [{"name": "Barbs", "bears_on": "defense"}]}, sneak_attack=2)
    dice = [9, 25, 3, 1, 20]
    assert play(trio, RUSH, dice=dice)["bob"].hp == 25
    assert Card(trio, RUSH, dice=dice).result.uncounted == [("bob", "Barbs")]


def test_a_foe_between_two_of_its_own_allies_is_not_flanked():
    """Its longsword fends off a grasp at +2, and so hits on a 7."""
    line = {name: fighter(1, y, side="x") for name, y in (("bob", 0), ("cat", -1), ("dan", 1))}
    assert play({"ann": brawler()} | line, do("ann grapple bob"), dice=[7, 3])["ann"].hp == 25


def test_a_foe_further_along_does_not_strike_at_one_who_was_tripped_before_it():
    bob = fighter(-1, weapon="flail", answers={"aoo": "trip"})
    ann = play({"ann": brawler(), "bob": bob, "cat": fighter(2, 1)}, WALK, dice=[10, 15, 5])["ann"]
    assert (ann.at, ann.hp) == ([0, 0], 30)


def test_a_foe_may_wait_for_a_later_square():
    later = WALK | {"inputs": {"move/aoo:bob": {"answer": "attack@2:ann"}}}
    assert play({"ann": brawler(hp=4), "bob": fighter(1, 1)}, later, dice=HIT)["ann"].at == [2, 0]


@pytest.mark.parametrize(
    ("ann", "bob", "told"),
    [
        (brawler(conditions=["prone"]), {"aoo": "trip"}, ["Trip. ann is already prone."]),
        (brawler(traits=["untrippable"]), {"aoo": "trip"}, ["Trip. ann cannot be tripped."]),
        (
            brawler(),
            {"aoo": "stand-still"},
            ["Stand Still. That works only on a foe who leaves a square of its own accord."],
        ),
        (brawler(conditions=["prone"]), {"aoo": "attack"}, []),
    ],
)
def test_the_card_says_why_a_standing_answer_became_a_plain_attack(ann, bob, told):
    pair = {"ann": ann, "bob": fighter(1, feats=["Stand Still"], answers=bob)}
    assert excuses(Card(pair, PROVOKE, dice=HIT), "bob") == told


def test_the_card_says_why_the_second_of_two_trips_became_a_plain_attack():
    tripper = {"weapon": "flail", "side": "foes", "answers": {"aoo": "trip"}}
    three = {"ann": brawler(), "bob": fighter(1, **tripper), "cat": fighter(-1, **tripper)}
    card = Card(three, PROVOKE, dice=[15, 20, 1, *HIT])
    assert (excuses(card, "bob"), excuses(card, "cat")) == ([], ["Trip. ann is already prone."])


def test_an_attack_that_was_chosen_needs_no_excuse():
    pair = {"ann": brawler(conditions=["prone"]), "bob": fighter(1, answers={"aoo": "trip"})}
    chosen = PROVOKE | {"inputs": {"provoke/aoo:bob": {"answer": "attack"}}}
    assert excuses(Card(pair, chosen, dice=HIT), "bob") == []


def excuses(card, foe):
    opening = f"{foe} makes a plain attack in place of "
    return [line.removeprefix(opening) for line in card.lines if line.startswith(opening)]
