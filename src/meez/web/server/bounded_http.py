"""uvicorn's HTTP protocol, with limits. It uses uvicorn's internals, so pyproject.toml caps it."""

import asyncio

import httptools
from uvicorn.protocols.http.flow_control import FlowControl
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from meez.web.http.limits import MOST_HEADER_BYTES

_BLANK_LINE = b"\r\n\r\n"


class _Flow(FlowControl):
    """uvicorn reads on after each reply, however many requests are still waiting."""

    held = False

    def resume_reading(self) -> None:
        if not self.held:
            super().resume_reading()


class BoundedHttp(HttpToolsProtocol):
    """Parses one request at a time, limits the size and time of its headers, drops a client that
    stops reading, and declines every upgrade but a WebSocket.

    No option of uvicorn limits the time. Only its h11 parser has one for the size, and that
    parser is slower: `python -m benchmarks.load.parsers`.

    httptools does not say where in a read a request's headers or body end. So it is given the read
    in pieces, cut wherever they can end.
    """

    flow: _Flow
    _deadline: asyncio.TimerHandle
    _stalled: asyncio.TimerHandle | None = None
    _read = b""
    _parsed = 0  # how much of `_read`
    _header_bytes = 0  # with the request's first line, chunk extensions and trailers
    _in_body = False
    _body_left = 0  # of a stated length
    _chunk_bytes = 0
    _request_ended = False  # in the last piece

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.flow = _Flow(transport)
        self._set_deadline()

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        self._end_stall()
        super().connection_lost(exc)

    def pause_writing(self) -> None:
        super().pause_writing()
        # Not `close`, which would wait for the client to read the rest.
        self._stalled = self.loop.call_later(self.timeout_keep_alive, self.transport.abort)

    def resume_writing(self) -> None:
        self._end_stall()
        super().resume_writing()

    def _end_stall(self) -> None:
        if self._stalled:
            self._stalled.cancel()

    def data_received(self, data: bytes) -> None:
        self._read, self._parsed = self._read[self._parsed :] + data, 0
        self._parse()

    def on_response_complete(self) -> None:
        self.flow.held = False
        super().on_response_complete()
        if not self.transport.is_closing():
            self._set_deadline()
            self._parse()

    def _parse(self) -> None:
        while self._parsed < len(self._read) and not self.transport.is_closing():
            if not self._in_body and self.cycle and not self.cycle.response_complete:
                self.flow.held = True
                self.flow.pause_reading()
                return
            start, self._parsed = self._parsed, self._end_of_piece()
            self._feed(self._read[start : self._parsed])
        self._read, self._parsed = b"", 0

    def _end_of_piece(self) -> int:
        read, start = self._read, self._parsed
        if self._body_left:
            return min(start + self._body_left, len(read))
        if start < len(_BLANK_LINE) and read[start] in _BLANK_LINE:
            return start + 1  # it may end a blank line that began in the last read
        found = read.find(_BLANK_LINE, start)
        return len(read) if found < 0 else found + len(_BLANK_LINE)

    def _feed(self, piece: bytes) -> None:
        in_body = self._in_body
        self._header_bytes += len(piece)  # the parser's callbacks take off what is body
        if in_body or self._header_bytes <= MOST_HEADER_BYTES:
            super().data_received(piece)
        if self._header_bytes > MOST_HEADER_BYTES:
            self._refuse("The request's headers are too large.", in_body)
        elif self._request_ended:
            self._header_bytes, self._request_ended = 0, False

    def _refuse(self, message: str, in_body: bool) -> None:
        if in_body:
            self.cycle.disconnected = True  # at once, or its route would still act on the body
        if self.transport.is_closing() or (in_body and self.cycle.response_started):
            self.transport.close()
        else:
            super().send_400_response(message)

    def send_400_response(self, msg: str) -> None:
        self._refuse(msg, self._in_body)

    def on_headers_complete(self) -> None:
        self._deadline.cancel()
        if self.parser.should_upgrade():
            self.scope["method"] = self.parser.get_method().decode()
            return
        self._body_left = int(dict(self.headers).get(b"content-length", 0))
        super().on_headers_complete()
        self._in_body = True
        self.headers = []  # or trailers would join the headers that the application has

    def on_body(self, body: bytes) -> None:
        self._header_bytes -= len(body)
        if self._body_left:
            self._body_left -= len(body)
        else:
            self._chunk_bytes += len(body)
        super().on_body(body)

    def on_chunk_complete(self) -> None:
        self._header_bytes -= len(b"%x\r\n\r\n" % self._chunk_bytes)
        self._chunk_bytes = 0

    def on_message_complete(self) -> None:
        if self._in_body:
            self._in_body, self._request_ended = False, True
            super().on_message_complete()

    def handle_websocket_upgrade(self) -> None:
        self._parsed = len(self._read)  # what follows is not HTTP
        super().handle_websocket_upgrade()

    def _unsupported_upgrade_warning(self) -> None:
        """httptools has skipped this request's body, so parse its headers again without `Upgrade`.

        Java's client and `curl --http2` offer `h2c` with every request.
        """
        method, version = self.parser.get_method(), self.parser.get_http_version()
        if method == b"CONNECT":  # httptools takes it for an upgrade, whatever its headers
            self.send_400_response("This server is not a proxy.")
            return
        lines = [b"%b %b HTTP/%b" % (method, self.url, version.encode())]
        lines += [b"%b:%b" % header for header in self.headers if header[0] != b"upgrade"]
        # The old parser takes nothing more after `Connection: close`.
        self.parser = httptools.HttpRequestParser(self)
        super().data_received(b"\r\n".join(lines) + _BLANK_LINE)

    def _set_deadline(self) -> None:
        # uvicorn's own timer starts only after a reply, and any byte stops it.
        self._deadline = self.loop.call_later(self.timeout_keep_alive, self.transport.close)
