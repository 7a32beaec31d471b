"""uvicorn's fast parser would keep an endless header in memory, and wait for it for ever."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from meez.web.http.limits import MOST_HEADER_BYTES


class BoundedHttp(HttpToolsProtocol):
    """A connection has the keep-alive time to send a request's headers in full."""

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

    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        del self.parser  # it refers back to this object, so both would wait for the collector

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._header_bytes is not None and not self.transport.is_closing():
            self._header_bytes += len(data)
            if self._header_bytes > MOST_HEADER_BYTES:
                self.send_400_response("The request's headers are too large.")

    def _set_deadline(self) -> None:
        # uvicorn's own timer starts only after a reply, and any byte stops it.
        self._deadline = self.loop.call_later(self.timeout_keep_alive, self.transport.close)
