"""A slow link on loopback: a TCP proxy that delays and paces what passes through it."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

ROUND_TRIP_SECONDS = 0.3
DOWN_BITS, UP_BITS = 1_600_000, 750_000
_PACKET_BYTES = 1460
_REQUEST_LINE = re.compile(rb"^[A-Z]+ \S+ HTTP/1\.1\r$", re.MULTILINE)


@dataclass
class Direction:
    """One way of the link. All connections share it."""

    bits_per_second: int
    free_at: float = 0
    sent_bytes: int = 0
    requests: int = 0

    async def carry(self, source: asyncio.StreamReader, target: asyncio.StreamWriter) -> None:
        loop = asyncio.get_running_loop()

        def deliver(packet: bytes) -> None:
            if not target.is_closing():
                target.write(packet)

        with suppress(ConnectionError):
            while packet := await source.read(_PACKET_BYTES):
                self.sent_bytes += len(packet)
                self.requests += len(_REQUEST_LINE.findall(packet))
                sending = len(packet) * 8 / self.bits_per_second
                self.free_at = max(self.free_at, loop.time()) + sending
                loop.call_at(self.free_at + ROUND_TRIP_SECONDS / 2, deliver, packet)
                # Four packets ahead keep the link full, and still let connections take turns.
                await asyncio.sleep(self.free_at - loop.time() - 4 * sending)
        await asyncio.sleep(ROUND_TRIP_SECONDS)
        target.close()


@dataclass
class Link:
    down: Direction
    up: Direction


@asynccontextmanager
async def slow_link(port: int, to_port: int) -> AsyncIterator[Link]:
    """Its connections end with it, so the next link's are all new."""
    link = Link(Direction(DOWN_BITS), Direction(UP_BITS))
    clients: list[asyncio.StreamWriter] = []

    async def connect(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        clients.append(writer)
        await asyncio.sleep(ROUND_TRIP_SECONDS)  # TCP's handshake
        replies, requests = await asyncio.open_connection("127.0.0.1", to_port)
        await asyncio.gather(link.up.carry(reader, requests), link.down.carry(replies, writer))

    async with await asyncio.start_server(connect, "127.0.0.1", port):
        yield link
        for client in clients:
            client.close()
    await asyncio.sleep(3 * ROUND_TRIP_SECONDS)  # for the server's side to close too
