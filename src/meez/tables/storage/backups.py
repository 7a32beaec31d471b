"""Backing a database up, and restoring it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.exc import OperationalError, SQLAlchemyError

from meez.tables.model.tokens import label
from meez.tables.storage import schema
from meez.tables.storage.backup_file import BackupError, is_backup, new_backup, open_backup
from meez.tables.storage.database import (
    APPLICATION,
    cause_of,
    connect,
    in_use,
    open_database,
    schema_revision,
    shown_url,
    sole_connection,
    sqlite_file,
    upgrade,
)
from meez.tables.storage.file_lock import is_busy
from meez.tables.storage.inspection import Findings, inspect_tables

_REVISIONS = "alembic_version"
_ROWS_AT_ONCE = 2000
_WAIT_FOR_THE_FILE = "SET idle_in_transaction_session_timeout = 0"  # it may be on a slow disk


class Restored(NamedTuple):
    tables: int
    findings: Findings | None  # None if a checksum showed that the backup is as it was written
    changed: bool  # whether it is known not to be


def back_up(url: str, file: Path, replace: bool) -> int:
    """Copy one moment of a database, which servers may be using, and count its tables.

    The database is only read, and not migrated: this is what an operator runs before an upgrade.
    """
    try:
        _check_destination(file, replace)
        with _snapshot(url) as (source, revision), new_backup(file) as target:
            upgrade(target, revision)
            _copy(source, target, _layout(target, target))
            return _count_tables(target)
    except (SQLAlchemyError, OSError) as error:
        raise BackupError(
            "backup_failed",
            "No backup was written to “{path}”: {cause}",
            path=str(file),
            cause=getattr(error, "strerror", None) or cause_of(error),
        ) from error


def restore_backup(file: Path, url: str, replace: bool, accept_damaged: bool = False) -> Restored:
    """Check a backup, and only then put it into a database: all of it or nothing."""
    try:
        with open_backup(file, mend_text=accept_damaged) as (source, revision, unchanged):
            if unchanged is False and not accept_damaged:
                raise _changed(file)
            # A backup that is as it was written is right to hold a table that was damaged then.
            findings = None if unchanged else inspect_tables(source)
            if findings and findings.damaged and not accept_damaged:
                raise _holds_damage(file, findings)
            with _sole_use(url, file) as target:
                _empty(target, replace)
                # An old backup's rows fit only its own schema, and are migrated like any others.
                upgrade(target, revision)
                _copy(source, target, _layout(source, target))
                upgrade(target, "head")
                return Restored(_count_tables(target), findings, unchanged is False)
    except (SQLAlchemyError, OSError) as error:
        raise BackupError(
            "restore_failed", "Nothing was restored: {cause}", cause=cause_of(error)
        ) from error


def _changed(file: Path) -> BackupError:
    return BackupError(
        "changed_backup",
        "Nothing was restored: “{path}” is damaged. It has been cut short or changed since it "
        "was written. Use another backup, or add --accept-damaged.",
        path=str(file),
    )


def _holds_damage(file: Path, findings: Findings) -> BackupError:
    return BackupError(
        "damaged_tables",
        "Nothing was restored: “{path}” holds damaged tables ({count}), such as {table}. "
        "It has no checksum to show whether they were so when it was taken. "
        "Use another backup, or add --accept-damaged.",
        path=str(file),
        count=len(findings.damaged),
        table=label(findings.damaged[0]),
    )


def _empty(target: sa.Connection, replace: bool) -> None:
    if schema_revision(target) is None:
        return
    if not replace and (held := _count_tables(target)):
        raise BackupError(
            "database_not_empty",
            "The database {url} already holds tables ({count}). "
            "Add --replace to delete them, or name another with --database.",
            url=shown_url(target.engine),
            count=held,
        )
    schema.metadata.drop_all(target)
    target.exec_driver_sql(f"DROP TABLE {_REVISIONS}")


def _check_destination(file: Path, replace: bool) -> None:
    if not file.exists() or (file.is_file() and file.stat().st_size == 0):
        return
    if not is_backup(file):
        raise BackupError(
            "not_a_backup",
            "“{path}” exists and is not a backup, so it will not be replaced. Choose another name.",
            path=str(file),
        )
    if not replace:
        raise BackupError(
            "file_exists", "“{path}” already exists. Add --replace to replace it.", path=str(file)
        )


@contextmanager
def _snapshot(url: str) -> Iterator[tuple[sa.Connection, str]]:
    engine = connect(url)
    missing = BackupError(
        "nothing_to_back_up",
        "There is no Meez database at {url}. Name yours with --database.",
        url=shown_url(engine),
    )
    file = sqlite_file(engine)
    if file and not file.is_file():
        raise missing  # connecting would create it
    with sole_connection(engine) as connection:
        # Every read sees the same moment, and holds up no writer.
        if file:
            connection.exec_driver_sql("BEGIN")
        else:
            connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            connection.exec_driver_sql(_WAIT_FOR_THE_FILE)
        if (revision := schema_revision(connection)) is None:
            raise missing
        yield connection, revision


@contextmanager
def _sole_use(url: str, backup: Path) -> Iterator[sa.Connection]:
    """A running server would go on from the tables in its memory, and so damage their logs."""
    file = sqlite_file(connect(url))
    if file and file.exists() and file.samefile(backup):
        raise BackupError(
            "same_file",
            "“{path}” cannot be restored into itself. Name another file with --database.",
            path=str(backup),
        )
    # Not migrated, so that the release that wrote it still opens it if the restore fails.
    with sole_connection(open_database(url, claim=True, migrate=False)) as connection:
        if not _begin_alone(connection):
            raise in_use(connection.engine)
        yield connection
        connection.commit()


def _begin_alone(connection: sa.Connection) -> bool:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA locking_mode = EXCLUSIVE")
        try:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        except OperationalError as error:
            if not is_busy(error.orig):
                raise
            return False
        return True
    connection.exec_driver_sql(_WAIT_FOR_THE_FILE)
    for name in filter(sa.inspect(connection).has_table, schema.metadata.tables):
        connection.exec_driver_sql(f"LOCK {name}")
    others = sa.text(
        "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() "
        "AND application_name = :name AND pid <> pg_backend_pid()"
    )
    return not connection.scalar(others, {"name": APPLICATION})


def _layout(backup: sa.Connection, migrated: sa.Connection) -> list[sa.Table]:
    """Only the backup's tables, since PostgreSQL may hold other programs' data too."""
    names = [name for name in sa.inspect(backup).get_table_names() if name != _REVISIONS]
    found = sa.MetaData()
    found.reflect(migrated, only=names)
    return found.sorted_tables


def _copy(source: sa.Connection, target: sa.Connection, layout: list[sa.Table]) -> None:
    for table in layout:
        query = table.select().order_by(*table.primary_key)
        # A table that was deleted by hand may have left rows, which no database would accept.
        query = query.where(*(key.parent.in_(sa.select(key.column)) for key in table.foreign_keys))
        rows = source.execute(query.execution_options(yield_per=_ROWS_AT_ONCE))
        for some in rows.partitions():
            target.execute(table.insert(), [row._asdict() for row in some])


def _count_tables(connection: sa.Connection) -> int:
    return connection.execute(sa.select(sa.func.count()).select_from(schema.tables)).scalar_one()
