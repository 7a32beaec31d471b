"""The figures of docs/bots.md that only Taverns of Tiefenthal has.

    python benchmarks/taverns_bots.py FIGURE [--rules PRESET] [--games N] [--bot NAME] [--seed N]

balance  length, endings, places and cards at every player count, with --bot in every seat
shunning --bot without staff and upgrades, then without special guests, against three of --bot
length   how far off the coach's "about so many more rounds" is
"""

import argparse
from random import Random
from statistics import fmean

import meez
from meez.bots import make_bot, make_coach
from meez.core.language import Text
from meez.games.taverns import Taverns
from meez.games.taverns.bots.styles import SHUNNED_ROWS, StyleBot

USUAL_ROUNDS = range(6, 10)


def balance(args: argparse.Namespace) -> None:
    for players in reversed(Taverns.player_counts):
        game = meez.new_game("taverns", players, args.rules)
        results = meez.simulate(game, args.bot, games=args.games, seed=args.seed, statistics=True)
        rounds, games = results.rounds, results.games
        print(
            f"{players} players: {fmean(rounds, rounds.values()):.1f} rounds,",
            f"6 to 9 in {sum(rounds.get(length, 0) for length in USUAL_ROUNDS) / games:.1%};",
            f"{results.endings['points'] / games:.1%} end on points;",
            f"{results.measures()['coins_left']:.1f} coins left",
        )
        print("   places:", ", ".join(map(str, results.win_share_by_place)))
        in_wins = {
            card: taken.takers * players * taken.takers_win_share.value if taken.takers else 0
            for card, taken in results.cards.items()
        }
        rarest = sorted(in_wins, key=in_wins.__getitem__)[:4]
        print("   least taken by winners:", ", ".join(f"{c} {in_wins[c]:.1%}" for c in rarest))


def shunning(args: argparse.Namespace) -> None:
    game = meez.new_game("taverns", 4, args.rules)
    for style, rows in SHUNNED_ROWS.items():
        bots = [StyleBot(game, make_bot(args.bot, game), rows), *[args.bot] * 3]
        results = meez.simulate(game, bots, games=args.games, seed=args.seed)
        print(f"{style}: {results.win_share[0]}")


def length(args: argparse.Namespace) -> None:
    game = meez.new_game("taverns", 4, args.rules)
    coach, errors = make_coach(game), []
    for number in range(args.games):
        record = meez.play(game, args.bot, seed=args.seed + number)
        for state, step in zip(record.states, record.steps, strict=False):
            if state.phase == "improve" and step.seat == 0:
                view, moves = game.view(state, 0), game.legal_moves(state, 0)
                last = coach.hint(view, (), moves, Random(0)).reason.params.get("b")
                if isinstance(last, Text) and "count" in last.params:
                    left = record.states[-1].stock.round - view.round
                    errors.append(last.params["count"] - left)
    print(f"{len(errors)} guesses, on average {fmean(errors):+.2f} rounds off;")
    print(f"{fmean(abs(error) <= 1 for error in errors):.0%} are within one round")


FIGURES = {"balance": balance, "shunning": shunning, "length": length}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("figure", choices=FIGURES)
    parser.add_argument("--rules", default="classic")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--bot", default="normal")
    parser.add_argument("--seed", type=int, default=2026)
    arguments = parser.parse_args()
    FIGURES[arguments.figure](arguments)
