"""How far to believe a model on newer quotes, going by how it did on newer quotes before.

A model can rank quotes well while its level drifts, as when a column's meaning changes. So its
differences between quotes and its mean are tested apart. Trials come oldest first.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.optimize import brentq, minimize_scalar
from scipy.special import expit, logit
from scipy.stats import norm

from demandhouse.neural.losses import logistic_loss
from demandhouse.quotes.quotes import Flags, Floats

_MEMORY = 0.7  # what a trial counts for beside the one after it
_SLOPE_PRIOR = 5.0  # the log-likelihood that the trials must gain to take the slope to 0
# A mean that holds misses by chance and this much more; one that drifts, by the second figure.
_STEADY_MISS, _DRIFTING_MISS = 0.01, 0.08
_DRIFT_PRIOR = 0.2


class Trial(NamedTuple):
    """A model's probabilities for the quotes asked after an origin."""

    asked: Floats  # closed or not
    closed: Floats
    won: Flags


def fit_slope(trials: list[Trial]) -> float:
    """What to multiply the log-odds by, had each trial's win rate been foreseen."""
    win_rates = [(trial.won.sum() + 0.5) / (len(trial.won) + 1) for trial in trials]
    best = minimize_scalar(lambda slope: _loss(trials, slope, win_rates), bounds=(0, 1))
    return round(best.x, 3)


def trials_loss(trials: list[Trial], slope: float) -> float:
    """The penalised log loss at this slope and the model's own level."""
    return _loss(trials, slope, [trial.closed.mean() for trial in trials])


def win_rate_weights(trials: list[Trial], win_rates: Floats) -> Floats:
    """Weights for several win rates, by how well each foresaw the trials' own.

    `win_rates` has a row for each way to reckon it, and a column for each origin and for today.
    """
    misses = win_rates[:, :-1] - [trial.won.mean() for trial in trials]
    weights = _recent_sum(misses**2 + _STEADY_MISS**2) ** -(len(trials) / 2)
    return weights / weights.sum()


def shrinkage(trials: list[Trial], win_rates: Floats, mean_today: float) -> float:
    """The share of the way from the model's mean to today's win rate, the last of `win_rates`.

    It is the chance that the mean drifts, times the win rate's inverse-variance weight if it does.
    The model's error is then taken to grow with the change that it claims.
    """
    # Quotes still open count too: those that closed early may be the ones that it understands.
    means = np.array([trial.asked.mean() for trial in trials])
    actual = np.array([trial.won.mean() for trial in trials])
    chance = np.array([_chance_error(trial) for trial in trials])
    steady, drifting = (
        norm.logpdf(means - actual, scale=np.hypot(chance, miss)).sum()
        for miss in (_STEADY_MISS, _DRIFTING_MISS)
    )
    model_miss, rate_miss, claimed = (
        _recent_sum(gaps**2 + _STEADY_MISS**2) / _recent_sum(np.ones(len(trials)))
        for gaps in (means - actual, win_rates[:-1] - actual, means - win_rates[:-1])
    )
    model_miss_today = model_miss * max((mean_today - win_rates[-1]) ** 2 / claimed, 1)
    drifts = expit(logit(_DRIFT_PRIOR) + drifting - steady)
    return round(float(drifts * model_miss_today / (model_miss_today + rate_miss)), 3)


def calibrated(probability: Floats, newest: Floats, slope: float, mean: float) -> Floats:
    """With the log-odds times `slope`, then narrowed and moved until the newest average `mean`."""
    own_mean = newest.mean()
    sloped = expit(slope * logit(probability) + _level(slope * logit(newest), own_mean))
    # The share of the wins that it calls, or of the losses, that the new mean has room for.
    believed = min(mean / own_mean, (1 - mean) / (1 - own_mean))
    # A model that is far out also ranks worse than it did in its trials.
    still_ranks = 1 - (1 - believed) ** 2
    return mean + believed * still_ranks * (sloped - own_mean)


def _loss(trials: list[Trial], slope: float, means: list[float]) -> float:
    losses = []
    for trial, mean in zip(trials, means, strict=True):
        scaled = slope * logit(trial.closed)
        losses.append(
            logistic_loss(scaled + _level(scaled, mean), trial.won.astype(float))[0].sum()
        )
    return float(_recent_sum(losses) + _SLOPE_PRIOR * (slope - 1) ** 2)


def _chance_error(trial: Trial) -> float:
    """The standard error of the closed quotes' win rate about the mean, were the model right."""
    closed, asked = len(trial.won), trial.asked
    outcomes, which_closed = (asked * (1 - asked)).mean(), asked.var() * (1 - closed / len(asked))
    return float(np.sqrt((outcomes + which_closed) / closed))


def _level(log_odds: Floats, mean: float) -> float:
    """What to add to the log-odds for their probabilities to have this mean."""
    return brentq(lambda level: expit(log_odds + level).mean() - mean, -50, 50)


def _recent_sum(by_trial: ArrayLike) -> Floats:
    values = np.asarray(by_trial)
    return values @ _MEMORY ** np.arange(values.shape[-1])[::-1]
