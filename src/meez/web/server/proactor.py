"""A guard for asyncio's loop on Windows, which stops listening after one failed accept.

A client that hangs up at the wrong moment is enough: https://github.com/python/cpython/issues/93821
The selector loop has no such fault, but on Windows it holds only 512 sockets.
"""

import asyncio
import logging
import socket
from asyncio.proactor_events import BaseProactorEventLoop
from typing import Any

log = logging.getLogger(__name__)

_NETWORK_NAME_DELETED = 64  # how Windows says that the client has gone
_PAUSE_SECONDS = 0.1


def keep_accepting(loop: asyncio.AbstractEventLoop) -> None:
    """Call it before the loop serves. Any other kind of loop is left as it is."""
    if isinstance(loop, BaseProactorEventLoop):
        proactor = loop._proactor  # type: ignore[attr-defined]
        acceptor = _Acceptor(proactor)
        proactor.accept = lambda listener: loop.create_task(acceptor.accept(listener))
        proactor._get_accept_socket = acceptor.new_socket
        loop.set_exception_handler(_report)


class _Acceptor:
    _unconnected: socket.socket | None = None

    def __init__(self, proactor: Any) -> None:
        self._accept_once = proactor.accept
        self._new_socket = proactor._get_accept_socket

    def new_socket(self, family: int) -> socket.socket:
        """asyncio makes one for each accept, and leaves it open if that fails."""
        made: socket.socket = self._new_socket(family)
        self._unconnected = made
        return made

    async def accept(self, listener: socket.socket) -> Any:
        warned = False
        while True:
            self._unconnected = None
            try:
                return await self._accept_once(listener)
            except OSError as error:
                if self._unconnected:
                    self._unconnected.close()
                if listener.fileno() == -1:
                    raise
                pause = 0 if _client_left(error) else _PAUSE_SECONDS
                if pause and not warned:
                    log.warning("Cannot accept a connection, and will keep trying: %s", error)
                    warned = True
            await asyncio.sleep(pause)


def _client_left(error: OSError) -> bool:
    code = getattr(error, "winerror", None)
    return isinstance(error, ConnectionError) or code == _NETWORK_NAME_DELETED


def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """A task of asyncio's own watches each accept, and would log its failure with a traceback."""
    task = context.get("future")
    name = getattr(task.get_coro(), "__name__", "") if isinstance(task, asyncio.Task) else ""
    if name != "accept_coro":
        loop.default_exception_handler(context)
