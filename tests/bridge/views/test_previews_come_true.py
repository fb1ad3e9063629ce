"""In seeded fights on each kind of grid, a drag raises the prompts that its preview foretold."""

from collections import Counter
from math import dist
from pathlib import Path
from random import Random

import pytest

from overbear_bridge.journal.database import Journal
from tests.support import sheets
from tests.support.previewing import GRIDS, covers, pixels
from tests.support.sheet_builder import edited
from tests.support.sitting import Sitting

SIDE = 9
FIGHTS, DRAGS = 10, 6
FOES = (
    sheets.orc(),
    sheets.wolf(),
    sheets.horse(),
    sheets.fighter("Longspear"),
    sheets.fighter("Spiked Chain", "Combat Reflexes"),
    sheets.fighter("Longsword", "Combat Reflexes"),
)


def a_fight(t, rng):
    squares = [(x, y) for x in range(0, SIDE, 2) for y in range(0, SIDE, 2)]
    own, *others = rng.sample(squares, 7)
    hero = rng.choice([sheets.fighter(), sheets.fighter(), sheets.horse()])
    hero = edited(hero, {"skills.tmb": {"rank": 5, "mod": rng.choice([5, 15])}})
    t.add("hero", hero, own, "alice", **pixels(t, rng, *own))
    t.attributes("hero")["hp"] |= {"value": 5000, "max": 5000}
    if t.tokens["hero"]["width"] == 1 and rng.random() < 0.55:
        t.add("steed", sheets.horse(), own, "alice", **pixels(t, rng, *own))
        t.attributes("steed")["hp"] |= {"value": 5000, "max": 5000}
        t.tokens["hero"]["mount"] = "steed"
    for n, square in enumerate(others):
        looks = {"hidden": rng.random() < 0.15, "disposition": 1 if rng.random() < 0.15 else -1}
        t.add(f"foe{n}", rng.choice(FOES), square, **looks, **pixels(t, rng, *square))
        if rng.random() < 0.1:
            t.attributes(f"foe{n}")["conditions"][rng.choice(["blind", "stunned", "prone"])] = True
    for _ in range(rng.choice([0, 2, 4])):
        x, y = rng.randrange(SIDE), rng.randrange(SIDE)
        t.wall((x, y), rng.choice([(x + 2, y), (x, y + 2)]))
    x, y = (rng.randrange(SIDE - 3) * 100 for _ in "xy")
    outline = [x, y, x + 400, y, x + 400, y + 400, x, y + 400]
    t.grid = t.grid | {"terrain": [{"outlines": [outline], "actions": ["walk"]}]}
    t.connect().fight(*t.tokens, past_the_first_round=rng.random() < 0.75)
    t.rule(secrets=rng.choice(["closed", "open"]))


def something_happens(t, rng):
    match rng.randrange(9):
        case 0 | 1:
            t.next_turn(len(t.tokens))
        case 2 | 3 | 5:
            t.next_turn(len(t.tokens))
            t.act("hero", "declare", mode=rng.choice(["withdraw", "tumble", "charge"]))
        case 4:
            t.set_condition("hero", rng.choice(["prone", "invisible"]), rng.random() < 0.6)
    play_out(t, rng)


def a_path(t, rng):
    start = {axis: t.tokens["hero"][axis] for axis in "xy"}
    if rng.random() < 0.3:
        return [start, start | {"x": start["x"] + rng.choice([-100, 100])}]
    stops = [(rng.randrange(SIDE), rng.randrange(SIDE)) for _ in range(rng.randint(1, 2))]
    return [start, *(pixels(t, rng, *stop) for stop in stops)]


def play_out(t, rng):
    """By foe, the middle of the first square that it was offered, if its prompt marked any."""
    offered = {}
    while prompts := t.prompts():
        question, marked = prompts[0]["questions"][0], prompts[0]["map"]
        buttons = [button for group in question["groups"] for button in group["buttons"]]
        if "may strike" in question["text"]:
            centers = (
                {each["letter"]: each["center"] for each in marked["squares"]} if marked else {}
            )
            offered.setdefault(question["token"], centers.get(question["groups"][0]["square"]))
            t.press(buttons, rng.choice(["Attack", "Pass"]))
        else:
            t.ask(buttons[0]["request"])
    return offered


def parts_of(provocation):
    """A point in each cell of a space that is no larger than Large."""
    (x, y), outline = provocation["center"], provocation["outline"]
    return [((x + a) / 2, (y + b) / 2) for a, b in zip(outline[::2], outline[1::2], strict=True)]


def check_a_drag(t, rng, tally):
    move, cards = {"token": "hero", "path": a_path(t, rng)}, len(t.cards)
    tumbled_past = {mark.other for mark in t.creature("hero").marks if mark.kind == "tumbled"}
    ask = move | {"kind": "preview", "sees": list(t.tokens)}
    known, guessed = (t.ask(ask, by=user)["preview"] for user in ("gm", "alice"))
    t.tokens["hero"] |= move["path"][-1]
    t.ask(move | {"kind": "moved"})
    t.edited("hero")
    offered = play_out(t, rng)

    foretold = {each["token"]: each["center"] for each in known["provocations"]}
    certain, sure = (
        {each["token"] for each in shown["provocations"] if each["sure"]}
        for shown in (known, guessed)
    )
    assert offered.keys() <= foretold.keys() <= {each["token"] for each in guessed["provocations"]}
    assert all(dist(foretold[foe], center) < 1 for foe, center in offered.items() if center)
    if not any("no further" in str(card["outcome"]) for card in list(t.cards.values())[cards:]):
        assert sure | certain <= offered.keys()

    # By a wall, the tints are exact only for one cell, and not at all without a grid.
    has_cells = "hexes" in t.grid or "square" not in t.grid
    is_big = t.tokens["hero"]["width"] > 1 or "steed" in t.tokens
    zones = {zone["token"]: zone["sure"] for zone in known["zones"]}
    for each in known["provocations"] if not t.walls or (has_cells and not is_big) else ():
        parts = parts_of(each) if has_cells and is_big else [each["center"]]
        is_tinted = any(covers(zones[each["token"]], part, within=3) for part in parts)
        assert is_tinted or each["token"] in tumbled_past
    tally.update(
        provoking=any(offered.values()),
        safe=not offered,
        ridden=bool(offered) and "steed" in t.tokens,
        left_to_a_tumble=len(foretold) > len(certain),
        spared=bool(known["note"]),
        doubted=len(guessed["provocations"]) > len(sure),
    )


@pytest.mark.parametrize("grid", GRIDS)
def test_each_drag_raises_the_prompts_that_its_preview_foretold(bare, grid):
    tally = Counter()
    for seed in range(FIGHTS):
        rng, journal = Random(f"{grid} {seed}"), Journal(Path(":memory:"))
        t = Sitting(journal)
        t.grid = GRIDS[grid]
        a_fight(t, rng)
        for drag in range(DRAGS):
            bare.dice = {"attack$": 1, "tumble": rng.choice([1, 10, 20])}
            something_happens(t, rng)
            try:
                check_a_drag(t, rng, tally)
            except AssertionError as error:
                error.add_note(f"seed {seed}, drag {drag}")
                raise
        journal.close()
    assert all(tally.values()), tally
