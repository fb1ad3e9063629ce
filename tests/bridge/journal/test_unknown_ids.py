"""A journal may come from a release, or a rulebook, that knows more than this one does."""

import zlib

import pytest

from tests.support import sheets


def rewrite(t, old, new):
    """Change the stored text, as a release with other ids would have written it."""
    db, old, new = t.journal._db, old.encode(), new.encode()
    db.create_function("edited", 1, lambda text: text.replace(old, new))
    db.create_function("inflated", 1, zlib.decompress)
    db.create_function("deflated", 1, zlib.compress)
    changed = db.execute(
        "UPDATE state SET body = edited(body) WHERE instr(body, ?)", [old]
    ).rowcount
    changed += db.execute(
        "UPDATE exchanges SET summary = edited(summary), body = deflated(edited(inflated(body))),"
        " situation = deflated(edited(inflated(situation)))"
        " WHERE instr(inflated(body), ?1) OR instr(inflated(situation), ?1)",
        [old],
    ).rowcount
    assert changed


@pytest.fixture
def grasp(t):
    """The fighter, who has Improved Trip, has hold of a dazed orc."""
    t.add("fighter", sheets.fighter("Longsword", "Improved Trip"), (5, 5), owner="alice")
    t.connect().rule(countdown="45")
    t.does("orc", "mark", condition="dazed")
    t.dice = {"touch$": 15}
    return t.does("fighter", "grapple", "orc")


@pytest.mark.parametrize(
    ("old", "new", "reported"),
    [
        ('"dazed"', '"bewitched"', "bewitched"),
        ('"grapple_rules":"twilight"', '"grapple_rules":"sumo"', "sumo"),
        ('"kind":"shift"', '"kind":"warp"', "warp"),
        (
            '"hexes":"","flipped":false},"after"',
            '"hexes":"kites","flipped":false},"after"',
            "kites",
        ),
        ('"improved trip"', '"mighty hug"', ""),
        ('"verb":"grapple"', '"verb":"embrace"', ""),
        ('"halberd_reach"', '"pike_reach"', ""),
    ],
)
def test_an_unknown_id_costs_only_what_it_names(t, grasp, old, new, reported):
    rewrite(t, old, new)
    t.connect()
    assert (t.badges()["fighter"], t.table.world.settings.countdown) == ("Fighter holds Orc", 45)
    assert t.about(grasp, "undo")["refusal"] is None
    assert t.badges() == {}
    told = t.notices["unknown-ids"]["panel"]["lines"][0]["text"] if reported else ""
    assert t.table.unknown_ids == ([reported] if reported else [])
    assert reported in told
