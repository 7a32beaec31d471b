"""Searches for the opponent that wins most against a Taverns bot, and judges it on fresh deals.

    python -m benchmarks.taverns_reply [--bot hard|normal] [--players 2|4] [--rules PRESET]
        [--climb GAMES] [--halving GAMES] [--games GAMES] [--seed N] [--lean NAME=AMOUNT ...]

The opponents are the bot itself with leanings: see leanings.py. With --lean there is no search,
and that opponent is judged. It plays each deal once from every seat.
"""

import argparse
from time import process_time

import meez
from benchmarks.taverns_reply.leanings import FAMILIES, Leanings
from benchmarks.taverns_reply.search import Estimate, Search, candidates


def leaning(text: str) -> tuple[str, float]:
    name, _, amount = text.partition("=")
    return name, float(amount)


def searched(search: Search, args: argparse.Namespace) -> Leanings:
    top = search.climb(args.climb)
    return search.best_of(candidates(top, FAMILIES[args.bot].HABITS), args.halving)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--bot", choices=FAMILIES, default="hard")
    parser.add_argument("--players", type=int, choices=(2, 4), default=2)
    parser.add_argument("--rules", default="classic")
    parser.add_argument("--climb", type=int, default=2000)
    parser.add_argument("--halving", type=int, default=240)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--lean", type=leaning, nargs="+", default=[])
    args = parser.parse_args()
    known = FAMILIES[args.bot].LEANINGS + FAMILIES[args.bot].HABITS
    if any(name not in known for name, _ in args.lean):
        parser.error(f"the leanings of {args.bot} are {', '.join(known)}")
    if args.games // args.players < 2:
        parser.error("--games must be enough for two deals")

    search = Search(meez.new_game("taverns", args.players, args.rules), args.bot, args.seed)
    leanings = dict(args.lean) or searched(search, args)
    print("opponent:", *(f"{name}={amount:g}" for name, amount in leanings.items()), flush=True)
    deals = range(args.games // args.players)
    mean, margin = Estimate.of([search.wins_of_a_deal(leanings, number) for number in deals])
    print(
        f"It wins {mean:.1%} (±{margin:.1%}) of {len(deals) * args.players} fresh games,", end=" "
    )
    print(f"where {1 / args.players:.0%} is even. {process_time():.0f} CPU seconds in all.")


if __name__ == "__main__":
    main()
