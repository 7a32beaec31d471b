"""Backups. A backup is a SQLite file, whichever kind of database it was taken from."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.exc import OperationalError, SQLAlchemyError

from meez.core.errors import MeezError
from meez.tables.storage import schema
from meez.tables.storage.database import (
    APPLICATION,
    cause_of,
    connect,
    open_database,
    schema_revision,
    shown_url,
    upgrade,
)

_MARK = b"Meez"  # a backup's application id, which SQLite keeps in the file's header
_MARK_PLACE = slice(68, 72)
_REVISIONS = "alembic_version"
_ROWS_AT_ONCE = 2000
_WAIT_FOR_THE_FILE = "SET idle_in_transaction_session_timeout = 0"  # it may be on a slow disk


class BackupError(MeezError):
    """A backup cannot be made or restored."""


def back_up(url: str, file: Path, replace: bool) -> int:
    """Copy one moment of a database, which servers may be using, and count its tables.

    The database is only read, and not migrated: this is what an operator runs before an upgrade.
    """
    try:
        _check_destination(file, replace)
        with _snapshot(url) as (source, revision), _new_file(file) as target:
            target.exec_driver_sql(f"PRAGMA application_id = {int.from_bytes(_MARK)}")
            upgrade(target, revision)
            _copy(source, target, _layout(target))
            return _count_tables(target)
    except (SQLAlchemyError, OSError) as error:
        raise BackupError(
            "backup_failed",
            "No backup was written to “{path}”: {cause}",
            path=str(file),
            cause=getattr(error, "strerror", None) or cause_of(error),
        ) from error


def restore_backup(file: Path, url: str, replace: bool) -> int:
    """Put a backup into a database, all of it or nothing, and count its tables."""
    try:
        with _backup(file) as (source, revision), _sole_use(url) as target:
            if (held := _count_tables(target)) and not replace:
                raise BackupError(
                    "database_not_empty",
                    "The database {url} already holds tables ({count}). "
                    "Add --replace to delete them, or name another with --database.",
                    url=shown_url(target.engine),
                    count=held,
                )
            # An old backup's rows fit only its own schema, and are migrated like any others.
            schema.metadata.drop_all(target)
            target.exec_driver_sql(f"DROP TABLE {_REVISIONS}")
            upgrade(target, revision)
            _copy(source, target, _layout(source))
            upgrade(target, "head")
            return _count_tables(target)
    except SQLAlchemyError as error:
        raise BackupError(
            "restore_failed", "Nothing was restored: {cause}", cause=cause_of(error)
        ) from error


def _check_destination(file: Path, replace: bool) -> None:
    if not file.exists() or (file.is_file() and file.stat().st_size == 0):
        return
    if not _is_backup(file):
        raise BackupError(
            "not_a_backup",
            "“{path}” exists and is not a backup, so it will not be replaced. Choose another name.",
            path=str(file),
        )
    if not replace:
        raise BackupError(
            "file_exists", "“{path}” already exists. Add --replace to replace it.", path=str(file)
        )


def _is_backup(file: Path) -> bool:
    if not file.is_file():
        return False
    with file.open("rb") as opened:
        header = opened.read(100)
    # A backup that has been served has become a database, with a write-ahead log.
    return header[_MARK_PLACE] == _MARK and header[18] == 1


@contextmanager
def _snapshot(url: str) -> Iterator[tuple[sa.Connection, str]]:
    engine = connect(url)
    missing = BackupError(
        "nothing_to_back_up",
        "There is no Meez database at {url}. Name yours with --database.",
        url=shown_url(engine),
    )
    is_sqlite = engine.dialect.name == "sqlite"
    if is_sqlite and not Path(engine.url.database or "").is_file():
        raise missing  # connecting would create it
    with _connection(engine) as connection:
        # Every read sees the same moment, and holds up no writer.
        if is_sqlite:
            connection.exec_driver_sql("BEGIN")
        else:
            connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            connection.exec_driver_sql(_WAIT_FOR_THE_FILE)
        if (revision := schema_revision(connection)) is None:
            raise missing
        yield connection, revision


@contextmanager
def _new_file(file: Path) -> Iterator[sa.Connection]:
    """The file gets its name only once it is whole and on disk. Only its owner may read it."""
    with tempfile.TemporaryDirectory(prefix=".meez-", dir=file.parent) as folder:
        draft = Path(folder, "draft")
        draft.touch(mode=0o600)
        with _connection(_file_engine(draft)) as connection:
            yield connection
            connection.commit()
        draft.replace(file)
    if os.name == "posix":  # the new name must reach the disk too
        descriptor = os.open(file.parent, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def _backup(file: Path) -> Iterator[tuple[sa.Connection, str]]:
    unusable = BackupError(
        "bad_backup", "“{path}” is not a Meez backup, or it is damaged.", path=str(file)
    )
    if not os.access(file, os.R_OK) or not file.is_file():
        raise BackupError(
            "no_backup", "There is no file “{path}” that you may read.", path=str(file)
        )
    with _connection(_file_engine(file)) as connection:
        try:
            connection.exec_driver_sql("BEGIN")
            revision = schema_revision(connection)
            verdict = connection.exec_driver_sql("PRAGMA integrity_check").scalar()
        except SQLAlchemyError as error:
            raise unusable from error
        if revision is None or verdict != "ok":
            raise unusable
        yield connection, revision


@contextmanager
def _sole_use(url: str) -> Iterator[sa.Connection]:
    """A running server would go on from the tables in its memory, and so damage their logs."""
    with _connection(open_database(url)) as connection:
        if not _begin_alone(connection):
            raise BackupError(
                "database_in_use",
                "The database {url} is in use. Stop every server that uses it, then restore.",
                url=shown_url(connection.engine),
            )
        yield connection
        connection.commit()


def _begin_alone(connection: sa.Connection) -> bool:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA locking_mode = EXCLUSIVE")
        try:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        except OperationalError as error:
            if getattr(error.orig, "sqlite_errorname", "") != "SQLITE_BUSY":
                raise
            return False
        return True
    connection.exec_driver_sql(_WAIT_FOR_THE_FILE)
    connection.exec_driver_sql(f"LOCK {', '.join(schema.metadata.tables)}")
    others = sa.text(
        "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() "
        "AND application_name = :name AND pid <> pg_backend_pid()"
    )
    return not connection.scalar(others, {"name": APPLICATION})


def _file_engine(file: Path) -> sa.Engine:
    # Not through a URL's text, in which `?` and `%` have meanings.
    return sa.create_engine(sa.URL.create("sqlite", database=str(file.absolute())))


@contextmanager
def _connection(engine: sa.Engine) -> Iterator[sa.Connection]:
    try:
        with engine.connect() as connection:
            yield connection
    finally:
        engine.dispose()


def _layout(backup: sa.Connection) -> list[sa.Table]:
    """Read from the file, since a PostgreSQL database may hold other programs' data too."""
    found = sa.MetaData()
    found.reflect(backup)
    return [table for table in found.sorted_tables if table.name != _REVISIONS]


def _copy(source: sa.Connection, target: sa.Connection, layout: list[sa.Table]) -> None:
    for table in layout:
        query = table.select().order_by(*table.primary_key)
        rows = source.execute(query.execution_options(yield_per=_ROWS_AT_ONCE))
        for some in rows.partitions():
            target.execute(table.insert(), [row._asdict() for row in some])


def _count_tables(connection: sa.Connection) -> int:
    return connection.execute(sa.select(sa.func.count()).select_from(schema.tables)).scalar_one()
