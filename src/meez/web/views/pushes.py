"""What a socket is sent of a table, one message after another."""

from meez.core.to_json import Json
from meez.web.views.snapshot_patches import snapshot_patch
from meez.web.views.snapshots import Reader, Snapshots


class Pushes:
    """Those that follow one `hello`."""

    __slots__ = ("_before", "_patches", "reader", "shown")

    def __init__(self, reader: Reader, shown: int | None = None, patches: bool = False) -> None:
        self.reader = reader
        self.shown = shown  # the version that the reader has
        self._patches = patches
        self._before: Json | None = None  # what a patch applies to

    def next(self, snapshots: Snapshots, steady_since: float) -> Json:
        made = snapshots.of(self.reader, self.shown, steady_since)
        self.shown = snapshots.table.version
        if self._before and not made["fresh"]:
            patch = snapshot_patch(self._before, made, snapshots.compared)
            self._before = made
            return {"type": "patch", "version": self.shown, "patch": patch}
        if self._patches:
            # The next patch need only know whether there were any, and they may be a whole game's.
            self._before = made | {"events": made["events"][:1], "chat": made["chat"][:1]}
        return made
