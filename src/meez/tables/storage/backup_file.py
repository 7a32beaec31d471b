"""A backup is a SQLite file, whichever kind of database it was taken from, and then a checksum."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import sqlalchemy as sa
from sqlalchemy.exc import SQLAlchemyError

from meez.core.errors import MeezError
from meez.tables.errors import DatabaseError
from meez.tables.storage.checksum import append_checksum, checksum_matches
from meez.tables.storage.database import schema_revision, sole_connection

_MARK = b"Meez"  # a backup's application id, which SQLite keeps in the file's header
_MARK_PLACE = slice(68, 72)
# The header's user version tells a backup that has lost its checksum from one that never had one.
_FORMAT_PLACE = slice(60, 64)
_WITH_CHECKSUM = 1


class BackupError(MeezError):
    """A backup cannot be made or restored."""


class OpenBackup(NamedTuple):
    connection: sa.Connection
    revision: str
    unchanged: bool | None  # since it was written; None if it has no checksum to tell by


def is_backup(file: Path) -> bool:
    header = _header(file) if file.is_file() else b""
    return header[_MARK_PLACE] == _MARK and not _is_served(header)


@contextmanager
def new_backup(file: Path) -> Iterator[sa.Connection]:
    """The file gets its name only once it is whole and on disk. Only its owner may read it."""
    with tempfile.TemporaryDirectory(prefix=".meez-", dir=file.parent) as folder:
        draft = Path(folder, "draft")
        draft.touch(mode=0o600)
        with sole_connection(_engine(draft, "mode=rw")) as connection:
            connection.exec_driver_sql(f"PRAGMA application_id = {int.from_bytes(_MARK)}")
            connection.exec_driver_sql(f"PRAGMA user_version = {_WITH_CHECKSUM}")
            yield connection
            connection.commit()
        append_checksum(draft)
        draft.replace(file)
    if os.name == "posix":  # the new name must reach the disk too
        descriptor = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def open_backup(file: Path, mend_text: bool = False) -> Iterator[OpenBackup]:
    """Refuses a file that SQLite finds unsound. A database's own file will do too.

    With `mend_text`, a byte that no database would take as text is read as U+FFFD.
    """
    if not os.access(file, os.R_OK) or not file.is_file():
        raise BackupError(
            "no_backup", "There is no file “{path}” that you may read.", path=str(file)
        )
    unusable = BackupError(
        "bad_backup", "“{path}” is not a Meez backup, or it is damaged.", path=str(file)
    )
    header = _header(file)
    served = _is_served(header)
    # SQLite would otherwise lay a stray journal of the same name over the bytes that were checked.
    engine = _engine(file, "mode=rw" if served else "immutable=1", mend_text)
    with sole_connection(engine) as connection:
        try:
            connection.exec_driver_sql("BEGIN")
            revision = schema_revision(connection)
            verdict, pages, page_size = (
                connection.exec_driver_sql(f"PRAGMA {name}").scalar_one()
                for name in ("integrity_check", "page_count", "page_size")
            )
        except (SQLAlchemyError, UnicodeError) as error:
            raise unusable from error
        except DatabaseError as error:  # the revision is unknown, but that may be the damage
            if not served and checksum_matches(file) is False:
                raise unusable from error
            raise
        if revision is None or verdict != "ok":
            raise unusable
        unchanged = _is_unchanged(file, header, pages, page_size)
        yield OpenBackup(connection, revision, unchanged)


def _is_unchanged(file: Path, header: bytes, pages: int, page_size: int) -> bool | None:
    matches, size = checksum_matches(file), file.stat().st_size
    # SQLite takes the missing end of its last page for zeros, so the size must be checked here.
    if _is_served(header):  # it may have kept the checksum that it had as a backup
        return None if matches is not None or size % page_size == 0 else False
    if matches is None and (any(header[_FORMAT_PLACE]) or size != pages * page_size):
        return False
    return matches


def _header(file: Path) -> bytes:
    with file.open("rb") as opened:
        return opened.read(100)


def _is_served(header: bytes) -> bool:
    """A backup that has been served has become a database, with a write-ahead log."""
    return header[18:20] == b"\2\2"


def _engine(file: Path, options: str, mend_text: bool = False) -> sa.Engine:
    # `Path.as_uri` would give a Windows share a host, which SQLite refuses.
    path = quote(os.fsencode(file.absolute().as_posix().removeprefix("/")))

    def connect() -> sqlite3.Connection:
        connection = sqlite3.connect(f"file:///{path}?{options}", uri=True)
        if mend_text:
            connection.text_factory = _mended
        return connection

    return sa.create_engine(sa.URL.create("sqlite", database=str(file.absolute())), creator=connect)


def _mended(text: bytes) -> str:
    return text.decode(errors="replace").replace("\0", "\ufffd")
