"""The gamma distribution's quantiles, from a table, as working each one out is slow."""

import numpy as np
from scipy.special import gammaincinv

from demandhouse.forecasting.forecaster import QUANTILES
from demandhouse.forecasting.panel import Floats

_SHAPES = np.geomspace(1e-2, 1e4, 300)
_MULTIPLES = [gammaincinv(_SHAPES, level) / _SHAPES for level in QUANTILES.values()]


def gamma_multiples(relative_variance: Floats) -> Floats:
    """p10, p50 and p90 over the mean, given the variance over the mean's square."""
    log_shape = -np.log(np.maximum(relative_variance, 1e-9))
    return np.array([np.interp(log_shape, np.log(_SHAPES), each) for each in _MULTIPLES])
