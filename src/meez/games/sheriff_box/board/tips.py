"""The boxed Sheriff's tips: each rule in one line, when it first applies."""

from meez.core.board import Tip
from meez.games.sheriff_box import SheriffBox


def tips(game: SheriffBox) -> list[Tip]:
    return []
