"""Another table at the same daemon, which sends each heavy input when it is told to.

It has a process of its own, so that its own work does not count as the daemon's delay. For each
input it prints what that is, waits for a line, sends it, prints a line, and waits for another.
"""

import asyncio
import sys
from types import SimpleNamespace

from tests.benchmarks.heavy_inputs import HEAVY_INPUTS


async def say_and_wait(line):
    print(line, flush=True)
    if not await asyncio.to_thread(sys.stdin.readline):
        sys.exit()


async def main(address, *only):
    daemon = SimpleNamespace(address=address, code=sys.stdin.readline().strip())
    for inputs in HEAVY_INPUTS:
        if inputs.__name__ in only or not only:
            async for what, send in inputs(daemon):
                await say_and_wait(what)
                await send()
                await say_and_wait("done")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
