"""The weights that differ with the number of players, fitted in games among `hard` bots."""

from functools import cache
from typing import NamedTuple


class Weights(NamedTuple):
    spread: float  # of a forecast, in ordinary rounds' points
    in_play: float  # of the points to come, the share that counts toward the target
    last_purchases: float  # of the points that a rival could buy at the end, the share they get
    early_serving: float  # what a point that is served early is worth beyond itself
    # What the forecast gets wrong about a card that is bought early, in ordinary rounds' points.
    # Most of all it rushes to buy points, which will still be on sale later, and gold dice.
    gold: float
    white: float
    green: float
    chairs: float
    income: float
    points: float
    purse: float  # of the price


_WITH_TWO = Weights(
    spread=0.68,
    in_play=0.9,
    last_purchases=0.7,
    early_serving=0.0,
    gold=-0.41,
    white=0.19,
    green=-0.4,
    chairs=0.25,
    income=0.0,
    points=-0.49,
    purse=-0.025,
)
_WITH_FOUR = Weights(
    spread=0.72,
    in_play=0.865,
    last_purchases=0.63,
    early_serving=0.04,
    gold=-0.38,
    white=0.18,
    green=-0.35,
    chairs=0.38,
    income=-0.025,
    points=-0.56,
    purse=-0.02,
)


@cache
def weights_for(players: int) -> Weights:
    """Three players get the mean of the two fits."""
    share = (players - 2) / 2
    return Weights._make(
        two + share * (four - two) for two, four in zip(_WITH_TWO, _WITH_FOUR, strict=True)
    )
