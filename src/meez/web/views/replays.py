"""A replay. It is played at a table that is never stored, and sent as snapshots."""

from collections.abc import Sequence
from typing import Any

from meez.core.language import Language, Text, printable
from meez.core.record import Record
from meez.core.to_json import Json, to_json
from meez.tables.model.entries import Moved, Started
from meez.tables.model.reducer import apply_entry
from meez.tables.model.table import Table
from meez.tables.model.tokens import Caller
from meez.tables.model.unstored import unstored_table
from meez.web.views.boards import told_board
from meez.web.views.log import titles, told_event
from meez.web.views.moments import told_moments
from meez.web.views.results import with_tie_told
from meez.web.views.rulebooks import told_rulebook
from meez.web.views.snapshots import snapshot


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
