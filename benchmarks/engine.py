"""Uniformly random play with four players, in decisions per CPU second, beside three peers.

    pip install -e ".[benchmarks]"
    python benchmarks/engine.py

The contestants take turns, so a change in the machine's speed falls on all of them alike. Dealing
and chance count toward the time but not toward the decisions.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from random import Random

import meez
from meez.games.registry import BUILT_IN

PLAYERS = 4
PlayOneGame = Callable[[], int]  # gives the number of decisions


def bare_loop(name: str, rng: Random) -> PlayOneGame:
    game = meez.new_game(name, PLAYERS)

    def play() -> int:
        state, decisions = game.start(game.deal(rng)), 0
        while seats := game.to_move(state):
            move = rng.choice(game.legal_moves(state, seats[0]))
            state, _ = game.apply(state, seats[0], move)
            decisions += 1
        return decisions

    return play


def catanatron(rng: Random) -> PlayOneGame:
    from catanatron import Color, Game, RandomPlayer

    def play() -> int:
        game = Game([RandomPlayer(colour) for colour in Color], seed=rng.randrange(1, 2**32))
        game.play()
        return len(game.state.actions)

    return play


def rlcard_uno(rng: Random) -> PlayOneGame:
    from rlcard.games.uno.game import UnoGame

    game = UnoGame(num_players=PLAYERS)

    def play() -> int:
        state, _ = game.init_game()
        decisions = 0
        while not game.is_over():
            state, _ = game.step(rng.choice(state["legal_actions"]))
            decisions += 1
        return decisions

    return play


def openspiel_hearts(rng: Random) -> PlayOneGame:
    import pyspiel

    game = pyspiel.load_game("hearts")

    def play() -> int:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            decisions += not state.is_chance_node()
            state.apply_action(rng.choice(state.legal_actions()))
        return decisions

    return play


def loop_rate(play: PlayOneGame, seconds: float) -> float:
    start, decisions = time.process_time(), 0
    while (spent := time.process_time() - start) < seconds:
        decisions += play()
    return decisions / spent


def command_rate(name: str, games: int) -> float:
    """The whole command's CPU time counts, its start-up too."""
    flags = f"--players {PLAYERS} --bots random --jobs 1 --games {games} --json".split()
    before = os.times()
    output = subprocess.check_output([sys.executable, "-m", "meez", "simulate", name, *flags])
    after = os.times()
    spent = sum(after[2:4]) - sum(before[2:4])
    return json.loads(output)["decisions"] / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=3, help="CPU time for each turn")
    parser.add_argument("--turns", type=int, default=5)
    arguments = parser.parse_args()

    rng = Random(1)
    loops = {
        "Catanatron": catanatron(rng),
        "RLCard, Uno": rlcard_uno(rng),
        "OpenSpiel, Hearts": openspiel_hearts(rng),
        **{f"bare loop, {name}": bare_loop(name, rng) for name in BUILT_IN},
    }
    contestants = {
        label: partial(loop_rate, play, arguments.seconds) for label, play in loops.items()
    }
    for name in BUILT_IN:
        length = statistics.mean(loops[f"bare loop, {name}"]() for _ in range(50))
        games = round(150_000 * arguments.seconds / length)
        contestants[f"meez simulate {name}"] = partial(command_rate, name, games)

    turns = [[measure() for measure in contestants.values()] for _ in range(arguments.turns)]
    print(f"{'decisions per CPU second':28}{'median':>10}{'lowest':>10}{'highest':>10}")
    for label, rates in zip(contestants, zip(*turns, strict=True), strict=True):
        print(f"{label:28}{statistics.median(rates):10,.0f}{min(rates):10,.0f}{max(rates):10,.0f}")


if __name__ == "__main__":
    main()
