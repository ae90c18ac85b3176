"""Layers hold shapes only. A network's weights are one flat vector, passed in with the inputs.

That lets any optimiser treat them as a point in space, and keeps the precision of the arrays given.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

Array = NDArray[np.floating[Any]]
# From the gradient of the outputs to the gradients of the inputs and of the weights.
Backward = Callable[[Array], tuple[Array, Array]]


class Layer(Protocol):
    @property
    def size(self) -> int: ...

    def initial_weights(self, random: np.random.Generator) -> Array: ...

    def forward(self, weights: Array, inputs: Array) -> tuple[Array, Backward]: ...


@dataclass(frozen=True)
class Dense:
    """inputs @ matrix + thresholds. Given a stack of weight vectors, it runs them all at once."""

    inputs: int
    outputs: int

    @property
    def size(self) -> int:
        return (self.inputs + 1) * self.outputs

    def initial_weights(self, random: np.random.Generator) -> Array:
        """Glorot's uniform draw, which keeps the signal's variance from layer to layer."""
        limit = np.sqrt(6 / (self.inputs + self.outputs))
        matrix = random.uniform(-limit, limit, self.inputs * self.outputs)
        return np.concatenate([matrix, np.zeros(self.outputs)])

    def forward(self, weights: Array, inputs: Array) -> tuple[Array, Backward]:
        rows = weights.reshape(*weights.shape[:-1], self.inputs + 1, self.outputs)
        matrix, thresholds = rows[..., :-1, :], rows[..., -1:, :]

        def backward(gradient: Array) -> tuple[Array, Array]:
            of_weights = np.concatenate([(inputs.T @ gradient).ravel(), gradient.sum(axis=0)])
            return gradient @ matrix.T, of_weights

        return inputs @ matrix + thresholds, backward


class Weightless:
    size = 0

    def initial_weights(self, random: np.random.Generator) -> Array:
        return np.empty(0)


class Relu(Weightless):
    def forward(self, weights: Array, inputs: Array) -> tuple[Array, Backward]:
        return np.maximum(inputs, 0), lambda gradient: (gradient * (inputs > 0), weights)


class Tanh(Weightless):
    def forward(self, weights: Array, inputs: Array) -> tuple[Array, Backward]:
        outputs = np.tanh(inputs)
        return outputs, lambda gradient: (gradient * (1 - outputs**2), weights)


class Logistic(Weightless):
    def forward(self, weights: Array, inputs: Array) -> tuple[Array, Backward]:
        outputs = expit(inputs)
        return outputs, lambda gradient: (gradient * outputs * (1 - outputs), weights)


class Reshape(Weightless):
    """Regroups the values into examples of a new shape."""

    def __init__(self, *shape: int) -> None:
        self.shape = shape

    def forward(self, weights: Array, inputs: Array) -> tuple[Array, Backward]:
        outputs = inputs.reshape(-1, *self.shape)
        return outputs, lambda gradient: (gradient.reshape(inputs.shape), weights)


class Network:
    """Layers in sequence. It is a layer too."""

    def __init__(self, *layers: Layer) -> None:
        self.layers = layers
        ends = [0, *accumulate(layer.size for layer in layers)]
        self.size = ends[-1]
        self._shares = [slice(*span) for span in pairwise(ends)]

    def initial_weights(self, random: np.random.Generator) -> Array:
        return np.concatenate([layer.initial_weights(random) for layer in self.layers])

    def forward(self, weights: Array, inputs: Array) -> tuple[Array, Backward]:
        steps_back = []
        for layer, share in zip(self.layers, self._shares, strict=True):
            inputs, step_back = layer.forward(weights[..., share], inputs)
            steps_back.append((share, step_back))

        def backward(gradient: Array) -> tuple[Array, Array]:
            of_weights = np.empty_like(weights)
            for share, step_back in reversed(steps_back):
                gradient, of_weights[share] = step_back(gradient)
            return gradient, of_weights

        return inputs, backward

    def predict(self, weights: Array, inputs: Array, batch_size: int = 1024) -> Array:
        """The outputs alone, in batches so that memory stays bounded."""
        batches = np.split(inputs, range(batch_size, len(inputs), batch_size))
        return np.concatenate([self.forward(weights, batch)[0] for batch in batches])


@dataclass(frozen=True)
class Branch:
    """Sends the first `columns` inputs through a layer, and sets the rest beside its outputs."""

    columns: int
    layer: Layer

    @property
    def size(self) -> int:
        return self.layer.size

    def initial_weights(self, random: np.random.Generator) -> Array:
        return self.layer.initial_weights(random)

    def forward(self, weights: Array, inputs: Array) -> tuple[Array, Backward]:
        outputs, step_back = self.layer.forward(weights, inputs[:, : self.columns])

        def backward(gradient: Array) -> tuple[Array, Array]:
            of_inputs, of_weights = step_back(gradient[:, : outputs.shape[1]])
            return np.hstack([of_inputs, gradient[:, outputs.shape[1] :]]), of_weights

        return np.hstack([outputs, inputs[:, self.columns :]]), backward
