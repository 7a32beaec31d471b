"""The figures of docs/bots.md that only the boxed Sheriff has.

    python benchmarks/sheriff_box_bots.py FIGURE [--rules PRESET] [--players N] [--games N]
                                                 [--bot NAME] [--seed N]

grid       each way to be a merchant with each way to be sheriff, against --bot in the other seats
strangers  --bot against styles whose every habit is drawn at random
manners    how often each level lies, bribes, haggles and inspects at a table of its own
tells      how often an offer of --bot goes with a true claim, and with a lie
guesses    how often a suitcase is a lie when `hard` guesses so many times in 10
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

import meez
from meez.games.sheriff_box import Demand, Inspect, Offer, Pass, SheriffBox
from meez.games.sheriff_box.bots.hard.merchant_model import Suspect
from meez.games.sheriff_box.bots.hard.reading import Reading
from meez.games.sheriff_box.bots.hard.visits import Visit, Visits
from meez.games.sheriff_box.bots.normal import NormalBot
from meez.games.sheriff_box.bots.reputation import reputation
from meez.games.sheriff_box.bots.spot import NO_BRIBE, BoxBot, Spot
from meez.games.sheriff_box.bots.styles import MERCHANTS, SHERIFFS, Merchant, Sheriff, StyleBot
from meez.games.sheriff_box.events import Event
from meez.games.sheriff_box.moves import Move
from meez.games.sheriff_box.view import View

Maker = Callable[[SheriffBox], BoxBot]


def merchant_style(merchant: Merchant) -> Maker:
    return partial(StyleBot, merchant=merchant, sheriff=SHERIFFS["wary"])


def sheriff_style(sheriff: Sheriff) -> Maker:
    return partial(StyleBot, merchant=MERCHANTS["honest"], sheriff=sheriff)


class Switcher(StyleBot):
    """Honest but for the suitcases that `lies_when` picks. It bribes with lies or with truths."""

    def __init__(
        self,
        game: SheriffBox,
        lies_when: Callable[[Spot], bool],
        contraband: int = 2,
        bribes: tuple[int, int] = (0, 0),
    ) -> None:
        super().__init__(game, MERCHANTS["honest"], SHERIFFS["wary"])
        self.liar = merchant_style(Merchant(lies=1, contraband=contraband))(game)
        self.lies_when, self.bribes = lies_when, bribes

    def exchange(self, spot: Spot, rng: Random) -> Any:
        return (self.liar if self.lies_when(spot) else super()).exchange(spot, rng)

    def load(self, spot: Spot, rng: Random) -> Any:
        return (self.liar if self.lies_when(spot) else super()).load(spot, rng)

    def offer(self, spot: Spot, rng: Random) -> Offer:
        return Offer(spot.coins(spot.seat, self.bribes[bool(spot.false_cards)]))


def late(spot: Spot) -> bool:
    return spot.view.round > 0.6 * spot.rules.rounds


def early(spot: Spot) -> bool:
    return not reputation(spot.events, spot.seat).lies


def short(spot: Spot) -> bool:
    return max(map(spot.hand.count, spot.rules.legal)) < 3


class Picky(StyleBot):
    """Inspects the suitcases that `opens` picks, after a demand for so many coins a card."""

    def __init__(
        self, game: SheriffBox, opens: Callable[[Spot, int], bool], asks: float = 0
    ) -> None:
        super().__init__(game, MERCHANTS["honest"], SHERIFFS["wary"])
        self.opens, self.asks = opens, asks

    def judge(self, spot: Spot, merchant: int, rng: Random) -> Move:
        trip = spot.trip(merchant)
        coins = spot.coins(merchant, self.asks * trip.size)
        if coins > spot.offer(merchant).coins and spot.may_demand(merchant) and not trip.demands:
            return Demand(merchant, coins)
        return Inspect(merchant) if self.opens(spot, merchant) else Pass(merchant)


def bribed(spot: Spot, seat: int) -> bool:
    return spot.offer(seat) != NO_BRIBE


def bigger_than(size: int) -> Callable[[Spot, int], bool]:
    return lambda spot, seat: spot.trip(seat).size > size


AS_MERCHANT: dict[str, Maker] = {
    **{name: merchant_style(style) for name, style in MERCHANTS.items()},
    "big bait": merchant_style(Merchant(bribe=3)),
    "small bait": merchant_style(Merchant(bribe=0.2)),
    "promise as bait": merchant_style(Merchant(promises=True)),
    "five contraband, small bribe": merchant_style(Merchant(lies=1, contraband=5, bribe=0.4)),
    "one contraband": merchant_style(Merchant(lies=1, contraband=1)),
    "one now and then": merchant_style(Merchant(lies=0.3, contraband=1)),
    "accepts all": merchant_style(Merchant(lies=0.5, accepts=True)),
    "turncoat": partial(Switcher, lies_when=late, contraband=3),
    "reformed": partial(Switcher, lies_when=early, bribes=(1, 0)),
    "lies when short": partial(Switcher, lies_when=short, contraband=1, bribes=(1, 0)),
}
AS_SHERIFF: dict[str, Maker] = {
    **{name: sheriff_style(style) for name, style in SHERIFFS.items()},
    "opens if bribed": partial(Picky, opens=bribed),
    "opens unless bribed": partial(Picky, opens=lambda spot, seat: not bribed(spot, seat)),
    "opens fours": partial(Picky, opens=bigger_than(3)),
    "opens fives": partial(Picky, opens=bigger_than(4)),
    "opens last liar": partial(Picky, opens=lambda spot, at: reputation(spot.events, at).lied_last),
    "demands, then opens": partial(Picky, opens=bigger_than(0), asks=2),
    "demands, then opens fours": partial(Picky, opens=bigger_than(3), asks=1.5),
    "as normal": NormalBot,
}


class Pair(NamedTuple):
    """One bot as merchant, and another as sheriff."""

    merchant: BoxBot
    sheriff: BoxBot

    def decide(self, view: View, events: Sequence[Event], moves: Any, rng: Random) -> Move:
        bot = self.sheriff if view.seat == view.sheriff else self.merchant
        return bot.decide(view, events, moves, rng)


def wins(game: Any, args: argparse.Namespace, bot: Pair, games: int, seed: int) -> Any:
    others = [args.bot] * (game.players - 1)
    return meez.simulate(game, [bot, *others], games=games, seed=seed).win_share[0]


def first_runs(game: Any, args: argparse.Namespace, styles: dict[str, Pair]) -> dict[str, float]:
    shares = {}
    for number, (name, bot) in enumerate(styles.items(), 1):
        shares[name] = wins(game, args, bot, args.games, args.seed * 1000 + number).value
        print(f"{name}: {shares[name]:.0%}", flush=True)
    print(f"{len(shares)} styles win {fmean(shares.values()):.1%} in the mean")
    return shares


def finals(
    game: Any, args: argparse.Namespace, styles: dict[str, Pair], marks: dict[str, float]
) -> None:
    """The best of many short runs was partly lucky, so the best few play again on new deals."""
    for name in sorted(marks, key=marks.__getitem__, reverse=True)[: args.finalists]:
        print(f"again, {name}: {wins(game, args, styles[name], args.again, args.seed)}", flush=True)


def grid(game: Any, args: argparse.Namespace) -> None:
    ways = {f"{one} / {two}": (one, two) for one, two in product(AS_MERCHANT, AS_SHERIFF)}
    styles = {
        name: Pair(AS_MERCHANT[one](game), AS_SHERIFF[two](game))
        for name, (one, two) in ways.items()
    }
    shares, means = first_runs(game, args, styles), {}
    for way in (*AS_MERCHANT, *AS_SHERIFF):
        means[way] = fmean(shares[name] for name in ways if way in ways[name])
        print(f"all with {way}: {means[way]:.1%}")
    # A way's mean over all its pairs is surer than one pair's short run.
    marks = {name: shares[name] / 2 + means[one] + means[two] for name, (one, two) in ways.items()}
    finals(game, args, styles, marks)


def strangers(game: Any, args: argparse.Namespace) -> None:
    rng, styles = Random(args.seed), {}
    for _ in range(40):
        merchant = Merchant(
            lies=round(rng.random(), 2),
            contraband=rng.randint(1, 4),
            bribe=round(rng.choice([0, rng.uniform(0, 2)]), 1),
            promises=rng.random() < 0.2,
            accepts=rng.random() < 0.4,
        )
        size, price, asks = rng.randint(1, 4), rng.randint(1, 10), rng.choice([0, 0.5, 1, 2, 3])

        def opens(spot: Spot, seat: int, size: int = size, price: int = price) -> bool:
            return spot.trip(seat).size > size and spot.offer(seat).coins < price

        name = f"{merchant} / asks {asks} a card, opens over {size} cards for under {price} coins"
        styles[name] = Pair(merchant_style(merchant)(game), Picky(game, opens, asks))
    finals(game, args, styles, first_runs(game, args, styles))


def visits(game: Any, args: argparse.Namespace, bot: str) -> Iterator[Visit]:
    for number in range(args.games):
        record = meez.play(game, bot, seed=args.seed * args.games + number)
        events = [
            *game.begin(record.deal)[1],
            *(one for step in record.steps for one in step.events),
        ]
        yield from Visits(game.players, events).settled


def manners(game: Any, args: argparse.Namespace) -> None:
    habits: dict[str, Callable[[Visit], bool]] = {
        "lies": lambda visit: visit.false > 0,
        "bribes": lambda visit: visit.first_offer != NO_BRIBE,
        "baits": lambda visit: visit.first_offer != NO_BRIBE and not visit.false,
        "bounties": lambda visit: visit.bounties > 0,
        "demands": lambda visit: bool(visit.haggles),
        "accepted": lambda visit: visit.accepted,
        "cards given": lambda visit: visit.promise_kept is True,
        "empty promises": lambda visit: visit.promise_kept is False,
        "inspected": lambda visit: visit.inspected,
    }
    for level in ("easy", "normal", "hard"):
        found = list(visits(game, args, level))
        print(level, *(f"{name} {fmean(map(has, found)):.0%}," for name, has in habits.items()))


def tells(game: Any, args: argparse.Namespace) -> None:
    found = list(visits(game, args, args.bot))
    for size in sorted({visit.size for visit in found}):
        line = f"{size} cards:"
        for name, bribes in (("no bribe", False), ("a bribe", True)):
            alike = [v for v in found if v.size == size and (v.first_offer != NO_BRIBE) == bribes]
            if alike:
                line += f" with {name}, {fmean(v.false > 0 for v in alike):.0%} of {len(alike)};"
        print(line, "were lies")


def guesses(game: Any, args: argparse.Namespace) -> None:
    lies, table = defaultdict(list), ["hard", "normal", "easy", "normal", "hard"][: game.players]
    for number in range(args.games):
        record = meez.play(game, table, seed=args.seed * args.games + number)
        events = list(game.begin(record.deal)[1])
        for state, (seat, move, more) in zip(record.states, record.steps, strict=False):
            if isinstance(move, Pass | Inspect):
                spot = Spot(
                    game.rules, game.view(state, seat), [game.seen(e, seat) for e in events]
                )
                trip, guess = state.trip(move.seat), Suspect(Reading(spot), move.seat).lie
                lies[round(guess * 10)].append({*trip.suitcase} != {trip.good})
            events += more
    for tenths, were in sorted(lies.items()):
        print(f"guessed {tenths} in 10: {fmean(were):.0%} of {len(were)} were lies")


FIGURES = {own.__name__: own for own in (grid, strangers, manners, tells, guesses)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("figure", choices=FIGURES)
    parser.add_argument("--rules", default="classic")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--bot", default="hard")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--finalists", type=int, default=4, help="the styles that play again")
    parser.add_argument("--again", type=int, default=400, help="games for each of those")
    arguments = parser.parse_args()
    FIGURES[arguments.figure](
        meez.new_game("sheriff_box", arguments.players, arguments.rules), arguments
    )
