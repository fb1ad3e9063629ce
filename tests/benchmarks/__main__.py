"""Measure the daemon, on loopback, and print a Markdown table: python -m tests.benchmarks"""

import argparse
import asyncio
import gc
import os
import platform
import sqlite3
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.cast import SOURCE
from tests.benchmarks.figures import FIGURES
from tests.benchmarks.heavy_inputs import HEAVY_INPUTS


def parsed_options():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=FIGURES, default=list(FIGURES))
    parser.add_argument("--rounds", type=int, default=300, help="trips to time; fewer of the rest")
    parser.add_argument("--exchanges", type=int, default=2000, help="to watch the memory over")
    inputs = [each.__name__ for each in HEAVY_INPUTS]
    parser.add_argument("--inputs", nargs="+", choices=inputs, default=[], help="for the delays")
    parser.add_argument("--folder", help="for the journals, if the temporary one is not on a disk")
    options = parser.parse_args()
    if options.rounds < 10 or options.exchanges < 1000:
        parser.error("it takes at least 10 rounds and 1000 exchanges")
    return options


async def main(options):
    print(
        f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version},"
        f" {platform.system()} on {os.cpu_count()} {platform.machine()} cores,"
        f" with {SOURCE}\n"
    )
    print("| What | Measured | Beside the floor | Goal | Met |\n|---|--:|--:|--:|---|")
    gc.set_threshold(100_000)  # The client's own collections would be timed as the daemon's.
    for name in options.only:
        with TemporaryDirectory(prefix="overbear-benchmark-", dir=options.folder) as folder:
            async for *cells, met in FIGURES[name](Path(folder), options):
                print(f"| {' | '.join(cells)} | {'yes' if met else 'no'} |", flush=True)


if __name__ == "__main__":
    asyncio.run(main(parsed_options()))
