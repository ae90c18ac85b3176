"""GM(1,1) and PSO-BP on the sales marts, at each origin, as public tables.

Only `units` and `selling_price` are read, as lost and reversed sales are judged with hindsight.
"""

from collections.abc import Iterator
from datetime import date

import numpy as np
import pandas as pd
import pyarrow as pa

from demandhouse import methods
from demandhouse.config.settings import Gm11Settings
from demandhouse.methods.grey import FEWEST_PERIODS

_DIAGNOSTICS = pa.schema(
    {
        "origin": pa.date32(),
        "subcategory": pa.string(),
        "months": pa.int32(),
        "passes_ratio_test": pa.bool_(),
        "shift": pa.float64(),
        "a": pa.float64(),
        "b": pa.float64(),
        "max_relative_residual": pa.float64(),
        "residual_grade": pa.string(),
        "max_ratio_deviation": pa.float64(),
        "deviation_grade": pa.string(),
        "fallback": pa.string(),
    }
)


class _Mart:
    """A weekly or monthly mart, as tables with a row a period and a column a series."""

    def __init__(self, rows: pa.Table, series: str, period: str) -> None:
        self._rows = rows.to_pandas(date_as_object=False).set_index([period, series])
        self._frequency = "MS" if period == "month_start" else "7D"
        self._units = self.wide("units")
        self._actual_units = self._units.where(self.wide("is_complete") == 1)
        self.schema = pa.schema(
            {"origin": pa.date32(), series: pa.string(), period: pa.date32(), "horizon": pa.int32()}
            | {"units": pa.float64(), "actual_units": pa.float64(), "fallback": pa.string()}
        )

    def wide(self, column: str) -> pd.DataFrame:
        return self._rows[column].astype(float).unstack().sort_index(axis=1).sort_index()

    def histories(self, periods: pa.Table) -> Iterator[tuple[date, pd.DataFrame]]:
        """Each origin of int_origin_periods, and its complete periods since each first sale."""
        by_origin = periods.to_pandas(date_as_object=False).groupby("origin")
        for origin, ended in by_origin:
            is_complete = ended.set_index("period_start")["is_complete"].sort_index()
            # At least four, so that a young shop gets a recorded fallback and not an error.
            count = max(len(ended), FEWEST_PERIODS)
            starts = pd.date_range(end=is_complete.index[-1], periods=count, freq=self._frequency)
            units = self._units.reindex(starts)
            units = units.where(units.gt(0).cummax())
            units[~is_complete.reindex(starts, fill_value=False)] = np.nan
            if not (history := units.dropna(axis=1, how="all")).empty:
                yield origin.date(), history

    def forecasts(self, origin: date, model: methods.GM11 | methods.PsoBp) -> pd.DataFrame:
        """A row a series and period, beside what then sold."""
        units = model.predict()
        actual_units = self._actual_units.reindex_like(units)
        rows = pd.MultiIndex.from_product(
            [units.columns, units.index], names=self.schema.names[1:3]
        )
        return rows.to_frame(index=False).assign(
            origin=origin,
            horizon=rows.codes[1].astype(int) + 1,
            units=units.round(6).to_numpy().T.ravel(),
            actual_units=actual_units.to_numpy().T.ravel(),
            fallback=model.fallback_.to_numpy().repeat(len(units)),
        )


def gm11_forecasts(
    months: pa.Table, periods: pa.Table, given: Gm11Settings, horizon: int
) -> pa.Table:
    mart = _Mart(months, "subcategory", "month_start")
    fits = _gm11_fits(mart, periods, given, horizon)
    return _table([mart.forecasts(*fit) for fit in fits], mart.schema)


def gm11_diagnostics(months: pa.Table, periods: pa.Table, given: Gm11Settings) -> pa.Table:
    fits = _gm11_fits(_Mart(months, "subcategory", "month_start"), periods, given, horizon=1)
    parts = [
        fit.diagnostics_.rename(columns={"periods": "months"}).reset_index().assign(origin=origin)
        for origin, fit in fits
    ]
    return _table(parts, _DIAGNOSTICS)


def pso_bp_forecasts(
    weeks: pa.Table, periods: pa.Table, skcs: pa.Table, days: pa.Table, horizon: int
) -> pa.Table:
    """`skcs` has the SKCs to forecast at each origin, and `days` is dim_date."""
    mart, parts = _Mart(weeks, "skc", "week_start"), []
    prices, calendar, listed = mart.wide("selling_price"), _calendar(days), skcs.to_pandas()
    for origin, history in mart.histories(periods):
        products = listed[listed["origin"] == origin].set_index("skc")
        history = history.loc[:, history.columns.isin(products.index)]
        if history.empty:
            continue
        price = prices.reindex_like(history).where(history > 0)
        model = methods.PsoBp(horizon).fit(
            history, price=price.where(price > 0), products=products, calendar=calendar
        )
        parts.append(mart.forecasts(origin, model))
    return _table(parts, mart.schema)


def _gm11_fits(
    mart: _Mart, periods: pa.Table, given: Gm11Settings, horizon: int
) -> Iterator[tuple[date, methods.GM11]]:
    for origin, history in mart.histories(periods):
        model = methods.GM11(horizon, window=given.gm11_months, shift=given.gm11_shift)
        yield origin, model.fit(history)


def _calendar(days: pa.Table) -> pd.DataFrame:
    weeks = days.to_pandas(date_as_object=False).groupby("week_start")
    return weeks.agg(
        holiday_days=("is_holiday", "sum"),
        shopping_days=("is_shopping_festival", "sum"),
        days_to_spring_festival=("days_to_spring_festival", "median"),
    )


def _table(parts: list[pd.DataFrame], schema: pa.Schema) -> pa.Table:
    if not parts:
        return schema.empty_table()
    rows = pd.concat(parts)
    rows["fallback"] = rows["fallback"].mask(rows["fallback"] == "")
    return pa.Table.from_pandas(rows[schema.names], preserve_index=False).cast(schema)
