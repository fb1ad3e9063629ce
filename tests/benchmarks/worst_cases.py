"""Ordinary play that costs the most, each at its own size and at ten times that."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from statistics import median

from tests.benchmarks import scenes
from tests.benchmarks.players import DAEMON, Player, round_trip
from tests.rules.table import fighter, go
from tests.support.daemon_process import DaemonProcess
from tests.support.tab import request

TIMES = 3
GOAL = 100
PATIENCE = 15


def row(what, times, note=""):
    return what, f"{median(times):.0f} ms{note}", "", f"{GOAL} ms", median(times) < GOAL


async def crowds(folder, _):
    worlds = {f"a fighter among {n} foes": scenes.surrounded(n) for n in (5, 8, 50, 80)}
    worlds |= {f"a colossus among {n} foes": scenes.colossus(n) for n in (60, 600)}
    worlds |= {f"a bite of {n} times 100d100": scenes.monstrous_bite(n) for n in (1, 10)}
    with DaemonProcess(folder, program=DAEMON) as daemon:
        for what, world in worlds.items():
            player = await Player(world, what).sit_down(daemon)
            times, reply = await _odds(player, hurry=True)
            found, put_off = len(reply["odds"]), reply["odds_put_off"]
            note = f", {found} found and {len(put_off)} put off"
            yield row(f"A HUD's first odds with no target, {what}", times, note)
            if slow := [id for id in put_off if id.startswith("bull-rush")][:1]:
                times, reply = await _odds(player, only=slow)
                note = "" if slow[0] in reply["odds"] else ", given up"
                yield row("Then one bull rush's odds", times, note)


async def _odds(player, **asked):
    times, replies = zip(*[await player.odds(**asked) for _ in range(TIMES)], strict=True)
    return times, replies[0]


async def old_cards(folder, _):
    """The journal keeps too few for ten times, so the second is as far back as a card can be."""
    with DaemonProcess(folder, program=DAEMON) as daemon:
        for later in (200, 499):
            player = await Player(scenes.duel(), f"{later} back").sit_down(daemon)
            first = await player.trips_after_a_fall(later)
            undo = request({"kind": "undo", "exchange": first})
            tries = [await round_trip(player.socket, undo) for _ in range(TIMES)]
            assert len(tries[0][1]["reply"]["panel"]["lines"]) >= later, "they were not listed"
            yield row(f"Listing what built on a card {later} back", [took for took, _ in tries])

            miss = {"kind": "review", "exchange": first, "inputs": {"trip/touch": {"force": False}}}
            tries = [await player.timed(miss) for _ in range(TIMES)]
            assert len(tries[0][1]["reply"]["review"]["later"]) >= later, "they were not listed"
            yield row("Reviewing an override of it", [took for took, _ in tries])

            took, _ = await player.timed({"kind": "undo", "exchange": first, "with_later": True})
            yield row(f"Undoing it and all {later}", [took])


async def long_drags(folder, _):
    for tokens in (200, 2000):
        with DaemonProcess(folder / str(tokens), program=DAEMON) as daemon:
            player, times = await Player(scenes.long_road(tokens)).sit_down(daemon), []
            for n in range(TIMES):
                end = (0, 0) if n % 2 else (499, 499)
                took, frame = await player.timed(player.world.drag("fighter", end))
                assert frame["batches"][0]["cards"], frame
                times.append(took)
                player.world.turn_by(2)
                await player.tell(player.world.sync(combats=player.world.combats()))
                await player.mend("fighter")
            what = f"A diagonal of 499 squares with one AoO, among {tokens:,} tokens"
            yield row(what, times, f", {_largest_exchange(daemon) / 1000:.0f} kB stored")


def _largest_exchange(daemon):
    with closing(sqlite3.connect(daemon.data / "journal.sqlite")) as db:
        query = "SELECT max(length(body) + length(situation)) FROM exchanges"
        return db.execute(query).fetchone()[0]


async def many_foes(folder, _):
    for foes in (12, 120):
        creatures = {f"foe{n}": fighter(n + 1, 1, side="them") for n in range(foes)}
        creatures["runner"] = fighter(side="us", hp=60)
        run = go("runner", *((x + 1, 0) for x in range(foes + 2)))
        file = folder / "run.json"
        file.write_text(json.dumps({"creatures": creatures, "steps": [run]}))
        result = _how_odds_end(file)
        what = f"`overbear odds` on a move past {foes} foes"
        yield what, result or "still searching", "", f"an end in {PATIENCE} s", bool(result)


def _how_odds_end(file):
    command = [sys.executable, "-m", "overbear_bridge", "odds", str(file)]
    try:
        ended = subprocess.run(command, capture_output=True, timeout=PATIENCE, check=False)
    except subprocess.TimeoutExpired:
        return None
    assert ended.returncode == 0 or b"no exact odds" in ended.stderr, ended.stderr
    return "refused" if ended.returncode else "answered"
