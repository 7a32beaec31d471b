"""Learn to play: the first run, and the chapters that teach the rest of the rulebook."""

from meez.games.sheriff.board.lesson_first import FIRST
from meez.games.sheriff.board.lesson_gate import DEBT, LIES, SET_UP
from meez.games.sheriff.board.lesson_points import BONUSES, MARKET, SCORE

LESSON = FIRST._replace(chapters=(SET_UP, LIES, DEBT, MARKET, BONUSES, SCORE))
