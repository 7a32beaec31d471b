"""Sheriff's bots: three levels, then the fixed styles."""

from functools import partial

from meez.core.bot import Bots
from meez.games.sheriff.bots.easy import EasyBot
from meez.games.sheriff.bots.hard.bot import HardBot
from meez.games.sheriff.bots.normal import NormalBot
from meez.games.sheriff.bots.styles import MERCHANTS, SHERIFFS, StyleBot
from meez.games.sheriff.game import Sheriff

_STYLES = {
    f"{merchant}-{sheriff}": partial(StyleBot, lies=lies, inspects=inspects)
    for merchant, lies in MERCHANTS.items()
    for sheriff, inspects in SHERIFFS.items()
}

BOTS = Bots[Sheriff](
    makers={"easy": EasyBot, "normal": NormalBot, "hard": HardBot, **_STYLES},
    stand_in="normal",
    slow=["hard"],
)
