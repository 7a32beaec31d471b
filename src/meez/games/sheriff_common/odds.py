"""The bots' arithmetic of chances, with Bayes' rule for players who may well be alike."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import comb, exp, log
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


@lru_cache(maxsize=512)
def binomial(draws: int, chance: float) -> tuple[float, ...]:
    return tuple(
        comb(draws, hits) * chance**hits * (1 - chance) ** (draws - hits)
        for hits in range(draws + 1)
    )


def sigmoid(log_odds: float) -> float:
    return 1 / (1 + exp(-max(log_odds, -500)))


def logit(chance: float, surest: float = 0.98) -> float:
    chance = min(max(chance, 1 - surest), surest)
    return log(chance / (1 - chance))
