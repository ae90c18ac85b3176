"""A loss gives, for each output, its cost and the cost's derivative."""

from collections.abc import Callable

import numpy as np
from scipy.special import expit

from demandhouse.neural.layers import Array

Loss = Callable[[Array, Array], tuple[Array, Array]]


def squared_loss(outputs: Array, targets: Array) -> tuple[Array, Array]:
    errors = outputs - targets
    return errors**2, 2 * errors


def logistic_loss(log_odds: Array, outcomes: Array) -> tuple[Array, Array]:
    """Cross-entropy of yes (1) or no (0). The probability of yes is expit(log_odds)."""
    return np.logaddexp(0, log_odds) - outcomes * log_odds, expit(log_odds) - outcomes


def poisson_loss(log_means: Array, amounts: Array) -> tuple[Array, Array]:
    """Least where exp(log_means) is the mean amount, so forecasts add up. Amounts may be 0."""
    means = np.exp(log_means)
    return means - amounts * log_means, means - amounts
