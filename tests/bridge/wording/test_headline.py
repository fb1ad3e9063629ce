"""Headlines. A fighter of `tests.rules.table` attacks at +6 for 1d8+2, and has AC 15."""

import pytest

from overbear_bridge.scenario import running
from overbear_bridge.scenario.loading import scenario_from
from overbear_bridge.wording.audience import Audience
from overbear_bridge.wording.headline import headline_of
from overbear_bridge.wording.language import spoken, wording
from overbear_bridge.wording.story import uncounted_line
from overbear_rules.api import title_of
from tests.rules.abilities.monsters.devourers import FREED, cube, dragon, holding, stirge
from tests.rules.table import brawler, do, fighter, file_of, go
from tests.support.rulebook import RULEBOOK

HIT, MISS = [15, 4], [2]
RUN = go("ann", (-1, 0), (-2, 0))
FOES = {"bob": fighter(1), "cy": fighter(1, 1), "di": fighter(1, -1)}


def headline(creatures, step, dice, knows=None, **fields):
    scenario = scenario_from(file_of(creatures, step, dice=dice, **fields), rulebook=RULEBOOK)
    run = running.play(scenario)
    assert run.dice_used == len(dice)
    act = scenario.steps[0].act_in(scenario.situation)
    audience = Audience(str, lambda id: knows is None or id in knows)
    title = title_of(RULEBOOK, scenario.situation, act)
    return spoken(headline_of(act, title, run.exchanges[-1].result, audience))


def among(count, **ann):
    foes = {id: foe | {"side": "foes"} for id, foe in list(FOES.items())[:count]}
    return {"ann": brawler(side="party", **ann), **foes}


@pytest.mark.parametrize(
    ("foes", "dice", "expected"),
    [
        (1, HIT, "bob hits ann for 6 as it passes."),
        (1, MISS, "bob misses ann as it passes."),
        (2, MISS + HIT, "cy hits ann for 6 as it passes. bob's AoO misses."),
        (2, [*HIT, 15, 1], "bob hits ann for 6 as it passes. cy hits ann for 3."),
        (2, MISS * 2, "bob and cy miss ann as it passes."),
        (3, MISS * 3, "3 foes miss ann as it passes."),
    ],
)
def test_a_move_is_told_by_its_attacks_of_opportunity(foes, dice, expected):
    assert headline(among(foes), RUN, dice) == expected


def test_a_runner_who_is_felled():
    told = headline(among(1, hp=4), RUN, HIT)
    assert told == "bob hits ann for 6 as it tries to pass. ann is dying."


@pytest.mark.parametrize(
    ("foes", "dice", "expected"),
    [(0, [], "ann stands up."), (1, HIT, "bob hits ann for 6 as it stands up.")],
)
def test_standing_up(foes, dice, expected):
    assert headline(among(foes, conditions=["prone"]), do("ann stand"), dice) == expected


def test_an_acts_own_result_comes_before_the_aoo_that_it_provoked():
    told = headline(among(1), do("ann trip bob"), [*HIT, 15, 18, 2])
    assert told == "ann trips bob. bob's AoO hits for 6."


def test_the_free_attack_after_a_trip_is_counted():
    pair = {"ann": fighter(feats=["improved trip"]), "bob": brawler(1)}
    assert headline(pair, do("ann trip bob"), [15, 18, 2, *HIT]) == "ann trips bob, and deals 6."


def test_a_backfire_says_who_tried_what_on_whom():
    pair = {"ann": fighter(feats=["improved trip"]), "bob": brawler(1)}
    told = headline(pair, do("ann trip bob"), [15, 2, 18, 18, 2])
    assert told == "ann's Trip on bob backfires: ann falls prone."


def test_a_spell_goes_by_its_own_name():
    level = {"black tentacles": {"caster level": 7}}
    pair = {"ann": brawler(traits=["black tentacles"], particulars=level), "bob": fighter(10)}
    told = headline(pair, do("ann black-tentacles bob"), [18, 2])
    assert told == "bob is held by Black Tentacles."


def test_a_result_that_does_not_name_its_doer_is_given_the_act():
    three = {"ann": fighter(side="a"), "bob": fighter(1, side="b"), "cy": fighter(1, 1, side="a")}
    told = headline(three, do("ann aid bob", ally="cy"), [15])
    assert told.startswith("Aid another (ann): cy has +2")


@pytest.mark.parametrize(
    ("knows", "reduction", "expected"),
    [
        ({"ann"}, 0, "ann hits bob for 6."),
        ({"bob"}, 0, "ann hits bob for 6."),
        (set(), 0, "ann hits bob."),
        ({"bob"}, 5, "ann hits bob for 1."),
        ({"bob"}, 10, "ann hits bob for no damage."),
        ({"ann"}, 5, "ann hits bob."),
        ({"ann"}, 10, "ann hits bob."),
    ],
)
def test_an_amount_gives_away_neither_a_bonus_nor_a_defense(knows, reduction, expected):
    defenses = {"damage_reduction": [{"amount": reduction}]} if reduction else {}
    pair = {"ann": fighter(), "bob": brawler(1, **defenses)}
    assert headline(pair, do("ann attack bob"), HIT, knows) == expected


def test_a_hurt_casters_check_leads_and_its_dc_is_the_casters_secret():
    cast = do("ann cast", level=1)
    told = "ann needs Concentration DC {} to keep the spell. bob's AoO hits for 6."
    assert headline(among(1), cast, HIT) == told.format(10 + 6 + 1)
    assert headline(among(1), cast, HIT, knows={"bob"}) == told.format("(known to the GM)")


def test_a_hit_and_its_grab_are_one_deed():
    pair = {"dragon": dragon(), "ann": brawler(4)}
    told = headline(pair, do("dragon attack ann"), [10, 1], rulings=FREED)
    assert told == "dragon hits and grabs ann, and deals 3."


def test_paralysis_is_news():
    told = headline({"cube": cube(), "ann": brawler(2)}, do("cube engulf ann"), [11, 4, 2, 1, 1, 1])
    assert told == "cube engulfs ann, and deals 4. ann is paralyzed."


def test_a_drain_is_told_briefly():
    pair = {"stirge": stirge(), "ann": fighter(constitution=3)}
    state = holding("stirge", "ann", "attached") | {"in_combat": False}
    told = headline(pair, do("stirge next-round"), [3], state=state)
    assert told == "stirge drains 3 Constitution from ann. That is fatal."


def test_what_the_gm_must_enter_by_hand_is_among_the_warnings():
    pair, attached = {"stirge": stirge(), "ann": fighter()}, holding("stirge", "ann", "attached")
    run = running.play(scenario_from(file_of(pair, do("stirge wait"), dice=[3], state=attached)))
    lines = (uncounted_line(each.result, Audience.all_knowing()) for each in run.exchanges)
    assert [spoken(line) for line in lines if line] == [
        "Enter by hand: 3 Constitution damage (ann)"
    ]


def test_each_short_form_stands_for_a_sentence_that_exists():
    """Or renaming a sentence would lose its short form, or its warning, in silence."""
    prefixes = [f"headline.{kind}." for kind in ("blow", "deed", "whole", "as", "after_a_hit")]
    prefixes += [f"headline.by.{verb}." for verb in RULEBOOK.verbs] + ["card.unapplied_of."]
    originals = [key.removeprefix(p) for key in wording() for p in prefixes if key.startswith(p)]
    assert len(originals) > 20
    assert [key for key in originals if key not in wording()] == []


def test_an_aoo_that_is_a_maneuver_is_not_told_as_if_it_came_after_the_act():
    """Bob answers the unarmed trip with his own and misses. Ann's touch then misses too."""
    step = do("ann trip bob", inputs={"trip/aoo:bob": {"answer": "trip"}})
    step["inputs"]["trip/aoo:bob/aoo:ann"] = {"answer": "pass"}
    assert headline(among(1), step, [1, 1]) == "ann's trip misses bob. AoO: bob's trip misses ann."


@pytest.mark.parametrize(
    ("rules", "step", "dice", "expected"),
    [
        ("srd", do("ann pin bob"), [1, 20], "ann fails to pin bob."),
        ("srd", do("ann damage bob"), [1, 20], "ann fails to hurt bob."),
        ("twilight", do("ann pin bob"), [1, 20], "ann fails to pin bob."),
        ("srd", do("ann drag", direction="west"), [1, 20], "ann fails to move the grapple."),
        ("srd", do("ann drag", direction="west"), [20, 1], "ann moves the grapple 15 ft."),
        (
            "srd",
            do("ann drag", direction="northwest", squares=2),
            [20, 1],
            "ann moves the grapple 15 ft.",
        ),
    ],
)
def test_a_move_in_a_grapple_is_told_in_a_sentence(rules, step, dice, expected):
    pair, state = (
        {"ann": brawler(), "bob": brawler(1)},
        {"holds": [{"holder": "ann", "held": "bob"}]},
    )
    assert headline(pair, step, dice, state=state, rulings={"grapple_rules": rules}) == expected
