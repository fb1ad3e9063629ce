"""How long each of a neighbour's heavy inputs delays the trips at 19 other tables."""

import asyncio
import subprocess
from itertools import cycle
from statistics import median
from time import perf_counter

from tests.benchmarks import scenes
from tests.benchmarks.players import DAEMON, Player
from tests.support.daemon_process import ROOT, DaemonProcess, python_module

TABLES = 20
QUIET_ROUNDS = 100
GOAL = 50


async def _round(player):
    """The time of a trip, and that of putting things back, since a stall may fall in either."""
    began = perf_counter()
    trip = await player.trip()
    return trip, (perf_counter() - began) * 1000 - trip


async def _delays_until(done, turns, usual):
    delays = []
    while not done.done():
        times = await _round(next(turns))
        delays.append(max(took - quiet for took, quiet in zip(times, usual, strict=True)))
    return delays


async def delays(folder, options):
    with DaemonProcess(folder, program=DAEMON) as daemon:
        tables = [Player(scenes.duel(), f"table {n}") for n in range(TABLES - 1)]
        turns = cycle([await player.sit_down(daemon) for player in tables])
        quiet = [await _round(next(turns)) for _ in range(QUIET_ROUNDS)][TABLES:]
        usual = [median(times) for times in zip(*quiet, strict=True)]
        worst = max(max(times) - median(times) for times in zip(*quiet, strict=True))
        yield (
            "Worst delay with no busy neighbour",
            f"{worst:.0f} ms",
            "",
            f"{GOAL} ms",
            worst < GOAL,
        )

        command = [*python_module("tests.benchmarks.neighbour"), daemon.address, *options.inputs]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        neighbour = await asyncio.create_subprocess_exec(*command, cwd=ROOT, **pipes)
        try:
            neighbour.stdin.write(f"{daemon.code}\n".encode())
            while what := (await neighbour.stdout.readline()).decode().strip():
                began, done = perf_counter(), asyncio.create_task(neighbour.stdout.readline())
                neighbour.stdin.write(b"go\n")
                found = await _delays_until(done, turns, usual)
                assert done.result(), f"the neighbour failed at {what}"
                neighbour.stdin.write(b"next\n")
                took, worst = perf_counter() - began, max(found)
                figure = f"{worst:.0f} ms (median {median(found):.0f}, over {took:.1f} s)"
                yield f"Worst delay by {what}", figure, "", f"{GOAL} ms", worst < GOAL
            assert await neighbour.wait() == 0, "the neighbour failed"
        finally:
            if neighbour.returncode is None:
                neighbour.kill()
                await neighbour.wait()
