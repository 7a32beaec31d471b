"""Games worked out ahead, so that while the clock runs the clients only send and read.

A table is opened through the API. Its deal is then read from the server's database, and random
legal moves are played on it here. The server still referees every one.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import orjson
import sqlalchemy as sa

from benchmarks.load.addresses import new_client
from benchmarks.load.process import ServerProcess
from meez.tables.model.entries import Moved
from meez.tables.model.reducer import apply_with_formalities
from meez.tables.model.tokens import new_table_id
from meez.tables.storage import queries, schema
from meez.tables.storage.database import connect, open_database
from meez.tables.storage.rows import restore

SEATS = 4
CROWD = ("sheriff", "taverns")  # the games of a server with many tables, half of each
_SIZE = {
    "sqlite": "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
    "postgresql": "SELECT pg_total_relation_size('entries') + pg_total_relation_size('tables')",
}


class Line(NamedTuple):
    seat: int
    message: str
    version: int  # the table's, after the move


class Script(NamedTuple):
    table_id: str
    tokens: Sequence[str]
    lines: Sequence[Line]


class Copies(NamedTuple):
    table_ids: Sequence[str]
    bytes_each: float


def open_tables(
    server: ServerProcess, games: Sequence[str], count: int, rng: Random
) -> list[Script]:
    tokens = dict(_fill_table(server.url, games[number % len(games)]) for number in range(count))
    engine = connect(server.database)
    with engine.connect() as connection:
        logs = {table_id: queries.read_log(connection, table_id, 0) for table_id in tokens}
    engine.dispose()
    return [Script(key, tokens[key], _whole_game(key, rows, rng)) for key, rows in logs.items()]


def _fill_table(url: str, game: str) -> tuple[str, list[str]]:
    """A new table's id, and its seats' tokens."""

    def post(route: str, **body: object) -> dict[str, str]:
        return http.post(route, json=body).raise_for_status().json()

    with new_client(url) as http:
        table_id = post("api/tables", game=game, players=SEATS)["id"]
        # Names of their own, or the tables would share the lines of their logs.
        names = [f"{table_id[:6]} {seat}" for seat in range(SEATS)]
        seats = [post(f"api/tables/{table_id}/seats", name=name) for name in names]
    return table_id, [seat["token"] for seat in seats]


def _whole_game(table_id: str, rows: Sequence[queries.Row], rng: Random) -> list[Line]:
    table, lines = restore(table_id, rows), []
    while decisions := table.current_match().decisions:
        seat = rng.choice(list(decisions))
        moves = table.game.legal_moves(table.current_match().state, seat)
        move = table.game.write_move(rng.choice(moves))
        table, _ = apply_with_formalities(table, [Moved(seat, move)], table.at)
        action = {"type": "move", "decision": decisions[seat].number, "move": move}
        message = orjson.dumps({**action, "id": table.version}).decode()
        lines.append(Line(seat, message, table.version))
    return lines


def store_copies(source: str, table_ids: Sequence[str], database: str, count: int) -> Copies:
    """Fill a database with so many copies of these tables, taken in turn."""
    engine = connect(source)
    with engine.connect() as connection:
        logs = [queries.read_log(connection, table_id, 0) for table_id in table_ids]
    engine.dispose()
    engine = open_database(database)
    entries = schema.entries
    with engine.begin() as connection:
        originals = [new_table_id() for _ in logs]
        head = queries.Head(started=True, code=None, due_at=None, touched_at=logs[0][-1].at)
        pairs = zip(originals, logs, strict=True)
        queries.append(connection, [queries.Change(*pair, head) for pair in pairs])
        columns = [sa.bindparam("copy", type_=sa.Text), *list(entries.c)[1:]]
        rows = sa.select(*columns).where(entries.c.table_id == sa.bindparam("original"))
        copies = [
            {"copy": new_table_id(), "original": originals[number % len(originals)]}
            for number in range(count - len(originals))
        ]
        heads = [{"id": copy["copy"], **head._asdict()} for copy in copies]
        if copies:
            connection.execute(schema.tables.insert(), heads)
            connection.execute(entries.insert().from_select(list(entries.c), rows), copies)
        size = connection.exec_driver_sql(_SIZE[engine.dialect.name]).scalar_one()
    engine.dispose()
    return Copies([*originals, *(copy["copy"] for copy in copies)], size / count)
