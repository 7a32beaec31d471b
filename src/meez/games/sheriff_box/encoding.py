"""Moves and views as numbers, for learning and search."""

from collections import Counter
from collections.abc import Iterable
from typing import get_args

from meez.core.encoding import Encoding, named, prefixed
from meez.core.piles import clockwise
from meez.games.sheriff_box.cards import Rules
from meez.games.sheriff_box.game import SheriffBox
from meez.games.sheriff_box.limits import Limits
from meez.games.sheriff_box.moves import (
    Bounty,
    Declare,
    Demand,
    Exchange,
    Inspect,
    Move,
    Offer,
    Pass,
)
from meez.games.sheriff_box.state import Terms, TripStep
from meez.games.sheriff_box.view import TripView, View
from meez.games.sheriff_common.suitcase import Load

_PHASES = ("pack", "offers", "gate", "over")
_PLAYER_FIGURES = ("coins", "hand_size", "contraband_size")


class SheriffBoxEncoding(Encoding):
    """A move about a suitcase begins with its seat. Terms are any card, and then the coins."""

    def __init__(self, game: SheriffBox) -> None:
        rules = game.rules
        limits = Limits(rules)
        self.seat_actions = tuple(named("seat", range(rules.players)))
        self.most_chosen = {
            **dict.fromkeys(("pass", "inspect", "accept", "confirm"), 0),
            **dict.fromkeys(("demand", *self.seat_actions), 1),
            **prefixed("exchange", limits.of_each(rules.kinds, limits.set_aside)),
            **prefixed("load", limits.of_each(rules.kinds, limits.suitcase)),
            **_flags("declare", rules.legal, 0),
            **_flags("card", rules.kinds),
            **dict.fromkeys(named("coins", range(limits.terms + 1)), 0),
        }
        self.actions = tuple(self.most_chosen)
        self.feature_bounds = {name: (0, most) for name, most in _features(rules, limits).items()}
        self.features = tuple(self.feature_bounds)
        packing = limits.set_aside + limits.suitcase + 3
        # A bounty, an offer, an answer and a verdict take two actions at most, and a demand four.
        each_trip = packing + 6 + 6 * rules.haggles
        self.longest_game = rules.rounds * (rules.players - 1) * each_trip

    def spell(self, move: Move) -> tuple[str, ...]:
        match move:
            case Exchange(cards):
                return (*named("exchange", cards), "confirm")
            case Load(cards):
                return (*named("load", cards), "confirm")
            case Declare(good):
                return (f"declare:{good}",)
            case Bounty(seat, coins):
                return (f"seat:{seat}", f"coins:{coins}")
            case Offer(coins, card):
                return _spell_terms(coins, card)
            case Demand(seat, coins, card):
                return (f"seat:{seat}", "demand", *_spell_terms(coins, card))
            case Pass(seat):
                return (f"seat:{seat}", "pass")
            case Inspect(seat):
                return (f"seat:{seat}", "inspect")
        return ("accept",)

    def describe(self, view: View) -> Counter[str]:
        assert view.seat is not None
        own, seats = view.players[view.seat], clockwise(view.seat, len(view.players))
        present = [f"phase:{view.phase}", *named("discards", view.discards)]
        present += named("hand", own.hand or ()) + named("contraband", own.contraband or ())
        present += named("suitcase", (own.trip and own.trip.suitcase) or ())
        figures = {"round": view.round, "deck_size": view.deck_size}
        figures |= _describe_terms("demand", view.demand)
        for at, seat in enumerate(seats):
            player = view.players[seat]
            present += named(f"{at}:stall", player.stall)
            figures[f"{at}:sheriff"] = seat == view.sheriff
            figures[f"{at}:to_move"] = seat in view.to_move
            figures |= {f"{at}:{name}": getattr(player, name) for name in _PLAYER_FIGURES}
            if player.trip:
                figures |= prefixed(at, _describe_trip(player.trip, seats))
        return Counter(present, **figures)


def _spell_terms(coins: int, card: str | None) -> tuple[str, ...]:
    return (f"coins:{coins}",) if card is None else (f"card:{card}", f"coins:{coins}")


def _describe_terms(name: str, terms: Terms | None) -> dict[str, int]:
    if terms is None:
        return {}
    card = {} if terms.card is None else {f"{name}_card:{terms.card}": 1}
    return {name: 1, f"{name}_coins": terms.coins, **card}


def _describe_trip(trip: TripView, seats: tuple[int, ...]) -> dict[str, int]:
    figures = {f"step:{trip.step}": 1, "suitcase_size": trip.size, "demands": trip.demands}
    figures |= Counter(named("set_aside", trip.set_aside))
    figures |= _describe_terms("offer", trip.offer)
    if trip.good is not None:
        figures[f"declared:{trip.good}"] = 1
    if trip.bounty:
        figures[f"bounty_on:{seats.index(trip.bounty.seat)}"] = trip.bounty.coins
    return figures


def _features(rules: Rules, limits: Limits) -> dict[str, int]:
    """Each feature, in order, with its greatest value."""

    def terms(name: str) -> dict[str, int]:
        return {name: 1, f"{name}_coins": limits.terms, **_flags(f"{name}_card", rules.kinds)}

    features = {"round": rules.rounds, "deck_size": limits.deck}
    features |= dict.fromkeys(named("phase", _PHASES), 1) | terms("demand")
    features |= prefixed("discards", limits.of_each(rules.kinds, limits.discards))
    features |= prefixed("hand", limits.of_each(rules.kinds, rules.hand_size))
    features |= prefixed("suitcase", limits.of_each(rules.kinds, limits.suitcase))
    features |= prefixed("contraband", limits.of_each(rules.contraband, limits.stall))

    player = {"sheriff": 1, "to_move": 1}
    player |= zip(_PLAYER_FIGURES, (limits.coins, rules.hand_size, limits.contraband), strict=True)
    player |= prefixed("stall", limits.of_each(rules.legal, limits.stall))
    player |= dict.fromkeys(named("step", get_args(TripStep)), 1)
    player |= prefixed("set_aside", limits.of_each(rules.kinds, limits.set_aside))
    player |= {"suitcase_size": limits.suitcase, **_flags("declared", rules.legal)}
    player |= {**terms("offer"), "demands": rules.haggles}
    for at in range(rules.players):
        features |= prefixed(at, player)
        rivals = [other for other in range(rules.players) if other != at]
        features |= dict.fromkeys(named(f"{at}:bounty_on", rivals), limits.terms)
    return features


def _flags(prefix: str, kinds: Iterable[str], most: int = 1) -> dict[str, int]:
    return dict.fromkeys(named(prefix, sorted(kinds)), most)


encoding = SheriffBoxEncoding
