"""Nothing is lost. These run on SQLite and on PostgreSQL."""

import asyncio
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from meez.core.rules_file.format import RulesFormat
from meez.tables.errors import DatabaseError, UnavailableError
from meez.tables.live.policy import Policy
from meez.tables.model.rule_sets import game_of
from meez.tables.storage import queries, schema
from meez.tables.storage.database import open_database
from meez.tables.storage.store import Store
from tests.support.database import execute, transaction
from tests.support.server import refusal, serving, until


def new_table(table_id):
    head = queries.Head(started=False, code=None, due_at=None, touched_at=0)
    return queries.Change(table_id, [queries.Row(1, 0, "opened", "{}")], head)


def test_commits_are_synced(database):
    open_database(database).dispose()
    if database.startswith("sqlite"):
        assert execute(database, "PRAGMA synchronous") == [(2,)]  # FULL
        assert execute(database, "PRAGMA journal_mode") == [("wal",)]
    else:
        assert execute(database, "SHOW synchronous_commit") == [("on",)]


def test_processes_that_start_together_take_turns_to_migrate(postgres):
    database = postgres.new_database()
    starter = (
        "from meez.tables.storage.database import open_database as o; import sys; o(sys.argv[1])"
    )
    command = [sys.executable, "-c", starter, database]
    with ThreadPoolExecutor() as pool:
        assert list(pool.map(subprocess.call, [command] * 2)) == [0, 0]


def test_the_migrations_give_the_declared_schema(database):
    open_database(database).dispose()
    with transaction(database) as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_a_newer_database_is_refused_untouched(database, tmp_path):
    execute(database, "CREATE TABLE alembic_version (version_num TEXT)")
    execute(database, "INSERT INTO alembic_version VALUES ('9999')")
    files = {file: file.read_bytes() for file in tmp_path.iterdir()}
    with pytest.raises(DatabaseError) as refused:
        open_database(database)
    assert refused.value.code == "newer_database"
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == files
    with transaction(database) as connection:
        assert sa.inspect(connection).get_table_names() == ["alembic_version"]


def test_a_restart_puts_everyone_back_where_they_were(database):
    with serving(database) as site:
        party = site.start()
        party.act(2, "chat", text="سلام")
        party.act(1, "take_back", decision=party.move(1)["decision"])
        last = party.move(1)
        before = [party.snapshot(seat) for seat in (0, 1, 2, None)]
    with serving(database) as site:
        party = site.join(party)
        assert party.post("/moves", 1, **last).status_code == 200
        assert [party.snapshot(seat) for seat in (0, 1, 2, None)] == before


def test_a_timer_goes_on_after_a_restart_with_no_one_asking(database, clock):
    timeouts = "SELECT count(*) FROM entries WHERE kind = 'moved'"
    with serving(database) as site:
        site.start(timer=1)
    assert execute(database, timeouts) == [(0,)]

    def has_timed_out():
        clock.now += 0.1
        return execute(database, timeouts) != [(0,)]

    with serving(database):
        until(has_timed_out)


def test_a_stored_table_keeps_its_own_rules(database, monkeypatch):
    with serving(database) as site:
        party = site.start(options={"silk.value": 17})
        rules = party.read()["rules"]
    game_of.cache_clear()
    monkeypatch.delattr(RulesFormat, "preset")
    with serving(database) as site:
        assert site.join(party).snapshot()["rules"] == rules


def test_tokens_and_keys_are_not_stored_or_logged(database, caplog):
    caplog.set_level("DEBUG", "meez")
    with serving(database) as site:
        party = site.open()
        party.sit("Ava", key="my-own-key")
    stored = str(execute(database, "SELECT * FROM entries")) + caplog.text
    assert "Ava" in stored
    assert not any(secret in stored for secret in (party.host, party.tokens[0], "my-own-key"))


def test_a_locked_database_refuses_a_move_and_play_goes_on(database):
    lock = "BEGIN IMMEDIATE" if database.startswith("sqlite") else "LOCK entries IN SHARE MODE"
    with serving(database) as site:
        party = site.start()
        before, body = party.read(1), party.legal_move(1)
        with transaction(database) as connection:
            connection.exec_driver_sql(lock)
            assert refusal(party.post("/moves", 1, **body)) == (503, "storage_failed")
            assert party.read(1) == before
        assert party.post("/moves", 1, **body).json()["version"] == before["version"] + 1


def test_a_full_disk_refuses_a_change_and_memory_and_disk_agree(sqlite_url):
    most_pages = 1

    def limit(connection):  # SQLite then fails as it does on a full disk
        connection.exec_driver_sql(f"PRAGMA max_page_count = {most_pages}")

    with serving(sqlite_url) as site:
        party = site.start()
        sa.event.listen(site.services.registry.store._engine, "begin", limit)
        replies = (party.ask(0, "chat", text="ی" * 300) for _ in range(30))
        assert refusal(next(r for r in replies if r.is_error)) == (503, "storage_failed")
        stored = execute(sqlite_url, "SELECT max(version) FROM entries")
        assert stored == [(party.read()["version"],)]
        most_pages = 10**6
        party.move(1)


def test_play_goes_on_after_postgresql_restarts(postgres):
    with serving(postgres.new_database()) as site:
        party = site.start()
        body = party.legal_move(1)
        postgres.stop()
        try:
            assert refusal(party.post("/moves", 1, **body)) == (503, "storage_failed")
            assert refusal(site.http.get("healthz")) == (503, "storage_failed")
        finally:
            postgres.start()
        assert party.post("/moves", 1, **body).status_code == 200
        assert len(party.logged("loaded")) == 1


def test_a_commit_whose_answer_was_lost_is_found_and_not_doubled(database, monkeypatch):
    with serving(database) as site:
        party, store = site.start(), site.services.registry.store
        body, append = party.legal_move(1), store.append

        async def lose_answer(change):
            await append(change)
            raise UnavailableError("storage_failed", "Lost.")

        with monkeypatch.context() as patch:
            patch.setattr(store, "append", lose_answer)
            assert party.post("/moves", 1, **body).status_code == 503
        assert party.post("/moves", 1, **body).status_code == 200
        assert len(party.logged("loaded")) == 1


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE entries SET data = '{' WHERE table_id = :id AND kind = 'started'",
        "DELETE FROM entries WHERE table_id = :id AND version = 4",
    ],
)
def test_a_damaged_table_harms_no_other(database, damage):
    with serving(database) as site:
        broken, sound = site.start(), site.start()
    execute(database, damage, id=broken.id)
    with serving(database) as site:
        assert refusal(site.join(broken).get()) == (410, "damaged_table")
        site.join(sound).move(1)


@pytest.mark.parametrize(("keep_days", "kept"), [(None, 2), (7, 1)])
def test_old_lobbies_expire_and_games_only_if_the_operator_says(database, keep_days, kept):
    with serving(database) as site:
        lobby, game = site.open(), site.start()
        execute(database, "UPDATE tables SET touched_at = touched_at - 30 * 86400")
        recent = site.open()
    with serving(database, policy=Policy(keep_days=keep_days)) as site:
        until(
            lambda: execute(database, "SELECT count(DISTINCT table_id) FROM entries") == [(kept,)]
        )
        assert refusal(site.join(lobby).get()) == (404, "unknown_table")
        assert site.join(game).get().is_success == (keep_days is None)
        assert site.join(recent).get().is_success


def test_an_idle_table_leaves_memory_and_an_open_page_keeps_its_own(database):
    with serving(database, policy=Policy(away_after=1, idle_after=0.5)) as site:
        watched = site.open()
        with watched.page() as page:
            page.next()
            idle = site.start()
            before = idle.read(1)
            until(lambda: list(site.services.registry.tables) == [watched.id])
        assert idle.read(1) == before


def test_changes_share_a_commit_and_one_that_is_at_fault_fails_alone(database):
    async def append_all():
        store = Store(open_database(database))
        assert all(await asyncio.gather(*(store.append(new_table(name)) for name in "abcdef")))
        assert store.commits == 1
        stored = await asyncio.gather(*(store.append(new_table(name)) for name in "gahh"))
        unstorable = asyncio.gather(
            *map(store.append, map(new_table, "i\ud800")), return_exceptions=True
        )
        assert [result is True for result in await unstorable] == [True, False]
        await store.close()
        return stored

    assert asyncio.run(append_all()) == [True, False, True, False]


def test_a_rush_of_changes_is_stored_in_two_halves_of_a_few_statements(sqlite_url):
    rush = [new_table(str(number)) for number in range(61)]
    engine, rows_inserted = open_database(sqlite_url), []

    @sa.event.listens_for(engine, "before_cursor_execute")
    def count(_connection, _cursor, statement, *_):
        if statement.startswith("INSERT INTO entries"):
            rows_inserted.append(statement.count("(?"))

    async def append_all():
        store = Store(engine)
        stored = await asyncio.gather(*map(store.append, rush))
        await store.close()
        return stored, store.commits

    assert asyncio.run(append_all()) == ([True] * 61, 2)
    assert rows_inserted == [31, 30]
    assert execute(sqlite_url, "SELECT count(*) FROM entries") == [(61,)]


def test_two_servers_on_postgresql_serve_one_table(postgres):
    database = postgres.new_database()
    with serving(database) as one, serving(database) as other:
        here = one.start("taverns", 3, bots=["random"], options={"max_rounds": 2})
        there = other.join(here)
        with there.page(1) as page:
            page.next()
            here.act(0, "chat", text="Hello over there")
            assert page.next(where=lambda s: s["chat"])["chat"][0]["text"] == "Hello over there"
        with ThreadPoolExecutor() as pool:
            assert all(pool.map(lambda party, seat: party.move(seat), (here, there), (0, 1)))
        assert there.play_out() == here.read()


def test_a_player_at_another_server_is_not_taken_to_be_away(postgres, clock):
    database, policy = postgres.new_database(), Policy(away_after=3, bot_pace=0)
    with serving(database, policy=policy) as one, serving(database, policy=policy) as other:
        here = one.start(stand_ins=False)
        there = other.join(here)
        there.read()

        def heard_at(site):
            live = site.services.registry.tables[here.id]
            return live.presence.waiting_seats(live.table, clock.now)

        clock.now += 2
        with here.page(0) as near, there.page(1) as far:
            until(lambda: heard_at(one) == heard_at(other) == [0, 1])
            clock.now += 2
            assert [page.told("table_away")["seat"] for page in (near, far)] == [2, 2]


@pytest.mark.parametrize("url", ["meez.db", "sqlite://", "sqlite:///:memory:", "mysql://x/y"])
def test_an_address_that_is_no_lasting_database_is_refused(url):
    with pytest.raises(DatabaseError) as refused:
        open_database(url)
    assert refused.value.code == "database_url"


def test_postgresql_in_another_encoding_keeps_persian_or_is_refused(postgres):
    flags = ("--template", "template0", "--locale", "C", "--encoding")
    with pytest.raises(DatabaseError, match="LATIN1"):
        open_database(postgres.new_database(*flags, "LATIN1"))
    database = postgres.new_database(*flags, "SQL_ASCII")
    with serving(database) as site:
        party = site.open()
        party.sit("علی")
    with serving(database) as site:
        assert site.join(party).read()["names"][0] == "علی"


def test_a_database_that_cannot_be_opened_is_named_without_its_password(postgres):
    with pytest.raises(DatabaseError, match="does not exist") as refused:
        open_database(f"postgresql://meez:hunter2@127.0.0.1:{postgres.port}/absent")
    assert "hunter2" not in str(refused.value)
