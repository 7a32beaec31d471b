"""The database fails in the middle of play, and comes back. The server is never restarted."""

import sys
from contextlib import contextmanager

import psutil
import pytest
import sqlalchemy as sa

from tests.support.audit import stored_log
from tests.support.crowd import Crowd
from tests.support.database import execute, transaction
from tests.support.process import meez_serve
from tests.support.server import until

REFUSED = (503, "storage_failed")


@contextmanager
def crowded(folder, database):
    """Afterwards play must go on, with nothing lost or doubled."""
    with meez_serve(folder, database) as server, Crowd(server) as crowd:
        crowd.wait_for_moves(50)
        yield server, crowd
        crowd.wait_for_everyone()
        crowd.settle(server)
        assert set(crowd.refusals) == {REFUSED}
        assert "The database failed" in server.log
        assert "The database works again" in server.log
        assert "Traceback" not in server.log


def wait_for_refusals(crowd):
    until(lambda: crowd.moves() and crowd.refusals[REFUSED] >= len(crowd.tables))


def assert_memory_agrees_with_disk(server, crowd):
    for party in crowd.tables:
        assert party.read()["version"] == stored_log(server.database, party)[-1].version


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit a running process.")
def test_play_goes_on_after_the_disk_was_full(tmp_path, sqlite_url):
    with crowded(tmp_path, sqlite_url) as (server, crowd):
        process = psutil.Process(server.child.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        # The system then refuses every write to the database, and the log is still shorter.
        process.rlimit(psutil.RLIMIT_FSIZE, (4000, usual[1]))
        wait_for_refusals(crowd)
        assert_memory_agrees_with_disk(server, crowd)
        process.rlimit(psutil.RLIMIT_FSIZE, usual)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit a running process.")
def test_a_full_disk_shows_in_the_health_of_an_idle_server(tmp_path, sqlite_url):
    with meez_serve(tmp_path, sqlite_url) as server:
        process = psutil.Process(server.child.pid)
        usual = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (4000, usual[1]))
        until(lambda: server.http.get("healthz").status_code == 503)
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
        until(lambda: server.http.get("healthz").status_code == 200)


def test_a_read_only_postgresql_shows_in_the_health_of_an_idle_server(tmp_path, postgres):
    database, other = postgres.new_database(), postgres.new_database()
    name = sa.make_url(database).database
    with meez_serve(tmp_path, database) as server:
        execute(other, f'ALTER DATABASE "{name}" SET default_transaction_read_only = on')
        ending = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = :name"
        execute(other, ending, name=name)
        until(lambda: server.http.get("healthz").status_code == 503)
        until(lambda: server.http.get("api/codes/123456").status_code == 404)  # reads go on
        assert server.http.get("healthz").status_code == 503
        execute(other, f'ALTER DATABASE "{name}" RESET default_transaction_read_only')
        until(lambda: server.http.get("healthz").status_code == 200)
        server.site.start().move(1)


def test_play_goes_on_after_another_program_locked_the_database(tmp_path, database):
    with crowded(tmp_path, database) as (server, crowd), transaction(database) as other:
        if database.startswith("sqlite"):
            other.exec_driver_sql("PRAGMA busy_timeout = 60000")
            other.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            other.exec_driver_sql("SET lock_timeout = 0")
            other.exec_driver_sql("SET idle_in_transaction_session_timeout = 0")
            other.exec_driver_sql("LOCK entries IN SHARE MODE")
        wait_for_refusals(crowd)
        assert_memory_agrees_with_disk(server, crowd)


@pytest.mark.parametrize("mode", ["fast", "immediate"], ids=["restarts", "crashes"])
def test_play_goes_on_after_postgresql(tmp_path, postgres, mode):
    with crowded(tmp_path, postgres.new_database()) as (server, crowd):
        postgres.stop(mode)
        try:
            wait_for_refusals(crowd)
            assert server.site.http.get("healthz").status_code == 503
        finally:
            postgres.start()
