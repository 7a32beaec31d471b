"""Tables that no one is at: they leave memory, and their bots and timers go on."""

import time
from collections import Counter

import pytest

from meez.tables.live import overdue, policy, registry
from meez.tables.live.policy import Policy
from meez.tables.live.uptime import Uptime
from meez.tables.storage import due_times
from tests.support.database import execute, transaction
from tests.support.server import refusal, serving, until

DAY = 86_400
TABLE = {"game": "sheriff", "players": 3}


@pytest.fixture(autouse=True)
def _quick_sweeps_and_no_sleeping_computer(monkeypatch):
    monkeypatch.setattr(Policy, "sweep_every", 0.02)
    monkeypatch.setattr(Uptime, "since", lambda uptime: uptime._since)


@pytest.fixture
def loads(monkeypatch):
    """How often each table's log has been replayed."""
    counts, restore = Counter(), registry.restore

    def counted(table_id, rows):
        counts[table_id] += 1
        return restore(table_id, rows)

    monkeypatch.setattr(registry, "restore", counted)
    return counts


def moves(database, party):
    count = "SELECT count(*) FROM entries WHERE kind = 'moved' AND table_id = :id"
    return execute(database, count, id=party.id)[0][0]


def nothing_is_overdue(database):
    return not execute(database, "SELECT id FROM tables WHERE due_at < :now", now=time.time())


def test_a_table_with_a_long_timer_makes_room_and_still_times_out(database, clock, loads):
    with serving(database, policy=Policy(most_tables=1)) as site:
        tables = site.services.registry.tables
        party = site.start(timer=DAY)
        assert refusal(site.http.post("api/tables", json=TABLE)) == (429, "too_many_tables")
        clock.now += 61
        until(lambda: not tables)
        site.open()
        assert moves(database, party) == 0

        clock.now += DAY
        until(lambda: moves(database, party) and not tables)
        assert loads[party.id] == 1
        assert len(party.logged("table_timed_out")) == 1


def test_among_many_an_idle_table_leaves_sooner(sqlite_url, clock, monkeypatch):
    monkeypatch.setattr(policy, "MANY_TABLES", 2)
    with serving(sqlite_url) as site:
        watched, _, latest = site.open(), site.open(), site.open()
        with watched.page() as page:
            page.next()
            clock.now += 5
            until(lambda: list(site.services.registry.tables) == [watched.id, latest.id])


@pytest.mark.slow
def test_after_a_restart_each_is_loaded_once_a_few_at_a_time_and_gets_its_whole_timer(
    database, clock, loads, monkeypatch
):
    with serving(database) as site:
        parties = [site.start(players=2, timer=DAY) for _ in range(3 * overdue.AT_ONCE)]
    clock.now += 2 * DAY
    ids = {party.id for party in parties}
    in_memory, admit = [], registry.TableRegistry._admit

    def noted(self, table, size):
        if table.id in ids:  # the server that other tests share may be loading its own
            in_memory.append(len(self.tables) + 1)
        return admit(self, table, size)

    monkeypatch.setattr(registry.TableRegistry, "_admit", noted)
    with serving(database) as site:
        until(lambda: nothing_is_overdue(database) and not site.services.registry.tables)
        assert {loads[table_id] for table_id in ids} == {1}
        assert execute(database, "SELECT DISTINCT due_at FROM tables") == [(clock.now + DAY,)]
        assert not any(moves(database, party) for party in parties)

        clock.now += DAY + 60
        until(lambda: all(moves(database, party) for party in parties))
        assert max(in_memory) <= overdue.AT_ONCE


def test_a_table_with_a_short_timer_plays_on_and_locks_no_one_out(sqlite_url, clock, loads):
    with serving(sqlite_url, policy=Policy(most_tables=1, bot_pace=0)) as site:
        party = site.start(timer=1)
        clock.now += 61

        def is_back_for_a_time_out():
            clock.now += 1
            return (
                loads[party.id] and moves(sqlite_url, party) > 1 and site.services.registry.tables
            )

        until(is_back_for_a_time_out)
        site.open()


@pytest.mark.slow
def test_tables_of_bots_take_turns_to_the_end(sqlite_url, clock, caplog, monkeypatch):
    caplog.set_level("INFO", "meez")
    monkeypatch.setattr(overdue, "AT_ONCE", 1)
    monkeypatch.setattr(overdue, "_TURN_SECONDS", 0)
    bots = {"players": 2, "bots": ["random"] * 2, "options": {"rounds": 4}, "host_starts": True}
    with serving(sqlite_url, policy=Policy(bot_pace=10_000)) as site:
        parties = [site.open(**bots) for _ in range(3)]
        for party in parties:
            party.snapshot()  # the bots pause for a page, so they do not play yet
            party.act(party.host, "start")
    with serving(sqlite_url) as site:

        def all_are_over():
            clock.now += 1
            return caplog.text.count("is over") == len(parties)

        until(all_are_over)
        until(lambda: not site.services.registry.tables)


def test_whoever_comes_to_a_table_that_is_being_put_away_finds_its_timer_running(
    sqlite_url, clock, monkeypatch
):
    with serving(sqlite_url, policy=Policy(most_tables=1)) as site:
        tables = site.services.registry
        party = site.start(timer=100)
        with monkeypatch.context() as patch:
            patch.setattr("meez.tables.live.autoplay.Autoplayer.moving", True)
            clock.now += 61
            until(lambda: not tables.tables[party.id].listeners)
            clock.now += 50
            party.read()
        until(lambda: moves(sqlite_url, party))
        assert refusal(site.http.post("api/tables", json=TABLE)) == (429, "too_many_tables")


def test_a_damaged_table_is_not_tried_at_every_sweep(database, clock, loads):
    with serving(database) as site:
        party = site.start(timer=1)
    execute(database, "DELETE FROM entries WHERE version = 4")
    clock.now += 60
    with serving(database):
        until(lambda: nothing_is_overdue(database))
    assert loads[party.id] == 1


def test_a_newer_due_time_is_not_postponed(database):
    with serving(database) as site:
        party = site.start(timer=DAY)
    with transaction(database) as connection:
        due_at = due_times.read(connection, party.id)
        due_times.postpone(connection, party.id, due_at - 1, due_at + DAY)
        assert due_times.read(connection, party.id) == due_at
