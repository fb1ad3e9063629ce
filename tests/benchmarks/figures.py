"""Each measurement, as rows of the table: what, its figure, the floor, the goal, and if met."""

from statistics import median, quantiles

from tests.benchmarks import scenes
from tests.benchmarks.campaign import campaign
from tests.benchmarks.delays import delays
from tests.benchmarks.players import DAEMON, Player, round_trip
from tests.benchmarks.worst_cases import crowds, long_drags, many_foes, old_cards
from tests.support.daemon_process import DaemonProcess, python_module
from tests.support.tab import dial

FLOOR = python_module("tests.benchmarks.floor")
WARM_UP = 30


def p99(times):
    return quantiles(times, n=100, method="inclusive")[98]


def ms(figure):
    return f"{figure:.2f} ms"


async def beside_the_floor(folder, rounds, *players_and_deeds):
    """The times of each deed, then the floor's for the first one's request, all taken in turns."""
    with DaemonProcess(folder / "floor", program=FLOOR) as server:
        async with dial(server.address) as floor:
            rows = []
            for _ in range(WARM_UP + rounds):
                row = [await deed(player) for player, deed in players_and_deeds]
                took, _ = await round_trip(floor, players_and_deeds[0][0].last_request)
                rows.append([*row, took])
    return zip(*rows[WARM_UP:], strict=True)


def against(what, times, base, most):
    ratio = median(times) / median(base)
    return (
        what,
        ms(median(times)),
        f"{ratio:.1f} times {ms(median(base))}",
        f"{most} times",
        ratio <= most,
    )


async def trip(folder, options):
    with DaemonProcess(folder, program=DAEMON) as daemon:
        player = await Player(scenes.duel()).sit_down(daemon)
        times, floor = await beside_the_floor(folder, options.rounds, (player, Player.trip))
    yield against("Trip, median", times, floor, 3)
    ratio = f"{p99(times) / p99(floor):.1f} times {ms(p99(floor))}"
    yield "Trip, p99", ms(p99(times)), ratio, "10 ms", p99(times) < 10


async def move(folder, options):
    with DaemonProcess(folder, program=DAEMON) as daemon:
        players = [await Player(scenes.gauntlet(n), f"{n} times").sit_down(daemon) for n in (1, 10)]
        runs = [(player, Player.run_the_gauntlet) for player in players]
        small, large, floor = await beside_the_floor(folder, options.rounds // 5, *runs)
    yield against("Move past five foes, among 200 tokens and 2,000 walls", small, floor, 3)
    yield against("The same on ten times the scene, beside the row above", large, small, 1.5)


async def odds(folder, options):
    with DaemonProcess(folder, program=DAEMON) as daemon:
        player = await Player(scenes.duel()).sit_down(daemon)
        times, floor = await beside_the_floor(folder, options.rounds // 5, (player, Player.weigh))
    what, figure, ratio, *_ = against("Odds for one HUD, median", times, floor, 0)
    yield what, figure, ratio, "20 ms", median(times) < 20


async def preview(folder, options):
    with DaemonProcess(folder, program=DAEMON) as daemon:
        player = await Player(scenes.gauntlet()).sit_down(daemon)
        deeds = (player, Player.pick_up), (player, Player.drag_on)
        zones, path, floor = await beside_the_floor(folder, options.rounds // 5, *deeds)
    for what, times in (
        ("Preview among 200 tokens and 2,000 walls: the threats, once for each drag", zones),
        ("The same: a path past five foes, each time that it changes", path),
    ):
        yield *against(what, times, floor, 0)[:3], "20 ms", median(times) < 20


FIGURES = {
    figure.__name__: figure
    for figure in (
        trip,
        move,
        preview,
        odds,
        campaign,
        crowds,
        old_cards,
        long_drags,
        many_foes,
        delays,
    )
}
