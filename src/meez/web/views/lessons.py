"""A lesson's chapters. Each is played at a table that is never stored, and sent as snapshots."""

from collections.abc import Iterable, Sequence
from functools import cache

from meez.core.board import Chapter, LessonStep, all_chapters
from meez.core.game import AnyGame
from meez.core.language import Language, Text
from meez.core.player_names import with_names
from meez.core.to_json import Json
from meez.games import new_game
from meez.games.registry import installed
from meez.tables.errors import NotFoundError
from meez.tables.model.entries import Moved, Started
from meez.tables.model.reducer import apply_with_formalities
from meez.tables.model.table import Table
from meez.tables.model.tokens import Caller
from meez.tables.model.unstored import unstored_table
from meez.web.http.json_io import encode
from meez.web.views.rulebooks import told_rulebook
from meez.web.views.snapshots import snapshot


@cache
def lesson_frames(game_name: str, language: Language, key: str | None = None) -> bytes:
    """The chapter with this key, or else the first run."""
    chapters = all_chapters(installed(game_name).lesson.require())
    chapter = chapters[0] if key is None else _find(chapters, key)
    script = chapter.lesson
    game = new_game(game_name, len(script.names), script.rules, script.options)
    lobby = unstored_table(game, [name.tell(language) for name in script.names])
    table = _play(apply_with_formalities(lobby, [Started(script.deal)], 0)[0], script.opening)
    learner = Caller(lobby.seats[script.learner].digest)
    steps, shown, jump = [], None, False
    for step in script.steps:
        frame = snapshot(table, learner, language, shown, 0) | {"take_back": None}
        steps.append(
            _told_step(game, step, script.names, language) | {"jump": jump, "snapshot": frame}
        )
        shown = table.version
        jump = any(seat == script.learner for seat, _ in step.replies)
        own = [] if step.move is None else [(script.learner, step.move)]
        table = _play(table, (*own, *step.replies))
    return encode(
        {
            "chapter": chapter.key,
            "chapters": [
                {"key": key, "title": title.tell(language), "steps": len(lesson.steps)}
                for key, title, lesson in chapters
            ],
            "steps": steps,
            "rulebook": told_rulebook(game, language),
        }
    )


def _find(chapters: tuple[Chapter, ...], key: str) -> Chapter:
    for chapter in chapters:
        if chapter.key == key:
            return chapter
    raise NotFoundError(
        "unknown_chapter",
        "The lesson has no such chapter. Its chapters are {keys}.",
        keys=[chapter.key for chapter in chapters],
    )


def _play(table: Table, moves: Iterable[tuple[int, Json]]) -> Table:
    for seat, move in moves:
        table, _ = apply_with_formalities(table, [Moved(seat, move)], 0)
    return table


def _told_step(game: AnyGame, step: LessonStep, names: Sequence[Text], language: Language) -> Json:
    move = step.move and with_names(game.describe_move(game.read_move(step.move)), names)
    return {
        "text": step.text.tell(language),
        "ruling": step.ruling and step.ruling.tell(language),
        "teaches": step.teaches,
        "move": step.move,
        "move_text": move.tell(language) if move else None,
        "focus": step.focus,
    }
