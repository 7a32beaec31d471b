"""Four sockets to a table, which play its script and check what comes back."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from random import Random

import orjson
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.load.addresses import new_address, new_async_client
from benchmarks.load.scripts import Line, Script


class Party:
    def __init__(self, script: Script, url: str, patches: bool) -> None:
        self.script = script
        self._patches = patches
        self.played = 0
        self.received_bytes = 0
        self.sockets: list[ClientConnection] = []
        self._route = f"{url}api/tables/{script.table_id}"
        # One for each table: a pool that a thousand share spends its time on its own queue.
        self.http = new_async_client()
        self._shown = [0] * len(script.tokens)
        self._awaited = 0
        self._acknowledged = False
        self._arrived: asyncio.Future[None] = asyncio.Future()

    async def sit_down(self) -> None:
        address = f"{self._route.replace('http', 'ws', 1)}/socket"
        for seat, token in enumerate(self.script.tokens):
            socket = await connect(
                address,
                local_addr=(new_address(), 0),
                proxy=None,
                ping_interval=None,
                open_timeout=None,
            )
            self.sockets.append(socket)
            hello = {"type": "hello", "token": token, "lang": ("fa", "en")[seat % 2]}
            hello["patches"] = self._patches
            await socket.send(orjson.dumps(hello).decode())
            await socket.recv()

    async def move(self, by_post: bool = False) -> None:
        """Return once the move is acknowledged and all four seats have been shown it."""
        line = self.script.lines[self.played]
        self._awaited, self._acknowledged, self._arrived = line.version, by_post, asyncio.Future()
        if by_post:
            await self._post(line)
        else:
            await self.sockets[line.seat].send(line.message)
        await self._arrived
        self.played += 1

    async def _post(self, line: Line) -> None:
        action = orjson.loads(line.message)
        del action["id"]
        headers = {"Authorization": f"Bearer {self.script.tokens[line.seat]}"}
        reply = await self.http.post(f"{self._route}/actions", json=action, headers=headers)
        reply.raise_for_status()

    async def listen(self, seat: int) -> None:
        socket = self.sockets[seat]
        while True:
            content = await socket.recv(decode=False)
            self.received_bytes += len(content)
            message = orjson.loads(content)
            match message["type"]:
                case "snapshot" | "patch":
                    self._shown[seat] = message["version"]
                    self._acknowledged |= "ok" in message
                case "ok":
                    self._acknowledged = True
                case "ping":
                    await socket.send('{"type":"pong"}')
                case _:
                    raise RuntimeError(f"The server answered {message}")
            everywhere = min(self._shown) >= self._awaited
            if everywhere and self._acknowledged and not self._arrived.done():
                self._arrived.set_result(None)


@asynccontextmanager
async def seated(
    url: str, scripts: Sequence[Script], patches: bool = True
) -> AsyncIterator[list[Party]]:
    """A refusal or a lost socket ends the run."""
    parties = [Party(script, url, patches) for script in scripts]
    async with asyncio.TaskGroup() as group:
        readers = []
        for party in parties:
            await party.sit_down()
            readers += [group.create_task(party.listen(seat)) for seat in range(len(party.sockets))]
        yield parties
        for reader in readers:
            reader.cancel()
    await asyncio.gather(*(socket.close() for party in parties for socket in party.sockets))
    await asyncio.gather(*(party.http.aclose() for party in parties))


async def play_flat_out(parties: Sequence[Party], goals: Sequence[int], at_once: int) -> None:
    """Bring each table to its goal, a number of moves. They take turns, `at_once` at a time."""
    waiting = deque(zip(parties, goals, strict=True))

    async def keep_moving() -> None:
        while waiting:
            party, goal = waiting.popleft()
            if party.played < goal:
                await party.move()
                waiting.append((party, goal))

    await asyncio.gather(*(keep_moving() for _ in range(at_once)))


async def play_paced(
    parties: Sequence[Party], moves: int, every: float, rng: Random, by_post: bool
) -> list[float]:
    """The seconds from when each move was due, so that a late send counts against the server."""
    delays = []

    async def keep_moving(party: Party, first: float) -> None:
        for number in range(moves):
            due = first + number * every
            await asyncio.sleep(due - time.perf_counter())
            await party.move(by_post)
            delays.append(time.perf_counter() - due)

    start = time.perf_counter()
    await asyncio.gather(*(keep_moving(party, start + rng.uniform(0, every)) for party in parties))
    return delays
