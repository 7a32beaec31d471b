"""uvicorn's server, with hooks. It uses uvicorn's internals, so pyproject.toml caps it."""

import asyncio
import signal
import socket

import uvicorn

HANG_UP_SECONDS = 2


class HookedServer(uvicorn.Server):
    """An application's lifespan begins before the server listens, and ends only once every
    request has. So neither can say that the server is ready, or end a long poll.
    """

    async def on_starting(self) -> None:
        """Called before any connection is accepted. What it raises ends the run."""

    def on_listening(self) -> None:
        """Called in the event loop, once connections are accepted."""

    def on_stopping(self) -> None:
        """Called in the event loop, before the wait for the requests under way."""

    async def on_stopped(self) -> None:
        """Called once every request has ended, unless a second Ctrl-C has forced the exit."""

    def run_until_signal(self, listener: socket.socket) -> None:
        # uvicorn raises the signal again once it has stopped. The stop was clean, so that is all.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, self.handle_exit)
        self.run([listener])

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await self.on_starting()
        await super().startup(sockets)
        self.on_listening()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.on_stopping()
        asyncio.get_running_loop().call_later(HANG_UP_SECONDS, self._hang_up)
        await super().shutdown(sockets)
        if not self.force_exit:
            await self.on_stopped()

    def _hang_up(self) -> None:
        """On those who neither finish their request nor read their reply.

        uvicorn would wait out its graceful timeout for them, and then log tracebacks.
        """
        for connection in list(self.server_state.connections):
            connection.transport.abort()
