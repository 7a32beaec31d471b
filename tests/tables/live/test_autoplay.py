"""Bots, stand-ins and timers at a running server."""

import asyncio
import os
import time

import psutil
import pytest

from meez.tables.live.bot_jobs import OpenDecision
from meez.tables.live.policy import Policy
from meez.tables.live.workers import WorkerPool
from tests.support.games import LEVELS
from tests.support.server import refusal, serving, until
from tests.tables.live.faults import crash, die, hang


def test_a_bot_moves_for_a_player_whose_time_ran_out_and_it_cannot_be_taken_back(sqlite_url, clock):
    with serving(sqlite_url) as site:
        party = site.start(timer=1)
        assert party.snapshot()["clocks"] == [None, 1, None]
        clock.now += 2
        [timed_out] = until(lambda: party.logged("table_timed_out"))
        assert timed_out["seat"] == 1
        assert party.snapshot(1)["take_back"] is None
        party.act(0, "pause", paused=True)
        assert party.snapshot()["clocks"] == [None] * 3


def test_a_bot_stands_in_until_the_player_returns(sqlite_url, clock):
    with serving(sqlite_url, policy=Policy(away_after=2, bot_pace=0)) as site:
        party = site.start(players=2)
        clock.now += 3
        with party.page(0) as page:
            assert page.told("table_away")["seat"] == 1
            page.next(where=lambda snapshot: snapshot["to_move"] == [0])
            assert not party.snapshot(1)["seats"][1]["away"]
            assert page.told("table_back")["seat"] == 1


def test_the_host_s_powers_pass_to_someone_who_is_there(sqlite_url, clock):
    with serving(sqlite_url, policy=Policy(away_after=2, bot_pace=0)) as site:
        party = site.start(stand_ins=False)
        assert refusal(party.ask(2, "pause", paused=True)) == (403, "not_host")
        clock.now += 3
        with party.page(2) as page:
            page.next(where=lambda snapshot: snapshot["host"])
            party.act(2, "pause", paused=True)


def test_bots_pause_only_for_those_who_watch_a_page(sqlite_url):
    with serving(sqlite_url, policy=Policy(bot_pace=10_000)) as site:
        watched = site.open(players=2, bots=["random"], first=0)
        watched.snapshot()
        watched.sit("Ava")
        assert site.start(players=2, bots=["random"], rules="quick").play_out()["status"] == "over"
        assert watched.logged("loaded") == []


@pytest.mark.parametrize(
    ("game", "options"), [("sheriff", {"rounds": 2}), ("taverns", {"max_rounds": 2})]
)
def test_every_level_plays_in_a_worker_without_the_fallback(site, caplog, game, options):
    party = site.open(game, len(LEVELS), bots=list(LEVELS), options=options)
    assert party.play_out()["status"] == "over"
    assert "failed" not in caplog.text


@pytest.mark.parametrize("fault", [crash, die, hang])
def test_a_bot_that_fails_makes_a_legal_move(sqlite_url, monkeypatch, caplog, fault):
    monkeypatch.setattr("meez.tables.live.autoplay.choose_move", fault)
    with serving(sqlite_url) as site:
        if fault is hang:
            monkeypatch.setattr(site.services.registry.workers.quick, "_time_limit", 0.5)
        party = site.start(players=2, bots=["easy"], options={"rounds": 1})
        assert party.play_out()["status"] == "over"
    assert "Bot easy failed" in caplog.text
    assert "a secret" not in caplog.text


def test_an_idle_worker_ends_and_another_takes_the_next_job(monkeypatch):
    monkeypatch.setattr("meez.tables.live.workers.IDLE_SECONDS", 0.01)

    async def work():
        pool = WorkerPool(1, niceness=0, time_limit=60)
        first = await pool.run(os.getpid)
        assert await pool.run(time.sleep, 0.1) is None
        assert await pool.run(os.getpid) == first
        await asyncio.to_thread(until, lambda: not psutil.pid_exists(first))
        assert await pool.run(os.getpid) != first
        pool.close()

    asyncio.run(work())


def test_a_bot_gets_only_its_seat_s_view_and_events(site):
    party = site.start()
    party.move(1)
    party.move(1)
    table = site.services.registry.tables[party.id].table
    view, events, _, _ = OpenDecision.at(table, 0).knowledge()
    assert [player.hand is not None for player in view.players] == [True, False, False]
    assert view.suitcase is None
    assert {event.seat for event in events if getattr(event, "cards", None)} == {0}
