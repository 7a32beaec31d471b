"""What a socket is sent of a table, one message after another."""

from meez.core.to_json import Json
from meez.tables.model.table import Table
from meez.web.steps import Steps
from meez.web.views.setting import Reader
from meez.web.views.snapshot_parts import Parts
from meez.web.views.snapshots import Snapshots


class Pushes:
    """Those that follow one `hello`."""

    def __init__(self, reader: Reader, shown: int | None = None, patches: bool = False) -> None:
        self.reader = reader
        self.shown = shown  # the version that the reader has
        self._patches = patches
        self._first = True
        self._before: Parts | None = None  # what a patch applies to

    def are_behind(self, table: Table) -> bool:
        """A `hello` gets a snapshot even if it has that version."""
        return self._first or self.shown != table.version

    def next(self, snapshots: Snapshots) -> Steps[Json]:
        made = yield from snapshots.parts(self.reader, self.shown)
        yield
        before = self._before
        self.shown, self._first = snapshots.table.version, False
        if before and not made.setting["fresh"]:
            self._before = made
            patch = made.patch_from(before, snapshots.compared)
            return {"type": "patch", "version": self.shown, "patch": patch}
        if self._patches:
            # The next patch need only know whether there was news, which may be a whole game's.
            news = {key: told and told[:1] for key, told in made.news.items()}
            self._before = made._replace(news=news)
        return made.whole()
