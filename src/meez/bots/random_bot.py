"""Uniformly random play."""

from collections.abc import Sequence
from random import Random
from typing import Any


class RandomBot:
    """It reads neither its view nor its events, so a simulator need not make them."""

    def decide(self, view: Any, events: Sequence[Any], moves: Sequence[Any], rng: Random) -> Any:
        return moves[int(rng.random() * len(moves))]
