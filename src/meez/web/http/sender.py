"""Sending to a socket no faster than it reads."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from meez.web.steps import Steps, finish_together

Messages = Sequence[bytes]
Due = Callable[[], Steps[Messages]]
# Sends them all and gives true, unless that would mean waiting.
SendAtOnce = Callable[[Messages], bool]
SEND_AT_ONCE = "meez.send_at_once"  # its key among a scope's extensions, if the server offers it


class Senders:
    """Those that are woken in one turn of the event loop make and send their messages together."""

    def __init__(self) -> None:
        self._woken: list[Sender] = []

    def add(self, sender: "Sender") -> None:
        if not self._woken:
            asyncio.get_running_loop().call_soon(self._serve)
        self._woken.append(sender)

    def _serve(self) -> None:
        woken, self._woken = self._woken, []
        finish_together([sender.serve() for sender in woken])


class Sender:
    """It asks what is due only once all before has gone, so nothing queues for a slow reader.

    Its task is woken only for messages that cannot go at once.
    """

    _held_up: asyncio.Future[Messages]

    def __init__(self, senders: Senders, send_at_once: SendAtOnce | None = None) -> None:
        self._senders = senders
        self._send_at_once = send_at_once
        self._woken = False
        self._due: Due | None = None  # while its task has nothing to do
        self._waiting: list[asyncio.Event] = []  # for messages that are still to be made
        self._served: list[asyncio.Event] = []  # for those being sent
        self._ended = False

    def wake(self) -> None:
        if not self._woken:
            self._woken = True
            if self._due:
                self._senders.add(self)

    async def catch_up(self) -> None:
        """Return when what is due now has been sent, or never can be."""
        if not self._ended:
            self._waiting.append(sent := asyncio.Event())
            self.wake()
            await sent.wait()

    async def run(self, due: Due, send: Callable[[bytes], Awaitable[None]]) -> None:
        """Until it is cancelled, or making or sending raises. It then lets go of these two."""
        try:
            while True:
                self._due, self._held_up = due, asyncio.Future()
                if self._woken:
                    self._senders.add(self)
                for message in await self._held_up:
                    await send(message)
                self._tell_served()
        finally:
            self._ended, self._due = True, None
            self._served += self._waiting
            self._tell_served()

    def serve(self) -> Steps[None]:
        if self._due is None or self._held_up.done():
            return
        self._woken = False
        if self._waiting:
            self._served, self._waiting = self._waiting, []
        try:
            messages = yield from self._due()
            yield
            if self._send_at_once and self._send_at_once(messages):
                self._tell_served()
            else:
                self._due = None
                self._held_up.set_result(messages)
        except Exception as error:  # it must not stop the other senders
            self._held_up.set_exception(error)

    def _tell_served(self) -> None:
        while self._served:
            self._served.pop().set()
