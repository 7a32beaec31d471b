"""A replay. It is played at a table that is never stored, and sent as snapshots."""

from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import Any

from meez.core.language import Language, Text, printable
from meez.core.record import Record
from meez.core.to_json import Json, to_json
from meez.tables.model.entries import Moved, Started
from meez.tables.model.reducer import apply_entry
from meez.tables.model.table import Table
from meez.tables.model.tokens import Caller
from meez.tables.model.unstored import unstored_table
from meez.web.http.json_io import encode
from meez.web.views.boards import told_board
from meez.web.views.log import titles, told_event
from meez.web.views.moments import told_moments
from meez.web.views.results import with_tie_told
from meez.web.views.rulebooks import told_rulebook
from meez.web.views.snapshot_parts import Parts
from meez.web.views.snapshots import snapshot


def replay_frames(record: Record, language: Language) -> Json:
    frames = list(_frames(record, language))
    return {"frames": frames, "rulebook": told_rulebook(record.game, language)}


def replay_pieces(record: Record, language: Language, patches: bool) -> Iterator[bytes]:
    """A replay's JSON, a frame or a patch at a time: whole frames can come to hundreds of MB."""
    items: Iterator[object]
    items = frames = _frames(record, language)
    if patches:
        first = next(frames)
        yield b'{"first":%b,"patches":[' % encode(first)
        pairs = pairwise(map(_parts, chain([first], frames)))
        items = (frame.patch_from(before, {}) for before, frame in pairs)
    else:
        yield b'{"frames":['
    for at, item in enumerate(items):
        yield (b"," if at else b"") + encode(item)
    yield b'],"rulebook":%b}' % encode(told_rulebook(record.game, language))


def _parts(frame: Json) -> Parts:
    news = {key: frame[key] for key in ("events", "moments", "moved")}
    return Parts({}, {}, {key: frame[key] for key in frame if key not in news}, news)


def _frames(record: Record, language: Language) -> Iterator[Json]:
    game = record.game
    names = [
        printable(name).strip() or Text("Player {number}", number=seat + 1).tell(language)
        for seat, name in enumerate(record.names or [""] * game.players)
    ]
    table = apply_entry(unstored_table(game, names), Started(to_json(record.deal)), 0)
    yield _open_frame(table, record.opening, None, language)
    for seat, move, events in record.steps:
        moved = Moved(seat, game.write_move(move))
        table = apply_entry(table, moved, 0)
        yield _open_frame(table, events, {"seat": seat, "move": moved.move}, language)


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
