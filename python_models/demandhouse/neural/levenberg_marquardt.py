"""Levenberg-Marquardt training of a network with one tanh layer and one logistic output."""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from demandhouse.neural.layers import Array, Dense, Logistic, Network, Tanh

_MOST_STEPS, _GOAL = 1000, 1e-4
_LEAST_GAIN = 1e-3  # of the cost, in one step
_FIRST_DAMPING, _MOST_DAMPING = 0.1, 1e10


@dataclass(frozen=True)
class LmNetwork:
    """Minimises sum(errors ** 2) + decay * sum(weights ** 2)."""

    inputs: int
    hidden_units: int
    decay: float

    @property
    def network(self) -> Network:
        hidden = self.hidden_units
        return Network(Dense(self.inputs, hidden), Tanh(), Dense(hidden, 1), Logistic())

    def fit(self, inputs: Array, targets: Array, random: np.random.Generator) -> Array:
        """Steps until the mean squared error meets the goal, or the cost stops falling."""
        network = self.network

        def errors_and_cost(weights: Array) -> tuple[Array, float]:
            errors = network.forward(weights, inputs)[0][:, 0] - targets
            return errors, float(errors @ errors + self.decay * weights @ weights)

        weights, damping = network.initial_weights(random), _FIRST_DAMPING
        errors, cost = errors_and_cost(weights)
        for _ in range(_MOST_STEPS):
            if np.mean(errors**2) <= _GOAL or damping > _MOST_DAMPING:
                break
            jacobian = self.jacobian(weights, inputs)
            slope = jacobian.T @ errors + self.decay * weights
            trial = weights - _solve(jacobian, self.decay + damping, slope)
            trial_errors, trial_cost = errors_and_cost(trial)
            if trial_cost >= cost:
                damping *= 10
                continue
            if trial_cost > cost * (1 - _LEAST_GAIN):
                return trial
            weights, errors, cost, damping = trial, trial_errors, trial_cost, damping / 10
        return weights

    def jacobian(self, weights: Array, inputs: Array) -> Array:
        """Each example's output, differentiated by each weight."""
        first, second = np.split(weights, [-self.hidden_units - 1])
        inputs = _with_ones(inputs)
        hidden = np.tanh(inputs @ first.reshape(-1, self.hidden_units))
        outputs = expit(_with_ones(hidden) @ second)[:, None]
        of_hidden = (1 - hidden**2) * second[:-1]
        of_first = (inputs[:, :, None] * of_hidden[:, None, :]).reshape(len(inputs), -1)
        return outputs * (1 - outputs) * np.hstack([of_first, _with_ones(hidden)])


def _with_ones(columns: Array) -> Array:
    return np.hstack([columns, np.ones((len(columns), 1))])


def _solve(jacobian: Array, ridge: float, slope: Array) -> Array:
    """(J'J + ridge I)^-1 slope. With few examples, Woodbury's identity is quicker."""
    examples, weights = jacobian.shape
    if examples >= weights:
        return np.linalg.solve(jacobian.T @ jacobian + ridge * np.eye(weights), slope)
    inner = np.linalg.solve(jacobian @ jacobian.T + ridge * np.eye(examples), jacobian @ slope)
    return (slope - jacobian.T @ inner) / ridge
