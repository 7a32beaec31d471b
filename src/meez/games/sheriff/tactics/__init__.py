"""The bots of this game."""

from meez.core.bot import BotMaker

BOTS: dict[str, BotMaker] = {}
