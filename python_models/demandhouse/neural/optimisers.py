"""An optimiser turns each gradient into a step. It remembers, so each fit needs a new one."""

from dataclasses import dataclass, field
from typing import Protocol

import numpy as np

from demandhouse.neural.layers import Array


class Optimiser(Protocol):
    def step(self, gradient: Array) -> Array: ...


@dataclass
class Adam:
    """Kingma and Ba's Adam, with their decay rates."""

    rate: float = 0.003
    _steps: int = field(default=0, init=False)
    _mean: Array | float = field(default=0.0, init=False)
    _square: Array | float = field(default=0.0, init=False)

    def step(self, gradient: Array) -> Array:
        self._steps += 1
        self._mean = 0.9 * self._mean + 0.1 * gradient
        self._square = 0.999 * self._square + 0.001 * gradient**2
        spread = np.sqrt(self._square / (1 - 0.999**self._steps)) + 1e-8
        return -self.rate / (1 - 0.9**self._steps) * self._mean / spread


@dataclass
class Adadelta:
    """Zeiler's Adadelta: step = -gradient * RMS(past steps) / RMS(gradients)."""

    decay: float = 0.95
    epsilon: float = 1e-6
    _gradient_square: Array | float = field(default=0.0, init=False)
    _step_square: Array | float = field(default=0.0, init=False)

    def step(self, gradient: Array) -> Array:
        self._gradient_square = self.decay * self._gradient_square + (1 - self.decay) * gradient**2
        ratio = (self._step_square + self.epsilon) / (self._gradient_square + self.epsilon)
        step = -np.sqrt(ratio) * gradient
        self._step_square = self.decay * self._step_square + (1 - self.decay) * step**2
        return step
