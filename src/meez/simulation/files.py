"""The files that a run writes as it goes. Only the process that started the run writes them."""

import csv
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from errno import EISDIR
from pathlib import Path
from tempfile import TemporaryFile

from meez.simulation.batches import Batch, Variant
from meez.simulation.errors import unwritable
from meez.simulation.rows import columns


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise unwritable(path, error) from None


def check_writable(path: Path, *, folder: bool = False) -> None:
    """Fail before the games are played, not after, and leave nothing changed."""
    with writing(path):
        if path.is_dir() and not folder:
            raise OSError(EISDIR, os.strerror(EISDIR))
        if path.exists() and not folder:
            path.open("ab").close()
        else:
            nearest = next(at for at in (path, *path.absolute().parents) if at.exists())
            TemporaryFile(dir=nearest).close()


class RecordFolder:
    """One file for each game. Each rule set of a comparison has a folder of its own."""

    def __init__(self, folder: Path, variants: Sequence[Variant], games: int) -> None:
        check_writable(folder, folder=True)
        self._stem = f"{variants[0].game.name}-{{:0{len(str(games))}}}.json"
        variants = [variant for variant in variants if not variant.for_skill]  # those come last
        self._folders = [
            folder / re.sub(r"[^\w=-]+", "_", f"{number}-{variant.label}")[:80]
            for number, variant in enumerate(variants, 1)
        ]
        if len(variants) == 1:
            self._folders = [folder]

    def add(self, batch: Batch) -> None:
        for folder, result in zip(self._folders, batch.results, strict=False):
            with writing(folder):
                folder.mkdir(parents=True, exist_ok=True)
                for number, text in result.records:
                    (folder / self._stem.format(number)).write_text(f"{text}\n", encoding="utf-8")


class CsvFile:
    def __init__(self, path: Path, variants: Sequence[Variant]) -> None:
        check_writable(path)
        self._path = path
        self._columns = columns(variant.game for variant in variants)
        self._begun = False

    def add(self, batch: Batch) -> None:
        rows = [row for result in batch.results for row in result.rows]
        # By game, so that the order does not depend on where a batch ends.
        rows.sort(key=lambda row: row["game"])
        # Without the byte order mark, Excel misreads Persian.
        mode, encoding = ("a", "utf-8") if self._begun else ("w", "utf-8-sig")
        with writing(self._path):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open(mode, encoding=encoding, newline="") as file:
                writer = csv.DictWriter(file, self._columns, restval=0)
                if not self._begun:
                    writer.writeheader()
                writer.writerows(rows)
        self._begun = True
