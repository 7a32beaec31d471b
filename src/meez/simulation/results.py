"""What a run found, worked out from its totals."""

from collections import Counter
from dataclasses import dataclass, field
from math import sqrt
from typing import Any, NamedTuple

from meez.core.game import AnyGame
from meez.core.to_json import Json, to_json
from meez.simulation.observations import counted_cards, statistics_of
from meez.simulation.totals import Totals, whole_win

_Z_95 = 1.959964


class Share(NamedTuple):
    """A share from 0 to 1, with its 95% interval."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.1%} ({self.low:.1%} to {self.high:.1%})"


def wilson(hits: float, trials: int, z: float = _Z_95) -> Share:
    """Wilson's interval. Split wins vary less than whole ones, so it errs on the wide side."""
    if not trials:
        return Share(0.0, 0.0, 1.0)
    value, spread = hits / trials, z**2 / trials
    middle = (value + spread / 2) / (1 + spread)
    margin = sqrt(spread * value * (1 - value) + spread**2 / 4) / (1 + spread)
    return Share(value, min(value, max(0, middle - margin)), max(value, min(1, middle + margin)))


class CardResults(NamedTuple):
    """A taker is a player who took the card at least once in a game."""

    per_game: float
    takers: float  # their share of all players
    takers_win_share: Share | None
    takers_mean_score: float | None


class CardCounts(NamedTuple):
    """A count is None if the game's statistics do not tell it."""

    games_offered: int | None
    games_taken: int  # or put to use in another way that paid
    takers: int
    takers_wins: float
    games_tried: int | None
    games_paid: int | None


@dataclass(frozen=True, eq=False)
class Results:
    """The games played under one rule set. `bots` names the entries as they were given."""

    game: AnyGame
    bots: tuple[str, ...]
    seed: int
    seconds: float
    _totals: Totals = field(repr=False)

    @property
    def games(self) -> int:
        return self._totals.games

    @property
    def decisions(self) -> int:
        return self._totals.decisions

    @property
    def games_by_decisions(self) -> dict[int, int]:
        """How many games took each number of decisions, by all players together."""
        return dict(sorted(self._counts("decisions").items()))

    @property
    def win_share(self) -> tuple[Share, ...]:
        """For each entry of `bots`. A shared win is split."""
        if len(self.bots) == 1:
            return (Share(1.0, 1.0, 1.0),)
        return self._wins("wins_by_entry")

    @property
    def win_share_by_place(self) -> tuple[Share, ...]:
        """For each place in the first round's turn order."""
        return self._wins("wins_by_place")

    @property
    def mean_score(self) -> tuple[float, ...]:
        """For each entry of `bots`."""
        points = self._counts("points_by_entry")
        if len(self.bots) == 1:
            return (points.total() / max(1, self.games * self.game.players),)
        return tuple(points[entry] / max(1, self.games) for entry in range(len(self.bots)))

    @property
    def endings(self) -> dict[str, int]:
        """How many games ended in each way."""
        return {ending: self._counts("endings")[ending] for ending in self.game.ending_labels}

    @property
    def has_statistics(self) -> bool:
        """Whether what follows was gathered."""
        return "scores" in self._totals.by_topic

    @property
    def rounds(self) -> dict[int, int]:
        """How many games lasted each number of rounds. Empty for a game that counts none."""
        return dict(sorted(self._details("rounds").items()))

    @property
    def scores(self) -> dict[int, int]:
        """How many players ended on each score."""
        return dict(sorted(self._details("scores").items()))

    @property
    def cards(self) -> dict[str, CardResults]:
        """For each kind of card, how often it was taken and how its takers did."""
        cards = {}
        for card, (_, _, takers, wins, _, _) in self.card_counts.items():
            cards[card] = CardResults(
                self._details("copies")[card] / self.games,
                takers / (self.games * self.game.players),
                wilson(wins, takers) if takers else None,
                self._details("takers_points")[card] / takers if takers else None,
            )
        return cards

    @property
    def card_counts(self) -> dict[str, CardCounts]:
        def if_told(topic: str, card: str) -> int | None:
            return self._details(topic)[card] if topic in self._totals.by_topic else None

        return {
            card: CardCounts(
                if_told("games_offered", card),
                self._details("games_taken")[card],
                self._details("takers")[card],
                self._details("takers_wins")[card] / whole_win(self.game.players),
                if_told("games_tried", card),
                if_told("games_paid", card),
            )
            for card in counted_cards(self.game)
        }

    def score_parts(self, bot: str | None = None) -> dict[str, float]:
        """The mean of each part of the score, for the bot of this name or for all."""
        parts, games = self._of_bot("parts", bot), self._of_bot("counts", bot)["games"]
        return {part: parts[part] / games for part in self.game.score_labels}

    def measures(self, bot: str | None = None) -> dict[str, float | None]:
        """The game's own figures, such as `lie_rate`. None where the case never came up."""
        counts = self._of_bot("counts", bot)
        return {
            key: counts[measure.total] / counts[measure.per] if counts[measure.per] else None
            for group in statistics_of(self.game).measures
            for key, measure in group.measures.items()
        }

    def to_json(self) -> Json:
        data = {
            "games": self.games,
            "decisions": self.decisions,
            "seconds": round(self.seconds, 4),
            "win_share": [share.value for share in self.win_share],
            "win_interval": [share[1:] for share in self.win_share],
            "win_share_by_place": [share.value for share in self.win_share_by_place],
            "win_interval_by_place": [share[1:] for share in self.win_share_by_place],
            "mean_score": self.mean_score,
            "endings": self.endings,
            "game": self.game.name,
            "players": self.game.players,
            "bots": self.bots,
            "seed": self.seed,
        }
        if self.has_statistics:
            data["statistics"] = {
                "rounds": self.rounds,
                "scores": self.scores,
                "cards": {card: to_json(results) for card, results in self.cards.items()},
                **self._play_of(None),
                "by_bot": {bot: self._play_of(bot) for bot in self.bots},
            }
        return data

    def _play_of(self, bot: str | None) -> Json:
        return {"score_parts": self.score_parts(bot), "measures": self.measures(bot)}

    def _wins(self, topic: str) -> tuple[Share, ...]:
        wins, players = self._counts(topic), self.game.players
        return tuple(wilson(wins[at] / whole_win(players), self.games) for at in range(players))

    def _counts(self, topic: str) -> Counter[Any]:
        return self._totals.by_topic.get(topic, Counter())

    def _details(self, topic: str) -> Counter[Any]:
        if not self.has_statistics:
            raise ValueError("This figure needs a simulation with statistics=True.")
        return self._counts(topic)

    def _of_bot(self, topic: str, bot: str | None) -> Counter[str]:
        if bot is not None and bot not in self.bots:
            raise ValueError(f"{bot!r} did not play; the bots were {self.bots}.")
        sums = Counter[str]()
        for (entry, name), count in self._details(topic).items():
            if bot in (None, self.bots[entry % len(self.bots)]):
                sums[name] += count
        return sums
