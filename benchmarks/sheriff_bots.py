"""The figures of docs/bots.md that only Sheriff of Nottingham has.

    python benchmarks/sheriff_bots.py FIGURE [--rules PRESET] [--games N] [--seed N]

cap        how much there is to win against `normal`: by cheating, and by a gift of points
strangers  `hard` against ways of playing that it was not tuned on
guesses    how often a suitcase is a lie when the coach guesses so many times in 10
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import Any

import meez
from meez.bots import make_bot
from meez.core.game import AnyGame
from meez.games.sheriff import Sheriff
from meez.games.sheriff.bots.hard.judging import judge
from meez.games.sheriff.bots.history import History, inspections_by, lies_by
from meez.games.sheriff.bots.packing import pack, sell_all, simple_declaration
from meez.games.sheriff.events import Event
from meez.games.sheriff.moves import Declare, Inspect, Load, Move, Pass
from meez.games.sheriff.view import View
from meez.simulation.results import wilson


class Stranger:
    """Sells everything, and does the rest as a subclass says."""

    def __init__(self, game: Sheriff) -> None:
        self.rules = game.rules

    def decide(self, view: View, events: Sequence[Event], moves: Any, rng: Random) -> Move:
        me = view.players[view.seat or 0]
        if view.step == "market":
            return sell_all(self.rules, me.hand or (), me.bag or ())
        if view.step == "load":
            return self.load(view, events, me.hand or ())
        if view.step == "declare":
            return self.declare(view.suitcase or ())
        return Inspect() if self.inspects(view, events) else Pass()

    def load(self, view: View, events: Sequence[Event], hand: tuple[str, ...]) -> Load:
        raise NotImplementedError

    def inspects(self, view: View, events: Sequence[Event]) -> bool:
        raise NotImplementedError

    def declare(self, suitcase: tuple[str, ...]) -> Declare:
        return simple_declaration(self.rules, suitcase)


class TitForTat(Stranger):
    """Smuggles past a sheriff who passed the last suitcase, and opens a last-time liar's."""

    def load(self, view: View, events: Sequence[Event], hand: tuple[str, ...]) -> Load:
        return pack(self.rules, hand, 0 if inspections_by(view.sheriff, events).last else 3)

    def inspects(self, view: View, events: Sequence[Event]) -> bool:
        return bool(lies_by(view.merchant or 0, events).last)


class Turncoat(Stranger):
    """Honest and trusting for half of the game, and then the opposite."""

    def load(self, view: View, events: Sequence[Event], hand: tuple[str, ...]) -> Load:
        return pack(self.rules, hand, 5 * self.inspects(view, events))

    def inspects(self, view: View, events: Sequence[Event]) -> bool:
        return view.round * 2 > self.rules.rounds


class OneKind(Stranger):
    """Names a single good, hides one card among it, and opens every large suitcase."""

    def load(self, view: View, events: Sequence[Event], hand: tuple[str, ...]) -> Load:
        kind = Counter(pack(self.rules, hand, 0).cards).most_common(1)[0][0]
        kept = [card for card in hand if card == kind or card in self.rules.contraband]
        return pack(self.rules, tuple(kept), view.round % 2)

    def inspects(self, view: View, events: Sequence[Event]) -> bool:
        return view.suitcase_size >= self.rules.max_load - 1


class Contrarian(Stranger):
    """Lies after a truth and tells the truth after a lie, and expects the same of others."""

    def load(self, view: View, events: Sequence[Event], hand: tuple[str, ...]) -> Load:
        return pack(self.rules, hand, 0 if lies_by(view.seat or 0, events).last else 3)

    def inspects(self, view: View, events: Sequence[Event]) -> bool:
        return not lies_by(view.merchant or 0, events).last


def strangers(game: AnyGame, games: int, seed: int) -> None:
    for stranger in (TitForTat, Turncoat, OneKind, Contrarian):
        one = meez.simulate(game, ["hard", *[stranger] * 3], games=games, seed=seed)
        three = meez.simulate(game, [stranger, *["hard"] * 3], games=games, seed=seed)
        print(
            f"{stranger.__name__}: one hard wins {one.win_share[0]}; "
            f"against three of hard it wins {three.win_share[0]}"
        )


def leads(game: AnyGame, games: int, seed: int, peeks: bool) -> list[int]:
    """By how much `hard` beats the best of three `normal`. Peeking, it knows each suitcase."""
    hard, normal = make_bot("hard", game), make_bot("normal", game)
    found = []
    for number in range(games):
        hero, rng = number % game.players, Random(seed * games + number)
        state, opening = game.begin(game.deal(rng, first=0))
        logs = [[game.seen(event, seat) for event in opening] for seat in range(game.players)]
        while seats := game.to_move(state):
            seat, turn = seats[0], state.turn
            if peeks and seat == hero and turn.step == "judge":
                move = Pass() if turn.suitcase == turn.declared else Inspect()
            else:
                bot, moves = hard if seat == hero else normal, game.legal_moves(state, seat)
                move = bot.decide(game.view(state, seat), logs[seat], moves, rng)
            state, events = game.apply(state, seat, move)
            for at, log in enumerate(logs):
                log += [game.seen(event, at) for event in events]
        scores = [sum(parts.values()) for parts in game.score_parts(state)]
        found.append(scores.pop(hero) - max(scores))
    return found


def cap(game: AnyGame, games: int, seed: int) -> None:
    def wins(found: list[int], gift: int = 0) -> str:
        return str(wilson(sum((lead > -gift) + (lead == -gift) / 2 for lead in found), games))

    fair = leads(game, games, seed, peeks=False)
    print(f"hard: {wins(fair)}")
    print(f"hard, seeing into every suitcase: {wins(leads(game, games, seed, peeks=True))}")
    for gift in (2, 4, 6):
        print(f"hard, with {gift} points for nothing: {wins(fair, gift)}")


def guesses(game: Any, games: int, seed: int) -> None:
    lies = defaultdict(list)
    for number in range(games):
        record = meez.play(game, ["easy", "normal", "normal", "hard"], seed=seed * games + number)
        events = list(game.begin(record.deal)[1])
        for state, step in zip(record.states, record.steps, strict=False):
            if state.turn.step == "judge":
                history = History(game.rules, [game.seen(event, step.seat) for event in events])
                tenths = round(judge(game.rules, game.view(state, step.seat), history).lie * 10)
                lies[tenths].append(state.turn.suitcase != state.turn.declared)
            events += step.events
    for tenths, were in sorted(lies.items()):
        print(f"guessed {tenths} in 10: {fmean(were):.0%} of {len(were)} were lies")


FIGURES = {"cap": cap, "strangers": strangers, "guesses": guesses}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("figure", choices=FIGURES)
    parser.add_argument("--rules", default="bluff")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=2026)
    args = parser.parse_args()
    FIGURES[args.figure](meez.new_game("sheriff", 4, args.rules), args.games, args.seed)
