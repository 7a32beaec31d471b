"""Lets all the readers of a table share the work on its snapshots."""

from weakref import WeakKeyDictionary

from meez.core.language import Language
from meez.core.to_json import Json
from meez.tables.live.live_table import LiveTable
from meez.tables.live.uptime import Uptime
from meez.tables.model.tokens import Caller
from meez.web.views.snapshots import Snapshots


class LatestSnapshots:
    def __init__(self, uptime: Uptime) -> None:
        self._uptime = uptime
        self._by_table: WeakKeyDictionary[LiveTable, Snapshots] = WeakKeyDictionary()

    def snapshot(
        self, live: LiveTable, caller: Caller, language: Language, after: int | None
    ) -> Json:
        snapshots = self._by_table.get(live)
        if snapshots is None or snapshots.table is not live.table:
            snapshots = self._by_table[live] = Snapshots(live.table, snapshots)
        return snapshots.of(caller, language, after, self._uptime.since())
