"""Long JSON that is kept gzipped, and sent a piece at a time, so a slow reader costs little."""

import asyncio
import gzip
from collections.abc import AsyncIterator, Iterable
from contextlib import AbstractContextManager
from io import BytesIO
from typing import NamedTuple

from starlette.datastructures import Headers
from starlette.responses import StreamingResponse
from starlette.types import Receive, Scope, Send

_PIECE = 256_000  # bytes


class Packed(NamedTuple):
    gzipped: bytes
    length: int  # when unpacked


def pack(pieces: Iterable[bytes]) -> Packed:
    gzipped = BytesIO()
    with gzip.GzipFile(fileobj=gzipped, mode="wb", compresslevel=6, mtime=0) as file:
        length = sum(map(file.write, pieces))
    return Packed(gzipped.getvalue(), length)


class PackedResponse(StreamingResponse):
    """`sending` is entered before anything is sent, so it may still refuse."""

    def __init__(
        self, packed: Packed, asked: Headers, sending: AbstractContextManager[object]
    ) -> None:
        # The same test as the compressing middleware's, which therefore passes both forms on.
        if "gzip" in asked.get("accept-encoding", ""):
            pieces = _as_it_is(packed.gzipped)
            headers = {"Content-Length": str(len(packed.gzipped)), "Content-Encoding": "gzip"}
        else:
            pieces, headers = _unpacked(packed.gzipped), {"Content-Length": str(packed.length)}
        super().__init__(pieces, headers=headers, media_type="application/json")
        self._sending = sending

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with self._sending:
            await super().__call__(scope, receive, send)


async def _as_it_is(gzipped: bytes) -> AsyncIterator[bytes]:
    for start in range(0, len(gzipped), _PIECE):
        yield gzipped[start : start + _PIECE]


async def _unpacked(gzipped: bytes) -> AsyncIterator[bytes]:
    file = gzip.GzipFile(fileobj=BytesIO(gzipped))
    while piece := await asyncio.to_thread(file.read, _PIECE):
        yield piece
