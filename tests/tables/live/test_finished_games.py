"""An earlier game is read from its own rows, and is the game that was played."""

import asyncio
import sqlite3
from contextlib import closing
from random import Random

import pytest

from meez.core.record import Record
from meez.tables.live import finished_games
from meez.tables.model.entries import read_entry
from tests.support.server import refusal, serving, until

DONE = {"type": "done"}
SHORT = {"rounds": 1}


def play_untidily(party):
    """A time-out, and then moves that are taken back or have a plan."""
    until(lambda: party.logged("table_timed_out"))
    party.act(0, "pause", paused=True)
    rng = Random(1)
    while (table := party.read())["status"] == "playing":
        seat = rng.choice(table["to_move"])
        own = party.read(seat)
        if own["decision"]:
            plan = [{"after": {"type": "bought", "seat": seat}, "move": DONE}]
            move = rng.choice([one for one in own["legal_moves"] if one != DONE] or [DONE])
            party.ask(seat, "move", decision=own["decision"], move=move, plan=plan)
        if rng.random() < 0.3 and (decision := party.snapshot(seat)["take_back"]):
            party.ask(seat, "take_back", decision=decision)


@pytest.fixture
def rows_read(monkeypatch):
    read, rows = finished_games.read_moves, []

    def noting(*asked):
        rows[:] = read(*asked)
        return rows

    monkeypatch.setattr(finished_games, "read_moves", noting)
    return rows


@pytest.mark.slow
def test_an_earlier_game_is_as_it_ended_and_only_its_rows_are_read(
    database, rows_read, monkeypatch
):
    with serving(database) as site:
        party = site.start(players=2, options=SHORT)
        party.play_out()
        ends = [(party.get("/record").json(), party.get("/replay").json())]
        party.act(0, "again", game="taverns", start=False)
        party.act(0, "configure", timer=1, options={"starting_coins": 50, "max_rounds": 2})
        party.act(1, "rename", name="Bo")
        party.act(0, "start")
        began = party.read()["version"]
        play_untidily(party)
        ended = party.read()["version"]
        ends.append((party.get("/record").json(), party.get("/replay").json()))
        party.act(0, "again", game="sheriff", start=False)
        party.act(1, "rename", name="Cy")
        party.act(0, "configure", timer=0)
        party.act(0, "start")
        party.move(1)
    with serving(database) as site:
        party = site.join(party)
        party.read()
        monkeypatch.setattr("meez.tables.storage.queries.read_log", lambda *_: [])
        for number, end in enumerate(ends, 1):
            paths = ("/record", "/replay")
            assert tuple(party.get(path, number=number).json() for path in paths) == end
        assert refusal(party.get("/record", number=3)) == (409, "not_over")
        assert refusal(party.get("/record", number=4)) == (404, "unknown_number")
    assert began < rows_read[0].version < rows_read[-1].version <= ended
    made = [read_entry(row.kind, row.data) for row in rows_read]
    assert {getattr(entry, "by", "undone") for entry in made} >= {"timer", "plan", "undone"}


def test_no_game_is_played_again_on_the_event_loop(site, monkeypatch):
    party, from_moves, loops = site.start(players=2, options=SHORT), Record.from_moves, []
    party.play_out()
    party.act(0, "again")
    party.play_out()

    def noting(*game):
        loops.append(asyncio._get_running_loop())
        return from_moves(*game)

    monkeypatch.setattr(Record, "from_moves", noting)
    for number in (1, 2):
        party.get("/record", number=number).raise_for_status()
    assert loops == [None, None]


@pytest.mark.parametrize("damage", ["DELETE FROM entries", "UPDATE entries SET data = '{}'"])
def test_a_game_whose_rows_have_since_been_damaged_is_refused(sqlite_url, tmp_path, damage, caplog):
    with serving(sqlite_url) as site:
        party = site.start(players=2, options=SHORT)
        last = party.play_out()["version"]
        party.act(0, "again")
        with closing(sqlite3.connect(tmp_path / "meez.db")) as file, file:
            file.execute(f"{damage} WHERE version = ?", [last])
        assert refusal(party.get("/record", number=1))[1] == "damaged_table"
    assert party.id not in caplog.text
