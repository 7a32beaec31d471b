"""Judging a reply in a simulation, and telling how both sides played."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import meez
from meez.core.bot import Bot
from meez.games.sheriff import Sheriff
from meez.games.sheriff.events import Event
from meez.games.sheriff.moves import Declare, Inspect, Move
from meez.games.sheriff.view import View
from meez.simulation.entrants import BotSource, entrant
from meez.simulation.results import Share

Habits = defaultdict[int, Counter[str]]  # by the size of the suitcase


class Account(NamedTuple):
    win_share: Share
    bot: Habits
    reply: Habits


class _Watched:
    def __init__(self, bot: Bot, habits: Habits) -> None:
        self._bot, self._habits = bot, habits

    def decide(
        self, view: View, events: Sequence[Event], moves: Sequence[Move], rng: Random
    ) -> Move:
        move: Move = self._bot.decide(view, events, moves, rng)
        if isinstance(move, Declare):
            lied = move.goods != view.suitcase
            self._habits[view.suitcase_size].update(shipped=1, lied=lied, bribed=move.bribe)
        elif view.step == "judge":
            self._habits[view.suitcase_size].update(judged=1, inspected=isinstance(move, Inspect))
        return move


def judge(game: Sheriff, reply: Bot, bot: BotSource, games: int, seed: int) -> Account:
    opponent, theirs, own = entrant(game, bot), Habits(Counter), Habits(Counter)
    others = [lambda: _Watched(opponent.for_new_game(), theirs)] * (game.players - 1)
    results = meez.simulate(game, [_Watched(reply, own), *others], games=games, seed=seed)
    return Account(results.win_share[0], theirs, own)


def table(account: Account) -> str:
    heads = "".join(f"{head:>10}" for head in ("shipped", "lied", "bribe", "inspected"))
    lines = [f"{'':5}{'the bot':>10}{'':30}{'the reply':>10}", f"cards{heads}{heads}"]
    sizes = sorted({*account.bot, *account.reply})
    lines += [f"{size:5}{_cells(account.bot, size)}{_cells(account.reply, size)}" for size in sizes]
    return "\n".join(lines)


def _cells(habits: Habits, size: int) -> str:
    own = habits[size]
    cells = (
        (own["shipped"], sum(each["shipped"] for each in habits.values()), ".0%"),
        (own["lied"], own["shipped"], ".0%"),
        (own["bribed"], own["shipped"], ".1f"),
        (own["inspected"], own["judged"], ".0%"),
    )
    return "".join(f"{format(part / of, form) if of else '-':>10}" for part, of, form in cells)
