"""Running the application on uvicorn."""

import asyncio
import gc
import socket
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack

import uvicorn

from meez.web.app import create_app
from meez.web.http.limits import MOST_BODY_BYTES, MOST_IDLE_SECONDS
from meez.web.server.addresses import allow_many_sockets
from meez.web.server.bounded_http import BoundedHttp
from meez.web.server.direct_socket import DirectSocket
from meez.web.server.garbage_collection import collect_for_crowds
from meez.web.server.proactor import keep_accepting
from meez.web.server.proxies import in_both_forms
from meez.web.server.start_check import check_answers, starting
from meez.web.server.uvicorn_internals import HANG_UP_SECONDS, HookedServer
from meez.web.services import Services

# A commit needs the GIL several times, and by default a busy loop keeps it for 5 ms each time.
SWITCH_SECONDS = 0.0002


class Server(HookedServer):
    def __init__(
        self, services: Services, trusted_proxies: str, on_ready: Callable[[], None]
    ) -> None:
        self._app = create_app(services)
        config = uvicorn.Config(
            self._app,
            lifespan="off",  # uvicorn would log its failure as a traceback, or serve regardless
            log_config=None,
            access_log=False,  # a table's address is its invitation
            server_header=False,
            forwarded_allow_ips=in_both_forms(trusted_proxies),
            http=BoundedHttp,
            ws=DirectSocket,
            ws_max_size=MOST_BODY_BYTES,
            ws_ping_interval=60,  # only to drop dead sockets; presence has a heartbeat of its own
            ws_per_message_deflate=False,  # it would cost each socket more memory than all else
            timeout_keep_alive=MOST_IDLE_SECONDS,
            timeout_graceful_shutdown=5 * HANG_UP_SECONDS,
        )
        config.load()
        super().__init__(config)
        self._lifespan = AsyncExitStack()
        self._services = services
        self._registry = services.registry
        self._on_ready = on_ready
        self._owns_process = False

    async def on_starting(self) -> None:
        keep_accepting(asyncio.get_running_loop())
        with starting():
            async with AsyncExitStack() as stack:
                await stack.enter_async_context(self._app.router.lifespan_context(self._app))
                await check_answers(self._app, self._services.settings.sub_path)
                self._lifespan = stack.pop_all()
        self._services.replies.clear()  # the metrics count only clients

    def on_listening(self) -> None:
        if self._owns_process:
            self._registry.spawn(collect_for_crowds(self._registry.tables))
        self._on_ready()

    def on_stopping(self) -> None:
        self._registry.stop_waiting()

    async def on_stopped(self) -> None:
        await self._lifespan.aclose()

    def take_over_process(self, listener: socket.socket) -> None:
        """Serve until SIGTERM or Ctrl-C, with the process tuned for it. Raises `StartError`."""
        allow_many_sockets()
        sys.setswitchinterval(SWITCH_SECONDS)
        gc.freeze()  # what is imported stays, so no collection need scan it
        self._owns_process = True
        self.run_until_signal(listener)
