"""Lets a table's readers share the work on its snapshots."""

import asyncio

from meez.tables.live.uptime import Uptime
from meez.tables.model.table import Table
from meez.web.views.snapshots import Snapshots


class LatestSnapshots:
    """A change wakes a table's readers one after another, so only the latest table's are kept."""

    def __init__(self, uptime: Uptime) -> None:
        self._uptime = uptime
        self._latest: Snapshots | None = None

    def at(self, table: Table) -> Snapshots:
        if self._latest is None:
            asyncio.get_running_loop().call_soon(self._forget)
        if self._latest is None or self._latest.table is not table:
            self._latest = Snapshots(table, self._uptime.since())
        return self._latest

    def _forget(self) -> None:
        self._latest = None
