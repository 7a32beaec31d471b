"""Running the application on uvicorn."""

import gc
import socket
from collections.abc import Callable

import uvicorn

from meez.web.app import create_app
from meez.web.http.limits import MOST_BODY_BYTES, MOST_IDLE_SECONDS
from meez.web.server.addresses import allow_many_sockets
from meez.web.server.garbage_collection import collect_for_crowds
from meez.web.server.uvicorn_internals import HANG_UP_SECONDS, BoundedHttp, HookedServer
from meez.web.services import Services


class Server(HookedServer):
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
            timeout_graceful_shutdown=5 * HANG_UP_SECONDS,
        )
        super().__init__(config)
        self._registry = services.registry
        self._on_ready = on_ready
        self._owns_process = False

    def on_listening(self) -> None:
        if self._owns_process:
            self._registry.spawn(collect_for_crowds(self._registry.tables))
        self._on_ready()

    def on_stopping(self) -> None:
        self._registry.stop_waiting()

    def take_over_process(self, listener: socket.socket) -> None:
        """Serve until SIGTERM or Ctrl-C, with the process tuned for it."""
        allow_many_sockets()
        gc.freeze()  # what is imported stays, so no collection need scan it
        self._owns_process = True
        self.run_until_signal(listener)
