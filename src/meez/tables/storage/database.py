"""Opening a database: its settings for durability, and its migrations."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from urllib.request import url2pathname

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy.exc import ArgumentError, SQLAlchemyError
from sqlalchemy.util import asbool

from meez.tables.errors import DatabaseError
from meez.tables.storage.file_lock import lock_database
from meez.tables.storage.open_file import has_stray_log, log_of

LOCK_WAIT_SECONDS = 2
APPLICATION = "meez"  # how PostgreSQL lists our connections
_MIGRATION_LOCK = 0x6D65657A  # "meez"
_SESSION_SETTINGS = {
    "sqlite": (
        "PRAGMA synchronous = FULL",
        "PRAGMA fullfsync = ON",  # on macOS, a plain fsync stops at the drive's cache
        "PRAGMA foreign_keys = ON",
    ),
    "postgresql": (
        f"SET application_name = '{APPLICATION}'",
        "SET synchronous_commit = on",
        f"SET lock_timeout = '{LOCK_WAIT_SECONDS}s'",
        # A process that vanishes in mid-commit would keep its tables locked for hours.
        "SET idle_in_transaction_session_timeout = '10s'",
    ),
}


def default_url() -> str:
    return f"sqlite:///{user_data_path('meez', appauthor=False) / 'meez.sqlite3'}"


def open_database(url: str, *, claim: bool = False, migrate: bool = True) -> sa.Engine:
    """An engine on a database whose schema is current. Raises `DatabaseError`.

    With `claim`, no other server or restore gets a SQLite file until the engine is disposed of.
    """
    engine = connect(url)
    try:
        if file := sqlite_file(engine):
            _check_log(file)
            _create_privately(file)
            if claim:
                _claim(engine, file)
        else:
            _check_encoding(engine)
        if migrate:
            _migrate(engine)
    except (SQLAlchemyError, OSError) as error:
        engine.dispose()
        raise DatabaseError(
            "no_database",
            "The database {url} cannot be opened: {cause}",
            url=shown_url(engine),
            cause=cause_of(error),
        ) from error
    except DatabaseError:
        engine.dispose()
        raise
    return engine


def connect(url: str) -> sa.Engine:
    """An engine that has not touched the database yet."""
    address = _parsed(url)
    if address.drivername == "sqlite":
        timeout = {"timeout": LOCK_WAIT_SECONDS}
        engine = sa.create_engine(address, connect_args=timeout, hide_parameters=True)
        # Many rows in one statement. The driver's `executemany` waits for the GIL after each row.
        engine.dialect.use_insertmanyvalues_wo_returning = True
    else:
        engine = _postgresql_engine(address)

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _record: Any) -> None:
        for statement in _SESSION_SETTINGS[engine.dialect.name]:
            connection.execute(statement)
        connection.commit()

    return engine


@contextmanager
def sole_connection(engine: sa.Engine) -> Iterator[sa.Connection]:
    """The engine is disposed of afterwards."""
    try:
        with engine.connect() as connection:
            yield connection
    finally:
        engine.dispose()


def sqlite_file(engine: sa.Engine) -> Path | None:
    if engine.dialect.name != "sqlite":
        return None
    name = engine.url.database or ""
    is_uri = name.startswith("file:") and asbool(engine.url.query.get("uri", False))
    return Path(url2pathname(urlsplit(name).path) if is_uri else name)


def in_use(engine: sa.Engine) -> DatabaseError:
    return DatabaseError(
        "database_in_use",
        "The database {url} is in use. Stop every server that uses it, "
        "or name another with --database.",
        url=shown_url(engine),
    )


def is_read_only(error: Exception) -> bool:
    cause = getattr(error, "orig", None)
    in_sqlite = getattr(cause, "sqlite_errorname", "").startswith("SQLITE_READONLY")
    return in_sqlite or getattr(cause, "sqlstate", "") == "25006"


def shown_url(engine: sa.Engine) -> str:
    """The address without its password, which may also be in the query."""
    if engine.dialect.name == "sqlite":
        return f"sqlite:///{engine.url.database}"
    return engine.url.set(drivername="postgresql", query={}).render_as_string()


def cause_of(error: Exception) -> str:
    """The driver's own words, without the statement or a value, which could hold secrets."""
    words = str(getattr(error, "orig", None) or error).strip().partition("\n")[0]
    return words.partition(" with text ")[0]


def _parsed(url: str) -> sa.URL:
    try:
        address = sa.make_url(url.strip())
    except (ArgumentError, ValueError):
        address = sa.URL.create("")
    driver = address.drivername.lower()
    if driver == "sqlite" and address.database and address.database != ":memory:":
        return address.set(driver, database=str(Path(address.database).expanduser()))
    if driver in ("postgresql", "postgres", "postgresql+psycopg"):
        return address.set("postgresql+psycopg")
    raise DatabaseError(
        "database_url", "A database's address is sqlite:///FILE or postgresql://USER@HOST/NAME."
    )


def _postgresql_engine(address: sa.URL) -> sa.Engine:
    # Without these, a database that vanishes from the network is waited for without end.
    patience = {"connect_timeout": 5, "keepalives_idle": 10, "tcp_user_timeout": 10_000}
    unset = {key: value for key, value in patience.items() if key not in address.query}
    try:
        return sa.create_engine(
            address,
            connect_args={**unset, "client_encoding": "utf8"},
            pool_pre_ping=True,
            hide_parameters=True,
        )
    except ImportError as error:
        raise DatabaseError(
            "no_driver", "PostgreSQL needs a driver. Install it with: pip install 'meez[postgres]'"
        ) from error


def _check_log(file: Path) -> None:
    if has_stray_log(file):
        raise DatabaseError(
            "stray_log",
            "The database {file} is gone, but {log} still holds its latest moves. "
            "Put the database back, or delete that file to start afresh.",
            file=str(file),
            log=log_of(file).name,
        )


def _create_privately(file: Path) -> None:
    """The file holds every deal, so other users of the computer may not read it."""
    if not file.exists():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(mode=0o600)


def _claim(engine: sa.Engine, file: Path) -> None:
    lock = lock_database(file)
    if lock is None:
        raise in_use(engine)
    sa.event.listen(engine, "engine_disposed", lambda _engine: lock.release())


def _check_encoding(engine: sa.Engine) -> None:
    with engine.connect() as connection:
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding not in ("UTF8", "SQL_ASCII"):  # the second stores any bytes as they come
        raise DatabaseError(
            "database_encoding",
            "The database {url} is in {encoding}, which cannot hold every name. "
            "Create one with: createdb --encoding UTF8 --template template0",
            url=shown_url(engine),
            encoding=encoding,
        )


def schema_revision(connection: sa.Connection) -> str | None:
    """None for a database that Meez has never opened. One from a newer Meez is refused."""
    found = MigrationContext.configure(connection).get_current_heads()
    if set(found) - {script.revision for script in _scripts().walk_revisions()}:
        raise DatabaseError(
            "newer_database",
            "The database {url} was written by a newer Meez, and has been left untouched. "
            "Upgrade Meez to open it.",
            url=shown_url(connection.engine),
        )
    return found[0] if found else None


def upgrade(connection: sa.Connection, revision: str) -> None:
    """Run the migrations up to this one, in the connection's transaction."""
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, revision)


def _config() -> Config:
    config = Config()
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    return config


def _scripts() -> ScriptDirectory:
    return ScriptDirectory.from_config(_config())


def _migrate(engine: sa.Engine) -> None:
    with engine.connect() as connection:
        found = schema_revision(connection)
        is_sqlite = engine.dialect.name == "sqlite"
        if is_sqlite:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        if found == _scripts().get_current_head():
            return
        # One transaction under a lock: a crash leaves no half, and two processes take turns.
        if is_sqlite:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        upgrade(connection, "head")
        connection.commit()
