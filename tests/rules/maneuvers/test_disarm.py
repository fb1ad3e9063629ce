"""Disarms. Two longswords roll at +6 each."""

import pytest

from tests.rules.table import ROUND, brawler, do, fighter, go, play

DISARM = do("ann disarm bob")
MEEK = {"aoo": "pass", "counter_disarm": False}


@pytest.mark.parametrize(
    ("ann", "bob", "edge"),
    [
        ({}, {}, 0),
        ({"weapon": "greatsword"}, {}, 4),
        ({"weapon": "heavy flail"}, {"weapon": "dagger"}, 10),
        ({"weapon": "sai"}, {}, 0),
        ({"weapon": None}, {}, -4),
        ({"feats": ["Improved Disarm"]}, {}, 4),
        ({}, {"size": "small"}, 4),
        ({}, {"weapon": "flail"}, 0),
        ({}, {"weapon": "longbow"}, 4),
        ({}, {"traits": ["locked gauntlet"]}, -10),
    ],
)
def test_what_each_side_adds(ann, bob, edge):
    """Heavy flail against dagger: two hands +4, the flail +2, and the light weapon's -4."""
    pair, own = {"ann": fighter(**ann), "bob": fighter(1, answers=MEEK, **bob)}, 10 - edge // 2
    assert play(pair, DISARM, dice=[own, own + edge - 1])["bob"].holding is None
    assert play(pair, DISARM, dice=[own, own + edge + 1])["bob"].holding is not None


def test_damage_from_the_aoo_ends_it_but_a_harmless_hit_does_not():
    assert play({"ann": fighter(), "bob": fighter(1)}, DISARM, dice=[9, 3])["bob"].holding
    tough = fighter(damage_reduction={"amount": 5})
    assert not play({"ann": tough, "bob": fighter(1)}, DISARM, dice=[9, 3, 15, 5])["bob"].holding


def test_a_bare_hand_keeps_the_weapon_and_can_use_it():
    """With the sword Ann is at 4+2, for 3+2."""
    steps = DISARM, ROUND, do("ann attack bob")
    end = play({"ann": brawler(), "bob": fighter(1)}, *steps, dice=[2, 15, 5, 9, 3])
    assert (end["ann"].holding, end["bob"].hp) == ("longsword", 25)


def test_the_counter_is_not_countered_and_a_flail_resists_it():
    """The counter is 11+6 against 10+6, or against 10+6+2."""
    for weapon, left in (("longsword", None), ("flail", "flail")):
        end = play(
            {"ann": fighter(weapon=weapon), "bob": fighter(1)}, DISARM, dice=[2, 5, 15, 11, 10]
        )
        assert (end["ann"].holding, end["bob"].holding) == (left, "longsword")


def test_improved_disarm_risks_neither_aoo_nor_counter():
    pair = {"ann": fighter(feats=["Improved Disarm"]), "bob": fighter(1)}
    assert play(pair, DISARM, dice=[1, 20])["ann"].holding == "longsword"


def test_the_disarmed_threaten_nothing_and_provoke_by_picking_up():
    steps = DISARM, go("ann", (0, 1), (1, 1)), do("bob pick-up")
    bob = play({"ann": fighter(), "bob": fighter(1, answers=MEEK)}, *steps, dice=[15, 5, 9, 3])[
        "bob"
    ]
    assert (bob.hp, bob.holding) == (25, "longsword")


def test_a_cloak_is_snatched_but_a_ring_needs_a_pin():
    """Unarmed -4 and loose +4, against -4: 7+6 beats 10+2."""
    pair = {"ann": brawler(), "bob": brawler(1, items=["cloak", {"name": "ring", "secured": True}])}
    steps = DISARM | {"item": "ring"}, DISARM | {"item": "cloak"}
    end = play(pair, *steps, dice=[7, 10], refused={0: "disarm.refused.secured"})
    assert list(end["ann"].items) == ["cloak"]


@pytest.mark.parametrize("weapon", [None, "bite", "spiked gauntlet"])
def test_what_cannot_be_taken(weapon):
    play(
        {"ann": fighter(), "bob": fighter(1, 0, weapon)},
        DISARM,
        refused={0: "disarm.refused.nothing"},
    )


def test_a_disarm_as_an_aoo_makes_a_whips_attack_impossible():
    pair = {"ann": fighter(weapon="whip"), "bob": fighter(1, answers={"aoo": "disarm"})}
    end = play(pair, do("ann attack bob"), dice=[15, 5])
    assert (end["ann"].holding, end["bob"].nonlethal) == (None, 0)


def assert_edge(edge, pair, step, item):
    """At equal totals the higher modifier wins, which tells an edge from one that is 1 less."""
    before = play(pair)["bob"].items[item]

    def is_lost(margin):
        own = 10 - edge // 2
        return play(pair, step, dice=[own, own + edge - margin])["bob"].items[item] != before

    assert (is_lost(1), is_lost(0), is_lost(-1)) == (True, edge > 0, False)


@pytest.mark.parametrize(
    ("ann", "bob", "item", "edge"),
    [
        ({"weapon": "greatsword"}, {}, "longsword", 4),
        ({}, {"weapon": "greatsword"}, "greatsword", -4),
        ({"weapon": "dagger"}, {}, "longsword", -4),
        ({}, {"weapon": "dagger"}, "dagger", 4),
        ({"feats": ["Improved Disarm"]}, {}, "longsword", 4),
        ({}, {"size": "small"}, "longsword", 4),
        ({}, {"size": "large"}, "longsword", -4),
        ({}, {"weapon": "longbow"}, "longbow", 4),
        ({"weapon": "dagger"}, {"weapon": "longbow", "base_attack": 5}, "longbow", -1),
        ({}, {"items": ["cloak"]}, "cloak", 8),
        ({}, {"items": ["cloak"], "base_attack": 13}, "cloak", -1),
    ],
)
def test_each_edge_to_the_point(ann, bob, item, edge):
    pair = {"ann": fighter(**ann), "bob": fighter(1, answers=MEEK, **bob)}
    assert_edge(edge, pair, DISARM | {"item": item}, item)


def test_the_dazed_make_no_counter():
    pair = {"ann": fighter(), "bob": fighter(1, conditions=["dazed"])}
    assert play(pair, DISARM, dice=[5, 15])["ann"].holding == "longsword"


def test_only_a_bare_and_empty_hand_keeps_a_weapon():
    bob, unarmed = fighter(1, answers=MEEK), DISARM | {"unarmed": True}
    for ann, step in ((fighter(weapon="dagger"), unarmed), (fighter(weapon="bite"), DISARM)):
        end = play({"ann": ann, "bob": bob}, step, dice=[20, 1])
        assert end["bob"].items["longsword"]["place"] == "ground"


@pytest.mark.parametrize(("base_attack", "edge"), [(3, 1), (5, -1)])
def test_a_well_secured_item_is_kept_at_plus_four(base_attack, edge):
    """That makes up for its being no melee weapon."""
    ring = {"name": "ring", "secured": True}
    bob = brawler(1, base_attack=base_attack, conditions=["pinned"], items=[ring])
    assert_edge(edge, {"ann": fighter(), "bob": bob}, DISARM | {"item": "ring"}, "ring")


@pytest.mark.parametrize(
    ("off_grid", "refused"), [([0.1, -0.3], {}), ([-0.45, 0.45], {0: "gear.refused.nothing_near"})]
)
def test_without_a_grid_an_item_lies_in_the_middle_of_its_square(off_grid, refused):
    lying = {"name": "dagger", "place": "ground", "square": [1, 0]}
    ann = brawler(off_grid=off_grid, items=[lying])
    play({"ann": ann}, do("ann pick-up"), grid="gridless", refused=refused)
