"""In seeded fights on each kind of grid, a drag raises the prompts that its preview foretold."""

from collections import Counter
from math import dist
from pathlib import Path
from random import Random

import pytest

from overbear_bridge.journal.database import Journal
from tests.support import sheets
from tests.support.previewing import GRIDS, covers, pixels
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
    t.add("hero", hero, own, "alice", **pixels(t, rng, *own))
    t.attributes("hero")["hp"] |= {"value": 5000, "max": 5000}
    for n, square in enumerate(others):
        looks = {"hidden": rng.random() < 0.15, "disposition": 1 if rng.random() < 0.15 else -1}
        t.add(f"foe{n}", rng.choice(FOES), square, **looks, **pixels(t, rng, *square))
        if rng.random() < 0.1:
            t.attributes(f"foe{n}")["conditions"][rng.choice(["blind", "stunned", "prone"])] = True
    for _ in range(rng.choice([0, 2, 4])):
        x, y = rng.randrange(SIDE), rng.randrange(SIDE)
        t.wall((x, y), rng.choice([(x + 2, y), (x, y + 2)]))
    t.connect().fight(*t.tokens, past_the_first_round=rng.random() < 0.75)
    t.rule(secrets=rng.choice(["closed", "open"]))


def something_happens(t, rng):
    match rng.randrange(9):
        case 0 | 1 | 2:
            t.next_turn(len(t.tokens))
        case 3:
            t.next_turn(len(t.tokens))
            t.act("hero", "declare", mode=rng.choice(["withdraw", "withdraw", "charge"]))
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


def check_a_drag(t, rng, tally):
    move = {"token": "hero", "path": a_path(t, rng)}
    ask = move | {"kind": "preview", "sees": list(t.tokens)}
    known, guessed = (t.ask(ask, by=user)["preview"] for user in ("gm", "alice"))
    t.tokens["hero"] |= move["path"][-1]
    t.ask(move | {"kind": "moved"})
    t.edited("hero")
    offered = play_out(t, rng)

    foretold = {each["token"]: each["center"] for each in known["provocations"]}
    assert foretold.keys() == offered.keys()
    assert all(dist(foretold[foe], center) < 1 for foe, center in offered.items() if center)
    sure = {each["token"] for each in guessed["provocations"] if each["sure"]}
    assert sure <= offered.keys() <= {each["token"] for each in guessed["provocations"]}

    # Without a grid, the edge of a wall's shadow is drawn only to the nearest sector.
    if t.tokens["hero"]["width"] == 1 and not (t.grid == GRIDS["gridless"] and t.walls):
        zones = {zone["token"]: zone["sure"] for zone in known["zones"]}
        assert all(covers(zones[foe], center, within=3) for foe, center in foretold.items())
    tally.update(
        provoking=any(offered.values()),
        safe=not offered,
        spared=bool(known["note"]),
        doubted=len(guessed["provocations"]) > len(sure),
    )


@pytest.mark.parametrize("grid", GRIDS)
def test_each_drag_raises_the_prompts_that_its_preview_foretold(bare, grid):
    tally, bare.dice = Counter(), {"attack$": 1}
    for seed in range(FIGHTS):
        rng, journal = Random(f"{grid} {seed}"), Journal(Path(":memory:"))
        t = Sitting(journal)
        t.grid = GRIDS[grid]
        a_fight(t, rng)
        for drag in range(DRAGS):
            something_happens(t, rng)
            try:
                check_a_drag(t, rng, tally)
            except AssertionError as error:
                error.add_note(f"seed {seed}, drag {drag}")
                raise
        journal.close()
    assert all(tally.values()), tally
