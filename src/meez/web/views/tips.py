"""A board's tips. Their words go once, with a fresh snapshot, and after that only their keys."""

from collections.abc import Sequence
from typing import Any

from meez.core.board import Tip
from meez.core.caches import remembered
from meez.core.game import AnyGame
from meez.core.language import Language
from meez.core.to_json import Json
from meez.games.parts import Part
from meez.games.registry import installed


@remembered(most=5000, size=lambda told, _: 1 + len(told))
def told_tips(game: AnyGame, language: Language) -> Sequence[Json]:
    told = installed(game.name).board.attempt(
        lambda _: [
            {"key": tip.key, "text": tip.text.tell(language), "own": tip.own, "ruling": tip.ruling}
            for tip in _tips(game)
        ]
    )
    return told or ()


# Typed, because named tuples of two kinds can be equal.
@remembered(most=4096, typed=True)
def event_tips(game: AnyGame, event: Any) -> Json:
    """The field to add to this event. It is the same for every reader."""
    public = game.seen(event, None)
    keys = installed(game.name).board.attempt(
        lambda _: [tip.key for tip in _tips(game) if tip.explains(public)]
    )
    return {"tips": keys} if keys else {}


def view_tips(game: AnyGame, view: Any) -> Json:
    """The field to add to a player's snapshot."""
    board, tips = _view_tips(game)
    keys = board.attempt(lambda _: [tip.key for tip in tips if tip.holds(view)]) if tips else None
    return {"tips_now": keys} if keys else {}


@remembered(most=20_000, size=lambda tips: 1 + len(tips))
def _tips(game: AnyGame) -> Sequence[Tip]:
    return installed(game.name).board.require().tips(game)


@remembered(most=20_000, size=lambda found: 1 + len(found[1]))
def _view_tips(game: AnyGame) -> tuple[Part[Any], Sequence[Tip]]:
    board, never = installed(game.name).board, Tip._field_defaults["holds"]
    return board, board.attempt(lambda _: [t for t in _tips(game) if t.holds is not never]) or ()
