"""A SQLite file and its write-ahead log, which hold the games only together and by their names.

SQLite goes on writing to one that has lost its name, where no restart would find it. It also
applies a log to whatever file lies beside it, and discards a log that has none.
"""

import os
import sqlite3
import threading
from contextlib import suppress
from pathlib import Path

from sqlalchemy.exc import OperationalError

_WAIT_SECONDS = 1  # for a reader; the next check tries again


def log_of(file: Path) -> Path:
    return Path(f"{file.resolve()}-wal")


def has_stray_log(file: Path) -> bool:
    return _size(log_of(file)) > 0 and _size(file) == 0


def _size(file: Path) -> int:
    return file.stat().st_size if file.exists() else 0


class OpenFile:
    def __init__(self, file: Path) -> None:
        # A later connection would open whatever has the name by then.
        self._connection = sqlite3.connect(file, timeout=_WAIT_SECONDS, check_same_thread=False)
        self._connection.execute("PRAGMA schema_version").fetchall()  # opens the log
        self._lock = threading.Lock()
        paths = (file.absolute(), log_of(file))  # some file systems allow no log
        self._opened = {path: path.stat() for path in paths if path.exists()}

    def check(self) -> None:
        if not self._is_in_place():
            self._empty_log()
            cause = OSError("its file, or the -wal file, has been deleted, moved or replaced")
            raise OperationalError(None, None, cause)

    def close(self) -> None:
        if not self._is_in_place():
            self._empty_log()
        self._connection.close()

    def _is_in_place(self) -> bool:
        try:
            return all(os.path.samestat(path.stat(), was) for path, was in self._opened.items())
        except OSError:
            return False

    def _empty_log(self) -> None:
        """Into the file that was opened, which is then whole wherever it has gone."""
        with self._lock, suppress(sqlite3.Error):
            self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
