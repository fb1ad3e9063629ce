"""Memory over a campaign, and then starting again on the journal that it filled."""

from statistics import median
from time import perf_counter

import psutil

from overbear_bridge.journal.database import KEPT_EXCHANGES
from tests.benchmarks import scenes
from tests.benchmarks.players import DAEMON, Player
from tests.support.daemon_process import DaemonProcess

SETTLED = 2 * KEPT_EXCHANGES
"""By this many exchanges, the journal and every cache are full."""
MOST_MEGABYTES = 80
STARTS = 3


def _megabytes(daemon):
    """On Windows, a virtual environment's Python does its work in a child."""
    process = psutil.Process(daemon.process.pid)
    return max(each.memory_info().rss for each in (process, *process.children())) / 1e6


async def _play(daemon, duelist, runner, exchanges):
    """Trips at one table, with odds now and then and no sheet ever the same twice. At another,
    rounds with a move past five foes, and a GM who reloads."""
    for number in exchanges:
        if number % 10:
            duelist.world.attributes("wolf")["hp"]["max"] += 1
            await duelist.trip()
        else:
            await runner.run_the_gauntlet()
        if number % 50 == 0:
            await duelist.weigh()
        if number % 250 == 0:
            await runner.leave()
            await duelist.trip()
            await runner.join(daemon)


async def campaign(folder, options):
    # An installed Overbear has its bytecode, whatever this shell or this checkout may say.
    installed = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "bytecode")}
    DaemonProcess(folder, **installed).kill()
    with DaemonProcess(folder, program=DAEMON, **installed) as daemon:
        duelist = await Player(scenes.duel()).sit_down(daemon)
        runner = await Player(scenes.gauntlet(), "gauntlet").sit_down(daemon)
        await _play(daemon, duelist, runner, range(SETTLED))
        early = _megabytes(daemon)
        await _play(daemon, duelist, runner, range(SETTLED, options.exchanges))
        late = _megabytes(daemon)
    what = f"Memory after {options.exchanges:,} exchanges at two tables"
    yield what, f"{late:.1f} MB", "", f"{MOST_MEGABYTES} MB", late < MOST_MEGABYTES
    growth = late - early
    yield f"Its growth since the {SETTLED:,}th", f"{growth:+.1f} MB", "", "flat", growth < 2

    starts = [await _start(folder, duelist, installed) for _ in range(STARTS)]
    size = sum(path.stat().st_size for path in daemon.data.iterdir()) / 1e6
    listening, playing = (median(times) for times in zip(*starts, strict=True))
    yield f"Ready, on that journal of {size:.1f} MB", f"{listening:.2f} s", "", "1 s", listening < 1
    yield "Ready, paired, and a first trip done", f"{playing:.2f} s", "", "1 s", playing < 1


async def _start(folder, player, environment):
    began = perf_counter()
    with DaemonProcess(folder, **environment) as daemon:
        listening = perf_counter() - began
        await player.join(daemon)
        await player.trip()
        return listening, perf_counter() - began
