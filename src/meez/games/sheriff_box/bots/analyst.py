"""What the review needs of this game: quick play, moves to try, likely states and a forecast."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random

from meez.core.bot import Forecast
from meez.core.piles import replaced, shuffled, without
from meez.games.sheriff_box.bots.hard.bot import HardBot
from meez.games.sheriff_box.bots.hard.merchant_model import Suspect
from meez.games.sheriff_box.bots.hard.reading import Reading
from meez.games.sheriff_box.bots.packing import cover
from meez.games.sheriff_box.bots.quick_play import QuickPlay
from meez.games.sheriff_box.bots.spot import Spot
from meez.games.sheriff_box.bots.worth import Worth, typical
from meez.games.sheriff_box.events import Event
from meez.games.sheriff_box.game import SheriffBox
from meez.games.sheriff_box.moves import Accept, Inspect, Move, Offer, Pass
from meez.games.sheriff_box.scoring import worth
from meez.games.sheriff_box.state import State
from meez.games.sheriff_box.view import View
from meez.games.sheriff_common.forecast import SampledForecast
from meez.games.sheriff_common.goods import Cards


class BoxAnalyst:
    playout_steps = 100_000

    def __init__(self, game: SheriffBox) -> None:
        self._game, self._rules = game, game.rules
        self._quick, self._hard = QuickPlay(game.rules), HardBot(game)

    def quick_move(self, state: State, seat: int, rng: Random) -> Move:
        return self._quick.move(state, seat, rng)

    def alternatives(
        self, view: View, events: Sequence[Event], moves: Sequence[Move], rng: Random
    ) -> Sequence[Move]:
        spot = Spot(self._rules, view, events)
        if spot.me.trip is None:
            return [verdict(seat) for seat in spot.waiting() for verdict in (Pass, Inspect)]
        if view.demand:
            return [Accept(), Offer()]
        if spot.me.trip.step == "offer":
            return [Offer()]
        return [self._hard.decide(view, events, moves, rng)]

    def comparable(self, made: Move, other: Move) -> bool:
        """A verdict is set only against a move about the same suitcase."""
        return not isinstance(other, Pass | Inspect) or other.seat == getattr(made, "seat", None)

    def guess(self, view: View, events: Sequence[Event], rng: Random) -> State:
        return next(self.guesses(view, events, rng))

    def guesses(self, view: View, events: Sequence[Event], rng: Random) -> Iterator[State]:
        """`imagine` packs suitcases at random, so that nearly every one is a lie."""
        reading = Reading(Spot(self._rules, view, events))
        hidden = {
            seat: Suspect(reading, seat).cases if own.trip.size else ()
            for seat, own in enumerate(view.players)
            if own.trip and own.trip.suitcase is None
        }
        while True:
            state = self._game.imagine(view, events, rng)
            for seat, cases in hidden.items():
                if cases:
                    (case,) = rng.choices(cases, [case.chance for case in cases])
                    state = self._repacked(state, seat, case.false, rng)
                state = self._with_sealed_choices(state, seat, rng)
            yield state

    def round(self, state: State) -> int:
        return state.turn.round

    def forecast(self, state: State) -> Forecast:
        return self._forecast.of(state)

    @cached_property
    def _forecast(self) -> "_BoxForecast":
        return _BoxForecast(self._game, self)

    def _repacked(self, state: State, seat: int, false: int, rng: Random) -> State:
        """With so many cards of contraband, and the rest as declared, as far as the deck allows."""
        trip, rules = state.trip(seat), self._rules
        pile = shuffled(state.centre.deck + trip.suitcase, rng)
        lies = [card for card in pile if card in rules.contraband][:false]
        cards = lies + [card for card in pile if card == trip.good]
        cards += without(pile, cards)[: len(trip.suitcase)]
        suitcase = tuple(sorted(cards[: len(trip.suitcase)]))
        return state._replace(
            centre=state.centre._replace(deck=tuple(sorted(without(pile, suitcase)))),
            trips=replaced(state.trips, seat, trip._replace(suitcase=suitcase)),
        )

    def _with_sealed_choices(self, state: State, seat: int, rng: Random) -> State:
        """Those of a merchant who has finished the phase, made as the quick play makes them."""
        trip, player = state.trip(seat), state.players[seat]
        if trip.step == "packed" and trip.suitcase:
            held: Cards = tuple(sorted(player.hand + trip.suitcase))
            cards = self._quick.load(held, rng).cards
            trip = trip._replace(suitcase=cards, good=cover(self._rules, cards))
            player = player._replace(hand=without(held, cards))
        elif trip.step == "gate" and state.turn.phase == "offers":
            trip = trip._replace(offer=self._quick.offer(trip, player.coins, rng))
        return state._replace(
            players=replaced(state.players, seat, player), trips=replaced(state.trips, seat, trip)
        )


class _BoxForecast(SampledForecast[State]):
    def __init__(self, game: SheriffBox, analyst: BoxAnalyst) -> None:
        self._game = game
        super().__init__(game, analyst, game.rules.rounds, typical(game.rules).unit / 4)

    def points(self, state: State) -> list[float]:
        game, rules = self._game, self._game.rules
        if outcome := game.outcome(state):
            return [*outcome.scores]
        races = Worth(rules, game.open_view(state))
        usual = typical(rules)
        # A race reckons without the seat's own suitcase of this round.
        per_card = usual.load / sum([usual.shares[good] for good in rules.legal])
        return [
            own.coins
            + worth(rules, own.stall + own.contraband)
            + sum(
                races.bonus(seat, good, bool(trip) * round(per_card * usual.shares[good]))
                for good in rules.legal
            )
            for seat, (own, trip) in enumerate(zip(state.players, state.trips, strict=True))
        ]

    def sheriff(self, state: State) -> int:
        return state.turn.sheriff
