"""The spread around a combined forecast. Quantiles are stacked as p10, p50, p90."""

import numpy as np
from scipy.special import ndtri

from demandhouse.forecasting.forecaster import QUANTILES
from demandhouse.forecasting.gamma import gamma_multiples
from demandhouse.forecasting.history import latest_mean, noise_variance, ratio, shifted
from demandhouse.forecasting.panel import PERIODS_A_YEAR, Floats, Panel
from demandhouse.forecasting.scales import FEW_UNITS, MEDIUM, QUARTER_WEEKS

_UNKNOWN_LEVEL = 0.6  # the relative error of a level borrowed from other series
_STEADIEST_DRIFT = 0.045  # of a large total's level, in a week
_SMALL_SERIES_DRIFT = 0.1  # adds this variance, over the root of a week's units
_UNSEEN_SEASON = np.array([0.35, 0.15, 0])  # the error a quarter ahead, by years seen
_P90_DEVIATIONS = ndtri(QUANTILES["p90"])


def gamma_quantiles(base: Panel, base_units: Floats) -> Floats:
    """Quantiles as multiples of the mean, for where no model has learned them.

    The variance is the series' own from period to period, plus that of a level which drifts, the
    faster the less it sells, and is less sure the fewer periods it rests on.
    """
    level = latest_mean(base.demand, MEDIUM)
    # Days are compared with the same weekday, as some weekdays may never sell.
    noise = noise_variance(base.demand, 7 if base.calendar.grain == "day" else 1)
    dispersion = np.nan_to_num(ratio(noise, level, 1.0), nan=1)
    weekly_units = np.nan_to_num(level) * 7 / base.calendar.days.mean()
    drift = _STEADIEST_DRIFT**2 + _SMALL_SERIES_DRIFT / np.sqrt(weekly_units + FEW_UNITS)
    unsure = (_UNKNOWN_LEVEL / (1 + (base.demand > 0).sum(axis=1))) ** 2
    # The noise already holds half a period's drift.
    weeks = _weeks_ahead(base) - _weeks_ahead(base)[0] / 2
    variance = ratio(dispersion[:, None], base_units) + np.outer(drift, weeks) + unsure[:, None]
    return gamma_multiples(variance)


def unseen_season_error(sample: Panel) -> Floats:
    """By horizon: the relative error that comes of having seen its time of year once, or never."""
    seen = np.pad(~np.isnan(sample.demand).all(axis=0), (0, sample.horizon))[None].astype(float)
    year = PERIODS_A_YEAR[sample.calendar.grain]
    years_seen = np.sum([shifted(seen, round(years * year)) == 1 for years in (1, 2)], axis=0)
    quarters_ahead = np.minimum(_weeks_ahead(sample) / QUARTER_WEEKS, 1)
    return _UNSEEN_SEASON[years_seen[0, sample.history :]] * np.sqrt(quarters_ahead)


def widened(quantiles: Floats, error: Floats) -> Floats:
    """With a further, independent relative error. The lower side widens in logs."""
    low, middle, high = quantiles
    reach = _P90_DEVIATIONS * error
    below = np.hypot(np.log(ratio(middle, low, np.inf)), reach)
    above = np.hypot(high - middle, middle * np.expm1(reach))
    return np.array([middle * np.exp(-below), middle, middle + above])


def _weeks_ahead(panel: Panel) -> Floats:
    return np.cumsum(panel.calendar.days[panel.history :]) / 7
