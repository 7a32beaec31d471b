"""Sheriff's bots: three levels, then the fixed styles."""

from functools import partial

from meez.core.bot import Bot, Bots
from meez.games.sheriff.bots.easy import EasyBot
from meez.games.sheriff.bots.normal import NormalBot
from meez.games.sheriff.bots.styles import MERCHANTS, SHERIFFS, StyleBot
from meez.games.sheriff.game import Sheriff


def _hard_bot(game: Sheriff) -> Bot:
    from meez.games.sheriff.bots.hard.bot import HardBot  # it brings in NumPy

    return HardBot(game)


_STYLES = {
    f"{merchant}-{sheriff}": partial(StyleBot, lies=lies, inspects=inspects)
    for merchant, lies in MERCHANTS.items()
    for sheriff, inspects in SHERIFFS.items()
}

BOTS = Bots[Sheriff](
    makers={"easy": EasyBot, "normal": NormalBot, "hard": _hard_bot, **_STYLES},
    stand_in="normal",
    slow=["hard"],
)
