"""Whatever becomes of the daemon's output, play goes on."""

import asyncio
import errno
import json
import os
import queue
import re
import subprocess
import sys
import threading
from contextlib import closing, suppress
from types import SimpleNamespace

import pytest

from overbear_bridge.cli.outlet import Outlet, stream_into
from tests.bridge.server.hosting import TRIP
from tests.support.daemon_process import OVERBEAR, PATIENCE
from tests.support.tab import Tab, act

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full and a shell")


class Console:
    """It takes a few bytes at a time, and can be blocked or broken."""

    def __init__(self):
        self.text = b""
        self.flowing = threading.Event()
        self.flowing.set()
        self.tries = queue.Queue()
        self.room = 10_000

    def write(self, data):
        room = self.room
        self.tries.put(room)
        self.flowing.wait()
        if not room:
            raise OSError(errno.ENOSPC, "No space left on device")
        taken = data[: min(room, 8)]
        self.text += taken
        self.room -= len(taken)
        return len(taken)


@pytest.fixture
def console():
    return Console()


def outlet_to(console):
    return closing(Outlet(console, "utf-8", "{} dropped".format, backlog=3, patience=PATIENCE))


def test_a_blocked_stream_keeps_a_bounded_backlog_and_owns_up_to_the_rest(console):
    console.flowing.clear()
    with outlet_to(console) as outlet:
        outlet.say("stuck")
        console.tries.get(timeout=PATIENCE)
        for number in range(10):
            outlet.say(f"line {number}")
        console.flowing.set()
    assert console.text.decode().splitlines() == [
        "stuck",
        "line 0",
        "line 1",
        "line 2",
        "7 dropped",
    ]


def test_a_stream_that_was_full_is_told_what_it_missed_on_a_line_of_its_own(console):
    console.room = 3
    with outlet_to(console) as outlet:
        outlet.say("cut short")
        while console.tries.get(timeout=PATIENCE):
            pass
        console.room = 10_000
        outlet.say("Grüße")
    assert console.text.decode().splitlines() == ["cut", "Grüße", "1 dropped"]


def test_a_stream_into_an_outlet_passes_on_all_that_a_standard_one_would(console):
    with outlet_to(console) as outlet, stream_into(outlet) as stream:
        print("half", end="", file=stream, flush=True)
        stream.buffer.write("Grüße\n".encode(stream.encoding))
        print("the last word", end="", file=stream)
    assert console.text.decode().splitlines() == ["half", "Grüße", "the last word"]


def serving(tmp_path, redirection="", flags=(), **streams):
    command = [*OVERBEAR, "serve", "--port", "0", "--json-logs", "--data-dir", tmp_path, *flags]
    shell = ["sh", "-c", f'exec "$@" {redirection}', "sh"]
    return subprocess.Popen([*shell, *command], stdout=subprocess.PIPE, text=True, **streams)


async def joined(process, world):
    greeting = ""
    while "Pairing code" not in greeting:
        greeting += process.stdout.readline() or pytest.fail("The daemon did not start.")
    address, code = re.search(r"(ws://\S+)\s+Pairing code +(\S+)", greeting).groups()
    return await Tab(world).join(SimpleNamespace(address=address, code=code))


def full_pipe():
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    with suppress(BlockingIOError):
        while True:
            os.write(writing, b"\n" * 4096)
    os.set_blocking(writing, True)
    return os.fdopen(reading, "rb"), os.fdopen(writing, "wb")


@on_linux
@pytest.mark.parametrize("trouble", ["full", "closed", "broken", "blocked"])
async def test_it_plays_and_stops_cleanly_with_standard_error(tmp_path, world, trouble):
    reader, writer = full_pipe()
    if trouble == "broken":
        reader.close()
    redirection = {"full": "2>/dev/full", "closed": "2>&-"}.get(trouble, "")
    with closing(reader), writer, serving(tmp_path, redirection, stderr=writer) as process:
        try:
            gm = await joined(process, world)
            assert (await gm.ask(TRIP))["exchange"] in world.cards
            await gm.leave()
            process.terminate()
            assert await asyncio.to_thread(process.wait, PATIENCE) == 0
        finally:
            process.kill()


@on_linux
async def test_the_log_counts_what_it_dropped_once_it_flows_again(tmp_path, world):
    reader, writer = full_pipe()
    with reader, serving(tmp_path, stderr=writer) as process:
        writer.close()
        watchdog = threading.Timer(2 * PATIENCE, process.kill)
        watchdog.start()
        try:
            gm = await joined(process, world)
            for _ in range(1200):
                await gm.send("{")
            await gm.settle()
            events = []
            for entry in (json.loads(line) for line in reader if line.strip()):
                if entry["event"] == "log lines dropped":
                    break
                events.append(entry["event"])
            assert events.count("bad message") + entry["count"] == 1200
            await gm.leave()
        finally:
            watchdog.cancel()
            process.kill()


CHATTY = """
import sys
from overbear_rules import house_rules as rules

def boast(attempt):
    for stream in (sys.stdout, sys.stderr):
        print("I am", attempt.actor.id, file=stream)
        print("more than a pipe holds " * 10_000, file=stream, flush=True)
    return rules.Outcome(rules.words("boasts"), True)

WORDING = {"maneuver.boast": "Boast", "aimed.boast": "Boast to {target}", "boasts": "Bah."}
ENTRIES = (rules.Maneuver("boast", boast), rules.Wording(WORDING))
"""


@on_linux
async def test_a_house_rule_may_print_while_nobody_reads(tmp_path, world):
    (rule := tmp_path / "chatty.py").write_text(CHATTY)
    reader, writer = full_pipe()
    with reader, writer, serving(tmp_path, "", ["--house-rules", rule], stderr=writer) as process:
        try:
            gm = await joined(process, world)
            assert (await gm.ask(act("fighter", "boast", "orc")))["exchange"] in world.cards
            reading = asyncio.to_thread(lambda: "I am fighter\n" in process.stdout)
            assert await asyncio.wait_for(reading, PATIENCE)
            await gm.leave()
        finally:
            process.kill()


def test_what_libraries_log_or_warn_of_takes_the_same_way():
    script = (
        "import logging, warnings; from overbear_bridge.cli.logs import logging_to_stderr\n"
        "with logging_to_stderr(as_json=True):\n"
        "    logging.getLogger('asyncio').error('a task failed'); warnings.warn('so old')"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    failure, warning = map(json.loads, done.stderr.splitlines())
    assert (failure["level"], failure["event"]) == ("error", "a task failed")
    assert (warning["level"], "so old" in warning["event"]) == ("warning", True)
