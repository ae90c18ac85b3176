"""The spread around a combined forecast. Quantiles are stacked as p10, p50, p90."""

import numpy as np
from scipy.special import gammaincinv

from demandhouse.fitting.outcomes import Outcomes
from demandhouse.forecasting.forecaster import QUANTILES
from demandhouse.forecasting.history import ratio, running_mean
from demandhouse.forecasting.panel import Floats, Panel

_WEEKLY_DRIFT = 0.08
_PRIOR_PERIODS = 12  # backtest periods at which a stretch is half trusted
_UNKNOWN_LEVEL = 0.6  # the relative error of a level borrowed from other series
_STRETCHES = np.geomspace(0.5, 2, 15)
_SHAPES = np.geomspace(1e-2, 1e4, 300)
_GAMMA_QUANTILES = [gammaincinv(_SHAPES, level) / _SHAPES for level in QUANTILES.values()]


def gamma_quantiles(base: Panel, base_units: Floats) -> Floats:
    """Quantiles as multiples of the mean, for where no model has learned them.

    The variance is the series' own from period to period, plus that of a level which drifts by 8%
    a week, and is less sure the fewer periods it rests on.
    """
    demand = np.pad(base.demand, ((0, 0), (1, 0)), constant_values=np.nan)
    noise = running_mean(np.diff(demand, prepend=np.nan) ** 2 / 2, 8)[:, -1]
    dispersion = np.nan_to_num(ratio(noise, running_mean(demand, 8)[:, -1], 1.0), nan=1)
    weeks = np.cumsum(base.calendar.days[base.history :]) / 7
    unsure = (_UNKNOWN_LEVEL / (1 + (demand > 0).sum(axis=1))) ** 2
    variance = ratio(dispersion[:, None], base_units) + _WEEKLY_DRIFT**2 * weeks + unsure[:, None]
    return np.array([np.interp(-np.log(variance), np.log(_SHAPES), q) for q in _GAMMA_QUANTILES])


def best_stretches(scored: Outcomes) -> tuple[float, float]:
    """For each side, the stretch that would have given the backtests the lowest pinball loss."""
    importance = 1 / np.sqrt(scored.forecasts[2] + scored.forecasts[2].mean() + 1e-9)
    tried = [stretched(scored.forecasts, stretch, stretch) for stretch in _STRETCHES]
    trust = scored.periods / (scored.periods + _PRIOR_PERIODS)

    def best_stretch(side: int, level: float) -> float:
        errors = np.array([scored.actuals - each[side] for each in tried])
        losses = np.maximum(level * errors, (level - 1) * errors) @ importance
        # Where the backtests can't tell, the stretch nearest to 1 wins.
        return _STRETCHES[np.lexsort((np.abs(np.log(_STRETCHES)), losses))[0]] ** trust

    return best_stretch(0, QUANTILES["p10"]), best_stretch(2, QUANTILES["p90"])


def stretched(quantiles: Floats, below: float, above: float) -> Floats:
    low, middle, high = quantiles
    return np.array(
        [middle * ratio(low, middle) ** below, middle, middle + above * (high - middle)]
    )


def in_sellable_units(quantiles: Floats, units: Floats, panel: Panel) -> Floats:
    """Whole numbers for goods sold by the piece. For the rest, a mere trace is none."""
    sales = np.where((panel.stockout_share == 0) & (panel.demand > 0), panel.demand, 0)
    by_the_piece = (sales % 1 == 0).all(axis=1)[:, None]
    trace = np.minimum(0.02 * ratio(sales.sum(axis=1), (sales > 0).sum(axis=1))[:, None], units / 4)
    return np.where(
        by_the_piece,
        np.round(quantiles),
        np.where(quantiles < trace, 0, quantiles),
    )
