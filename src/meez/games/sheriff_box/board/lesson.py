"""Learn to play: the first run, and the chapters that teach the rest of the rulebook."""

from meez.games.sheriff_box.board.lesson_crowns import KINGS, ROYAL
from meez.games.sheriff_box.board.lesson_deals import BAIT, BOUNTY, PROMISES
from meez.games.sheriff_box.board.lesson_first import FIRST
from meez.games.sheriff_box.board.lesson_stall import PENALTY, SET_UP

LESSON = FIRST._replace(chapters=(SET_UP, BAIT, BOUNTY, PROMISES, PENALTY, KINGS, ROYAL))
