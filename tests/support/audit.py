"""What a database really holds, read behind the server's back."""

import json

from meez.bots import bots_of
from meez.tables.live.bot_jobs import OpenDecision, choose_move
from meez.tables.model.entries import Moved, read_entry
from meez.tables.storage import queries
from meez.tables.storage.rows import versions_of
from tests.support.database import transaction


def stored_log(database, party):
    with transaction(database) as connection:
        return queries.read_log(connection, party.id, 0)


def stored_moves(database, party, seat, by):
    moved = [json.loads(row.data) for row in stored_log(database, party) if row.kind == "moved"]
    return [entry["move"] for entry in moved if (entry["seat"], entry["by"]) == (seat, by)]


def audit(database, party):
    """Replay the log, and give the table.

    A bot's move follows from its position, so one that was made twice would not fit its second.
    """
    rows = stored_log(database, party)
    tables = list(versions_of(party.id, rows))
    for before, row in zip(tables, rows[2:], strict=False):
        entry = read_entry(row.kind, row.data)
        if isinstance(entry, Moved) and entry.by in ("bot", "timer"):
            # Seats that decide at once may have thought before or after each other's moves.
            decision = before.match.decisions[entry.seat]
            bot = before.seats[entry.seat].bot or bots_of(before.game.name).stand_in
            assert any(
                choose_move(OpenDecision.at(table, entry.seat), bot) == entry.move
                for table in tables
                if table.match and table.match.decisions.get(entry.seat) == decision
            )
            if entry.by == "timer":
                assert row.at - decision.opened_at >= before.settings.timer
    return tables[-1]
