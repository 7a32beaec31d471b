"""The final scores, reckoned from the start of a round.

What is still to come depends on every figure of the rules, so it is measured in sample games.
"""

from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random
from statistics import fmean

from meez.core.bot import Analyst, Forecast
from meez.core.quick_play import play_on
from meez.games.sheriff.bots.stakes import bag_worth, stakes_of
from meez.games.sheriff.game import Sheriff
from meez.games.sheriff.state import State
from meez.games.sheriff_common.turns import turns_left

_SAMPLE_STEPS, _FEWEST_GAMES = 7000, 8
_ROUNDS_THAT_A_HAND_LASTS = 3
_MOST_TURNS = 2  # with more turns to come, contraband in the hand is worth about the same

# A sample game: its states as each round begins and at its end, each with the seats' leads.
_Sample = list[tuple[State, list[float]]]


class ReviewForecast:
    def __init__(self, game: Sheriff, analyst: Analyst) -> None:
        self._game, self._rules = game, game.rules
        samples, rounds = list(self._samples(analyst)), range(game.rules.rounds)
        # By round, from 0: what its sheriff gains on a merchant, and the luck still to come.
        self._office = [fmean([self._office_gain(own, at) for own in samples]) for at in rounds]
        self._spreads = [self._spread(samples, at) for at in rounds]
        self._held = [self._held_worth(samples, turns) for turns in range(_MOST_TURNS + 1)]

    def of(self, state: State) -> Forecast:
        scores = self._leads(state)
        for seat, gain in enumerate(self._offices_to_come(state)):
            scores[seat] += gain + self._held[self._turns(state, seat)] * self._hidden(state, seat)
        return Forecast(scores, self._spreads[state.centre.round - 1])

    def _samples(self, analyst: Analyst) -> Iterator[_Sample]:
        game, rng = self._game, Random(0)  # the sample belongs to the rules
        games = steps = 0
        while games < _FEWEST_GAMES or steps < _SAMPLE_STEPS:
            states = list(play_on(game, analyst, game.start(game.deal(rng)), rng.getrandbits(32)))
            games, steps = games + 1, steps + len(states)
            # A round in which no one has a card passes without a state of its own.
            firsts = [
                next((own for own in states if own.centre.round > at), states[-1])
                for at in range(self._rules.rounds)
            ]
            yield [(state, self._leads(state)) for state in (*firsts, states[-1])]

    def _leads(self, state: State) -> list[float]:
        """Each seat's points over the mean, with odd coins and a bag that can be sold."""
        rules, scores = self._rules, []
        for seat, parts in enumerate(self._game.score_parts(state)):
            _, bag, holdings = state.players[seat]
            can_sell = self._turns(state, seat) > 0
            score = sum(parts.values()) + holdings.coins / rules.coins_per_point % 1
            scores.append(score - parts["bag"] + sum([bag_worth(rules, c, can_sell) for c in bag]))
        mean = fmean(scores)
        return [score - mean for score in scores]

    def _turns(self, state: State, seat: int) -> int:
        """As a merchant, with this round's."""
        if state.turn.step == "over":
            return 0
        number, sheriff = state.centre.round, state.centre.sheriff
        return min(turns_left(self._rules, number, sheriff, seat) + (seat != sheriff), _MOST_TURNS)

    def _hidden(self, state: State, seat: int) -> int:
        return sum([card in self._rules.contraband for card in state.players[seat].hand])

    def _office_gain(self, sample: _Sample, at: int) -> float:
        (state, before), (_, after) = sample[at : at + 2]
        sheriff, players = state.centre.sheriff, self._rules.players
        return (after[sheriff] - before[sheriff]) * players / (players - 1)

    def _offices_to_come(self, state: State) -> list[float]:
        players, later = self._rules.players, self._office[state.centre.round - 1 :]
        gains = [
            sum(later[(seat - state.centre.sheriff) % players :: players])
            for seat in range(players)
        ]
        return [gain - sum(later) / players for gain in gains]

    def _spread(self, samples: Sequence[_Sample], at: int) -> float:
        players, squares = self._rules.players, []
        for sample in samples:
            (state, now), (_, final) = sample[at], sample[-1]
            for seat, gain in enumerate(self._offices_to_come(state)):
                squares.append((final[seat] - now[seat] - gain) ** 2)
        spread = sqrt(fmean(squares) * players / (players - 1))
        return max(spread, stakes_of(self._rules).unit / 4)

    def _held_worth(self, samples: Sequence[_Sample], turns: int) -> float:
        """What a contraband card in the hand adds to a lead: the slope within each round."""
        last, product, square = self._rules.rounds, 0.0, 1.0
        for at in range(last if turns else 0):
            for place in range(self._rules.players):
                held, gained = [], []
                for sample in samples:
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
