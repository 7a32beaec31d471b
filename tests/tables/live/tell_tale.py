"""A bot and a coach that give away whatever they are told, for a table's worker to run.

An honest bot would ignore a secret that reached it, and so hide the leak.
"""

from random import Random
from unittest.mock import patch

from meez.core.language import Text
from meez.tables.live import bot_jobs


class TellTale:
    def decide(self, view, events, moves, rng):
        return Random(_all_of(view, events, moves, rng)).choice(moves)

    def hint(self, view, events, moves, rng):
        return moves[0], Text("{told}", told=_all_of(view, events, moves, rng))


def choose_move(decision, bot):
    with patch.object(bot_jobs, "_bot", return_value=TellTale()):
        return bot_jobs.choose_move(decision, bot)


def advise(decision):
    with patch.object(bot_jobs, "_coach", return_value=TellTale()):
        return bot_jobs.advise(decision)


def _all_of(view, events, moves, rng):
    return repr((view, list(events), list(moves), rng.random()))
