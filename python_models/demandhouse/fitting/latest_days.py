"""Moves the first weeks of a forecast towards the latest days, which weekly models cannot see."""

import numpy as np

from demandhouse.forecasting.drivers.factors import Factors
from demandhouse.forecasting.history import noise_variance, ratio, running_mean
from demandhouse.forecasting.life_cycle import is_new
from demandhouse.forecasting.panel import Floats, Panel

# What each source counts for, in weeks of sales. The open week counts for the days that it has had.
_FORECAST_WEEKS = _WEEK_END_WEEKS = 0.6
_FORECAST_UNITS = 5  # so that a slow seller's few sales move little
_WEEKLY_FADE = 0.55
_LARGEST_SURPRISE = 3
_CALM = 0.3  # a change of effects, in logs, at which what happened lately counts for a third


def as_lately(panel: Panel, effects: Floats) -> Floats:
    """By series and horizon: 1 where effects are as in the last periods, and 0 far from that."""
    if not panel.history:
        return np.ones((len(panel), panel.horizon))
    logs = np.log(effects)
    past = np.where(np.isnan(panel.demand), np.nan, logs[:, : panel.history])
    lately = np.nan_to_num(running_mean(past, 2)[:, -1:])
    return np.exp(-(((logs[:, panel.history :] - lately) / _CALM) ** 2))


def latest_days_factor(base: Panel, factors: Factors, units: Floats) -> Floats:
    """By series and horizon. `base` is base demand, and `units` the forecast to be multiplied."""
    if base.calendar.grain != "week" or not base.history:
        return np.ones_like(units)
    expected, effects = units[:, 0], factors.product[:, base.history]
    last_week = base.demand[:, -1]
    is_whole = (base.open_share[:, -1] == 1) & (base.stockout_share[:, -1] == 0)
    is_whole &= ~np.isnan(last_week)
    open_rate = ratio(base.pending_units, base.pending_periods)
    week_end_rate = np.nan_to_num(last_week) * _late_days_ratio(base) * effects
    rates = np.array([open_rate, week_end_rate])
    weeks = np.array([base.pending_periods, _WEEK_END_WEEKS * is_whole * _steadiness(base)])

    surprises = np.minimum(ratio(rates, expected, 1), _LARGEST_SURPRISE)
    all_weeks = weeks.sum(axis=0) + _FORECAST_WEEKS + _FORECAST_UNITS / (expected + 1e-9)
    move = (weeks * (surprises - 1)).sum(axis=0) / all_weeks * ~is_new(base)

    # Days before a peak, a holiday or a promotion say little about it.
    calm = np.minimum.accumulate(as_lately(base, factors.product), axis=1)
    calm *= calm[:, 1:2] if base.horizon > 1 else 1
    return 1 + move[:, None] * calm * _WEEKLY_FADE ** np.arange(base.horizon)


def _steadiness(base: Panel) -> Floats:
    """1 for a series that never varies, and a half for one that varies by a third a week."""
    noise = noise_variance(base.demand)
    level = running_mean(base.demand, 8)[:, -1]
    return np.nan_to_num(1 / (1 + 8 * ratio(noise, level**2)))


def _late_days_ratio(base: Panel) -> Floats:
    """How much more than usual the last week's sales leaned towards its end."""
    lean = base.lateness + 0.5
    usual = ratio(running_mean(base.demand * lean, 13), running_mean(base.demand, 13))
    return ratio(lean[:, -1], usual[:, -1], 1)
