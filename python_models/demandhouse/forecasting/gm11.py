"""The grey model GM(1,1) (Deng, 1982), for many short series at once.

With x1 the running total of x and z(k) = (x1(k) + x1(k-1)) / 2, least squares on
x(k) + a z(k) = b gives a and b, and then x(k+1) = (b - a x(1)) e^(-a (k-1)) (1 - e^(-a)) / a.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import exprel

from demandhouse.forecasting.history import ratio
from demandhouse.forecasting.panel import Floats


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
        return (second * np.exp(np.outer(1 - k, self.a)) - self.shift).T


def smallest_shift(series: Floats) -> Floats:
    """The least c >= 0 that puts every level ratio of a row plus c within e^(+-2 / (n + 1))."""
    limit = np.exp(2 / (series.shape[1] + 1))
    earlier, later = series[:, :-1], series[:, 1:]
    excess = np.maximum(earlier, later) - limit * np.minimum(earlier, later)
    return np.maximum(excess.max(axis=1) / (limit - 1), 0)


def fit_gm11(series: Floats, *, shift: bool = True) -> GreyFit:
    """Fits each row. With `shift`, a row is first raised until it passes the level-ratio test."""
    # With a column's values side by side in memory, sums along short rows are far quicker.
    series = np.asfortranarray(series)
    added = smallest_shift(series) if shift else np.zeros(len(series))
    shifted = series + added[:, None]
    later = shifted[:, 1:]
    background = np.cumsum(shifted, axis=1)[:, 1:] - later / 2
    background_mean, later_mean = background.mean(axis=1), later.mean(axis=1)
    centred = background - background_mean[:, None]
    covariance = np.einsum("ij,ij->i", centred, later - later_mean[:, None])
    a = -ratio(covariance, np.einsum("ij,ij->i", centred, centred))
    return GreyFit(series, added, a, later_mean + a * background_mean)
