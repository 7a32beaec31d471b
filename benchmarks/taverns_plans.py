"""How long the Taverns board takes to propose a serving plan in the largest taverns.

    python benchmarks/taverns_plans.py [--taverns N] [--steps N] [--seed N]

It times random taverns, and counts those in which the search's limit cost the best plan. From the
slowest, it then changes one figure or die at a time, and keeps each change that is slower still.
"""

import argparse
import sys
import time
from dataclasses import replace
from random import Random
from statistics import median

import meez
from meez.games.taverns.board.serving_plans import best_plan
from meez.games.taverns.cards import Rules
from meez.games.taverns.state import Tavern, Tray

# White dice, gold dice and guests. A rules file with one more gold die is refused.
LARGEST = [(12, 3, 16), (12, 4, 12), (12, 7, 8), (11, 5, 16), (10, 8, 16), (9, 13, 16), (8, 16, 16)]
GUEST_FIGURES = {"target": (1, 18), "points": (0, 100), "coins": (0, 100)}
GAME = meez.new_game("taverns", 2)
START = GAME.start(GAME.deal(Random(0)))

Figures = dict[tuple[str, int], int]


def position(figures: Figures, gold: int) -> tuple[Rules, Tavern]:
    model = START.taverns[0]
    guests = {
        f"g{at}": replace(
            GAME.rules.guests[model.seated[0]],
            target=figures["target", at],
            points=figures["points", at],
            coins=figures["coins", at],
        )
        for key, at in figures
        if key == "target"
    }
    white = tuple(sorted(face for (key, _), face in figures.items() if key == "die"))
    tavern = model._replace(seated=tuple(guests), dice=Tray(white, (), gold, 0))
    return replace(GAME.rules, guests=guests), tavern


def milliseconds(figures: Figures, gold: int) -> float:
    rules, tavern = position(figures, gold)
    start = time.process_time()
    best_plan(rules, tavern)
    return 1000 * (time.process_time() - start)


def is_best(figures: Figures, gold: int) -> bool:
    rules, tavern = position(figures, gold)
    return best_plan(rules, tavern) == best_plan(rules, tavern, sys.maxsize)


def measure(args: argparse.Namespace, white: int, gold: int, guests: int) -> str:
    rng = Random(args.seed)
    limits = {(key, at): span for key, span in GUEST_FIGURES.items() for at in range(guests)}
    limits |= {("die", at): (1, 6) for at in range(white)}
    taverns = [{key: rng.randint(*limits[key]) for key in limits} for _ in range(args.taverns)]
    times = [milliseconds(figures, gold) for figures in taverns]
    missed = sum(not is_best(figures, gold) for figures in taverns)
    worst = max(times)
    slowest = taverns[times.index(worst)]
    for _ in range(args.steps):
        key = rng.choice([*limits])
        changed = slowest | {key: rng.randint(*limits[key])}
        if (taken := milliseconds(changed, gold)) > worst:
            slowest, worst = changed, taken
    return f"median {median(times):.1f} ms, {missed} missed; the slowest found took {worst:.0f} ms"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--taverns", type=int, default=200)
    parser.add_argument("--steps", type=int, default=100)
    parser.add_argument("--seed", type=int, default=2026)
    arguments = parser.parse_args()
    for size in LARGEST:
        print("{} white, {} gold, {} guests:".format(*size), measure(arguments, *size))
