"""GM(1,1) on each series' last few periods, with the checks that say when not to trust it."""

from typing import Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator
from sklearn.utils.validation import check_is_fitted

from demandhouse.forecasting.panel import Floats
from demandhouse.methods.frames import (
    Sales,
    as_table,
    for_each_series,
    periods_after,
    require_count,
    shaped_like,
)
from demandhouse.methods.grey import FEWEST_PERIODS, grey_fits, grey_forecast, smallest_shift


class GM11(BaseEstimator):
    """The grey model GM(1,1): an exponential curve through a short series' running total.

    With x1 the running total of x and z(k) = (x1(k) + x1(k-1)) / 2, least squares on
    x(k) + a z(k) = b gives a and b. Then x(k+1) = (b - a x(1)) e^(-a (k-1)) (1 - e^(-a)) / a.
    The model is Deng's (1982), with the checks of the retail paper in docs/papers.md.

    Parameters
    ----------
    horizon : periods to forecast.
    window : how many of the latest periods to fit, or None for all since the last NaN.
    shift : whether to raise a series until it passes the level-ratio test.

    Attributes
    ----------
    a_, b_ : the development coefficient and the grey input.
    shift_ : what was added to every period.
    fallback_ : why the mean of the last three periods stands in for the curve, or "".
        These four are single values for a Series, and one a column for a DataFrame.
    diagnostics_ : a DataFrame with a row a series, of the parameters and the graded checks.
    """

    def __init__(self, horizon: int = 3, *, window: int | None = None, shift: bool = True) -> None:
        self.horizon, self.window, self.shift = horizon, window, shift

    def fit(self, y: Sales) -> Self:
        """`y` has a row a period, with NaN where unobserved. Each column is fitted alone."""
        require_count("horizon", self.horizon)
        if self.window is not None:
            require_count("window", self.window, FEWEST_PERIODS)
        table = as_table(y)
        if len(table) < FEWEST_PERIODS:
            raise ValueError(f"GM(1,1) needs {FEWEST_PERIODS} periods, and y has {len(table)}.")
        ahead = periods_after(table.index, self.horizon)
        sold, window = table.to_numpy().T, self.window or len(table)
        forecast = grey_forecast(sold, self.horizon, window, self.shift)
        found = _diagnostics(sold, window, self.shift).assign(fallback=forecast.fallback)
        self.diagnostics_ = found.set_axis(table.columns)
        self.a_, self.b_, self.shift_, self.fallback_ = (
            for_each_series(y, found[name]) for name in ("a", "b", "shift", "fallback")
        )
        self._forecast = shaped_like(y, forecast.units, ahead)
        return self

    def predict(self) -> Sales:
        """The next `horizon` periods, shaped like `y`. A decline stops at zero."""
        check_is_fitted(self)
        return self._forecast.copy()


def _diagnostics(sold: Floats, window: int, shift: bool) -> pd.DataFrame:
    """A row a series, blank where it has too few periods in a row."""
    found = np.full((7, len(sold)), np.nan)
    for rows, fit in grey_fits(sold, window, shift):
        found[:, rows] = (
            np.full(len(rows), fit.series.shape[1]),
            smallest_shift(fit.series) == 0,
            *(fit.shift, fit.a, fit.b),
            fit.relative_residuals().max(axis=1),
            np.nan_to_num(fit.ratio_deviations().max(axis=1), nan=np.inf, posinf=np.inf),
        )
    periods, passes, added, a, b, residual, deviation = found
    columns = {
        "periods": pd.array(periods, "Int32"),
        "passes_ratio_test": pd.array(passes, "boolean"),
        "shift": added,
        "a": a,
        "b": b,
        "max_relative_residual": residual,
        "residual_grade": _grades(residual),
        "max_ratio_deviation": deviation,
        "deviation_grade": _grades(deviation),
    }
    return pd.DataFrame(columns).replace(np.inf, np.nan)


def _grades(worst: Floats) -> pd.Series:
    grades = np.select([worst < 0.1, worst < 0.2], ["high", "general"], "failed")
    return pd.Series(grades).mask(np.isnan(worst))
