"""Checks the pandas objects that an estimator is given, and shapes its results like them."""

from numbers import Integral
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from pandas.api.types import infer_dtype, is_integer_dtype, is_numeric_dtype

from demandhouse.forecasting.panel import Floats

type Sales = pd.Series | pd.DataFrame  # a row a period, and a column a series


def require_count(name: str, value: object, least: int = 1) -> None:
    if not isinstance(value, Integral) or int(value) < least:
        raise ValueError(f"{name} must be a whole number of at least {least}, not {value!r}.")


def as_table(given: object, name: str = "y") -> pd.DataFrame:
    """Periods in rows and series in columns, as floats, with NaN for what was not observed."""
    if not isinstance(given, pd.Series | pd.DataFrame):
        raise TypeError(f"{name} must be a pandas Series or DataFrame, not {type(given).__name__}.")
    table = pd.DataFrame(given)
    if table.empty:
        raise ValueError(f"{name} is empty.")
    if others := [column for column, kind in table.dtypes.items() if not is_numeric_dtype(kind)]:
        raise ValueError(
            f"{name} must hold only numbers, and these columns do not: {others}. "
            "Pivot a long table, so that it has a row a period and a column a series."
        )
    if table.columns.has_duplicates or table.index.has_duplicates:
        raise ValueError(f"{name} repeats a period or a series. Add those up first.")
    values = table.to_numpy(float, na_value=np.nan)
    if (values < 0).any() or np.isinf(values).any():
        raise ValueError(f"{name} has negative or infinite values. Use NaN for an unknown one.")
    return pd.DataFrame(values, as_periods(table.index), table.columns)


def as_periods(index: pd.Index) -> pd.Index:
    return pd.DatetimeIndex(index) if infer_dtype(index) == "date" else index


def periods_after(index: pd.Index, horizon: int) -> pd.Index:
    """The next periods of an index of evenly spaced dates, periods or integers."""
    steps = np.arange(1, horizon + 1)
    if isinstance(index, pd.DatetimeIndex):
        frequency = index.freq or pd.DatetimeIndex(index, freq="infer").freq
        if frequency and index.is_monotonic_increasing:
            dates = pd.date_range(index[-1], periods=horizon + 1, freq=frequency, name=index.name)
            return dates[1:]
    elif isinstance(index, pd.PeriodIndex) or is_integer_dtype(index):
        gaps = np.diff(index.astype("int64")) if len(index) > 1 else np.ones(1, int)
        if gaps[0] > 0 and (gaps == gaps[0]).all():
            return index[-1:].repeat(horizon) + steps * gaps[0]
    raise ValueError(
        "The index must be dates, periods or integers, rising in even steps. "
        "Sort it, and fill its gaps with NaN (`asfreq`) or with 0 (`resample`)."
    )


def shaped_like(y: Sales, units: Floats, periods: pd.Index) -> Sales:
    """Forecasts, series by horizon, as a Series or DataFrame with the names of `y`."""
    if isinstance(y, pd.Series):
        return pd.Series(units[0], periods, name=y.name)
    return pd.DataFrame(units.T, periods, y.columns)


def for_each_series(y: Sales, values: ArrayLike) -> Any:
    """A value for each column of a DataFrame, or the one value for a Series."""
    if isinstance(y, pd.Series):
        return np.asarray(values).tolist()[0]
    return pd.Series(np.asarray(values), y.columns)
