"""The figures of docs/bots.md that the games share.

    python benchmarks/bots.py FIGURE GAME [--rules PRESET] [--games N] [--bot NAME] [--seed N]
                                          [--players N]

ladder   one bot of each level against the level below in the other seats
styles   each fixed style against --bot in the other seats
places   wins by place in the turn order, at every player count
time     CPU time for a decision of --bot
ismcts   --bot against OpenSpiel's IS-MCTS with the same time, or --handicap times as much
review   whether `normal` bots, in --checks new playouts, bear out each mistake of a review
"""

import argparse
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from random import Random
from statistics import fmean
from time import process_time
from typing import Any

import meez
from meez.bots import bot_names, make_bot
from meez.bots.playouts import win_share
from meez.bots.review import Mistake, review
from meez.core.bot import Bot
from meez.core.game import AnyGame
from meez.games.registry import BUILT_IN, game_class, installed


class Timed:
    """A bot, with the CPU time of each of its decisions that had a choice."""

    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self.seconds: list[float] = []

    def decide(self, view: Any, events: Sequence[Any], moves: Sequence[Any], rng: Random) -> Any:
        began = process_time()
        move = self.bot.decide(view, events, moves, rng)
        if len(moves) > 1:
            self.seconds.append(process_time() - began)
        return move

    def __str__(self) -> str:
        return f"mean {fmean(self.seconds) * 1000:.1f} ms, worst {max(self.seconds) * 1000:.0f} ms"


LEVELS = ("random", "easy", "normal", "hard")


def table_of(args: argparse.Namespace, players: int | None = None) -> AnyGame:
    return meez.new_game(args.game, players or args.players, args.rules)


def one_against_the_rest(args: argparse.Namespace, one: Any, others: Any) -> str:
    bots = [one, *[others] * (args.players - 1)]
    return str(meez.simulate(table_of(args), bots, games=args.games, seed=args.seed).win_share[0])


def ladder(args: argparse.Namespace) -> None:
    for below, level in pairwise(LEVELS):
        print(f"{level} against {below}: {one_against_the_rest(args, level, below)}")


def styles(args: argparse.Namespace) -> None:
    for style in bot_names(table_of(args))[len(LEVELS) :]:
        print(f"{style} against {args.bot}: {one_against_the_rest(args, style, args.bot)}")


def places(args: argparse.Namespace) -> None:
    for players in game_class(args.game).player_counts:
        game = table_of(args, players)
        results = meez.simulate(game, args.bot, games=args.games, seed=args.seed, statistics=True)
        print(f"{players} players:", ", ".join(map(str, results.win_share_by_place)))
        measures = results.measures().items()
        print("  ", ", ".join(f"{key} {value:.2f}" for key, value in measures if value is not None))


def timed(args: argparse.Namespace, players: int, games: int) -> Timed:
    game = table_of(args, players)
    bot = Timed(make_bot(args.bot, game))
    meez.simulate(game, [bot, *["normal"] * (players - 1)], games=games, seed=args.seed)
    return bot


def time(args: argparse.Namespace) -> None:
    for players in game_class(args.game).player_counts:
        print(f"{players} players: {timed(args, players, args.games)}")


def ismcts(args: argparse.Namespace) -> None:
    from meez.adapters.ismcts import ISMCTSBot  # OpenSpiel is an extra

    game = table_of(args)
    seconds = fmean(timed(args, game.players, 12).seconds) * args.handicap
    ours, theirs = Timed(make_bot(args.bot, game)), Timed(ISMCTSBot(game, seconds=seconds))
    print(f"{args.bot} against IS-MCTS: {one_against_the_rest(args, ours, theirs)}")
    print(f"{args.bot}: {ours}; IS-MCTS: {theirs}")


def reviews(args: argparse.Namespace) -> None:
    game = table_of(args)
    claimed, found, seconds = [], [], []
    for number in range(args.games):
        record = meez.play(game, (["easy", "normal"] * 3)[: game.players], seed=args.seed + number)
        moves = [(step.seat, step.move) for step in record.steps]
        began = process_time()
        mistakes = [mistake for own in review(game, record.deal, moves).mistakes for mistake in own]
        seconds.append(process_time() - began)
        claimed += [mistake.cost for mistake in mistakes]
        found += map(partial(cost_among_normal_bots, record, args.checks), mistakes)
    print(f"{len(claimed)} mistakes in {args.games} reviews of {fmean(seconds):.1f} CPU seconds")
    if claimed:
        print(f"mean cost claimed {fmean(claimed):.1%}, found again {fmean(found):.1%}")
        print(f"the better move won more often in {sum(cost > 0 for cost in found)} of them")


def cost_among_normal_bots(record: meez.Record, checks: int, mistake: Mistake) -> float:
    """Unlike the review's quick play, these bots get views and remember the game so far."""
    game, seat = record.game, record.steps[mistake.index].seat
    seats = range(game.players)
    past = [*game.begin(record.deal)[1]]
    past += [event for step in record.steps[: mistake.index] for event in step.events]
    logs = [[game.seen(event, at) for event in past] for at in seats]
    view = game.view(record.states[mistake.index], seat)
    bot, analyst = make_bot("normal", game), installed(game.name).analyst.require()(game)

    def wins(state: Any, move: Any, seed: int) -> float:
        # A generator for each seat keeps the two playouts of a pair alike for longer.
        rngs, seen = [Random(f"{seed} {at}") for at in seats], [log.copy() for log in logs]
        mover, happened = seat, past.copy()
        while True:
            state, events = game.apply(state, mover, move)
            if outcome := game.outcome(state):
                return win_share(outcome, seat)
            happened += events
            mover = game.to_move(state)[0]
            moves, log = game.legal_moves(state, mover), seen[mover]
            move = moves[0]
            if len(moves) > 1:
                log += [game.seen(event, mover) for event in happened[len(log) :]]
                move = bot.decide(game.view(state, mover), log, moves, rngs[mover])

    guesses = [analyst.guess(view, logs[seat], Random(seed)) for seed in range(checks)]
    return fmean(
        wins(state, mistake.better, seed) - wins(state, mistake.move, seed)
        for seed, state in enumerate(guesses)
    )


FIGURES = {
    "ladder": ladder,
    "styles": styles,
    "places": places,
    "time": time,
    "ismcts": ismcts,
    "review": reviews,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("figure", choices=FIGURES)
    parser.add_argument("game", choices=BUILT_IN)
    parser.add_argument("--rules", default="classic")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--bot", default="hard")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--handicap", type=float, default=1)
    parser.add_argument("--checks", type=int, default=150)
    arguments = parser.parse_args()
    FIGURES[arguments.figure](arguments)
