"""The weakest bot: it takes one sensible step at a time, with no odds and no plan."""

from collections.abc import Sequence
from random import Random

from meez.core.piles import without
from meez.games.taverns.cards import Guest
from meez.games.taverns.events import Event
from meez.games.taverns.game import Taverns
from meez.games.taverns.legal import DONE
from meez.games.taverns.moves import Buy, Hire, Move, Reroll, Seat, Serve
from meez.games.taverns.serving import WAYS_TO_SERVE
from meez.games.taverns.state import Tavern
from meez.games.taverns.view import View

# A beginner's exchange rate.
_COINS_FOR_A_POINT = 6


class EasyBot:
    def __init__(self, game: Taverns) -> None:
        self._rules = game.rules

    def decide(
        self, view: View, events: Sequence[Event], moves: Sequence[Move], rng: Random
    ) -> Move:
        assert view.seat is not None
        tavern = view.taverns[view.seat]
        if view.phase == "roll":
            return self._reroll(view, tavern)
        if view.phase == "serve":
            return self._serve(tavern) or DONE
        if view.phase == "hire":
            return self._hire(moves, rng)
        return self._buy(view, moves, rng)

    def _reroll(self, view: View, tavern: Tavern) -> Move:
        """Keep the dice that serve the best guest or hire anyone, and roll the others."""
        serving = self._serve(tavern)
        numbers = {self._rules.guests[card].number for card in view.offer.guests}
        return Reroll(
            without(tavern.dice.white, serving.white if serving else ()),
            tuple(face for face in tavern.dice.green if face not in numbers),
        )

    def _serve(self, tavern: Tavern) -> Serve | None:
        guests = self._rules.guests
        for card in sorted(tavern.seated, key=lambda card: -_appeal(guests[card])):
            if ways := WAYS_TO_SERVE[guests[card].target, tavern.dice.white, tavern.dice.gold]:
                return Serve(card, *ways[0])
        return None

    def _hire(self, moves: Sequence[Move], rng: Random) -> Move:
        """Fill the empty chairs, free guests first. A beginner sends no one away."""
        if isinstance(moves[0], Seat):
            return moves[0]
        hires = [move for move in moves if isinstance(move, Hire) and move.replace is None]
        rng.shuffle(hires)
        return max(hires, key=lambda move: _appeal(self._rules.guests[move.card]), default=DONE)

    def _buy(self, view: View, moves: Sequence[Move], rng: Random) -> Move:
        """Points if there are any to be had; else, half the time, whatever catches the eye."""
        cards = self._rules.cards
        buys = [move for move in moves if isinstance(move, Buy)]
        scoring = [buy for buy in buys if cards[buy.card].points or cards[buy.card].end_points]
        if scoring:
            return rng.choice(scoring)
        return rng.choice(buys) if buys and not view.last_round and rng.random() < 0.5 else DONE


def _appeal(guest: Guest) -> int:
    return guest.points * _COINS_FOR_A_POINT + guest.coins
