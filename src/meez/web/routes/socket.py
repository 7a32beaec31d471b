"""The socket: it pushes a reader's snapshots, and takes their actions."""

import asyncio
import logging
import random
from contextlib import ExitStack, suppress
from typing import Any

from fastapi import APIRouter
from pydantic import TypeAdapter, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from meez.core.errors import MeezError
from meez.core.to_json import Json
from meez.tables.live.live_table import LiveTable
from meez.tables.model.tokens import Caller
from meez.web.http.bodies import Action, BaseAction, Hello
from meez.web.http.errors import language_of, malformed, refusal, surprise
from meez.web.http.json_io import decode, encode
from meez.web.http.limits import REQUESTS, WHOLE_SNAPSHOTS
from meez.web.http.sender import SEND_AT_ONCE, Sender
from meez.web.services import Services
from meez.web.steps import Steps
from meez.web.views.pushes import Pushes
from meez.web.views.setting import Reader

log = logging.getLogger(__name__)

router = APIRouter()
_ACTION: TypeAdapter[BaseAction] = TypeAdapter(Action)
_HELLO_SECONDS = 20
# Starlette's errors for a socket that has closed, and uvicorn's.
_GONE = (WebSocketDisconnect, RuntimeError, OSError)


@router.websocket("/api/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept()
        # In a task of its own, so that no message has to resume the middleware's twenty frames.
        await asyncio.create_task(TableSocket(socket, socket.app.state.services, table_id).hold())


class TableSocket:
    """Nothing is queued for a reader: each push is made from the table as it is then.

    So one who stops reading holds up only their own pushes, and costs no memory.
    """

    _live: LiveTable
    _pushes: Pushes

    def __init__(self, socket: WebSocket, services: Services, table_id: str) -> None:
        self._socket = socket
        self._services = services
        self._table_id = table_id
        self._language = language_of(socket)
        self._place = ExitStack()
        at_once = socket.scope.get("extensions", {}).get(SEND_AT_ONCE)
        self._sender = Sender(services.senders, at_once)
        self._stored: Json | None = None  # the answer to an action, until it is on its way
        self._ping_due = False
        self._heartbeat: asyncio.TimerHandle | None = None

    async def hold(self) -> None:
        try:
            with self._services.limiter.socket(self._socket.scope), self._place:
                first = await asyncio.wait_for(self._receive(), _HELLO_SECONDS)
                await self._greet(decode(first))
                await self._converse()
        except MeezError as error:
            await self._refuse(error, None)
        except TimeoutError:
            pass
        with suppress(*_GONE):
            await self._socket.close(1008)

    async def _converse(self) -> None:
        pusher = asyncio.create_task(self._keep_pushing())
        self._live.listeners.add(self._sender.wake)
        # Pages that return together, as after a restart, must not be pinged together ever after.
        self._set_heartbeat(share=random.uniform(0.5, 1))
        try:
            await self._sender.catch_up()
            while True:
                content = await self._receive()
                if self._stored:  # so that answers keep their order, and none pile up
                    await self._sender.catch_up()
                await self._answer(content)
                if not self._stored:
                    await asyncio.sleep(0)  # a burst of messages must not keep other tables waiting
        finally:
            self._live.listeners.discard(self._sender.wake)
            pusher.cancel()
            if self._heartbeat:
                self._heartbeat.cancel()

    async def _greet(self, message: object) -> None:
        try:
            hello = Hello.model_validate(message)
        except ValidationError as error:
            raise malformed(error.errors()) from None
        registry = self._services.registry
        self._language = hello.lang or self._language
        self._services.limiter.spend(WHOLE_SNAPSHOTS, self._socket.scope)
        caller = Caller.holding(hello.token, hello.others)
        self._live = await registry.get(self._table_id)
        self._place.close()
        self._place.enter_context(self._live.hold_connection(caller))
        await registry.check_in(self._live, caller, on_page=True)
        self._pushes = Pushes(Reader(caller, self._language), hello.after, hello.patches)

    async def _answer(self, content: bytes) -> None:
        reference = None
        try:
            message = decode(content)
            kind = message.get("type") if isinstance(message, dict) else None
            if isinstance(message, dict) and isinstance(message.get("id"), int | str):
                reference = message.pop("id")
            self._services.limiter.spend(REQUESTS, self._socket.scope)
            if kind != "hello":
                caller = self._pushes.reader.caller
                await self._services.registry.check_in(self._live, caller, on_page=True)
                return await self._act(kind, message, reference, caller)
        except MeezError as error:
            return await self._refuse(error, reference)
        await self._greet(message)
        return await self._sender.catch_up()

    async def _act(self, kind: object, message: object, reference: object, caller: Caller) -> None:
        if kind == "ping":
            await self._send({"type": "pong"})
        if kind in ("ping", "pong"):
            return
        try:
            action = _ACTION.validate_python(message)
            table = await self._live.change(lambda table: action.entries(table, caller))
        except ValidationError as error:
            raise malformed(error.errors()) from None
        except MeezError:
            raise
        except Exception:
            log.exception("An action failed")
            raise surprise() from None
        # It follows the snapshot, so that the page has its next decision when it is answered.
        self._stored = {"id": reference, "version": table.version}
        self._sender.wake()

    async def _keep_pushing(self) -> None:
        try:
            await self._sender.run(self._due, self._send_encoded)
        except WebSocketDisconnect:
            pass
        except Exception:
            log.exception("A snapshot could not be made")
            with suppress(*_GONE):
                await self._socket.close(1011)

    def _set_heartbeat(self, share: float = 1) -> None:
        seconds = share * self._services.registry.policy.heartbeat
        self._heartbeat = asyncio.get_running_loop().call_later(seconds, self._beat)

    def _beat(self) -> None:
        self._ping_due = True
        self._sender.wake()
        self._set_heartbeat()

    def _due(self) -> Steps[list[bytes]]:
        messages = []
        if self._pushes.are_behind(self._live.table):
            snapshots = self._services.latest.at(self._live.table)
            messages.append((yield from self._pushes.next(snapshots)))
            yield
        if self._stored and messages and messages[0]["type"] == "patch":
            messages[0] = {"ok": self._stored, **messages[0]}
        elif self._stored:
            messages.append({"type": "ok", **self._stored})
        if self._ping_due:
            messages.append({"type": "ping"})
        self._stored, self._ping_due = None, False
        return list(map(encode, messages))

    async def _refuse(self, error: MeezError, reference: object) -> None:
        await self._send({"type": "refused", "id": reference, **refusal(error, self._language)})

    async def _send(self, message: Json) -> None:
        await self._send_encoded(encode(message))

    async def _send_encoded(self, content: bytes) -> None:
        try:
            await self._socket.send({"type": "websocket.send", "text": content.decode()})
        except _GONE:
            raise WebSocketDisconnect from None

    async def _receive(self) -> bytes:
        message: Any = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        content: bytes = message.get("bytes") or (message.get("text") or "").encode()
        return content
