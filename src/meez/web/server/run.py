"""Running the application on uvicorn."""

import asyncio
import signal
import socket
import sys
from collections.abc import Callable

import uvicorn

from meez.web.app import create_app
from meez.web.http.limits import MOST_BODY_BYTES, MOST_IDLE_SECONDS
from meez.web.server.addresses import allow_many_sockets
from meez.web.server.garbage_collection import Collector
from meez.web.server.header_limits import BoundedHttp
from meez.web.services import Services

_STOP_SECONDS = 2


class Server(uvicorn.Server):
    def __init__(
        self, services: Services, trusted_proxies: str, on_ready: Callable[[], None]
    ) -> None:
        config = uvicorn.Config(
            create_app(services),
            log_config=None,
            access_log=False,  # a table's address is its invitation
            server_header=False,
            forwarded_allow_ips=trusted_proxies,
            http=BoundedHttp,
            ws="websockets-sansio",
            ws_max_size=MOST_BODY_BYTES,
            ws_ping_interval=60,  # only to drop dead sockets; presence has a heartbeat of its own
            ws_per_message_deflate=False,  # it would cost each socket more memory than all else
            timeout_keep_alive=MOST_IDLE_SECONDS,
            timeout_graceful_shutdown=5 * _STOP_SECONDS,
        )
        super().__init__(config)
        self._registry = services.registry
        self._on_ready = on_ready
        self._collector: Collector | None = None

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()

    async def on_tick(self, counter: int) -> bool:
        if self._collector:
            self._collector.step(len(self._registry.tables))
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._registry.stop_waiting()
        asyncio.get_running_loop().call_later(_STOP_SECONDS, self._hang_up)
        await super().shutdown(sockets)

    def _hang_up(self) -> None:
        """On those who neither finish their request nor read their reply."""
        for connection in list(self.server_state.connections):
            connection.transport.abort()

    def take_over_process(self, listener: socket.socket) -> None:
        """Serve until SIGTERM or Ctrl-C, with the process tuned for it."""
        allow_many_sockets()
        # The database's thread needs the interpreter back promptly after each of its calls.
        sys.setswitchinterval(0.0005)
        self._collector = Collector()
        # uvicorn raises the signal again once it has stopped. The stop was clean, so that is all.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, self.handle_exit)
        self.run([listener])
