"""Bayes' rule over a list of player types, for players who may well be alike."""

from collections.abc import Iterable, Sequence
from operator import mul

# The chance that another player at the table is of this player's type.
_ALIKE = 0.6


def belief(
    prior: Sequence[float], own: Sequence[float], others: Iterable[Sequence[float]]
) -> list[float]:
    """Each type's chance, given how well each explains this player, and each other one."""
    weights = list(map(mul, prior, own))
    for fits in others:
        scale = _ALIKE / sum(map(mul, prior, fits))
        weights = [
            weight * (1 - _ALIKE + scale * fit) for weight, fit in zip(weights, fits, strict=True)
        ]
    return normalised(weights)


def normalised(weights: Sequence[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights]
