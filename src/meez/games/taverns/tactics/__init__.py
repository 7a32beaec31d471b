"""The bots of this game."""

from meez.core.bot import BotMaker
from meez.games.taverns.tactics.easy import EasyBot

BOTS: dict[str, BotMaker] = {"easy": EasyBot}
