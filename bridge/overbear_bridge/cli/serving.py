"""The commands that use the data folder: serve, demo and backup."""

import asyncio
import errno
import ipaddress
import os
import ssl
import sys
import threading
import webbrowser
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import structlog
from platformdirs import user_data_path

from ..assets import COMMAND, VERSION
from ..errors import BadInput
from ..house_rules import load_house_rules
from ..journal.backup import back_up
from ..journal.database import Journal, JournalError
from ..redirection import private_copy
from ..server import pairing
from ..server.daemon import Daemon
from ..server.fairness import keep_collections_short
from .event_loop import run_until_stopped
from .logs import logging_to_stderr
from .outlet import Outlet, stream_into

JOURNAL = "journal.sqlite"
STOPPING_SECONDS = 10
"""How long a busy table is waited for. A house rule that loops would never let it finish."""


@dataclass(frozen=True, slots=True)
class Listening:
    host: str
    port: int
    json_logs: bool
    certificate: Path | None
    key: Path | None


def serve(
    listening: Listening, data_dir: Path | None, new_code: bool, house_rules: Iterable[Path] = ()
) -> None:
    loaded = load_house_rules(house_rules)
    folder = _data_folder(data_dir)
    with closing(_journal(folder / JOURNAL)) as journal:
        news = _news_of(journal, was_in_use=(folder / "pairing-code").exists())
        try:
            code = pairing.stored_code(folder, new_code)
        except OSError as error:
            raise BadInput(
                f"The pairing code cannot be kept in {folder}: {error.strerror}."
            ) from error
        daemon = Daemon(journal, code, rulebook=loaded.rulebook)

        def greeting(address: str) -> str:
            return (
                f"{loaded.news}Overbear {VERSION} is ready. Ctrl-C stops it.\n\n"
                "In Foundry, under Configure Settings, Overbear, enter:\n"
                f"  Address       {address}\n"
                f"  Pairing code  {code}\n\n"
                f"No module yet? Run `{COMMAND} install-module`, or give Foundry this manifest:\n"
                f"  {daemon.files.origin}/module.json\n"
                f"{news}{whereabouts(folder)}\n"
            )

        _run(daemon, listening, greeting)


def _news_of(journal: Journal, was_in_use: bool) -> str:
    if journal.as_it_was:
        return (
            "\nThe journal has been updated, and an older Overbear can no longer open it.\n"
            f"A copy of the old one is beside it, as {journal.as_it_was.name}.\n"
        )
    if not journal.is_new:
        return ""
    if not was_in_use:
        return f"\nThis is a new journal. `{COMMAND} backup FILE` copies it safely at any time.\n"
    return (
        "\nWarning: this is a new journal. Overbear has run here before, but its journal was\n"
        "missing or empty, so rulings, corrections and grapples start blank. If you did not\n"
        "mean that, stop Overbear and restore a backup.\n"
    )


def backup(file: Path, data_dir: Path | None) -> Path:
    """Returns where the copy is, as other programs would find it."""
    file = file.expanduser()
    try:
        back_up((data_dir or _usual_folder()).expanduser() / JOURNAL, file)
    except JournalError as error:
        raise BadInput(str(error)) from error
    return private_copy(file) or file


def whereabouts(folder: Path) -> str:
    """Say where the journal and the pairing code are, as other programs would find them."""
    journal, code = (private_copy(folder / name) for name in (JOURNAL, "pairing-code"))
    place = f"The journal is in {journal.parent if journal else folder}"
    if not (journal or code):
        return place
    return (
        f"{place}\nThe pairing code is in {code.parent if code else folder}\n"
        "This Python is from the Microsoft Store. Windows deletes its LocalCache folder when\n"
        "it is reset or removed. To keep these files, stop Overbear, move them to a folder\n"
        "outside AppData, and name that folder with --data-dir."
    )


def demo(
    listening: Listening, data_dir: Path | None, browser: bool, house_rules: Iterable[Path] = ()
) -> None:
    """Its journal and code are its own, so it can neither harm nor give away the real ones.

    The code is kept from run to run, so that tabs that were left open connect again.
    """
    loaded = load_house_rules(house_rules)
    with ExitStack() as stack:
        folder = _made(
            data_dir or Path(stack.enter_context(TemporaryDirectory(prefix="overbear-")))
        )
        journal = stack.enter_context(closing(_journal(folder / "demo.sqlite")))
        try:
            code = pairing.stored_code(_made(_data_folder(data_dir) / "demo"))
        except (BadInput, OSError):  # The demo also runs where nothing can be kept.
            code = pairing.new_code()
        daemon = Daemon(journal, code, practice=True, rulebook=loaded.rulebook)

        def greeting(address: str) -> str:
            page = f"{daemon.files.origin}/practice/index.html#code={code}&address={address}"
            if browser:  # With some browsers, opening waits until they are closed.
                threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()
            return (
                f"{loaded.news}Overbear's practice table is ready. Ctrl-C stops it.\n\n  {page}\n"
            )

        _run(daemon, listening, greeting)


def _data_folder(chosen: Path | None) -> Path:
    return _made(chosen or _usual_folder())


def _usual_folder() -> Path:
    return user_data_path("overbear", appauthor=False)


def _made(folder: Path) -> Path:
    folder = folder.expanduser()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"{folder} cannot be used as the data folder: {error.strerror}.") from error
    return folder


def _journal(path: Path) -> Journal:
    try:
        return Journal(path)
    except JournalError as error:
        raise BadInput(str(error)) from error


def _run(daemon: Daemon, listening: Listening, greeting: Callable[[str], str]) -> None:
    host, port, tls = listening.host, listening.port, _tls(listening)
    console = Outlet.to(sys.stdout, "({} lines could not be printed.)".format)
    last_resort = threading.Timer(STOPPING_SECONDS, _stop_without_waiting, [console])
    last_resort.daemon = True

    async def listen(stop: asyncio.Event) -> None:
        if not tls and not is_loopback(host):
            structlog.get_logger().warning(
                f"On {host} other machines can connect, and the pairing code travels in the"
                " clear. Use --tls-cert and --tls-key, or a proxy that adds TLS."
            )
        async with daemon.listening(host, port, tls) as address:
            console.say(greeting(address))
            keep_collections_short()
            try:
                await stop.wait()
            finally:
                last_resort.start()

    try:
        with (
            closing(console),
            stream_into(console) as stream,
            redirect_stdout(stream),
            logging_to_stderr(listening.json_logs),
        ):
            run_until_stopped(listen)
            console.say("Overbear has stopped.")
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            cure = "Is Overbear running already? If not, choose another with --port."
            raise BadInput(f"Port {port} is in use. {cure}") from error
        raise BadInput(
            f"Cannot listen on {host}, port {port}: {error.strerror or error}."
        ) from error
    finally:
        last_resort.cancel()


def _stop_without_waiting(console: Outlet) -> None:
    """A thread cannot be interrupted. This is as safe as a kill, which the journal survives."""
    console.say("Overbear has stopped. A table was still busy, and its last input was not played.")
    console.close()
    os._exit(1)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _tls(listening: Listening) -> ssl.SSLContext | None:
    if listening.certificate is None:
        if listening.key:
            raise BadInput("--tls-key needs --tls-cert.")
        return None
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        context.load_cert_chain(listening.certificate, listening.key)
    except OSError as error:
        raise BadInput(
            f"{listening.certificate} and its key cannot be used for TLS: {error}"
        ) from error
    return context
