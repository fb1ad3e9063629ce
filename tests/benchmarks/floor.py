"""The floor: a websocket server that validates a request, commits it durably, and replies.

It takes the daemon's flags and greets as the daemon does, so that both are started the same way.
"""

import asyncio
import sqlite3
import sys
from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from overbear_bridge.protocol.base import as_json
from overbear_bridge.protocol.messages import Frame, Reply, Upward

UPWARD = TypeAdapter(Upward)


async def main(folder):
    folder.mkdir(exist_ok=True)
    db = sqlite3.connect(folder / "floor.sqlite", isolation_level=None)
    for setting in ("locking_mode = EXCLUSIVE", "journal_mode = WAL", "synchronous = FULL"):
        db.execute(f"PRAGMA {setting}")
    db.execute("CREATE TABLE requests (body TEXT)")

    async def converse(connection):
        with suppress(ConnectionClosed):
            async for text in connection:
                request = UPWARD.validate_json(text)
                db.execute("INSERT INTO requests VALUES (?)", [text])
                await connection.send(as_json(Frame(reply=Reply(id=request.id))), text=True)

    async with serve(converse, "127.0.0.1", 0, compression=None, ping_interval=None) as server:
        port = server.sockets[0].getsockname()[1]
        print(f"ws://127.0.0.1:{port} NONE-NONE-NONE-NONE-NONE The journal is in it.", flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[sys.argv.index("--data-dir") + 1])))
