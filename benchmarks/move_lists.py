"""What `Memo` and `LazyMoves` of core/move_list.py save, in random play with four players.

    python benchmarks/move_lists.py [--decisions N]

The tutorial's Sheriff has no `LazyMoves`, so its last column shows how much the machine drifts.
"""

import argparse
from random import Random
from time import process_time
from unittest.mock import patch

import meez
from meez.core.game import AnyGame
from meez.core.move_list import Memo
from meez.games.registry import BUILT_IN


def microseconds(game: AnyGame, rng: Random, at_least: int, make_all: bool = False) -> float:
    """The CPU time of a decision, over whole games."""
    began, decisions = process_time(), 0
    while decisions < at_least:
        state = game.start(game.deal(rng))
        while seats := game.to_move(state):
            moves = game.legal_moves(state, seats[0])
            state, _ = game.apply(state, seats[0], rng.choice(tuple(moves) if make_all else moves))
            decisions += 1
    return (process_time() - began) / decisions * 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--decisions", type=int, default=20_000)
    decisions = parser.parse_args().decisions

    print(f"{'µs a decision':14}{'as it is':>12}{'no Memo':>12}{'no LazyMoves':>14}")
    for name in BUILT_IN:
        game, rng = meez.new_game(name, 4), Random(1)
        # This comes first, while the memos are still empty.
        with patch.object(Memo, "__missing__", lambda memo, key: memo._make(key)):
            forgetful = microseconds(game, rng, decisions)
        microseconds(game, rng, 10 * decisions)  # fills them
        usual = microseconds(game, rng, decisions)
        eager = microseconds(game, rng, decisions, make_all=True)
        print(f"{name:14}{usual:12.1f}{forgetful:12.1f}{eager:14.1f}")


if __name__ == "__main__":
    main()
