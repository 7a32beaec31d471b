"""uvicorn's WebSocket, with a way to send that needs no task. It uses uvicorn's internals.

Waking a task for each of a move's four messages costs a tenth of the move.
"""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from meez.web.http.sender import SEND_AT_ONCE, Messages


class DirectSocket(WebSocketsSansIOProtocol):
    async def run_asgi(self) -> None:
        extensions: dict[str, object] = {**self.scope["extensions"], SEND_AT_ONCE: self._send_texts}
        self.scope["extensions"] = extensions  # type: ignore[typeddict-item]
        try:
            await super().run_asgi()
        finally:
            extensions.clear()  # or this and its scope would keep each other in memory

    def _send_texts(self, texts: Messages) -> bool:
        if self.close_sent or self.transport.is_closing() or not self.writable.is_set():
            return False
        for text in texts:
            self.conn.send_text(text)
        self.transport.write(b"".join(self.conn.data_to_send()))
        return True
