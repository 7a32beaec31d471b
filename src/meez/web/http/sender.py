"""Sending to a socket no faster than it reads."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

Due = Callable[[], Sequence[bytes]]
_Made = asyncio.Future[Sequence[bytes]]


class Sender:
    """It asks what is due only once all before has gone, so nothing queues for a slow reader.

    Senders that are woken together all make their messages first, and send in the next turn of the
    event loop. Both jobs go faster for not being mixed.
    """

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._woken = False
        self._next: tuple[Due, _Made] | None = None  # while it has nothing to do
        self._waiting: list[asyncio.Event] = []  # for messages that are still to be made
        self._served: list[asyncio.Event] = []  # for those being sent
        self._ended = False

    def wake(self) -> None:
        if not self._woken:
            self._woken = True
            if self._next:
                self._loop.call_soon(self._make, *self._next)

    async def catch_up(self) -> None:
        """Return when what is due now has been sent, or never can be."""
        if not self._ended:
            self._waiting.append(sent := asyncio.Event())
            self.wake()
            await sent.wait()

    async def run(self, due: Due, send: Callable[[bytes], Awaitable[None]]) -> None:
        """Until it is cancelled, or `due` or `send` raises. It then lets go of both."""
        try:
            while True:
                made = self._loop.create_future()
                self._next = due, made
                if self._woken:
                    self._loop.call_soon(self._make, due, made)
                for message in await made:
                    await send(message)
                while self._served:
                    self._served.pop().set()
        finally:
            self._ended, self._next = True, None
            for waiter in self._waiting + self._served:
                waiter.set()

    def _make(self, due: Due, made: _Made) -> None:
        self._woken, self._next = False, None
        if self._waiting:
            self._served, self._waiting = self._waiting, []
        if not made.cancelled():
            try:
                made.set_result(due())
            except Exception as error:
                made.set_exception(error)
