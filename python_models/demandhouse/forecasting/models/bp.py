"""A back-propagation network, started from random weights (bp) or from a swarm's best (pso_bp)."""

import numpy as np

from demandhouse.neural.layers import Array, Dense, Network, Tanh
from demandhouse.neural.losses import poisson_loss
from demandhouse.neural.optimisers import Adam
from demandhouse.neural.swarm import swarm_search
from demandhouse.neural.training import Examples, Trainer

_HIDDEN_UNITS, _RESTARTS = 10, 4
_STEPS, _BATCH = 400, 256
_PARTICLES, _MOVES, _SWARM_CASES = 16, 20, 512
_WEIGHT_DECAY = 0.01
_CASES_FOR_ALL_STEPS = 4000
# A gradient costs about three forward passes, which prices the swarm's search in steps.
_SWARM_IN_STEPS = _PARTICLES * (_MOVES + 1) * _SWARM_CASES // (3 * _BATCH)


class Bp:
    """inputs -> tanh units -> log factor, averaged over restarts."""

    def __init__(self, *, swarm: bool) -> None:
        self.swarm = swarm

    def fit(self, training: Examples, validation: Examples, random: np.random.Generator) -> None:
        inputs = training.inputs.shape[1]
        self._network = Network(Dense(inputs, _HIDDEN_UNITS), Tanh(), Dense(_HIDDEN_UNITS, 1))
        budget = _STEPS if self.swarm else _STEPS + _SWARM_IN_STEPS
        steps = round(budget * min(1, len(training) / _CASES_FOR_ALL_STEPS))
        trainer = Trainer(
            self._network, poisson_loss, steps, _BATCH, check_every=50, weight_decay=_WEIGHT_DECAY
        )
        self._weights = [
            trainer.fit(self._start(training, random), Adam(0.01), training, validation, random)
            for _ in range(_RESTARTS)
        ]

    def predict(self, inputs: Array) -> Array:
        return np.mean([np.exp(self._network.predict(w, inputs)) for w in self._weights], axis=0)

    def _start(self, training: Examples, random: np.random.Generator) -> Array:
        particles = np.array(
            [self._network.initial_weights(random) for _ in range(_PARTICLES)], np.float32
        )
        if not self.swarm:
            return particles[0]
        cases = training[random.permutation(len(training))[:_SWARM_CASES]]

        def costs_of(weights: Array) -> Array:
            costs, _ = poisson_loss(self._network.forward(weights, cases.inputs)[0], cases.targets)
            penalty = _WEIGHT_DECAY / 2 * (weights**2).sum(axis=1)
            return (costs * cases.importance).mean(axis=(1, 2)) + penalty

        return swarm_search(costs_of, particles, _MOVES, random)
