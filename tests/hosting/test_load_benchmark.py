"""The load benchmark still plays what it says it plays. Nothing here is timed."""

import asyncio

from benchmarks.load.bench import Bench, whole_games
from benchmarks.load.clients import play_paced, seated
from benchmarks.load.scripts import open_tables
from meez.games.registry import BUILT_IN
from tests.support.database import execute

CHOSEN_MOVES = """
SELECT count(*) FROM entries WHERE kind = 'moved' AND data NOT LIKE '%"by":"table"%'
"""


def test_meez_and_the_bare_server_store_the_same_whole_games(tmp_path):
    urls = (f"sqlite:///{tmp_path / name}" for name in ("meez", "bare"))
    bench = Bench(tmp_path, urls.__next__)
    with bench.meez() as meez, bench.bare() as bare:
        scripts = open_tables(meez, list(BUILT_IN), 2, bench.rng)
        costs = asyncio.run(whole_games([meez, bare], scripts))
        for server, cost in zip((meez, bare), costs, strict=True):
            assert execute(server.database, CHOSEN_MOVES) == [(cost.moves,)]
        for script in scripts:
            assert meez.http.get(f"api/tables/{script.table_id}").json()["status"] == "over"


def test_the_crowd_s_moves_are_stored_whichever_way_they_are_sent(tmp_path, sqlite_url):
    bench = Bench(tmp_path, lambda: sqlite_url)

    async def play(server, scripts):
        async with seated(server.url, scripts) as parties:
            return [await play_paced(parties, 3, 0.01, bench.rng, post) for post in (False, True)]

    with bench.meez() as meez:
        delays = asyncio.run(play(meez, open_tables(meez, list(BUILT_IN), 2, bench.rng)))
    assert [len(each) for each in delays] == [6, 6]
    assert execute(sqlite_url, CHOSEN_MOVES) == [(12,)]
