"""The boxed Sheriff's bots: three levels, then the fixed styles."""

from functools import partial

from meez.core.bot import Bots
from meez.games.sheriff_box.bots.easy import EasyBot
from meez.games.sheriff_box.bots.hard.bot import HardBot
from meez.games.sheriff_box.bots.normal import NormalBot
from meez.games.sheriff_box.bots.styles import MERCHANTS, SHERIFFS, StyleBot
from meez.games.sheriff_box.game import SheriffBox

_STYLES = {
    f"{first}-{second}": partial(StyleBot, merchant=merchant, sheriff=sheriff)
    for first, merchant in MERCHANTS.items()
    for second, sheriff in SHERIFFS.items()
}

BOTS = Bots[SheriffBox](
    makers={"easy": EasyBot, "normal": NormalBot, "hard": HardBot, **_STYLES},
    stand_in="normal",
)
