"""Lets all the readers of a table share the work on its snapshots."""

from weakref import WeakKeyDictionary

from meez.tables.live.live_table import LiveTable
from meez.web.views.snapshots import Snapshots


class LatestSnapshots:
    def __init__(self) -> None:
        self._by_table: WeakKeyDictionary[LiveTable, Snapshots] = WeakKeyDictionary()

    def at(self, live: LiveTable) -> Snapshots:
        snapshots = self._by_table.get(live)
        if snapshots is None or snapshots.table is not live.table:
            snapshots = self._by_table[live] = Snapshots(live.table, snapshots)
        return snapshots
