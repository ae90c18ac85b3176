"""The arithmetic of GM(1,1), for many short series at once. `GM11` gives the equations."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy.special import exprel

from demandhouse.forecasting.forecaster import Forecast
from demandhouse.forecasting.history import flat, ratio, recent_mean
from demandhouse.forecasting.panel import Floats

FEWEST_PERIODS = 4
_AVERAGED_PERIODS = 3
_DOMINANT_SHARE = 0.9
_MOST_GROWTH = 3


@dataclass(frozen=True)
class GreyFit:
    """One fit for each row of `series`."""

    series: Floats
    shift: Floats  # added to a row before fitting, and taken off its values again
    a: Floats  # development coefficient
    b: Floats  # grey input

    def forecast(self, horizon: int) -> Floats:
        length = self.series.shape[1]
        return self._curve(np.arange(length, length + horizon))

    def relative_residuals(self) -> Floats:
        """For the second point on, in the series' own units; infinite for a miss of a zero."""
        actual = self.series[:, 1:]
        miss = np.abs(actual - self._curve(np.arange(1, self.series.shape[1])))
        return ratio(miss, actual, np.where(np.isclose(miss, 0), 0, np.inf))

    def ratio_deviations(self) -> Floats:
        """|1 - (1 - a/2) / (1 + a/2) * x(k-1) / x(k)|, on the shifted series."""
        shifted = self.series + self.shift[:, None]
        growth = ratio(1 - self.a / 2, 1 + self.a / 2, np.inf)[:, None]
        with np.errstate(invalid="ignore"):
            return np.abs(1 - growth * ratio(shifted[:, :-1], shifted[:, 1:], np.inf))

    def _curve(self, k: NDArray[np.int64]) -> Floats:
        # exprel is exact at a = 0, where the textbook's b / a loses every digit.
        second = (self.b - self.a * (self.series[:, 0] + self.shift)) * exprel(-self.a)
        return np.array([second * np.exp((1 - step) * self.a) - self.shift for step in k]).T


def smallest_shift(series: Floats) -> Floats:
    """The least c >= 0 that puts every level ratio of a row plus c within e^(+-2 / (n + 1))."""
    limit = np.exp(2 / (series.shape[1] + 1))
    excess = np.zeros(len(series))
    for earlier, later in pairwise(series.T):
        np.maximum(excess, earlier - limit * later, out=excess)
        np.maximum(excess, later - limit * earlier, out=excess)
    return excess / (limit - 1)


def fit_gm11(series: Floats, *, shift: bool = True) -> GreyFit:
    """Fits each row. With `shift`, a row is first raised until it passes the level-ratio test."""
    added = smallest_shift(series) if shift else np.zeros(len(series))
    # Periods in rows, and in place: large temporary arrays would take most of the time.
    later = np.add(series.T[1:], added, order="C")
    background = np.empty_like(later)
    total = series[:, 0] + added
    for period, values in enumerate(later):
        background[period] = total + values / 2
        total += values
    background_mean, later_mean = background.mean(axis=0), later.mean(axis=0)
    background -= background_mean
    later -= later_mean
    a = -ratio(
        np.einsum("kn,kn->n", background, later), np.einsum("kn,kn->n", background, background)
    )
    return GreyFit(series, added, a, later_mean + a * background_mean)


def grey_forecast(sold: Floats, horizon: int, window: int, shift: bool) -> Forecast:
    """`sold` is series by periods."""
    units = flat(recent_mean(sold, _AVERAGED_PERIODS), horizon)
    fallback = np.full(len(sold), f"fewer than {FEWEST_PERIODS} months in a row", object)
    for rows, fit in grey_fits(sold, window, shift):
        forecast = np.maximum(fit.forecast(horizon), 0)
        total, largest = fit.series.sum(axis=1), np.nanmax(sold[rows], axis=1)
        fallback[rows] = np.select(
            [
                total == 0,
                fit.series.max(axis=1) > _DOMINANT_SHARE * total,
                forecast.max(axis=1) > _MOST_GROWTH * largest,
            ],
            [
                "no sales in the window",
                "one month holds nearly all the window's sales",
                "forecast above three times the largest month",
            ],
            "",
        )
        units[rows] = np.where(fallback[rows, None] == "", forecast, units[rows])
    return Forecast(units, fallback.astype(str))


def grey_fits(
    sold: Floats, window: int, shift: bool
) -> Iterator[tuple[NDArray[np.int64], GreyFit]]:
    """Rows and their fit, grouped by how many periods in a row they have up to the origin."""
    recent = sold[:, -window:]
    lengths = np.cumprod(~np.isnan(recent[:, ::-1]), axis=1).sum(axis=1)
    for length in np.unique(lengths[lengths >= FEWEST_PERIODS]):
        rows = np.flatnonzero(lengths == length)
        yield rows, fit_gm11(recent[rows, -length:], shift=shift)
