"""The bots of this game, its coach, and what the review needs to know of it."""

from functools import partial

from meez.core.bot import BotMaker
from meez.games.sheriff.tactics.analyst import Analyst
from meez.games.sheriff.tactics.coach import Coach
from meez.games.sheriff.tactics.easy import Easy
from meez.games.sheriff.tactics.hard import Hard
from meez.games.sheriff.tactics.normal import Normal
from meez.games.sheriff.tactics.styles import MERCHANTS, SHERIFFS, Style

BOTS: dict[str, BotMaker] = {
    "easy": Easy,
    "normal": Normal,
    "hard": Hard,
    **{
        f"{merchant}-{sheriff}": partial(Style, lies=lies, inspects=inspects)
        for merchant, lies in MERCHANTS.items()
        for sheriff, inspects in SHERIFFS.items()
    },
}

make_coach = Coach
make_analyst = Analyst
