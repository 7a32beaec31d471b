"""A small neural network with a straight path from its inputs to its outputs, and its fitting."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from benchmarks.best_reply.figures import Array, floats

_BATCH = 256
_FEWEST_STEPS = 150
_RATE = 0.006

# The slope of the loss at these outputs, for the examples with these numbers.
Slope = Callable[[Array, Array], Array]


class Shape(NamedTuple):
    hidden: tuple[int, ...]
    passes: int  # over the examples
    caution: float  # the penalty on squared weights, against the loss summed over all examples


class Network:
    """Its weights are the straight path's matrix, then a matrix and a bias for each layer."""

    def __init__(self, weights: list[Array]) -> None:
        self.weights = weights

    def __call__(self, inputs: Array) -> Array:
        return self._layers(inputs)[-1]

    def _layers(self, inputs: Array) -> list[Array]:
        straight, *hidden, last, bias = self.weights
        layers = [inputs]
        for matrix, shift in zip(hidden[::2], hidden[1::2], strict=True):
            layer = layers[-1] @ matrix
            layer += shift
            layers.append(np.maximum(layer, 0, out=layer))
        return [*layers, layers[-1] @ last + bias + inputs @ straight]

    def gradient(self, inputs: Array, slope: Slope, numbers: Array) -> Array:
        *layers, outputs = self._layers(inputs)
        back = floats(slope(outputs, numbers)) / len(numbers)
        straight, found = inputs.T @ back, list[Array]()
        for layer, matrix in zip(layers[::-1], self.weights[-2::-2], strict=False):
            found = [layer.T @ back, back.sum(0), *found]
            if layer is not inputs:
                back = back @ matrix.T * (layer > 0)
        return np.concatenate([part.ravel() for part in (straight, *found)])


def fit(
    inputs: Array, outputs: int, slope: Slope, shape: Shape, rng: np.random.Generator
) -> Network:
    """A new network, by Adam with a rate that falls to nothing."""
    count, width = inputs.shape
    parts: list[Array] = [np.zeros((width, outputs))]
    for before, after in pairwise((width, *shape.hidden)):
        parts += [rng.normal(0, before**-0.5, (before, after)), np.zeros(after)]
    parts += [np.zeros((shape.hidden[-1], outputs)), np.zeros(outputs)]
    flat = floats(np.concatenate([part.ravel() for part in parts]))
    pieces = np.split(flat, np.cumsum([part.size for part in parts])[:-1])
    network = Network([own.reshape(part.shape) for own, part in zip(pieces, parts, strict=True)])
    penalty = floats(np.concatenate([np.full(part.size, part.ndim > 1) for part in parts]))
    penalty *= shape.caution / count

    steps = max(_FEWEST_STEPS, shape.passes * count // _BATCH)
    order = np.concatenate([rng.permutation(count) for _ in range(steps * _BATCH // count + 1)])
    mean, square = np.zeros_like(flat), np.zeros_like(flat)
    for step, numbers in enumerate(order[: steps * _BATCH].reshape(steps, _BATCH), 1):
        gradient = network.gradient(inputs[numbers], slope, numbers) + penalty * flat
        # Unused weights would otherwise sink among the denormal floats, which are very slow.
        gradient += 1e-12 * (-1) ** step
        mean += 0.1 * (gradient - mean)
        square += 0.01 * (gradient * gradient - square)
        rate = _RATE * (1 - step / steps) * (1 - 0.99**step) ** 0.5
        flat -= rate * mean / (np.sqrt(square) + 1e-6)
    return network
