"""Moves the first weeks of a forecast towards the open week, which weekly models cannot see."""

import numpy as np

from demandhouse.forecasting.drivers.factors import Factors
from demandhouse.forecasting.history import latest_mean, ratio
from demandhouse.forecasting.life_cycle import is_new
from demandhouse.forecasting.panel import Floats, Panel
from demandhouse.forecasting.scales import FEW_UNITS, LARGEST_CORRECTION, VARIATION

_FORECAST_WEEKS = 0.6  # what the forecast counts for, beside the days that the open week has had
_WEEKLY_FADE = 0.55


def as_lately(panel: Panel, effects: Floats) -> Floats:
    """By series and horizon: 1 where effects are as in the last periods, and 0 far from that."""
    logs = np.log(effects)
    past = np.where(np.isnan(panel.demand), np.nan, logs[:, : panel.history])
    lately = np.nan_to_num(latest_mean(past, 2))[:, None]
    # After a change the size of the usual variation, what happened lately counts for a third.
    return np.exp(-(((logs[:, panel.history :] - lately) / VARIATION) ** 2))


def open_week_factor(base: Panel, factors: Factors, units: Floats) -> Floats:
    """By series and horizon. `base` is base demand, and `units` the forecast to be multiplied."""
    if base.calendar.grain != "week" or not base.history:
        return np.ones_like(units)
    expected, weeks = units[:, 0], base.pending_periods
    surprise = np.minimum(ratio(base.pending_units, weeks * expected, 1), LARGEST_CORRECTION)
    all_weeks = weeks + _FORECAST_WEEKS + FEW_UNITS / (expected + 1e-9)
    move = weeks * (surprise - 1) / all_weeks * ~is_new(base)

    # Days before a peak, a holiday or a promotion say little about it.
    calm = np.minimum.accumulate(as_lately(base, factors.product), axis=1)
    calm *= calm[:, 1:2] if base.horizon > 1 else 1
    return 1 + move[:, None] * calm * _WEEKLY_FADE ** np.arange(base.horizon)
