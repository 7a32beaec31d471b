"""What the boxed Sheriff's board needs besides a view."""

from meez.core.board import BUILT_IN_BOARDS, Board
from meez.games.sheriff_box import SheriffBox

BOARD = Board[SheriffBox](folder=BUILT_IN_BOARDS / "sheriff_box")
