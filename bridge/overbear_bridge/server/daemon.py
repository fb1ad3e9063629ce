"""Listening, pairing, and reading each connection's messages."""

import asyncio
import logging
import ssl
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import structlog
from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from overbear_rules.api import Rulebook, standard_rulebook

from ..assets import VERSION
from ..d35e.sheets.item_schema import ITEM_TYPES
from ..d35e.sheets.paths import ACTOR_PATHS, ITEM_PATHS, SPELL_PATHS
from ..errors import explained
from ..journal.database import Journal, JournalError
from ..protocol import PROTOCOL, messages
from ..protocol.base import MAX_MESSAGE_BYTES
from ..protocol.messages import Confirm, Fault, Hello, Ping, Pong, Upward, Welcome
from . import pairing
from .fairness import freeze_if_due, sharing_the_interpreter, thaw
from .files import Files
from .peer import Limits, Peer
from .room import Room

log = structlog.get_logger()

_UPWARD = TypeAdapter[Upward](Upward)
_WELCOME = Welcome(
    version=VERSION,
    actor_paths=[*ACTOR_PATHS],
    item_paths=[*ITEM_PATHS],
    item_types=[*ITEM_TYPES],
    spell_paths=[*SPELL_PATHS],
)

# The library logs each connection, and at its finest level the messages, the code among them.
_QUIET = logging.getLogger("overbear.websockets")
_QUIET.setLevel(logging.CRITICAL)


class Unwelcome(Exception):
    def __init__(self, code: int, reason: str) -> None:
        self.code = code
        self.reason = reason.encode()[:120].decode(errors="ignore")


class Daemon:
    def __init__(
        self,
        journal: Journal,
        code: str,
        *,
        practice: bool = False,
        limits: Limits | None = None,
        rulebook: Rulebook | None = None,
    ) -> None:
        self.journal = journal
        self.rulebook = rulebook or standard_rulebook()
        self.limits = limits or Limits()
        self.files = Files(practice)
        self.rooms: dict[str, Room] = {}
        self._tabs: Counter[str] = Counter()
        """By world, how many are connected."""
        self._code = code
        self._unpaired: list[ServerConnection] = []

    @asynccontextmanager
    async def listening(
        self, host: str, port: int, tls: ssl.SSLContext | None = None
    ) -> AsyncIterator[str]:
        """Yields the address for the module's settings."""
        async with serve(
            self._converse,
            host,
            port,
            ssl=tls,
            process_request=lambda _, request: self.files.respond(request),
            max_size=self.limits.hello_bytes,
            compression=None,
            server_header=None,
            ping_interval=self.limits.ping_seconds,
            ping_timeout=self.limits.pong_seconds,
            close_timeout=1,
            logger=_QUIET,
        ) as server:
            port = next(iter(server.sockets)).getsockname()[1]
            reached_at = {"0.0.0.0": "127.0.0.1", "::": "::1", "": "127.0.0.1"}.get(host, host)
            place = f"[{reached_at}]:{port}" if ":" in reached_at else f"{reached_at}:{port}"
            self.files.origin = f"{'https' if tls else 'http'}://{place}"
            with sharing_the_interpreter():
                yield f"{'wss' if tls else 'ws'}://{place}"

    async def _converse(self, connection: ServerConnection) -> None:
        try:
            hello = await self._pair(connection)
            async with self._room_for(hello.world) as room:
                await self._attend(connection, hello, room)
        except Unwelcome as refusal:
            log.warning("connection refused", cause=refusal.reason)
            await connection.close(refusal.code, refusal.reason)
        except ConnectionClosed as closed:
            if closed.sent and closed.sent.code == CloseCode.MESSAGE_TOO_BIG:
                log.warning("connection refused", cause=closed.sent.reason)
        except Exception:
            log.exception("connection failed")
            await connection.close(CloseCode.INTERNAL_ERROR, "see the daemon's window")

    async def _pair(self, connection: ServerConnection) -> Hello:
        self._unpaired.append(connection)
        if len(self._unpaired) > self.limits.unpaired:
            self._unpaired.pop(0).transport.abort()
        try:
            first = await asyncio.wait_for(connection.recv(), self.limits.hello_seconds)
        except TimeoutError:
            raise Unwelcome(messages.BAD_HELLO, "no hello in time") from None
        finally:
            with suppress(ValueError):
                self._unpaired.remove(connection)

        said = _loosely(first)
        if not isinstance(said.get("code"), str) or said.get("type") != "hello":
            raise Unwelcome(messages.BAD_HELLO, "the first message must be a hello, with the code")
        if not pairing.matches(self._code, str(said["code"])):
            raise Unwelcome(messages.WRONG_CODE, "wrong pairing code")
        protocol = said.get("protocol")
        if isinstance(protocol, int) and protocol < PROTOCOL:
            raise Unwelcome(messages.UPDATE_MODULE, f"update the module to {VERSION}")
        if isinstance(protocol, int) and protocol > PROTOCOL:
            raise Unwelcome(messages.UPDATE_DAEMON, f"update the daemon, which is {VERSION}")
        try:
            return Hello.model_validate_json(first)
        except ValidationError as error:
            raise Unwelcome(messages.BAD_HELLO, explained(error)) from None

    @asynccontextmanager
    async def _room_for(self, world: str) -> AsyncIterator[Room]:
        """The first tab to come opens it, and the last to go closes it."""
        if self._tabs.total() >= self.limits.connections:
            raise Unwelcome(messages.OVER_LIMIT, f"more than {self.limits.connections} connections")
        if world not in self.rooms:
            if len(self.rooms) >= self.limits.worlds:
                raise Unwelcome(messages.OVER_LIMIT, f"more than {self.limits.worlds} worlds")
            self.rooms[world] = Room(world, self.journal, self.rulebook, self.limits)
        room = self.rooms[world]
        self._tabs[world] += 1
        try:
            await room.worker.do(_open, room)
            yield room
        finally:
            self._tabs[world] -= 1
            if not self._tabs[world]:
                del self._tabs[world]
                await self.rooms.pop(world).close()
                if not self.rooms:
                    thaw()

    async def _attend(self, connection: ServerConnection, hello: Hello, room: Room) -> None:
        """A tab's next message is read only when its last has been dealt with."""
        peer = Peer(connection, hello.user, self.limits, hello.version)
        connection.protocol.max_message_size = MAX_MESSAGE_BYTES
        log.info("connected", world=hello.world, user=hello.user, module=hello.version)
        peer.send(_WELCOME)
        watch = asyncio.create_task(self._drop_if_frozen(room, peer))
        try:
            with peer.being_heard():
                await room.worker.do(room.join, peer)
            async for text in connection:
                if not peer.is_within_rate():
                    rate = self.limits.messages_per_second
                    raise Unwelcome(messages.OVER_LIMIT, f"more than {rate:g} messages a second")
                with peer.being_heard():
                    await room.worker.do(_hear, room, peer, text)
                freeze_if_due()
        finally:
            watch.cancel()
            log.info("disconnected", world=hello.world, user=hello.user)
            await room.worker.do(room.leave, peer)

    async def _drop_if_frozen(self, room: Room, peer: Peer) -> None:
        """Closing the link also keeps out the stale news that the tab would send as it thaws."""
        await peer.until_frozen()
        log.warning("tab frozen", world=room.world, user=peer.user)
        await peer.connection.close(messages.FROZEN, "this tab stopped answering")


def _open(room: Room) -> None:
    try:
        room.open()
    except JournalError as error:
        log.error("journal failed", world=room.world, cause=str(error))
        raise Unwelcome(
            messages.NO_JOURNAL, "the journal cannot be read; see the daemon's window"
        ) from None


def _hear(room: Room, peer: Peer, text: str | bytes) -> None:
    said = _loosely(text)
    try:  # With sheets, two steps take half the time of one. Bad JSON needs the one to name it.
        message = _UPWARD.validate_python(said) if said else _UPWARD.validate_json(text)
    except ValidationError as error:
        cause, id = explained(error), said.get("id")
        peer.send(Fault(error=cause, request=id[:200] if isinstance(id, str) else None))
        log.warning("bad message", world=room.world, cause=cause)
        if confirm := _salvaged_confirmation(said):
            room.take(peer, confirm)
        return
    if isinstance(message, Ping):
        peer.answers_calls |= message.answers_calls
        peer.send(Pong())
    elif isinstance(message, Hello):
        peer.send(Fault(error="type: this connection has already said hello"))
    else:
        room.take(peer, message)


def _salvaged_confirmation(said: dict[str, object]) -> Confirm | None:
    """A confirmation without its tokens, so that one bad token does not jam a batch for ever."""
    try:
        return Confirm.model_validate(said | {"tokens": []})
    except ValidationError:
        return None


def _loosely(text: str | bytes) -> dict[str, object]:
    """What can be made out of a message that may not fit this release's models."""
    try:
        said = from_json(text, cache_strings="keys")  # Or ids would fill its cache.
    except (ValueError, TypeError):
        return {}
    return said if isinstance(said, dict) else {}
