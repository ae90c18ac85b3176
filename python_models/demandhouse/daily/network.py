"""Two 3 by 3 convolutions with ReLU, pooling and a dense layer, answering two questions a day."""

import math
from dataclasses import dataclass

import numpy as np

from demandhouse.daily.features import GRID
from demandhouse.neural.convolution import Convolution, MaxPool
from demandhouse.neural.layers import (
    Array,
    Backward,
    Branch,
    Dense,
    Network,
    Relu,
    Reshape,
    Weightless,
)
from demandhouse.neural.losses import logistic_loss, poisson_loss


@dataclass(frozen=True)
class Size:
    first_channels: int
    second_channels: int
    dense_units: int
    epsilon: float  # Adadelta's, which sets its first steps: wide layers need short ones


SIZES = {"small": Size(4, 6, 32, 1e-5), "paper": Size(64, 128, 4096, 1e-8)}

# Log-odds of reaching last year, for each unit of log(forecast / last year). It is the slope for
# days that scatter by a factor of about two, and the network corrects it.
ODDS_SLOPE = 2.5


class OddsFollowUnits(Weightless):
    """Adds the log factor to the log-odds, so that a day forecast higher is likelier to reach."""

    _MIX = np.array([[1, ODDS_SLOPE], [0, 1]], np.float32)

    def forward(self, weights: Array, inputs: Array) -> tuple[Array, Backward]:
        return inputs @ self._MIX, lambda gradient: (gradient @ self._MIX.T, weights)


class DenseByDay:
    """A dense layer on a window's shared inputs beside each day's own. Gives a row a day.

    The shared part, by far the larger, is multiplied once for all days.
    """

    def __init__(self, shared: int, days: int, own: int, outputs: int) -> None:
        self._days, self._shared, self._own = days, Dense(shared, outputs), Dense(own, outputs)
        self.size = self._shared.size + self._own.size

    def initial_weights(self, random: np.random.Generator) -> Array:
        return np.concatenate([part.initial_weights(random) for part in (self._shared, self._own)])

    def forward(self, weights: Array, inputs: Array) -> tuple[Array, Backward]:
        shared_weights, own_weights = np.split(weights, [self._shared.size])
        shared_inputs, own_inputs = np.hsplit(inputs, [self._shared.inputs])
        shared, shared_back = self._shared.forward(shared_weights, shared_inputs)
        own, own_back = self._own.forward(own_weights, own_inputs.reshape(-1, self._own.inputs))

        def backward(gradient: Array) -> tuple[Array, Array]:
            of_shared, of_shared_weights = shared_back(
                gradient.reshape(len(inputs), self._days, -1).sum(axis=1)
            )
            of_own, of_own_weights = own_back(gradient)
            of_inputs = np.hstack([of_shared, of_own.reshape(own_inputs.shape)])
            return of_inputs, np.concatenate([of_shared_weights, of_own_weights])

        return own + shared.repeat(self._days, axis=0), backward


def build_network(size: Size, days: int, day_features: int) -> Network:
    """From a grid and each day's features to each day's log factor and log-odds."""
    weeks, weekdays, channels = GRID
    pooled = weeks // 2 * weekdays * size.second_channels
    convolutions = Network(
        Reshape(*GRID),
        Convolution(channels, size.first_channels),
        Relu(),
        Convolution(size.first_channels, size.second_channels),
        Relu(),
        MaxPool(2, 1),
        Reshape(pooled),
    )
    return Network(
        Branch(math.prod(GRID), convolutions),
        DenseByDay(pooled, days, day_features, size.dense_units),
        Relu(),
        Dense(size.dense_units, 2),
        OddsFollowUnits(),
        Reshape(days, 2),
    )


def units_and_odds_loss(outputs: Array, targets: Array) -> tuple[Array, Array]:
    """Targets are the factor, whether last year was reached, and the base forecast's log-odds."""
    of_units = poisson_loss(outputs[..., 0], targets[..., 0])
    of_odds = logistic_loss(outputs[..., 1] + targets[..., 2], targets[..., 1])
    costs, slopes = (np.stack(pair, axis=-1) for pair in zip(of_units, of_odds, strict=True))
    return costs, slopes
