"""The figures of docs/bots.md that only Sheriff of Nottingham has.

    python benchmarks/sheriff_bots.py FIGURE [--rules PRESET] [--players N] [--games N] [--seed N]

cap        how much there is to win against `normal`: by cheating, and by a gift of points
strangers  `hard` against ways of playing that it was not tuned on
guesses    how often a suitcase is a lie when the coach guesses so many times in 10
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Sequence
from math import comb, prod
from random import Random
from statistics import fmean
from typing import Any

import meez
from meez.bots import make_bot
from meez.core.game import AnyGame
from meez.games.sheriff import Sheriff
from meez.games.sheriff.bots.declarations import likely_declaration
from meez.games.sheriff.bots.hard.judging import judge
from meez.games.sheriff.bots.history import History, inspections_by, lies_by
from meez.games.sheriff.bots.packing import pack, sell_all, simple_declaration
from meez.games.sheriff.events import Event
from meez.games.sheriff.moves import Declare, Inspect, Move, Pass
from meez.games.sheriff.view import View
from meez.games.sheriff_common.suitcase import Load
from meez.games.sheriff_common.turns import turns_left
from meez.simulation.results import wilson


class Stranger:
    """Sells everything, and does the rest as a subclass says."""

    def __init__(self, game: Sheriff) -> None:
        self.rules = game.rules
        self.copies = {kind: good.copies for kind, good in game.rules.goods.items()}

    def decide(self, view: View, events: Sequence[Event], moves: Any, rng: Random) -> Move:
        me = view.players[view.seat or 0]
        if view.step == "market":
            return sell_all(self.rules, me.hand or (), me.bag or ())
        if view.step == "load":
            return self.load(view, events, me.hand or ())
        if view.step == "declare":
            return self.declare(view, rng)
        return Inspect() if self.inspects(view, events) else Pass()

    def load(self, view: View, events: Sequence[Event], hand: tuple[str, ...]) -> Load:
        raise NotImplementedError

    def inspects(self, view: View, events: Sequence[Event]) -> bool:
        raise NotImplementedError

    def declare(self, view: View, rng: Random) -> Declare:
        return simple_declaration(self.rules, view.suitcase or ())

    def can_sell(self, view: View) -> bool:
        return turns_left(self.rules, view.round, view.sheriff, view.seat or 0) > 0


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


class Hoarder(Stranger):
    """Saves up contraband, ships it in threes, is honest otherwise, and opens twos and threes."""

    def load(self, view: View, events: Sequence[Event], hand: tuple[str, ...]) -> Load:
        hidden = tuple([card for card in hand if card in self.rules.contraband])
        if len(hidden) >= 3 and self.can_sell(view):
            return pack(self.rules, hidden, 3)
        return pack(self.rules, hand, 0)

    def declare(self, view: View, rng: Random) -> Declare:
        return Declare(likely_declaration(self.rules, view.suitcase or (), self.copies, rng))

    def inspects(self, view: View, events: Sequence[Event]) -> bool:
        return view.suitcase_size in (2, 3)


class Teacher(Hoarder):
    """Ships honest threes until the sheriff lets one by, and then a three of contraband."""

    def load(self, view: View, events: Sequence[Event], hand: tuple[str, ...]) -> Load:
        if lies_by(view.seat or 0, events).last is False and (
            inspections_by(view.sheriff, events).last is False
        ):
            return super().load(view, events, hand)
        return Load(pack(self.rules, hand, 0).cards[:3])


class Gambler(Hoarder):
    """Smuggles all it can and opens everything when well behind, and risks nothing when ahead."""

    def load(self, view: View, events: Sequence[Event], hand: tuple[str, ...]) -> Load:
        if self.lead(view) > 10 or not self.can_sell(view):
            return pack(self.rules, hand, 0)
        if self.lead(view) < -10:
            return pack(self.rules, hand, self.rules.max_load)
        return super().load(view, events, hand)

    def inspects(self, view: View, events: Sequence[Event]) -> bool:
        lead = self.lead(view)
        return lead < -10 or (lead <= 10 and super().inspects(view, events))

    def lead(self, view: View) -> int:
        """Over the best rival, counting 15 points for each suitcase still to come this round."""
        scores = [own.board_score + 6 * own.bag_size for own in view.players]
        for seat in range(1, len(scores)):
            if seat >= ((view.merchant or 0) - view.sheriff) % len(scores):
                scores[(view.sheriff + seat) % len(scores)] += 15
        return scores.pop(view.seat or 0) - max(scores)


class Briber(Hoarder):
    """Offers the same bribe with lies and truths, and takes any bribe of that size."""

    def declare(self, view: View, rng: Random) -> Declare:
        bribe = min(3, self.rules.max_bribe, view.players[view.seat or 0].coins)
        return Declare(super().declare(view, rng).goods, bribe)

    def inspects(self, view: View, events: Sequence[Event]) -> bool:
        return view.bribe < 3 and super().inspects(view, events)


class Baiter(Hoarder):
    """Bribes only with the truth, to draw an inspection, and opens what comes with a bribe."""

    def declare(self, view: View, rng: Random) -> Declare:
        goods = super().declare(view, rng).goods
        bribe = min(1, self.rules.max_bribe, view.players[view.seat or 0].coins)
        return Declare(goods, bribe * (goods == view.suitcase))

    def inspects(self, view: View, events: Sequence[Event]) -> bool:
        return view.bribe > 0 or super().inspects(view, events)


class KindReader(Hoarder):
    """Tells the likeliest story when it lies, and opens small suitcases and unlikely stories."""

    def declare(self, view: View, rng: Random) -> Declare:
        goods = [card for card in view.suitcase or () if card in self.rules.legal]
        while len(goods) < view.suitcase_size:
            goods.append(max(sorted(self.rules.legal), key=lambda kind: self.odds([*goods, kind])))
        return Declare(tuple(goods))

    def inspects(self, view: View, events: Sequence[Event]) -> bool:
        return view.suitcase_size <= 3 or self.odds(view.declared) < 0.01

    def odds(self, goods: Sequence[str]) -> float:
        """The chance that so many legal cards, drawn at random, are these."""
        ways = prod(comb(self.copies[kind], count) for kind, count in Counter(goods).items())
        return ways / comb(sum(self.copies[kind] for kind in self.rules.legal), len(goods))


def strangers(game: Any, games: int, seed: int) -> None:
    others = game.players - 1
    found = [TitForTat, Turncoat, OneKind, Contrarian, Hoarder, Teacher, Gambler, KindReader]
    for stranger in found + [Briber, Baiter] * (game.rules.max_bribe > 0):
        alone = meez.simulate(game, [stranger, *["hard"] * others], games=games, seed=seed)
        line = f"{stranger.__name__}: against {others} of hard it wins {alone.win_share[0]}"
        if others > 1:
            many = meez.simulate(game, ["hard", *[stranger] * others], games=games, seed=seed)
            line += f"; one hard against {others} of it wins {many.win_share[0]}"
        print(line, flush=True)


def leads(game: AnyGame, games: int, seed: int, peeks: bool) -> list[int]:
    """By how much `hard` beats the best `normal`. Peeking, it knows each suitcase."""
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
    lies, table = defaultdict(list), (["hard", "normal", "easy", "normal"] * 2)[: game.players]
    for number in range(games):
        record = meez.play(game, table, seed=seed * games + number)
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
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=2026)
    args = parser.parse_args()
    FIGURES[args.figure](meez.new_game("sheriff", args.players, args.rules), args.games, args.seed)
