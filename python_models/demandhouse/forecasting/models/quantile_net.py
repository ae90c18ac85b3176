"""Small networks that learn the mean and the quantiles together, averaged over several starts."""

from typing import Self

import numpy as np
from numpy.random import Generator

from demandhouse.forecasting.forecaster import QUANTILES
from demandhouse.forecasting.global_features import Matrix
from demandhouse.forecasting.models.global_model import LARGEST_TARGET, capacity
from demandhouse.forecasting.panel import Floats, Indices
from demandhouse.neural.layers import Array, Dense, Network, Relu
from demandhouse.neural.optimisers import Adam

_WIDTH = 48  # of the first hidden layer; the second has half
_STARTS = 4
_STEPS = 400
_WEIGHT_DECAY = 0.4
_BATCH = 256
_RATE = 0.005
_LARGEST_LOG = float(np.log(LARGEST_TARGET))
_TAIL = 0.001  # of each input, on each side
_NOISE_ROWS = 16 * _BATCH
_LEVELS = np.array(list(QUANTILES.values()), dtype=np.float32)
_FIRST_GUESS = (0, *2 * _LEVELS)  # the log of the mean, then the quantiles, if even from 0 to 2


class QuantileNet:
    examples = 60_000

    def fit(self, features: Matrix, targets: Floats, weights: Floats, periods: int) -> Self:
        self._centre, self._spread = np.nanmean(features, axis=0), np.nanstd(features, axis=0)
        # A network runs off in a straight line beyond what it has seen.
        self._range = np.nanquantile(features, [_TAIL, 1 - _TAIL], axis=0).astype(np.float32)
        self._often_unknown = np.isnan(features).mean(axis=0) > 0.02
        inputs = self._standardised(features)
        first, second, last = _WIDTH, _WIDTH // 2, len(_FIRST_GUESS)
        self._network = Network(
            Dense(inputs.shape[1], first), Relu(), Dense(first, second), Relu(), Dense(second, last)
        )
        # Blurring the inputs stops it learning a few series by heart.
        blur = min(0.5, 25 / np.sqrt(periods))
        shape = round(_STEPS * capacity(periods)), _BATCH
        self._weights = []
        for random in map(np.random.default_rng, range(_STARTS)):
            batches = random.choice(len(inputs), shape, p=weights)
            self._weights.append(
                self._train(inputs, targets.astype(np.float32), batches, blur, random)
            )
        return self

    def predict(self, features: Matrix) -> Floats:
        # In single precision a row's result would depend on its place in the batch.
        inputs = self._standardised(features).astype(float)
        outputs = np.array([self._network.predict(weights, inputs) for weights in self._weights])
        outputs[..., 0] = np.exp(np.minimum(outputs[..., 0], _LARGEST_LOG))
        return outputs.mean(axis=0, dtype=float)

    def _standardised(self, features: Matrix) -> Matrix:
        scores = (np.clip(features, *self._range) - self._centre) / self._spread
        unknown = np.isnan(features[:, self._often_unknown])
        return np.ascontiguousarray(np.hstack([np.nan_to_num(scores), unknown]))

    def _train(
        self, inputs: Matrix, targets: Array, batches: Indices, blur: float, random: Generator
    ) -> Array:
        """Adam with decoupled weight decay, slowing to a stop over the second half."""
        optimiser, weights = Adam(_RATE), self._first_weights(random)
        # Decay on the outputs' thresholds would pull every quantile towards zero.
        decay = np.full_like(weights, _RATE * _WEIGHT_DECAY)
        decay[-len(_FIRST_GUESS) :] = 0
        noise = np.float32(blur) * random.standard_normal(
            (_NOISE_ROWS, inputs.shape[1]), np.float32
        )
        for step, rows in enumerate(batches):
            blurred = inputs[rows] + noise[random.integers(_NOISE_ROWS - _BATCH) :][:_BATCH]
            outputs, backward = self._network.forward(weights, blurred)
            _, gradient = backward(loss_slopes(outputs, targets[rows, None]) / _BATCH)
            pace = min(1, 2 * (1 - step / len(batches)))
            weights += pace * (optimiser.step(gradient) - decay * weights)
        return weights

    def _first_weights(self, random: Generator) -> Array:
        weights = self._network.initial_weights(random).astype(np.float32)
        weights[-self._network.layers[-1].size :] *= 0.1
        weights[-len(_FIRST_GUESS) :] = _FIRST_GUESS
        return weights


def loss_slopes(outputs: Array, targets: Array) -> Array:
    """Half the Poisson loss's slope for the log mean, and the pinball loss's for each quantile.

    A quantile is cut off at zero, so going below it costs nothing when nothing sold.
    """
    mean, quantiles = np.exp(np.minimum(outputs[:, :1], _LARGEST_LOG)), outputs[:, 1:]
    pinball = ((quantiles > targets) - _LEVELS) * ((quantiles >= 0) | (targets > 0))
    return np.hstack([(mean - targets) / 2, pinball])
