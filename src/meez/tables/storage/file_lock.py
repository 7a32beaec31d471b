"""One user at a time for a SQLite file. A server hears of no changes to it but its own."""

import os
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout
from sqlalchemy.exc import DatabaseError

_WAIT_SECONDS = 1  # for a server that is just stopping


def lock_database(file: Path) -> BaseFileLock | None:
    """None if it is in use. The system ends a lock with its process, and no child inherits it."""
    file = file.resolve()
    found = file.stat()
    # Not on the database itself, where it would clash with SQLite's own locks.
    lock = FileLock(f"{file}.lock", mode=0o600, thread_local=False)
    # Each hard link would have a lock of its own, 0.1.0 takes none, and one can be deleted.
    # Otherwise a mere reader, such as a backup, must not keep a server from starting.
    if (found.st_nlink > 1 or not Path(lock.lock_file).exists()) and _is_open_elsewhere(file):
        return None
    try:
        lock.acquire(_WAIT_SECONDS)
    except Timeout:
        return None
    if sys.platform != "win32":
        with suppress(OSError):  # or one `sudo meez restore` would shut the server's own user out
            os.chown(lock.lock_file, found.st_uid, found.st_gid, follow_symlinks=False)
    return lock


def is_busy(error: BaseException | None) -> bool:
    return getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY"


def _is_open_elsewhere(file: Path) -> bool:
    try:
        with closing(sqlite3.connect(file, timeout=_WAIT_SECONDS)) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN IMMEDIATE")
    except sqlite3.Error as error:
        if error.sqlite_errorname == "SQLITE_NOTADB":  # someone's own file gets no lock beside it
            raise DatabaseError(None, None, error) from error
        return is_busy(error)  # any other fault is reported when the database is opened
    return False
