"""Lessons and replays. Each is played at a table that is never stored, and sent as snapshots."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from meez.core.game import AnyGame
from meez.core.language import Language, Text, printable
from meez.core.plain import Json, plain
from meez.core.record import Record
from meez.games import new_game
from meez.tables.entries import Laid, Moved, Opened, Seated, Started
from meez.tables.history import advance, evolve, found
from meez.tables.story import titles, told_event
from meez.tables.table import Table
from meez.tables.tokens import Caller
from meez.web.boards import lesson, presenter
from meez.web.catalogue import told_rulebook
from meez.web.snapshots import snapshot
from meez.web.wire import encode


@cache
def lesson_frames(game_name: str, language: Language) -> bytes:
    script = lesson(game_name)
    game = new_game(game_name, len(script.names), script.rules, script.options)
    lobby = _lobby(game, [name.tell(language) for name in script.names])
    table, _ = advance(lobby, [Started(script.deal)], 0)
    learner = Caller(lobby.seats[script.learner].digest)
    steps, shown = [], None
    for step in script.steps:
        frame = snapshot(table, learner, language, shown, 0) | {"take_back": None}
        text = step.text.tell(language)
        steps.append({"text": text, "move": step.move, "focus": step.focus, "snapshot": frame})
        shown = table.version
        own = [] if step.move is None else [(script.learner, step.move)]
        for seat, move in (*own, *step.replies):
            table, _ = advance(table, [Moved(seat, move)], 0)
    return encode({"steps": steps, "rulebook": told_rulebook(game, language)})


def replay_frames(record: Record, language: Language) -> Json:
    game = record.game
    names = [
        printable(name).strip() or Text("Player {number}", number=seat + 1).tell(language)
        for seat, name in enumerate(record.names or [""] * game.players)
    ]
    table = evolve(_lobby(game, names), Started(plain(record.deal)), 0)
    frames = [_open_frame(table, record.opening, None, language)]
    for seat, move, events in record.steps:
        moved = Moved(seat, game.write_move(move))
        table = evolve(table, moved, 0)
        frames.append(_open_frame(table, events, {"seat": seat, "move": moved.move}, language))
    return {"frames": frames, "rulebook": told_rulebook(game, language)}


def _open_frame(
    table: Table, events: Sequence[Any], moved: Json | None, language: Language
) -> Json:
    game, state = table.game, table.current_play().state
    view = game.open_view(state)
    names = titles(table.seats)
    return snapshot(table, Caller(), language, table.version if moved else None, 0) | {
        "view": view,
        "board": presenter(game).present(game, view, language),
        "events": [
            told_event(game, event, names, language) | {"version": table.version}
            for event in events
        ],
        "standing": [sum(parts.values()) for parts in game.score_parts(state)],
        "moved": moved,
    }


def _lobby(game: AnyGame, names: Sequence[str]) -> Table:
    laid = Laid(game.name, game.document, None, False, [None] * game.players)
    table = found("", Opened("", "", ""), laid, 0)
    for seat, name in enumerate(names):
        table = evolve(table, Seated(seat, name, digest=f"seat {seat}"), 0)
    return table
