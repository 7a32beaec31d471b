"""The bots of this game, its coach, and what the review needs of it."""

from functools import partial

from meez.core.bot import Bot, BotMaker, Coach
from meez.games.taverns.game import Taverns
from meez.games.taverns.tactics.easy import EasyBot
from meez.games.taverns.tactics.normal import NormalBot
from meez.games.taverns.tactics.styles import SHUNNED_ROWS, Shunning


def _style(name: str, game: Taverns) -> Bot:
    return Shunning(game, NormalBot(game), SHUNNED_ROWS[name])


def _hard_bot(game: Taverns) -> Bot:
    # These imports wait until they are needed, since they bring in NumPy.
    from meez.games.taverns.tactics.hard import HardBot

    return HardBot(game)


def make_coach(game: Taverns) -> Coach:
    from meez.games.taverns.tactics.coach import TavernsCoach

    return TavernsCoach(game)


def make_analyst(game: Taverns) -> object:
    from meez.games.taverns.tactics.analyst import TavernsAnalyst

    return TavernsAnalyst(game)


BOTS: dict[str, BotMaker] = {
    "easy": EasyBot,
    "normal": NormalBot,
    "hard": _hard_bot,
    **{name: partial(_style, name) for name in SHUNNED_ROWS},
}
