"""What `hard` works out before any decision: the past, the unseen cards and how the game stands."""

from collections import Counter
from functools import cached_property
from math import exp, log, sqrt

from meez.games.sheriff_box import scoring
from meez.games.sheriff_box.bots.hard.visits import Visit, Visits
from meez.games.sheriff_box.bots.spot import Spot
from meez.games.sheriff_box.bots.worth import Worth, typical
from meez.games.sheriff_common.odds import normalised, sigmoid

_LUCK = 2.2  # of one round, in cards' values
_UNSEEN_LUCK = 1.0  # as rounds: face-down cards, and this round's other suitcases


class Reading:
    """It never looks into the seat's own suitcase, nor at what that left in the hand."""

    def __init__(self, spot: Spot) -> None:
        rules, view = spot.rules, spot.view
        self.spot, self.rules, self.usual = spot, rules, typical(rules)
        self.visits = Visits(rules.players, spot.events)
        # A bonus that I win is also one that a rival loses.
        self.worth = Worth(rules, view, keenness=1 + self.usual.rivalry)
        # A suitcase's usual worth, bonuses apart.
        self.income = self.usual.load * self.usual.unit
        self._luck = _LUCK * self.usual.unit * sqrt(rules.rounds - view.round + 1 + _UNSEEN_LUCK)
        scores = [self._likely_score(seat) / self._luck for seat in range(rules.players)]
        best = max([score for seat, score in enumerate(scores) if seat != spot.seat])
        threats = [0 if at == spot.seat else exp(own - best) for at, own in enumerate(scores)]
        # By seat: how much of that seat's gain is a loss to me. The leader's counts most.
        self.rivalry = normalised(threats)
        self._lead = max(-3.0, min(scores[spot.seat] - best - log(sum(threats)), 3.0))

    def utility(self, gain: float) -> float:
        """A gain on the table as it moves the chance of winning: who is behind likes a risk."""
        scale, now = self._luck, sigmoid(self._lead)
        return (sigmoid(self._lead + gain / scale) - now) * scale / (now * (1 - now))

    def visit(self, merchant: int) -> Visit:
        """The suitcase at the gate. The view serves where the events are missing."""
        if found := self.visits.waiting.get(merchant):
            return found
        spot, trip = self.spot, self.spot.trip(merchant)
        visit = self.visits.visit(merchant, spot.view.sheriff, trip.good or "", trip.size)
        visit.first_offer = visit.offer = spot.offer(merchant)
        return visit

    @cached_property
    def unseen(self) -> Counter[str]:
        """The cards that are not on a stall or among the discards, as far as the seat knows."""
        spot, view = self.spot, self.spot.view
        seen = [*view.discards, *(spot.me.contraband or ())]
        if view.phase == "pack" or spot.seat == view.sheriff:
            seen += spot.hand
        for own in view.players:
            seen += own.stall
        cards = Counter({kind: self.rules.goods[kind].copies for kind in self.rules.kinds})
        return cards - Counter(seen)

    @cached_property
    def draws(self) -> dict[str, float]:
        """The chance that a card from the deck is of each kind."""
        rules, unseen = self.rules, self.unseen
        hidden = sum([unseen[kind] for kind in rules.contraband])
        players = self.spot.view.players
        face_down = sum([own.contraband_size for own in players if own.contraband is None])
        left = max(0, hidden - face_down) / max(1, hidden)
        counts = {kind: unseen[kind] * (1 if kind in rules.legal else left) for kind in rules.kinds}
        total = sum(counts.values())
        return (
            {kind: count / total for kind, count in counts.items()} if total else self.usual.shares
        )

    def _likely_score(self, seat: int) -> float:
        rules, worth, own = self.rules, self.worth, self.spot.view.players[seat]
        score = own.coins + scoring.worth(rules, own.stall) + self.income * worth.turns[seat]
        if own.contraband is None:
            score += own.contraband_size * self.usual.false_value
        else:
            score += scoring.worth(rules, own.contraband)
        claimed, size = (own.trip.good, own.trip.size) if own.trip else (None, 0)
        if claimed:
            score += size * rules.goods[claimed].value
        return score + sum(
            [worth.bonus(seat, kind, size * (kind == claimed)) for kind in rules.legal]
        )
