"""The bots of this game, its coach, and what the review needs of it."""

from meez.core.bot import Bot, BotMaker
from meez.games.taverns.cards import SPECIALS, STAFF, UPGRADES
from meez.games.taverns.game import Taverns
from meez.games.taverns.tactics.easy import EasyBot
from meez.games.taverns.tactics.normal import NormalBot
from meez.games.taverns.tactics.styles import Shunning


def _hard_bot(game: Taverns) -> Bot:
    from meez.games.taverns.tactics.hard import HardBot  # only this level waits for NumPy

    return HardBot(game)


BOTS: dict[str, BotMaker] = {
    "easy": EasyBot,
    "normal": NormalBot,
    "hard": _hard_bot,
    "no-staff-or-upgrades": lambda game: Shunning(game, NormalBot(game), (STAFF, UPGRADES)),
    "no-special-guests": lambda game: Shunning(game, NormalBot(game), (SPECIALS,)),
}
