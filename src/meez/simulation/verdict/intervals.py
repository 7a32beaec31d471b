"""Intervals that hold however often a growing run is looked at, and for several figures at once.

A plain 95% interval misses one time in twenty at each look, so some look would nearly always
find a fault in even rules.
"""

from math import log, sqrt

from meez.simulation.results import Share, wilson

_RISK = 0.05
_TUNING = 100  # makes the intervals tightest, beside plain ones, at 500 to 5,000 trials


def standard_errors(trials: int, figures: int) -> float:
    """Robbins's normal-mixture boundary, with the risk split between the figures."""
    grown = 1 + trials / _TUNING
    return sqrt((1 + _TUNING / max(1, trials)) * (2 * log(figures / _RISK) + log(grown)))


def lasting_share(hits: float, trials: int, figures: int = 1) -> Share:
    """One of `figures` shares that are judged together."""
    return wilson(hits, trials, standard_errors(trials, figures))
