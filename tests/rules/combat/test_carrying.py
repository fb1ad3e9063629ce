"""Taking a passenger up, bringing it along, and setting it down."""

import pytest

from tests.rules.abilities.monsters.devourers import holding, stirge, worm
from tests.rules.cards import Card
from tests.rules.table import SRD, armed, brawler, do, fighter, go, play

SWALLOWS, WINS_AND_BITES = do("worm swallow bob"), [20, 1, 1]
WINGED = {"footing": "flying", "flight": {"wings": True}}
DYING = {"hp": -1, "max_hp": 30, "conditions": ["dying", "unconscious", "prone"]}


def holds(*each):
    return {"rulings": SRD, "state": {"holds": [hold for one in each for hold in one["holds"]]}}


IN_ITS_JAWS, INSIDE = holding("worm", "bob"), holding("worm", "bob", "swallowed")
ATTACHED = holding("stirge", "bob", "attached")


def test_a_mount_that_is_swallowed_throws_its_rider():
    """A 20 makes the soft fall."""
    rider = brawler(1, 1, size="small", footing={"mount": "bob"})
    trio = {"worm": worm(), "bob": brawler(1, 1), "cat": rider}
    card = Card(trio, SWALLOWS, dice=[20, 1, 20, 1], **holds(IN_ITS_JAWS))
    assert card.creature("cat").position.footing.mount is None


def test_a_stirge_comes_off_a_victim_that_is_swallowed():
    trio = {"worm": worm(), "bob": brawler(1, 1), "stirge": stirge(1, 1)}
    end = play(trio, SWALLOWS, dice=WINS_AND_BITES, **holds(IN_ITS_JAWS, ATTACHED))
    assert end["stirge"].conditions == []


def test_a_victim_that_was_partly_outside_is_wholly_inside_once_swallowed():
    pair = {"worm": worm(), "bob": brawler(2, 1, size="large")}
    assert play(pair, SWALLOWS, dice=WINS_AND_BITES, **holds(IN_ITS_JAWS))["bob"].at == [1, 1]


def test_what_was_swallowed_stays_inside_its_swallower_and_goes_where_that_goes():
    trio = {"worm": worm(), "bob": worm(size="large"), "cat": brawler()}
    steps = SWALLOWS, go("worm", *[(x, 0) for x in range(1, 7)])
    nested = holds(IN_ITS_JAWS, holding("bob", "cat", "swallowed"))
    in_one_turn = [step | {"same_turn": True} for step in steps]
    cat = Card(trio, *in_one_turn, dice=WINS_AND_BITES, **nested).creature("cat")
    assert (cat.position.at, cat.holds[0].carrier) == ((6, 0), "bob")


def test_a_passenger_keeps_its_place_in_a_carrier_that_moves():
    pair, step = {"worm": worm(), "bob": brawler(1, 1)}, go("worm", (1, 0), same_turn=True)
    assert play(pair, step, **holds(INSIDE))["bob"].at == [2, 1]


def test_a_stirge_goes_along_with_a_victim_that_is_pushed():
    trio = {"ann": brawler(4), "bob": brawler(5), "stirge": stirge(5)}
    end = play(trio, do("ann bull-rush bob"), dice=[12, 10], **holds(ATTACHED))
    assert end["stirge"].at == end["bob"].at == [6, 0]


def test_a_stirge_joins_a_victim_that_was_moved_by_hand():
    pair = {"bob": brawler(5), "stirge": stirge()}
    assert play(pair, do("bob follow", same_turn=True), **holds(ATTACHED))["stirge"].at == [5, 0]


def test_the_card_says_who_comes_out_of_a_monster_that_is_felled():
    trio = {"worm": worm(hp=1), "bob": brawler(1, 1), "ann": fighter(3)}
    card = Card(trio, do("ann attack worm"), dice=[15, 1], **holds(INSIDE))
    assert "bob comes out of worm." in card.lines


def test_one_comes_out_beside_the_monster_while_another_stays_inside():
    trio = {"worm": worm(), "bob": brawler(1, 1), "cat": fighter(2, 1, "dagger")}
    both = holds(INSIDE, holding("worm", "cat", "swallowed"))
    end = play(trio, do("cat attack worm"), dice=[19, 8], **both)
    assert (end["bob"].at, end["cat"].at) == ([1, 1], [3, 1])


def let_out_at(elevation, dice=(), **bob):
    pair = {"worm": worm(elevation=elevation, **WINGED), "bob": brawler(1, 1, elevation=elevation)}
    pair["bob"] |= bob
    return Card(pair, do("bob follow", released=True), dice=dice, **holds(INSIDE))


@pytest.mark.parametrize(
    ("elevation", "bob", "dice", "falls"),
    [
        (20, {}, [1, 1], True),
        (20, {"flight": {"wings": True}}, [], False),
        (20, {"flight": {"wings": True}} | DYING, [1, 1], True),
        (1, {}, [], True),
        (0, {}, [], False),
    ],
)
def test_out_of_a_flyer_it_falls_unless_it_is_awake_and_can_fly(elevation, bob, dice, falls):
    lines = let_out_at(elevation, dice, **bob).lines
    assert (f"bob falls {elevation} ft and lands prone." in lines) == falls


def test_one_that_a_flyer_grappled_on_a_ledge_is_left_on_it():
    pair = {"ann": brawler(elevation=20, **WINGED), "bob": brawler(elevation=20)}
    end = play(pair, do("bob follow", released=True), **holds(holding("ann", "bob")))
    assert end["bob"].elevation == 20


LONG_LIMB = holding("ann", "bob", grab="tentacle", reach=30, one_limb=True)
ON_A_LEDGE = {
    "ann": fighter(attack=armed("tentacle", grabs="medium", reach=30), elevation=20, **WINGED),
    "bob": brawler(4, elevation=20),
}


def test_one_that_a_flyer_held_from_afar_is_left_on_its_ledge():
    end = play(ON_A_LEDGE, do("bob follow", released=True), **holds(LONG_LIMB))
    assert end["bob"].elevation == 20


def test_a_flyer_does_not_move_a_victim_that_its_long_limb_still_reaches():
    assert play(ON_A_LEDGE, go("ann", (0, 1, 20)), **holds(LONG_LIMB))["bob"].at == [4, 0]


@pytest.mark.parametrize(("attacker", "target"), [("ann", "bob"), ("bob", "ann")])
def test_a_sheet_is_told_that_a_body_is_between_the_two(attacker, target):
    trio = {"worm": worm(), "bob": brawler(2, 1), "ann": fighter(3, 1)}
    card = Card(trio, do(f"{attacker} sheet-attack {target}"), **holds(INSIDE))
    assert card.outcome == "bob is inside worm, so this attack may not get through."


def test_a_blow_that_the_gm_allows_at_the_swallowed_meets_cover():
    """In an SRD grapple he has no Dexterity bonus against her."""
    trio = {"worm": worm(side="x"), "bob": brawler(2, 1), "ann": fighter(3, 1, side="x")}
    card = Card(trio, do("ann attack bob", anyway=True), dice=[1], **holds(INSIDE))
    assert card.rolls["attack/attack/ac"].total == 14 + 4


def test_the_card_says_that_a_hold_has_ended_because_the_two_were_parted():
    trio = {
        "ann": fighter(-2, size="large", feats=["awesome blow"]),
        "bob": brawler(),
        "cat": brawler(),
    }
    card = Card(trio, do("ann awesome-blow bob"), dice=[18, 8, 1], state=holding("cat", "bob"))
    assert "grapple.releases" in card.says


def test_a_passenger_that_was_left_behind_stays_there_when_a_bystander_moves():
    trio = {"stirge": stirge(), "bob": brawler(5), "cat": brawler(20)}
    attached = {"holds": [{"holder": "stirge", "held": "bob", "kind": "attached"}]}
    assert play(trio, go("cat", (21, 0)), state=attached, rulings=SRD)["stirge"].at == [0, 0]
