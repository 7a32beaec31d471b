"""What the review needs of this game: quick play, moves worth trying, and a forecast."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from meez.core.bot import Forecast
from meez.games.taverns.best_serving import best_served, points_then_coins, serve_all
from meez.games.taverns.bots.normal import NormalBot
from meez.games.taverns.bots.review_forecast import ReviewForecast
from meez.games.taverns.cards import Piles
from meez.games.taverns.events import Event, Hired, Returned
from meez.games.taverns.game import Taverns
from meez.games.taverns.legal import DONE
from meez.games.taverns.moves import Hire, Move, Reroll
from meez.games.taverns.state import State
from meez.games.taverns.view import View

_MOST_ALTERNATIVES = 8
_ENDGAME = 2  # rounds left after this one: from here on, one guest may decide the game
# Before this, the forecast misjudges what a roll or a guest is worth, and finds false mistakes.
_FORESEEN = 3


class TavernsAnalyst:
    playout_steps = 105_000

    def __init__(self, game: Taverns) -> None:
        self._game = game
        self._normal = NormalBot(game)
        self._forecast = ReviewForecast(game.rules)
        # Playouts from one moment meet the same choices until the next roll.
        self._move = lru_cache(maxsize=2000)(self._normal.move)

    def quick_move(self, state: State, seat: int, rng: Random) -> Move:
        """`normal` with no eye on its rivals' picks. It reads only what is public."""
        left = self._normal.rounds_left(state.taverns, state.stock.round, state.phase)
        return self._move(state.phase, state.taverns[seat], state.offer, left)

    def alternatives(
        self, view: View, events: Sequence[Event], moves: Sequence[Move], rng: Random
    ) -> Sequence[Move]:
        rules, tavern = self._game.rules, view.taverns[view.seat or 0]
        left = self._normal.rounds_left(view.taverns, view.round, view.phase)
        if view.phase in ("roll", "hire") and left > _FORESEEN:
            return ()
        best = self._normal.decide(view, events, moves, rng)
        found = [best]
        # A purchase ends the round, so each is cheap to try.
        if view.phase == "improve" or (view.phase == "hire" and left <= _ENDGAME):
            found += [*moves[:_MOST_ALTERNATIVES], DONE]
        elif isinstance(best, Hire):
            rest = [tuple([card for card in row if card != best.card]) for row in view.offer]
            found.append(self._move(view.phase, tavern, Piles(*rest), left))
        elif isinstance(best, Reroll) and left <= _ENDGAME:
            found += [Reroll(best.white, green) for green in ((), tavern.dice.green)]
            found.append(Reroll(tuple([die for die in tavern.dice.white if die <= 3]), best.green))
        elif view.phase == "serve" and left <= _ENDGAME:
            found += serve_all(rules, tavern, best_served(rules, tavern, points_then_coins))[:1]
        return tuple(dict.fromkeys(found))

    def guess(self, view: View, events: Sequence[Event], rng: Random) -> State:
        return self._game.imagine(view, events, rng)

    def guesses(self, view: View, events: Sequence[Event], rng: Random) -> Iterator[State]:
        # Only these tell of the piles' order.
        telling = [event for event in events if isinstance(event, Returned | Hired)]
        while True:
            yield self.guess(view, telling, rng)

    def round(self, state: State) -> int:
        return state.stock.round

    def forecast(self, state: State) -> Forecast:
        return self._forecast.of(state)
