"""Lessons and replays. Each is played at a table that is never stored, and sent as snapshots."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from meez.core.game import AnyGame
from meez.core.language import Language, Text, printable
from meez.core.record import Record
from meez.core.to_json import Json, to_json
from meez.games import new_game
from meez.games.registry import installed
from meez.tables.model.entries import Laid, Moved, Opened, Seated, Started
from meez.tables.model.reducer import apply_entry, apply_with_formalities, first_version
from meez.tables.model.table import Table
from meez.tables.model.tokens import Caller
from meez.web.http.json_io import encode
from meez.web.views.games import told_rulebook
from meez.web.views.log import titles, told_event
from meez.web.views.snapshots import snapshot, told_board


@cache
def lesson_frames(game_name: str, language: Language) -> bytes:
    script = installed(game_name).lesson.require()
    game = new_game(game_name, len(script.names), script.rules, script.options)
    lobby = _lobby(game, [name.tell(language) for name in script.names])
    table, _ = apply_with_formalities(lobby, [Started(script.deal)], 0)
    learner = Caller(lobby.seats[script.learner].digest)
    steps, shown = [], None
    for step in script.steps:
        frame = snapshot(table, learner, language, shown, 0) | {"take_back": None}
        text = step.text.tell(language)
        steps.append({"text": text, "move": step.move, "focus": step.focus, "snapshot": frame})
        shown = table.version
        own = [] if step.move is None else [(script.learner, step.move)]
        for seat, move in (*own, *step.replies):
            table, _ = apply_with_formalities(table, [Moved(seat, move)], 0)
    return encode({"steps": steps, "rulebook": told_rulebook(game, language)})


def replay_frames(record: Record, language: Language) -> Json:
    game = record.game
    names = [
        printable(name).strip() or Text("Player {number}", number=seat + 1).tell(language)
        for seat, name in enumerate(record.names or [""] * game.players)
    ]
    table = apply_entry(_lobby(game, names), Started(to_json(record.deal)), 0)
    frames = [_open_frame(table, record.opening, None, language)]
    for seat, move, events in record.steps:
        moved = Moved(seat, game.write_move(move))
        table = apply_entry(table, moved, 0)
        frames.append(_open_frame(table, events, {"seat": seat, "move": moved.move}, language))
    return {"frames": frames, "rulebook": told_rulebook(game, language)}


def _open_frame(
    table: Table, events: Sequence[Any], moved: Json | None, language: Language
) -> Json:
    game, state = table.game, table.current_match().state
    view = game.open_view(state)
    names = titles(table.seats)
    return snapshot(table, Caller(), language, table.version if moved else None, 0) | {
        "view": view,
        "board": told_board(game, view, language),
        "events": [
            told_event(game, event, names, language) | {"version": table.version}
            for event in events
        ],
        "standing": [sum(parts.values()) for parts in game.score_parts(state)],
        "moved": moved,
    }


def _lobby(game: AnyGame, names: Sequence[str]) -> Table:
    laid = Laid(game.name, game.document, None, False, [None] * game.players)
    table = first_version("", Opened("", "", ""), laid, 0)
    for seat, name in enumerate(names):
        table = apply_entry(table, Seated(seat, name, digest=f"seat {seat}"), 0)
    return table
