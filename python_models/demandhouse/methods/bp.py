"""A back-propagation network, started from random weights (bp) or from a swarm's best (pso_bp)."""

from dataclasses import dataclass

import numpy as np

from demandhouse.neural.layers import Array, Dense, Network, Tanh
from demandhouse.neural.losses import poisson_loss
from demandhouse.neural.optimisers import Adam
from demandhouse.neural.swarm import swarm_search
from demandhouse.neural.training import Examples, Trainer

_BATCH, _SWARM_CASES = 256, 512
_CASES_FOR_ALL_STEPS = 4000


@dataclass(kw_only=True)
class Bp:
    """inputs -> tanh units -> log factor, averaged over restarts."""

    swarm: bool
    hidden_units: int = 10
    particles: int = 16
    moves: int = 20
    steps: int = 400
    restarts: int = 4
    weight_decay: float = 0.01

    def fit(self, training: Examples, validation: Examples, random: np.random.Generator) -> None:
        inputs = training.inputs.shape[1]
        self._network = Network(
            Dense(inputs, self.hidden_units), Tanh(), Dense(self.hidden_units, 1)
        )
        # Without a swarm, its cost goes on more steps. A gradient costs three forward passes.
        swarm_in_steps = self.particles * (self.moves + 1) * _SWARM_CASES // (3 * _BATCH)
        budget = self.steps if self.swarm else self.steps + swarm_in_steps
        steps = round(budget * min(1, len(training) / _CASES_FOR_ALL_STEPS))
        trainer = Trainer(
            self._network,
            poisson_loss,
            steps,
            _BATCH,
            check_every=50,
            weight_decay=self.weight_decay,
        )
        self.weights = [
            trainer.fit(self._start(training, random), Adam(0.01), training, validation, random)
            for _ in range(self.restarts)
        ]

    def predict(self, inputs: Array) -> Array:
        return np.mean([np.exp(self._network.predict(w, inputs)) for w in self.weights], axis=0)

    def _start(self, training: Examples, random: np.random.Generator) -> Array:
        particles = np.array(
            [self._network.initial_weights(random) for _ in range(self.particles)], np.float32
        )
        if not self.swarm:
            return particles[0]
        cases = training[random.permutation(len(training))[:_SWARM_CASES]]

        def costs_of(weights: Array) -> Array:
            costs, _ = poisson_loss(self._network.forward(weights, cases.inputs)[0], cases.targets)
            penalty = self.weight_decay / 2 * (weights**2).sum(axis=1)
            return (costs * cases.importance).mean(axis=(1, 2)) + penalty

        return swarm_search(costs_of, particles, self.moves, random)
