"""Whole evenings at a table that waits for nobody, and the promises that hold through them."""

import os
import random
from collections import Counter
from pathlib import Path

import pytest

from overbear_bridge.journal.database import Journal
from tests.support import loaded_dice, sheets
from tests.support.late_table import LateTable
from tests.support.promises import Promises
from tests.support.sitting import Sitting

SEEDS = range(int(os.environ.get("OVERBEAR_EVENINGS", "5")))


@pytest.fixture
def sit(monkeypatch):
    """A new table, whose dice are the ones that count from then on."""
    journals = []

    def new_table():
        journals.append(Journal(Path(":memory:")))
        t = Sitting(journals[-1])
        loaded_dice.install(lambda: t.dice, monkeypatch.setattr)
        return t

    yield new_table
    for journal in journals:
        journal.close()


def test_the_promises_hold_through_every_evening(sit):
    exercised = Counter()
    for seed in SEEDS:
        table = LateTable(sit(), seed)
        promises = Promises(table.t)
        for step in range(220):
            try:
                promises.hold_after(table.go_on())
            except AssertionError as broken:
                broken.add_note(f"evening {seed}, step {step}")
                raise
        exercised += promises.exercised
    assert exercised.keys() == {
        "later play", "answers", "answers in line", "fallen dice", "undone with others",
        "stale dialogs", "offsets", "panels", "let down", "stale overrides", "wounds",
        "second thoughts",
    }  # fmt: skip


def blows_of_a_fight(t, seed, patience):
    """The same moves, turns and answers, with each answer given after some more of them."""
    script, delays = random.Random(seed), random.Random(patience)
    names = {"fighter": "alice", "monk": "bob", "orc": None, "brute": None, "scout": None}
    for n, (name, owner) in enumerate(names.items()):
        feats = ["Combat Reflexes"] * (n % 2)
        sheet = sheets.fighter() if name == "fighter" else sheets.orc(*feats, hp=500)
        t.add(name, sheet, (3 + n, 4 + n % 2), owner)
    t.attributes("fighter")["hp"] |= {"value": 500, "max": 500}
    t.connect().rule(countdown="0", aoo_refill=script.choice(["own-turn", "round"]))
    t.fight(*names, past_the_first_round=False)
    moves = []

    def answer_one():
        question = delays.choice(t.questions())
        move, foe = moves.index(question["id"].split(":")[0]), question["id"].split(":")[-1]
        choice = random.Random(f"{seed} {move} {foe}")
        buttons = choice.choice(question["groups"])["buttons"]
        t.press(buttons, "Attack" if choice.random() < 0.7 else "Pass")

    for _ in range(20):
        t.dice = {"$^": script.randrange(1, 10**9)}
        free = {(x, y) for x in range(2, 9) for y in range(3, 7)} - {*map(t.at, t.tokens)}
        moves.append(t.move(t.combat["turn"], script.choice(sorted(free))))
        while t.questions() and delays.random() >= patience:
            answer_one()
        t.next_turn(script.choice([1, 1, 1, 2]))
    while t.questions():
        answer_one()
    entries = [t.cards[id]["entries"] if id in t.cards else [] for id in moves]
    blows = [[entry["text"] for entry in own if "AoO by" in entry["text"]] for own in entries]
    return blows, {name: (t.hp(name), t.hud(name)["lines"]) for name in names}


@pytest.mark.parametrize("seed", SEEDS)
def test_who_strikes_never_depends_on_when_anyone_answers(sit, seed):
    at_once = blows_of_a_fight(sit(), seed, patience=0)
    assert sum(map(len, at_once[0])) > 3
    for patience in (0.6, 1):
        assert blows_of_a_fight(sit(), seed, patience) == at_once
