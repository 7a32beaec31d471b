"""Lessons and replays. Each is played at a table that is never stored, and sent as snapshots."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from meez.core.language import Language, Text, printable
from meez.core.record import Record
from meez.core.to_json import Json, to_json
from meez.games import new_game
from meez.games.registry import installed
from meez.tables.model.entries import Moved, Started
from meez.tables.model.reducer import apply_entry, apply_with_formalities
from meez.tables.model.table import Table
from meez.tables.model.tokens import Caller
from meez.tables.model.unstored import unstored_table
from meez.web.http.json_io import encode
from meez.web.views.boards import told_board
from meez.web.views.log import titles, told_event
from meez.web.views.moments import told_moments
from meez.web.views.results import with_tie_told
from meez.web.views.rulebooks import told_rulebook
from meez.web.views.snapshots import snapshot


@cache
def lesson_frames(game_name: str, language: Language) -> bytes:
    script = installed(game_name).lesson.require()
    game = new_game(game_name, len(script.names), script.rules, script.options)
    lobby = unstored_table(game, [name.tell(language) for name in script.names])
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
    table = apply_entry(unstored_table(game, names), Started(to_json(record.deal)), 0)
    frames = [_open_frame(table, record.opening, None, language)]
    for seat, move, events in record.steps:
        moved = Moved(seat, game.write_move(move))
        table = apply_entry(table, moved, 0)
        frames.append(_open_frame(table, events, {"seat": seat, "move": moved.move}, language))
    return {"frames": frames, "rulebook": told_rulebook(game, language)}


def _open_frame(
    table: Table, events: Sequence[Any], moved: Json | None, language: Language
) -> Json:
    match = table.current_match()
    game, state = table.game, match.state
    view = game.open_view(state)
    names = titles(table.seats)
    told = [
        told_event(game, event, names, language) | {"version": table.version} for event in events
    ]
    return snapshot(table, Caller(), language, table.version if moved else None, 0) | {
        "view": view,
        "board": told_board(game, view, language),
        "events": with_tie_told(told, match, names, language),
        "moments": moved and told_moments(match, table.version - 1, None, language, open_view=True),
        "standing": [sum(parts.values()) for parts in game.score_parts(state)],
        "moved": moved,
    }
