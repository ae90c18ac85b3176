"""From a model's scores to probabilities, and from probabilities to a yes or no."""

from typing import Self

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from demandhouse.neural.losses import logistic_loss
from demandhouse.quotes.quotes import Flags, Floats

# How firmly a few quotes leave the scores as they are: slope 1, intercept 0.
_PRIOR = 10.0


class Calibration:
    """Platt scaling: P(won) = expit(slope * log_odds + intercept), with slope >= 0."""

    def fit(self, log_odds: Floats, won: Flags) -> Self:
        design, unchanged = np.column_stack([log_odds, np.ones(len(won))]), np.array([1.0, 0.0])

        def cost(line: Floats) -> tuple[float, Floats]:
            costs, slopes = logistic_loss(design @ line, won.astype(float))
            change = line - unchanged
            return costs.sum() + _PRIOR / 2 * change @ change, slopes @ design + _PRIOR * change

        fitted = minimize(cost, unchanged, jac=True, bounds=[(0, None), (None, None)])
        self._slope, self._intercept = fitted.x
        return self

    def probability(self, log_odds: Floats) -> Floats:
        return as_published(expit(self._slope * log_odds + self._intercept))


def as_published(probability: Floats) -> Floats:
    """To six places, and never quite certain."""
    return probability.clip(1e-4, 1 - 1e-4).round(6)


def best_f1_threshold(scores: Floats, won: Flags | Floats) -> float:
    """The score at or above which calling a quote won gives the highest F1.

    With chances in place of outcomes, it is the F1 to expect.
    """
    thresholds, level = np.unique(-scores, return_inverse=True)
    f1 = 2 * np.bincount(level, won).cumsum() / (np.bincount(level).cumsum() + won.sum())
    return float(-thresholds[f1.argmax()])


def mean_log_loss(probability: Floats, won: Flags) -> float:
    return float(-np.log(np.where(won, probability, 1 - probability)).mean())
