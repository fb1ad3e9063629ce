"""Acts that are refused, each with its reason. Bob stands beside Ann, unless he is moved."""

import pytest

from overbear_rules.api import Inputs, ScriptedDice, resolve
from overbear_rules.model.creature import Position
from overbear_rules.model.situation import Act
from tests.rules.abilities.monsters.devourers import holding
from tests.rules.table import SRD, armed, brawler, do, fighter, go, play, situation_of
from tests.support.rulebook import RULEBOOK

PRONE, FAR = {"conditions": ["prone"]}, {"at": [2, 0]}
CLAWS = {"attack": armed("claw", grabs="medium")}
FANGS = {"attack": armed("bite", trips=True)}
BOLAS = {"attack": armed("bolas")}
HORSE = {"size": "large"}


@pytest.mark.parametrize(
    ("verb", "ann", "bob", "reason"),
    [
        ("attack", {"conditions": ["nauseated"]}, {}, "refused.unable"),
        ("attack", {"conditions": ["surprised"]}, {}, "refused.unable"),
        ("feint", {"conditions": ["nauseated"], "feats": ["Improved Feint"]}, {}, "refused.unable"),
        ("feint", {}, FAR, "refused.too_far"),
        ("disarm", {}, FAR, "refused.too_far"),
        ("sunder", {}, FAR, "refused.too_far"),
        ("grapple", {}, FAR, "refused.too_far"),
        ("trip", BOLAS, PRONE, "trip.refused.prone"),
        ("trip", BOLAS | PRONE, {}, "provoke.prone_shooter"),
        ("trip", BOLAS, {"at": [11, 0]}, "refused.too_far"),
        ("free-trip", {}, {}, "refused.no_such_ability"),
        ("free-trip", FANGS, FAR, "refused.too_far"),
        ("free-grab", {}, {}, "refused.no_such_ability"),
        ("free-grab", CLAWS, FAR, "refused.too_far"),
        ("free-grab", CLAWS, {"size": "large"}, "refused.too_large"),
        ("free-grab", CLAWS, {"traits": ["incorporeal"]}, "refused.incorporeal"),
        ("spring-attack", {}, {}, "refused.no_such_ability"),
        ("bull-rush", {}, {"at": [0, 0]}, "refused.same_space"),
        ("bull-rush", {}, FAR, "refused.too_far"),
        ("bull-rush", PRONE, {}, "move.refused.prone"),
        ("overrun", {}, {"size": "huge"}, "refused.too_large"),
        ("overrun", {"conditions": ["staggered"]}, {}, "refused.one_action_only"),
        ("trip", {}, {"traits": ["untrippable"]}, "trip.refused.immune"),
        ("trip", {}, {"traits": ["swarm"]}, "refused.swarm"),
        ("sunder", {}, {"weapon": None}, "disarm.refused.nothing"),
        ("mount", {}, {}, "riding.refused.too_small"),
        ("mount", {}, HORSE | FAR, "refused.too_far"),
        ("mount", {}, HORSE | PRONE, "riding.refused.not_now"),
        ("mount", {}, HORSE | {"conditions": ["paralyzed"]}, "riding.refused.not_now"),
        ("mount", {"footing": "riding"}, HORSE, "riding.refused.already"),
    ],
)
def test_what_cannot_be_done_to_another(verb, ann, bob, reason):
    pair, state = {"ann": fighter(**ann), "bob": fighter(1, **bob)}, {"turn": "ann"}
    play(pair, do(f"ann {verb} bob", same_turn=True), state=state, refused={0: reason})


@pytest.mark.parametrize(
    ("step", "ann", "reason"),
    [
        (go("ann", (2, 0)), {}, "move.refused.gap"),
        (go("ann", (0, 2)), {}, "move.refused.gap"),
        (go("ann", (1, 0), (2, 0), mode="crawl"), PRONE, "move.refused.crawl"),
        (go("ann", (1, 0), mode="withdraw"), {"conditions": ["blinded"]}, "refused.unable"),
        (go("ann", (1, 0), mode="charge"), {"conditions": ["fatigued"]}, "refused.cannot_charge"),
        (go("ann", (1, 0)), {"conditions": ["dazed"]}, "refused.unable"),
        (do("ann attack ann"), {}, "refused.no_target"),
        (do("ann declare", mode="withdraw"), {"conditions": ["blinded"]}, "refused.unable"),
        (
            do("ann dismount"),
            {"footing": {"kind": "riding", "mount_flying": True}},
            "riding.refused.in_the_air",
        ),
        (do("ann stand"), {}, "stand.refused.not_prone"),
        (do("ann dismount"), {}, "riding.refused.not_riding"),
        (do("ann pick-up"), {"items": ["dagger"]}, "gear.refused.nothing_near"),
        (do("ann wield", item="cloak"), {"items": ["cloak"]}, "gear.refused.no_such_weapon"),
        (do("ann elapse", timer="pin"), {}, "upkeep.refused.no_timer"),
    ],
)
def test_what_cannot_be_done_alone(step, ann, reason):
    play({"ann": fighter(**ann)}, step, refused={0: reason})


@pytest.mark.parametrize(
    ("step", "bob", "reason"),
    [
        (do("ann grapple bob"), FAR, "refused.too_far"),
        (do("ann grapple bob"), {"traits": ["swarm"]}, "refused.swarm"),
        (do("ann break"), {}, "refused.no_grapple"),
        (do("ann pin"), {}, "refused.no_grapple"),
    ],
)
def test_what_the_srds_grapple_refuses(step, bob, reason):
    play({"ann": brawler(), "bob": brawler(1, **bob)}, step, rulings=SRD, refused={0: reason})


@pytest.mark.parametrize("step", [do("ann ready-trip bob"), do("ann provoke")])
def test_what_needs_a_combat(step):
    pair = {"ann": brawler(), "bob": brawler(1)}
    play(pair, step, state={"in_combat": False}, refused={0: "refused.no_combat"})


@pytest.mark.parametrize("condition", ["nauseated", "blinded"])
def test_who_can_still_walk(condition):
    assert play({"ann": brawler(conditions=[condition])}, go("ann", (1, 0), (2, 0)))["ann"].at == [
        2,
        0,
    ]


@pytest.mark.parametrize(("verb", "ann"), [("bull-rush", {}), ("overrun", {}), ("trip", BOLAS)])
def test_nothing_is_barged_into_or_thrown_at_through_a_wall(verb, ann):
    pair, wall = {"ann": fighter(**ann), "bob": fighter(1)}, [1, -3, 1, 4]
    play(pair, do(f"ann {verb} bob"), walls=[wall], refused={0: "refused.total_cover"})


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        (do("ann pin"), "twilight.refused.too_soon"),
        (do("ann declare", mode="charge"), "move.refused.held"),
        (do("cat bull-rush bob"), "move.refused.held"),
    ],
)
def test_what_cannot_follow_a_grasp(step, reason):
    trio = {"ann": brawler(), "bob": brawler(1), "cat": brawler(2)}
    play(trio, do("ann grapple bob"), step, dice=[10], refused={1: reason})


@pytest.mark.parametrize(("ann", "bob"), [("untrippable", "breathless"), ("swarm", "monk")])
def test_an_immunity_bars_only_its_own_maneuver_against_its_owner(ann, bob):
    pair = {"ann": fighter(weapon="flail", traits=[ann]), "bob": brawler(1, traits=[bob])}
    assert play(pair, do("ann trip bob"), dice=[10, 15, 5])["bob"].conditions == ["prone"]


@pytest.mark.parametrize(("verb", "path"), [("attack", (Position((1, 0)),)), ("trample", ())])
def test_only_a_path_that_the_act_follows_stands_in_for_a_target(verb, path):
    situation = situation_of({"ann": fighter(traits=["trample attack"])})
    result = resolve(RULEBOOK, situation, Act(verb, "ann", path=path), Inputs(), ScriptedDice([]))
    assert result.refused.reason.key == "refused.no_target"


@pytest.mark.parametrize(("intelligence", "refused"), [(2, {0: "refused.no_wits"}), (3, {})])
def test_it_takes_an_intelligence_of_3_to_activate_an_item(intelligence, refused):
    pair = {"ann": fighter(intelligence=intelligence), "bob": brawler()}
    play(pair, do("ann activate"), state=holding("ann", "bob"), rulings=SRD, refused=refused)
