"""`kill -9`, with players at the tables."""

import time
from random import Random

import psutil

from tests.support.crowd import Crowd
from tests.support.database import execute
from tests.support.process import is_alive, meez_serve
from tests.support.server import until


def test_fifty_kills_under_load_lose_no_move_and_double_none(tmp_path, sqlite_url):
    rng = Random(0)
    with meez_serve(tmp_path, sqlite_url) as server, Crowd(server) as crowd:
        for _ in range(50):
            crowd.wait_for_moves(rng.randint(1, 30))
            time.sleep(rng.uniform(0, 0.05))
            server.kill()
            server.start()
        crowd.wait_for_everyone()
        crowd.settle(server)
        assert execute(sqlite_url, "PRAGMA integrity_check") == [("ok",)]
        assert "ERROR" not in server.log


def test_an_hour_of_downtime_costs_no_one_a_turn(tmp_path, database):
    with meez_serve(tmp_path, database) as server:
        party = server.site.start("taverns", 2, timer=600)
        before = party.read(0)
        server.kill()
        execute(database, "UPDATE entries SET at = at - 3600")
        execute(database, "UPDATE tables SET due_at = due_at - 3600")
        server.start()
        with party.page(0) as page:
            assert min(page.next()["clocks"]) > 500
            assert party.read(0) == before
            party.move(0)
        assert not party.logged("table_timed_out")


def test_a_killed_server_leaves_no_worker_behind(tmp_path, sqlite_url):
    with meez_serve(tmp_path, sqlite_url) as server:
        server.site.start(bots=["random"] * 2).play_out()
        workers = psutil.Process(server.child.pid).children()
        assert workers
        server.kill()
        until(lambda: not any(map(is_alive, workers)))


def test_bots_go_on_when_their_worker_is_killed(tmp_path, sqlite_url):
    with meez_serve(tmp_path, sqlite_url) as server:
        party = server.site.start(bots=["easy"] * 2)
        until(lambda: party.read()["to_move"] == [0])
        children = psutil.Process(server.child.pid).children()
        [worker] = [child for child in children if "spawn_main" in " ".join(child.cmdline())]
        worker.kill()
        assert party.play_out()["status"] == "over"
        assert "ERROR" not in server.log  # no bot had to fall back on a random move
