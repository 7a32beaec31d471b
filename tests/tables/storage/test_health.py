"""`/healthz` is 503 while a move could not be stored, though no player has tried one."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from math import inf

import pytest
import sqlalchemy as sa

from meez.tables.storage import health, queries
from tests.support.database import execute, transaction
from tests.support.server import refusal, serving, until

REFUSED = (503, "storage_failed")


@pytest.fixture
def no_sync_is_due(monkeypatch):
    monkeypatch.setattr(health, "SYNC_EVERY", inf)


def ask(site):
    return site.http.get("healthz")


def wait_until_healthy(site):
    until(lambda: ask(site).status_code == 200)


def before_each_transaction(site, work):
    sa.event.listen(site.services.registry.store._engine, "begin", work)


@pytest.mark.slow
@pytest.mark.usefixtures("no_sync_is_due")
def test_a_lock_shows_at_once_and_only_while_it_lasts(database):
    lock = "BEGIN IMMEDIATE" if database.startswith("sqlite") else "LOCK entries IN SHARE MODE"
    with serving(database) as site:
        site.start()
        with transaction(database) as connection:
            connection.exec_driver_sql(lock)
            assert refusal(ask(site)) == REFUSED
            assert site.http.head("healthz").status_code == 503
        wait_until_healthy(site)


@pytest.mark.usefixtures("no_sync_is_due")
def test_connections_that_became_read_only_are_replaced(database):
    statement = "PRAGMA query_only = ON"
    if not database.startswith("sqlite"):
        statement = "SET default_transaction_read_only = on"
    read_only = threading.Event()

    def restrict(connection):
        if read_only.is_set():  # it lasts as long as the connection, as with a read-only file
            connection.connection.driver_connection.execute(statement)
            connection.connection.driver_connection.commit()

    with serving(database) as site:
        party = site.start()
        before_each_transaction(site, restrict)
        read_only.set()
        assert refusal(ask(site)) == REFUSED
        assert party.read()["status"] == "playing"
        read_only.clear()
        wait_until_healthy(site)
        party.move(1)


def test_a_full_disk_shows_though_old_pages_have_gaps(sqlite_url):
    most_pages = 1

    def limit(connection):  # SQLite then fails as it does on a full disk
        connection.exec_driver_sql(f"PRAGMA max_page_count = {most_pages}")

    with serving(sqlite_url) as site:
        before_each_transaction(site, limit)
        assert [refusal(ask(site)) for _ in range(3)] == [REFUSED] * 3
        most_pages = 10**6
        wait_until_healthy(site)
    assert execute(sqlite_url, "SELECT id FROM tables UNION SELECT kind FROM entries") == []


def test_a_write_with_nothing_to_write_does_not_end_an_outage(sqlite_url, caplog):
    with serving(sqlite_url) as site:
        before_each_transaction(site, lambda c: c.exec_driver_sql("PRAGMA max_page_count = 1"))
        assert refusal(ask(site)) == REFUSED
        registry = site.services.registry
        loop = next(iter(registry._tasks)).get_loop()
        expiry = registry.store.write(queries.delete_untouched, False, 0)
        assert asyncio.run_coroutine_threadsafe(expiry, loop).result() == []
    assert "works again" not in caplog.text


def test_a_stuck_writer_holds_up_no_answer_and_gets_one_trial(sqlite_url, monkeypatch):
    released, trials = threading.Event(), []

    def hang(_connection):
        trials.append("one")
        released.wait()

    monkeypatch.setattr(queries, "try_writing", hang)
    monkeypatch.setattr(health, "PATIENCE", 0.05)
    with serving(sqlite_url) as site, ThreadPoolExecutor(4) as pool:
        try:
            assert set(pool.map(lambda _: refusal(ask(site)), range(12))) == {REFUSED}
        finally:
            released.set()
        monkeypatch.setattr(health, "SYNC_EVERY", inf)
        wait_until_healthy(site)
    assert len(trials) == 1


@pytest.mark.usefixtures("no_sync_is_due")
def test_asking_again_and_again_writes_nothing(sqlite_url, tmp_path):
    with serving(sqlite_url) as site:
        site.start()
        before = (tmp_path / "meez.db-wal").read_bytes()
        assert {ask(site).status_code for _ in range(30)} == {200}
        assert (tmp_path / "meez.db-wal").read_bytes() == before
