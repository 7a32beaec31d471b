"""Short ways to write the lesson's moves."""

from collections.abc import Iterable

from meez.core.board import LessonStep
from meez.core.to_json import Json
from meez.games.taverns.moves import Buy, Done, Hire, Reroll, Seat, Serve, write_move

LEARNER, GRETA = range(2)

Moves = tuple[tuple[int, Json], ...]  # each with its seat


def reroll(*white: int) -> Json:
    return write_move(Reroll(white))


def seat(card: str) -> Json:
    return write_move(Seat(card))


def hire(card: str, replace: str | None = None) -> Json:
    return write_move(Hire(card, replace))


def serve(card: str, *white: int, gold: int = 0) -> Json:
    return write_move(Serve(card, white, gold))


def buy(card: str) -> Json:
    return write_move(Buy(card))


KEEP = reroll()
DONE = write_move(Done())


def learner(*moves: Json) -> Moves:
    return tuple((LEARNER, move) for move in moves)


def greta(*moves: Json) -> Moves:
    return tuple((GRETA, move) for move in moves)


def both(learners: Json, gretas: Json) -> Moves:
    return learner(learners) + greta(gretas)


def played(steps: Iterable[LessonStep]) -> Moves:
    """All the moves that are made in these steps."""
    moves: Moves = ()
    for step in steps:
        moves += (learner(step.move) if step.move else ()) + step.replies
    return moves
