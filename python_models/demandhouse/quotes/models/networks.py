"""The paper's two rivals to the mixture, on the same encoding."""

from collections.abc import Callable
from dataclasses import dataclass
from math import ceil
from typing import Self

import numpy as np

from demandhouse.neural.convolution import Convolution, MaxPool
from demandhouse.neural.layers import Array, Dense, Network, Relu, Reshape
from demandhouse.neural.losses import logistic_loss
from demandhouse.neural.optimisers import Adam
from demandhouse.neural.training import Examples, Trainer
from demandhouse.quotes.encoding import ScaledFeatures
from demandhouse.quotes.quotes import Floats, Quotes

_MAX_VALIDATION = 2_000
_PASSES = 12


def ann(inputs: int) -> Network:
    return Network(Dense(inputs, 32), Relu(), Dense(32, 16), Relu(), Dense(16, 1))


def cnn(inputs: int) -> Network:
    """Reads the features as a grid of two rows."""
    return Network(
        Reshape(2, inputs // 2, 1),
        Convolution(1, 8),
        Relu(),
        MaxPool(2, 1),
        Reshape(4 * inputs),
        Dense(4 * inputs, 16),
        Relu(),
        Dense(16, 1),
    )


@dataclass
class NetworkClassifier:
    architecture: Callable[[int], Network]

    def fit(self, training: Quotes, validation: Quotes) -> Self:
        self._encoder = ScaledFeatures().fit(training)
        examples = self._examples(training)
        self._network = self.architecture(examples.inputs.shape[1])
        steps = int(np.clip(ceil(_PASSES * len(training) / 128), 150, 1_200))
        trainer = Trainer(
            self._network, logistic_loss, steps, 128, steps // 8, patience=3, weight_decay=1e-4
        )
        random = np.random.default_rng(0)
        self._weights = trainer.fit(
            self._network.initial_weights(random).astype(np.float32),
            Adam(0.01),
            examples,
            self._examples(validation.sample(_MAX_VALIDATION)),
            random,
        )
        return self

    def log_odds(self, quotes: Quotes) -> Floats:
        return self._network.predict(self._weights, self._inputs(quotes))[:, 0].astype(float)

    def _examples(self, quotes: Quotes) -> Examples:
        return Examples.equal(self._inputs(quotes), quotes.won[:, None].astype(np.float32))

    def _inputs(self, quotes: Quotes) -> Array:
        """Centred on 0, and padded to the even number of columns that the grid needs."""
        centred = 2 * self._encoder.transform(quotes) - 1
        return np.pad(centred, [(0, 0), (0, centred.shape[1] % 2)]).astype(np.float32)
