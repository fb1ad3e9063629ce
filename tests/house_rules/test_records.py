"""What each field of a house rule's records does in play. A fighter's blow hits on a 9."""

import pytest

from overbear_bridge.house_rules import load_house_rules
from tests.house_rules.trial import written
from tests.rules.cards import run_of
from tests.rules.table import brawler, do, fighter

CODE = """
def done(attempt):
    return Outcome(words("done"), True)
ENTRIES = (
    Maneuver("kick", done, provokes=True),
    SpecialMove("butt", lambda attempt: words("done"), refusals=lambda attempt: words("no")),
    Ability("sure footed", denies=["counter_trip"]),
    Wording({"maneuver.kick": "Kick", "maneuver.butt": "Butt", "done": "Done.", "no": "No."}),
)
"""
KICK = do("ann kick bob")


@pytest.fixture
def last(tmp_path):
    rulebook = load_house_rules([written(tmp_path, CODE)]).rulebook

    def last(ann, bob, *steps, **fields):
        run = run_of({"ann": ann, "bob": bob}, *steps, rulebook=rulebook, **fields)
        return run.exchanges[-1].result

    return last


def test_a_maneuver_is_not_for_the_dead(last):
    corpse = brawler(1, hp=-10, max_hp=30)
    assert last(brawler(), corpse, KICK).refused.reason.key == "refused.dead"


@pytest.mark.parametrize(("dice", "success"), [([8], True), ([9, 1], False)])
def test_it_goes_on_after_an_aoo_unless_that_hurts(last, dice, success):
    assert last(brawler(), fighter(1), KICK, dice=dice).outcome.success is success


def test_in_place_of_an_attack_it_may_say_which(last):
    result = last(brawler(base_attack=6), brawler(1), KICK | {"attack": 2}, KICK)
    assert result.refused.reason.key == "refused.no_attacks_left"


def test_a_special_move_has_its_own_refusals(last):
    held = {"holds": [{"holder": "ann", "held": "bob"}]}
    assert (
        last(brawler(), brawler(), do("ann butt bob"), state=held).refused.reason.key == "house.no"
    )


def test_an_ability_denies_the_reaction_that_it_names(last):
    ann = fighter(weapon="flail", feats=["sure footed"])
    assert last(ann, brawler(1), do("ann trip bob"), dice=[15, 1, 20]).outcome.backfire is False
