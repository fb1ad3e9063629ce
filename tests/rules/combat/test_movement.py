"""What a move provokes, and what ends it before its path does."""

import pytest

from tests.rules.table import armed, brawler, do, fighter, go, play


def test_a_flyer_that_is_stalled_in_passing_flies_no_further():
    """The touch, and 15+2 against 5+2: it drops 150 ft from the square that it was leaving."""
    aloft = {"footing": "flying", "flight": {"wings": True}, "elevation": 600}
    bob = fighter(0, 1, "flail", answers={"aoo": "trip"}, **aloft)
    flight = go("ann", (1, 0), (2, 0), (3, 0))
    ann = play({"ann": brawler(**aloft), "bob": bob}, flight, dice=[10, 15, 5])["ann"]
    assert (ann.at, ann.elevation, ann.conditions) == ([0, 0], 450, [])


def test_a_charge_that_is_broken_off_is_spent():
    """Bob's flail trips her as she sets out."""
    pair = {"ann": fighter(), "bob": fighter(0, 1, "flail", answers={"aoo": "trip"})}
    steps = go("ann", (1, 0), (2, 0), mode="charge"), do("ann attack bob")
    play(pair, *steps, dice=[10, 15, 5], refused={1: "refused.cost"})


def test_spring_attack_spares_the_mover_only_from_its_target():
    trio = {"ann": brawler(feats=["Spring Attack"]), "bob": fighter(0, 1), "cat": fighter(0, -1)}
    steps = do("ann spring-attack bob"), go("ann", (1, 0), (2, 0))
    assert play(trio, *steps, dice=[9, 3])["ann"].hp == 25


@pytest.mark.parametrize(("rise", "dice", "hp"), [(5, [], 30), (10, [9, 3], 25)])
def test_a_five_foot_step_rises_five_feet_at_most(rise, dice, hp):
    pair = {"ann": brawler(), "bob": fighter(0, 1)}
    assert play(pair, go("ann", (1, 0, rise)), dice=dice)["ann"].hp == hp


def test_a_creature_without_reach_provokes_nothing_by_coming_alongside():
    pair = {"ann": brawler(size="tiny"), "bob": fighter(3)}
    assert play(pair, go("ann", (1, 0), (2, 0)))["ann"].at == [2, 0]


def test_a_foe_with_reach_is_passed_on_any_side():
    pair = {"ann": brawler(), "bob": fighter(0, 2, "guisarme")}
    assert play(pair, go("ann", (0, -1), (0, -2)), dice=[9, 3])["ann"].hp == 25


@pytest.mark.parametrize(("face", "at"), [(15, [3, 0]), (14, [1, 0])])
def test_even_a_foe_that_threatens_nothing_must_be_tumbled_through(face, at):
    pair = {"ann": brawler(skills={"tumble": 10}), "bob": brawler(2)}
    tumble = go("ann", (1, 0), (2, 0), (3, 0), mode="tumble")
    assert play(pair, tumble, dice=[face])["ann"].at == at


def test_a_foe_that_was_tumbled_past_does_not_add_to_its_own_dc():
    """5+10 gets past Bob, and then 15+10 through him."""
    pair = {"ann": brawler(skills={"tumble": 10}), "bob": fighter(2, 1)}
    past, through = (
        go("ann", (1, 0), (2, 0), mode="tumble"),
        go("ann", (2, 1), (2, 2), mode="tumble"),
    )
    assert play(pair, past, through, dice=[5, 15])["ann"].at == [2, 2]


def test_failing_to_get_through_a_foe_that_was_tumbled_past_provokes():
    """She goes around Bob in safety, until 1+10 fails to get through him. He hits for 3+2."""
    pair = {"ann": brawler(skills={"tumble": 10}), "bob": fighter(2, 1)}
    past = go("ann", (1, 0), (2, 0), mode="tumble")
    through = go("ann", (3, 0), (3, 1), (2, 1), (1, 1), mode="tumble")
    ann = play(pair, past, through, dice=[5, 1, 15, 3])["ann"]
    assert (ann.at, ann.hp) == ([3, 1], 25)


def test_a_move_seen_as_a_tumble_goes_on_tumbling():
    """A 9 gets past Bob, where for his AoO it would hit."""
    pair = {"ann": brawler(skills={"tumble": 10}), "bob": fighter(3, 1)}
    first, then = go("ann", (1, 0), mode="tumble", seen=True), go("ann", (2, 0), (3, 0), seen=True)
    assert play(pair, first, then, dice=[9])["ann"].hp == 30


@pytest.mark.parametrize(("mode", "face"), [("charge", 7), ("withdraw", 9)])
def test_a_chargers_ac_falls_as_soon_as_it_declares(mode, face):
    pair = {"ann": brawler(), "bob": fighter(1)}
    steps = do("ann declare", mode=mode), do("bob attack ann")
    assert play(pair, *steps, dice=[face, 3])["ann"].hp == 25
    assert play(pair, *steps, dice=[face - 1])["ann"].hp == 30


def test_a_foe_with_aoos_to_spare_strikes_once_at_two_moves():
    pair = {"ann": brawler(), "bob": fighter(0, 1, feats=["Combat Reflexes"])}
    steps = go("ann", (1, 0), (1, 1)), go("ann", (1, 0), (0, 0))
    assert play(pair, *steps, dice=[9, 3])["ann"].hp == 25


@pytest.mark.parametrize(("dexterity", "aoos"), [(6, 1), (10, 1), (14, 3)])
def test_combat_reflexes_adds_the_dexterity_bonus_and_never_a_penalty(dexterity, aoos):
    pair = {"ann": brawler(), "bob": fighter(1, dexterity=dexterity, feats=["Combat Reflexes"])}
    assert play(pair, *[do("ann provoke")] * 4, dice=[9, 3] * aoos)["ann"].hp == 30 - 5 * aoos


def test_a_creature_with_a_speed_of_five_feet_has_no_five_foot_step():
    pair = {"ann": brawler(speed=5), "bob": fighter(0, 1)}
    assert play(pair, go("ann", (1, 0)), dice=[9, 3])["ann"].hp == 25


def test_a_five_foot_step_can_be_taken_on_a_height():
    pair = {"ann": brawler(elevation=20), "bob": fighter(0, 1, elevation=20)}
    assert play(pair, go("ann", (1, 0)))["ann"].hp == 30


def test_an_aoo_is_made_with_the_weapon_that_reaches():
    """Ann is too near for the guisarme, and is bitten for 4."""
    bob = fighter(1, weapon="guisarme", other_attacks=[armed("bite", damage="1d4")])
    assert play({"ann": brawler(), "bob": bob}, do("ann provoke"), dice=[9, 4])["ann"].hp == 26


def test_a_foe_that_meant_to_trip_attacks_instead_if_another_has_done_so():
    """Bob's flail trips her, and Cat then hits her prone AC on a 5."""
    trips = {"weapon": "flail", "answers": {"aoo": "trip"}}
    trio = {"ann": brawler(), "bob": fighter(0, 1, side="x", **trips)}
    trio["cat"] = fighter(1, 1, side="x", **trips)
    ann = play(trio, go("ann", (0, -1), (0, -2)), dice=[10, 15, 5, 5, 3])["ann"]
    assert (ann.conditions, ann.hp) == (["prone"], 25)
