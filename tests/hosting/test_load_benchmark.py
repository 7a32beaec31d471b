"""The load benchmark still plays what it says it plays. Nothing here is timed."""

import asyncio

from benchmarks.load.__main__ import Bench, whole_games
from benchmarks.load.scripts import open_tables
from meez.games import GAMES
from tests.tables.test_storage import execute

CHOSEN_MOVES = """SELECT count(*) FROM entries WHERE kind = 'moved' AND data NOT LIKE '%"table"}'"""


def test_meez_and_the_bare_server_store_the_same_whole_games(tmp_path):
    urls = (f"sqlite:///{tmp_path / name}" for name in ("meez", "bare"))
    bench = Bench(tmp_path, urls.__next__)
    with bench.meez() as meez, bench.bare() as bare:
        scripts = open_tables(meez, list(GAMES), 2, bench.rng)
        for server in (meez, bare):
            moves = asyncio.run(whole_games(server, scripts)).moves
            assert execute(server.database, CHOSEN_MOVES) == [(moves,)]
        for script in scripts:
            assert meez.site.http.get(f"api/tables/{script.table_id}").json()["status"] == "over"
