"""What a worker process does with a record. It imports little, so that a new one starts soon."""

from functools import lru_cache
from typing import NamedTuple

from meez.bots.review import Draft, Mistake, Reviewer
from meez.bots.review_notes import Notes
from meez.core.errors import MeezError
from meez.core.game import AnyGame
from meez.core.language import LANGUAGES, Language
from meez.core.record import Record
from meez.core.to_json import Json
from meez.games import parse_record
from meez.tables.errors import InputError

MOST_MOVES = 5000  # in a replay or a review
_SITTING = 0.04  # of a review's effort: after so much, the worker is free for another reader


class ReviewSoFar(NamedTuple):
    told: dict[Language, Json]  # a seat that is still to come has None for its mistakes
    progress: float  # from 0 to 1
    charted: bool
    notes: Notes


def read_record(content: bytes) -> Record:
    try:
        record = parse_record(content)
    except MeezError as error:  # sent back without the half-played game that it may hold
        raise InputError(error.code, error.text.template, **error.params) from None
    if len(record.steps) > MOST_MOVES:
        raise InputError(
            "long_record", "A game of more than {most} moves is too long to show.", most=MOST_MOVES
        )
    return record


def review_further(content: bytes, notes: Notes, first: list[int]) -> ReviewSoFar:
    record, reviewer = _reviewer(content)
    draft = reviewer.work(notes, first, _SITTING)
    told = {language: _told(record.game, draft, language) for language in LANGUAGES}
    charted = any(point.index == len(record.steps) for point in draft.chances)
    return ReviewSoFar(told, draft.done, charted, draft.notes)


@lru_cache(maxsize=4)
def _reviewer(content: bytes) -> tuple[Record, Reviewer]:
    record = read_record(content)
    if record.outcome is None:
        raise InputError("not_over", "The game is not over yet.")
    moves = [(step.seat, step.move) for step in record.steps]
    return record, Reviewer(record.game, record.deal, moves)


def _told(game: AnyGame, draft: Draft, language: Language) -> Json:
    def told(mistake: Mistake) -> Json:
        index, move, better, cost, margin = mistake
        return {
            "index": index,
            "move": game.write_move(move),
            "better": game.write_move(better),
            "move_text": game.describe_move(move).tell(language),
            "better_text": game.describe_move(better).tell(language),
            "cost": cost,
            "margin": margin,
        }

    mistakes = {seat: list(map(told, own)) for seat, own in draft.mistakes.items()}
    return {
        "chances": [{"index": index, "chances": each} for index, each in draft.chances],
        "mistakes": list(map(mistakes.get, range(game.players))),
    }
