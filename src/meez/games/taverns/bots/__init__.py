"""Taverns' bots: three levels, then the fixed styles."""

from functools import partial

from meez.core.bot import Bot, Bots
from meez.games.taverns.bots.easy import EasyBot
from meez.games.taverns.bots.normal import NormalBot
from meez.games.taverns.bots.styles import SHUNNED_ROWS, StyleBot
from meez.games.taverns.game import Taverns


def _style(name: str, game: Taverns) -> Bot:
    return StyleBot(game, NormalBot(game), SHUNNED_ROWS[name])


def _hard_bot(game: Taverns) -> Bot:
    from meez.games.taverns.bots.hard.bot import HardBot  # it brings in NumPy

    return HardBot(game)


_STYLES = {name: partial(_style, name) for name in SHUNNED_ROWS}

BOTS = Bots[Taverns](
    makers={"easy": EasyBot, "normal": NormalBot, "hard": _hard_bot, **_STYLES},
    stand_in="normal",
    slow=["hard"],
)
