"""The three things that are learned: the bot's verdicts, its suitcases, and the chance to win."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.best_reply.figures import Array, Figures
from benchmarks.best_reply.inputs import Afterwards
from benchmarks.best_reply.network import Network, Shape, fit

_VERDICTS = Shape((64, 32), passes=25, caution=12)
_CONTENTS = Shape((64, 32), passes=30, caution=7)
_WINS = Shape((32, 16), passes=12, caution=4)
_LARGEST_POINT = 0.2  # in spreads; near the end, more would make the fitting unsteady
_POINTS_PER_OUTPUT = 6


class Models(NamedTuple):
    """Before any fitting it knows nothing: all is equally likely, and only the scores count."""

    verdicts: Network | None = None
    contents: Network | None = None
    wins: Network | None = None

    def inspection_chances(self, gate: Array) -> Array:
        return _sigmoid(self.verdicts(gate)[:, 0] if self.verdicts else np.zeros(len(gate)))

    def sort_weights(self, figures: Figures, gate: Array) -> Array:
        return _softmax(self.contents(gate) if self.contents else np.zeros((1, _sorts(figures))))

    def win_chances(self, after: Afterwards) -> Array:
        rows, rivals = after.leads.shape
        outputs = self.wins(after.inputs) if self.wins else np.zeros((rows, rivals + 1))
        threats = np.exp(-_log_odds(outputs, after.leads, after.point))
        return np.asarray(1 / (1 + threats.sum(1)))


def fit_verdicts(gates: Array, inspected: Array, rng: np.random.Generator) -> Network:
    return fit(gates, 1, lambda out, at: _sigmoid(out) - inspected[at, None], _VERDICTS, rng)


def fit_contents(figures: Figures, gates: Array, sorts: Array, rng: np.random.Generator) -> Network:
    truth = np.eye(_sorts(figures), dtype="f4")[sorts]
    return fit(gates, _sorts(figures), lambda out, at: _softmax(out) - truth[at], _CONTENTS, rng)


def fit_wins(after: Afterwards, chances: Array, rng: np.random.Generator) -> Network:
    def slope(outputs: Array, numbers: Array) -> Array:
        point = after.point[numbers]
        odds = _log_odds(outputs, after.leads[numbers], point)
        threats = np.exp(-odds)
        threat = threats.sum(1, keepdims=True)
        by_rival = (1 / (1 + threat) - chances[numbers, None]) * threats / threat
        by_lead = by_rival * _per_output(point) * np.exp(outputs[:, -1:] / 2)
        return np.column_stack([by_lead, (by_rival * odds).sum(1) / 2])

    return fit(after.inputs, after.leads.shape[1] + 1, slope, _WINS, rng)


def _log_odds(outputs: Array, leads: Array, point: Array) -> Array:
    """Of beating each rival. The network corrects each lead, and last, how much a lead counts."""
    odds = (leads + outputs[:, :-1] * _per_output(point)) * np.exp(outputs[:, -1:] / 2)
    # Far from even, the odds grow slowly, so that a game all but decided still prefers points.
    return np.asarray(np.arcsinh(odds.astype(float) / 8) * 8)


def _per_output(point: Array) -> Array:
    return np.asarray(np.minimum(point, _LARGEST_POINT)[:, None] * _POINTS_PER_OUTPUT)


def _sorts(figures: Figures) -> int:
    return figures.rules.max_load + 2


def _sigmoid(log_odds: Array) -> Array:
    return np.asarray(0.5 + 0.5 * np.tanh(log_odds / 2))


def _softmax(outputs: Array) -> Array:
    weights = np.exp(outputs - outputs.max(1, keepdims=True))
    return np.asarray(weights / weights.sum(1, keepdims=True))


def save(models: Models, table: str, path: Path) -> None:
    """`table` names the rules and the number of players, which the networks are made for."""
    arrays = {
        f"{name}_{at}": part
        for name, network in models._asdict().items()
        for at, part in enumerate(network.weights)
    }
    with path.open("wb") as file:
        np.savez(file, table=table, **arrays)


def load(table: str, path: Path) -> Models:
    with np.load(path) as saved:
        if saved["table"] != table:
            raise ValueError(f"it was learned for {saved['table']}, not for {table}")
        return Models(
            *[
                Network([saved[key] for key in saved if key.startswith(name)])
                for name in Models._fields
            ]
        )
