"""The yardstick: Meez's stack and settings with no game. It commits a move, then echoes it."""

import argparse
import asyncio
import sys
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import orjson
import uvicorn
from fastapi import FastAPI, WebSocket, WebSocketDisconnect

from meez.tables.storage import queries
from meez.tables.storage.database import open_database
from meez.tables.storage.queries import Change, Head, Row
from meez.tables.storage.store import Store
from meez.web.server.run import SWITCH_SECONDS


def create_app(database: str, share_commits: bool) -> FastAPI:
    app = FastAPI()
    engine = open_database(database)
    store, writer = Store(engine), ThreadPoolExecutor(1)
    sockets: dict[str, list[WebSocket]] = defaultdict(list)
    versions: dict[str, int] = defaultdict(int)

    def commit(change: Change) -> None:
        with engine.begin() as connection:
            queries.append(connection, [change])

    async def relay(table_id: str, sender: WebSocket, text: str) -> None:
        message = orjson.loads(text)
        versions[table_id] = version = versions[table_id] + 1
        head = Head(True, None, None, 0) if version == 1 else None
        change = Change(table_id, [Row(version, time.time(), "moved", text)], head)
        if share_commits:
            await store.append(change)
        else:
            await asyncio.get_running_loop().run_in_executor(writer, commit, change)
        echo = orjson.dumps({**message, "type": "snapshot", "version": message["id"]}).decode()
        for socket in sockets[table_id]:
            await socket.send_text(echo)
        await sender.send_text('{"type":"ok"}')

    @app.get("/healthz")
    async def check_health() -> None:
        pass

    @app.websocket("/api/tables/{table_id}/socket")
    async def converse(socket: WebSocket, table_id: str) -> None:
        await socket.accept()
        await socket.receive_text()
        sockets[table_id].append(socket)
        await socket.send_text('{"type":"snapshot","version":0}')
        with suppress(WebSocketDisconnect):
            while True:
                await relay(table_id, socket, await socket.receive_text())
        sockets[table_id].remove(socket)

    return app


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, required=True)
    parser.add_argument("--database", required=True)
    parser.add_argument("--share-commits", action="store_true", help="as Meez does")
    flags = parser.parse_args()
    sys.setswitchinterval(SWITCH_SECONDS)
    uvicorn.run(
        create_app(flags.database, flags.share_commits),
        port=flags.port,
        log_level="warning",
        ws="websockets-sansio",
        ws_per_message_deflate=False,
    )
