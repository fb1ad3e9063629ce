"""What a card says happened, and each number in its sentences. A blow hits on a 9, for 5."""

import pytest

from tests.rules.cards import Card, in_words
from tests.rules.table import ROUND, SRD, armed, brawler, do, fighter, go

ATTACK, HIT, MISS = do("ann attack bob"), [9, 3], [1]
WIN, LOSE = [20, 1], [1, 20]
MEEK = {"answers": {"aoo": "pass"}}


def test_each_ac_is_called_by_its_name():
    pair = {"ann": fighter(weapon="flail"), "bob": brawler(1)}
    assert in_words(Card(pair, ATTACK, dice=MISS).rolls["attack/attack/ac"].label) == "AC"
    trip = Card(pair, do("ann trip bob"), dice=MISS)
    assert in_words(trip.rolls["trip/touch/ac"].label) == "Touch AC"


@pytest.mark.parametrize(
    ("bob", "news"),
    [
        ({"hp": 6}, []),
        ({"hp": 5}, ["bob is disabled."]),
        ({"hp": 4}, ["bob is dying."]),
        ({"hp": -1}, []),
        ({"hp": -5}, ["bob is dead."]),
    ],
)
def test_a_wound_tells_of_the_worst_condition_if_that_is_new(bob, news):
    card = Card({"ann": fighter(), "bob": brawler(1, max_hp=30, **bob)}, ATTACK, dice=HIT)
    assert [line for line in card.lines if line.startswith("bob is")] == news


@pytest.mark.parametrize(
    ("check", "line", "outcome"),
    [
        (WIN, "bob falls prone.", "ann hits bob. bob falls prone."),
        (LOSE, "ann fails to trip bob.", "ann hits bob."),
    ],
)
def test_a_free_trip_is_in_the_outcome_only_if_it_works(check, line, outcome):
    pair = {"ann": fighter(attack=armed("bite", trips=True)), "bob": brawler(1)}
    card = Card(pair, ATTACK, dice=HIT + check)
    assert (card.lines[-1], card.outcome) == (line, outcome)


def test_a_hit_that_can_do_no_harm_says_why():
    lash = Card({"ann": fighter(weapon="whip"), "bob": brawler(1, armor=1)}, ATTACK, dice=[9])
    assert lash.lines[-1] == "A whip does no harm through the armor of bob."
    swipe = Card({"ann": fighter(), "bob": brawler(1, traits="incorporeal")}, ATTACK, dice=[9])
    assert "magic" in swipe.lines[-1]
    assert (swipe.outcome, swipe.success) == ("The blow of ann passes through bob.", False)


def test_an_aoo_is_announced_as_what_it_is_and_a_maneuver_tells_its_result():
    pair = {"ann": brawler(), "bob": fighter(1, weapon="flail")}
    blow = Card(pair, do("ann provoke"), dice=MISS)
    assert "AoO by bob on ann: Attack" in blow.lines
    pair["bob"]["answers"] = {"aoo": "trip"}
    trip = Card(pair, do("ann provoke"), dice=[10, *WIN])
    assert "AoO by bob on ann: Trip" in trip.lines
    assert trip.lines[-1] == "ann falls prone."


def test_a_provocation_is_told_in_the_gms_words_and_ends_with_what_came_of_it():
    pair = {"ann": brawler(), "bob": fighter(1, **MEEK)}
    assert Card(pair, do("ann provoke")).outcome == "Nobody strikes at ann."
    pair = {"ann": brawler(), "bob": fighter(1)}
    assert Card(pair, do("ann provoke"), dice=HIT).outcome == "bob hits ann."


@pytest.mark.parametrize(
    ("verb", "dice", "words"),
    [
        ("trip", [10, *LOSE, *LOSE], "bob tries to throw ann in return."),
        ("overrun", LOSE + LOSE, "bob tries to throw ann in return."),
        ("disarm", LOSE + LOSE, "bob tries to disarm ann in return."),
    ],
)
def test_a_counter_is_announced(verb, dice, words):
    pair = {"ann": fighter(), "bob": fighter(1, **MEEK)}
    assert words in Card(pair, do(f"ann {verb} bob"), dice=dice).lines


@pytest.mark.parametrize(
    ("wall", "follows", "outcome"),
    [
        (9, True, "ann pushes bob back 15 ft."),
        (4, True, "ann pushes bob back 10 ft, and can push no further."),
        (4, False, "ann pushes bob back 5 ft."),
    ],
)
def test_a_bull_rush_says_how_far_and_whether_it_was_cut_short(wall, follows, outcome):
    """A win by 10 is worth 5 ft and 10 more."""
    pair = {"ann": brawler(answers={"follow_through": follows}), "bob": brawler(1)}
    card = Card(pair, do("ann bull-rush bob"), dice=[15, 5], walls=[[wall, -3, wall, 3]])
    assert card.outcome == outcome


@pytest.mark.parametrize(
    ("mode", "foes", "dice", "outcome"),
    [
        ("walk", 0, [], None),
        ("walk", 1, HIT, "bob hits ann."),
        ("walk", 2, HIT + MISS, "ann gets through."),
        ("walk", 2, [*MISS, 9, 8], "cat hits ann. ann gets no further."),
        ("tumble", 1, [20], "ann gets through."),
        ("tumble", 1, [1, *HIT], "bob hits ann."),
    ],
)
def test_a_move_ends_with_its_one_blow_or_with_whether_it_got_through(mode, foes, dice, outcome):
    """Ann has 8 hit points, so a blow of 10 fells her."""
    watching = [("bob", fighter(0, 1)), ("cat", fighter(1, 1))][:foes]
    move = go("ann", (1, 0), (2, 0), mode=mode)
    assert Card({"ann": brawler(hp=8), **dict(watching)}, move, dice=dice).outcome == outcome


def test_a_tumble_says_whether_it_goes_past_or_through():
    move = go("ann", (1, 0), (2, 0), mode="tumble")
    past = Card({"ann": brawler(), "bob": fighter(0, 1)}, move, dice=[20])
    assert past.lines == ["Tumble past bob"]
    through = Card({"ann": brawler(), "bob": brawler(1)}, move, dice=[20])
    assert through.lines == ["Tumble through bob", "ann cannot get through bob."]
    assert through.outcome == "ann gets no further."


def test_a_hurt_caster_is_told_a_dc_of_ten_and_the_damage_and_the_level():
    card = Card({"ann": brawler(), "bob": fighter(1)}, do("ann cast", level=3), dice=HIT)
    assert f"Concentration DC {10 + 5 + 3}," in card.outcome


def test_an_option_that_needs_no_check_is_recorded():
    grappling = {"turn": "ann", "holds": [{"holder": "bob", "held": "ann"}]}
    pair = {"ann": brawler(), "bob": brawler()}
    card = Card(pair, do("ann activate"), state=grappling, rulings=SRD)
    assert card.outcome.startswith("ann activates")


def test_a_reversal_is_announced():
    pair = {"ann": brawler(), "bob": brawler(1, answers={"reversal": "pin"})}
    card = Card(pair, do("ann grapple bob"), ROUND, do("ann damage"), dice=[10, *LOSE, *WIN])
    assert [line for line in card.lines if line.startswith("bob") and "Pin" in line]
