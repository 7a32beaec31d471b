"""All that Meez needs of uvicorn beyond its documented options. pyproject.toml caps its version."""

import asyncio
import signal
import socket

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from meez.web.http.limits import MOST_HEADER_BYTES

HANG_UP_SECONDS = 2


class HookedServer(uvicorn.Server):
    """An application's lifespan begins before the server listens, and ends only once every
    request has. So neither can say that the server is ready, or end a long poll.
    """

    def on_listening(self) -> None:
        """Called in the event loop, once connections are accepted."""

    def on_stopping(self) -> None:
        """Called in the event loop, before the wait for the requests under way."""

    def run_until_signal(self, listener: socket.socket) -> None:
        # uvicorn raises the signal again once it has stopped. The stop was clean, so that is all.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, self.handle_exit)
        self.run([listener])

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self.on_listening()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.on_stopping()
        asyncio.get_running_loop().call_later(HANG_UP_SECONDS, self._hang_up)
        await super().shutdown(sockets)

    def _hang_up(self) -> None:
        """On those who neither finish their request nor read their reply.

        uvicorn would wait out its graceful timeout for them, and then log tracebacks.
        """
        for connection in list(self.server_state.connections):
            connection.transport.abort()


class BoundedHttp(HttpToolsProtocol):
    """A request's headers are limited in size, and must come within the keep-alive time.

    No option of uvicorn limits the time. Only its h11 parser has one for the size, and that
    parser is slower: `python -m benchmarks.load.parsers`.
    """

    _header_bytes: int | None = None  # None between one request's headers and the next's
    _deadline: asyncio.TimerHandle

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._set_deadline()

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        super().connection_lost(exc)

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._header_bytes = 0

    def on_headers_complete(self) -> None:
        self._header_bytes = None
        self._deadline.cancel()
        super().on_headers_complete()

    def on_response_complete(self) -> None:
        if not (self.pipeline or self.transport.is_closing()):
            self._set_deadline()
        super().on_response_complete()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._header_bytes is not None and not self.transport.is_closing():
            self._header_bytes += len(data)
            if self._header_bytes > MOST_HEADER_BYTES:
                self.send_400_response("The request's headers are too large.")

    def _set_deadline(self) -> None:
        # uvicorn's own timer starts only after a reply, and any byte stops it.
        self._deadline = self.loop.call_later(self.timeout_keep_alive, self.transport.close)
