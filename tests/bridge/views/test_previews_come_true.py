"""In seeded fights, each drag raises the prompts that its preview foretold, and no others."""

import re
from collections import Counter
from pathlib import Path
from random import Random

from overbear_bridge.journal.database import Journal
from tests.support import sheets
from tests.support.previewing import preview, squares_of
from tests.support.sitting import Sitting

SIDE = 9
FIGHTS, DRAGS = 15, 6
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
    t.add("hero", rng.choice([sheets.fighter(), sheets.fighter(), sheets.horse()]), own, "alice")
    t.attributes("hero")["hp"] |= {"value": 5000, "max": 5000}
    for n, square in enumerate(others):
        friendly = {"disposition": 1} if rng.random() < 0.15 else {}
        t.add(f"foe{n}", rng.choice(FOES), square, hidden=rng.random() < 0.15, **friendly)
        if rng.random() < 0.1:
            t.attributes(f"foe{n}")["conditions"][rng.choice(["blind", "stunned", "prone"])] = True
    for _ in range(rng.randrange(5)):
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


def some_stops(t, rng):
    x, y = t.at("hero")
    if rng.random() < 0.3:
        return [(x + rng.choice([-1, 1]), y + rng.choice([-1, 0, 1]))]
    stops = [(rng.randrange(SIDE), rng.randrange(SIDE)) for _ in range(rng.randint(1, 2))]
    return [stop for stop in stops if stop != (x, y)] or [(x + 2, y)]


def play_out(t, rng):
    """By foe, the number of the first square that it was offered, if its prompt gave one."""
    offered = {}
    while questions := t.questions():
        question, group = questions[0], questions[0]["groups"][0]
        buttons = [button for group in question["groups"] for button in group["buttons"]]
        if foe := re.match(r"(Foe\d) may strike", question["text"]):
            square = re.search(r"square (\d+)", group["label"] or "")
            offered.setdefault(foe[1].lower(), square and int(square[1]))
            t.press(buttons, rng.choice(["Attack", "Pass"]))
        else:
            t.ask(buttons[0]["request"])
    return offered


def check_a_drag(t, rng, tally):
    stops = some_stops(t, rng)
    known, guessed = (preview(t, "hero", *stops, by=user) for user in ("gm", "alice"))
    stepped = [tuple(m.numbers[:2]) for m in t.creature("hero").marks if m.kind == "stepped"]
    ask = t.drag("hero", *stops)
    route = [*stepped, *((step["x"] // 100, step["y"] // 100) for step in ask["path"])]
    t.ask(ask)
    t.edited("hero")
    offered = play_out(t, rng)

    foretold = {p["token"]: squares_of([p["outline"]]).pop() for p in known["provocations"]}
    assert foretold.keys() == offered.keys()
    assert all(foretold[foe] == route[number - 1] for foe, number in offered.items() if number)
    sure = {p["token"] for p in guessed["provocations"] if p["sure"]}
    assert sure <= offered.keys() <= {p["token"] for p in guessed["provocations"]}
    if t.tokens["hero"]["width"] == 1:
        zones = {zone["token"]: squares_of(zone["sure"]) for zone in known["zones"]}
        assert all(square in zones[foe] for foe, square in foretold.items())
    tally.update(
        provoking=bool(offered),
        safe=not offered,
        spared=bool(known["note"]),
        doubted=len(guessed["provocations"]) > len(sure),
        after_a_step=bool(stepped and offered),
    )


def test_each_drag_raises_the_prompts_that_its_preview_foretold(bare):
    tally = Counter()
    for seed in range(FIGHTS):
        rng, journal = Random(seed), Journal(Path(":memory:"))
        t = Sitting(journal)
        bare.dice = {"attack$": 1}
        a_fight(t, rng)
        for drag in range(DRAGS):
            something_happens(t, rng)
            try:
                check_a_drag(t, rng, tally)
            except AssertionError as error:
                error.add_note(f"seed {seed}, drag {drag}")
                raise
        journal.close()
    assert min(tally.values()) >= 3, tally
