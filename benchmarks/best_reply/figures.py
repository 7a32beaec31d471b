"""A rule set's figures, in the forms that the learner computes with."""

from collections.abc import Callable, Iterable
from statistics import fmean
from typing import Any

import numpy as np
from numpy.typing import NDArray

from meez.games.sheriff.cards import Rules
from meez.games.sheriff.scoring import score_parts
from meez.games.sheriff.state import Holdings
from meez.games.sheriff_common.goods import Cards

Array = NDArray[Any]

_BRIBE_SHARES = (0, 0.2, 0.3, 0.5, 0.7, 1)  # of the largest bribe; a single coin is tried too


def floats(values: Any) -> Array:
    return np.asarray(values, np.float32)


class Figures:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.legal, self.contraband = sorted(rules.legal), sorted(rules.contraband)
        self.values = floats([rules.goods[kind].value for kind in self.legal])
        self.copies = floats([rules.goods[kind].copies for kind in self.legal])
        self.coin = 1 / rules.coins_per_point
        self.card = max(1.0, float(self.values @ self.copies / max(1, self.copies.sum())))
        self._pile = [card for card in rules.all_cards if card in rules.contraband]
        self.contraband_copies = len(self._pile)
        self._typical = self._worths(self._pile, lambda worths: fmean([*worths] or [0]))

    def counts(self, cards: Cards) -> list[int]:
        """How many there are of each legal good."""
        return [cards.count(kind) for kind in self.legal]

    def bribes(self, coins: int) -> tuple[int, ...]:
        most = self.rules.max_bribe
        offers = {min(1, most), *[round(share * most) for share in _BRIBE_SHARES]}
        return tuple(sorted({min(offer, coins) for offer in offers}))

    def worths(self, contraband: Cards | int) -> Array:
        """Its points if left in the bag, sold, or seized. Of unseen cards, give the number."""
        if isinstance(contraband, int):
            return self._typical * contraband
        return self._worths(contraband, sum)

    def _worths(self, cards: Iterable[str], total: Callable[[list[float]], float]) -> Array:
        rules, goods = self.rules, [self.rules.goods[card] for card in cards]
        sold = total([good.price * self.coin for good in goods])
        piled = total(
            [
                sum(score_parts(rules, Holdings(0, 0, (), (card,), ()), ()).values())
                for card in cards
            ]
        )
        seized = {"reward": piled, "penalty": sold, "discard": 0}[rules.seized_contraband]
        return floats([total([-good.value for good in goods]), sold, seized])
