"""A review's forecast of the final scores, with what contraband in a hand is worth."""

from statistics import fmean

from meez.core.bot import Forecast, Forecaster
from meez.games.sheriff.bots.stakes import bag_worth, stakes_of
from meez.games.sheriff.game import Sheriff
from meez.games.sheriff.state import State
from meez.games.sheriff_common.forecast import SampledForecast
from meez.games.sheriff_common.turns import turns_left

_ROUNDS_THAT_A_HAND_LASTS = 3
_MOST_TURNS = 2  # with more turns to come, contraband in the hand is worth about the same


class ReviewForecast(SampledForecast[State]):
    def __init__(self, game: Sheriff, analyst: Forecaster) -> None:
        self._game, self._rules = game, game.rules
        super().__init__(game, analyst, game.rules.rounds, stakes_of(game.rules).unit / 4)
        self._held = [self._held_worth(turns) for turns in range(_MOST_TURNS + 1)]

    def of(self, state: State) -> Forecast:
        scores, spread = super().of(state)
        held = [
            score + self._held[self._turns(state, seat)] * self._hidden(state, seat)
            for seat, score in enumerate(scores)
        ]
        return Forecast(held, spread)

    def sheriff(self, state: State) -> int:
        return state.centre.sheriff

    def points(self, state: State) -> list[float]:
        """Each seat's points, with odd coins and a bag that can be sold."""
        rules, scores = self._rules, []
        for seat, parts in enumerate(self._game.score_parts(state)):
            _, bag, holdings = state.players[seat]
            can_sell = self._turns(state, seat) > 0
            score = sum(parts.values()) + holdings.coins / rules.coins_per_point % 1
            scores.append(score - parts["bag"] + sum([bag_worth(rules, c, can_sell) for c in bag]))
        return scores

    def _turns(self, state: State, seat: int) -> int:
        """As a merchant, with this round's."""
        if state.turn.step == "over":
            return 0
        number, sheriff = state.centre.round, state.centre.sheriff
        return min(turns_left(self._rules, number, sheriff, seat) + (seat != sheriff), _MOST_TURNS)

    def _hidden(self, state: State, seat: int) -> int:
        return sum([card in self._rules.contraband for card in state.players[seat].hand])

    def _held_worth(self, turns: int) -> float:
        """What a contraband card in the hand adds to a lead: the slope within each round."""
        last, product, square = self._rules.rounds, 0.0, 1.0
        for at in range(last if turns else 0):
            for place in range(self._rules.players):
                held, gained = [], []
                for sample in self.samples:
                    state, now = sample[at]
                    seat = (state.centre.sheriff + place) % self._rules.players
                    if self._turns(state, seat) == turns:
                        later = sample[min(at + _ROUNDS_THAT_A_HAND_LASTS, last)][1]
                        held.append(self._hidden(state, seat))
                        gained.append(later[seat] - now[seat])
                usual = fmean(held or [0])
                product += sum([(n - usual) * gain for n, gain in zip(held, gained, strict=True)])
                square += sum([(n - usual) ** 2 for n in held])
        return product / square
