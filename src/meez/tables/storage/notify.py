"""How processes that share a PostgreSQL database pass on news, by LISTEN/NOTIFY.

News may be lost, so nothing relies on it but for speed.
"""

import logging
import secrets
import threading
from collections.abc import Callable, Sequence
from typing import Any

import orjson
import sqlalchemy as sa

from meez.tables.storage.database import cause_of

log = logging.getLogger(__name__)

Item = Sequence[Any]
_CHANNEL = "meez"
_MOST_BYTES = 7000  # PostgreSQL's limit on a payload is 8000
_MOST_SECONDS_TO_CLOSE = 3  # a database that does not answer must not hold up a stop


class Notifier:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._name = secrets.token_hex(8)
        self._closing = threading.Event()
        self._listener: threading.Thread | None = None

    def publish(self, connection: sa.Connection, topic: str, items: Sequence[Item]) -> None:
        """The others get it when, and only if, the transaction commits."""
        payload = orjson.dumps([self._name, topic, items])
        if len(payload) > _MOST_BYTES and len(items) > 1:
            self.publish(connection, topic, items[: len(items) // 2])
            self.publish(connection, topic, items[len(items) // 2 :])
        else:
            connection.execute(sa.select(sa.func.pg_notify(_CHANNEL, payload.decode())))

    def listen(self, receive: Callable[[str, Sequence[Item]], None]) -> None:
        """Call `receive` from a thread. The topic is "gap" when some news may have been missed."""
        self._listener = threading.Thread(target=self._keep_listening, args=(receive,), daemon=True)
        self._listener.start()

    def close(self) -> None:
        """Wait for the connection to end, or a restore that follows would find it in use."""
        self._closing.set()
        if self._listener:
            self._listener.join(_MOST_SECONDS_TO_CLOSE)

    def _keep_listening(self, receive: Callable[[str, Sequence[Item]], None]) -> None:
        while not self._closing.is_set():
            try:
                self._listen(receive)
            except Exception as error:  # whatever broke, a new connection is the cure
                if not self._closing.is_set():
                    log.warning("No news from other processes: %s", cause_of(error))
                self._closing.wait(1)

    def _listen(self, receive: Callable[[str, Sequence[Item]], None]) -> None:
        pooled = self._engine.raw_connection()
        driver: Any = pooled.driver_connection
        pooled.detach()
        with driver:
            driver.autocommit = True
            driver.execute(f"LISTEN {_CHANNEL}")
            receive("gap", ())
            while not self._closing.is_set():
                for notice in driver.notifies(timeout=0.5):
                    sender, topic, items = orjson.loads(notice.payload)
                    if sender != self._name:
                        receive(topic, items)
