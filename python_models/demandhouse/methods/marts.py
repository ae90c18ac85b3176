"""GM(1,1) and PSO-BP on the sales marts, at each origin, as public tables.

Only `units` and `selling_price` are read, as lost and reversed sales are judged with hindsight.
"""

from collections.abc import Iterator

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


def _forecast_schema(series: str, period: str) -> pa.Schema:
    return pa.schema(
        {"origin": pa.date32(), series: pa.string(), period: pa.date32(), "horizon": pa.int32()}
        | {"units": pa.float64(), "actual_units": pa.float64(), "fallback": pa.string()}
    )


class _Mart:
    """A weekly or monthly mart, as tables with a row a period and a column a series."""

    def __init__(self, rows: pd.DataFrame) -> None:
        """`rows` is indexed by period and series."""
        self._rows = rows
        self._frequency = "MS" if "month_start" in rows.index.names else "7D"
        self._units = self.wide("units")
        self._actual_units = self._units.where(self.wide("is_complete") == 1)

    def wide(self, column: str) -> pd.DataFrame:
        return self._rows[column].astype(float).unstack().sort_index(axis=1).sort_index()

    def history(self, ended: pd.DataFrame) -> pd.DataFrame:
        """The complete periods since each first sale, given an origin's int_origin_periods."""
        is_complete = ended.set_index("period_start")["is_complete"].sort_index()
        # At least four, so that a young shop gets a recorded fallback and not an error.
        count = max(len(ended), FEWEST_PERIODS)
        starts = pd.date_range(end=is_complete.index[-1], periods=count, freq=self._frequency)
        units = self._units.reindex(starts)
        units = units.where(units.gt(0).cummax())
        units[~is_complete.reindex(starts, fill_value=False)] = np.nan
        return units.dropna(axis=1, how="all")

    def forecasts(self, origin: pd.Timestamp, model: methods.GM11 | methods.PsoBp) -> pd.DataFrame:
        """A row a series and period, beside what then sold."""
        units = model.predict()
        actual_units = self._actual_units.reindex_like(units)
        rows = pd.MultiIndex.from_product(
            [units.columns, units.index], names=self._rows.index.names[::-1]
        )
        return rows.to_frame(index=False).assign(
            origin=origin,
            horizon=rows.codes[1].astype(int) + 1,
            units=units.round(6).to_numpy().T.ravel(),
            actual_units=actual_units.to_numpy().T.ravel(),
            fallback=model.fallback_.to_numpy().repeat(len(units)),
        )


def gm11_forecasts(
    months: pa.Table, relabelled: pa.Table, periods: pa.Table, given: Gm11Settings, horizon: int
) -> pa.Table:
    fits = _gm11_fits(months, relabelled, periods, given, horizon)
    parts = [mart.forecasts(origin, model) for origin, mart, model in fits]
    return _table(parts, _forecast_schema("subcategory", "month_start"))


def gm11_diagnostics(
    months: pa.Table, relabelled: pa.Table, periods: pa.Table, given: Gm11Settings
) -> pa.Table:
    parts = [
        fit.diagnostics_.rename(columns={"periods": "months"}).reset_index().assign(origin=origin)
        for origin, _, fit in _gm11_fits(months, relabelled, periods, given, horizon=1)
    ]
    return _table(parts, _DIAGNOSTICS)


def pso_bp_forecasts(
    weeks: pa.Table, periods: pa.Table, skcs: pa.Table, days: pa.Table, horizon: int
) -> pa.Table:
    """`skcs` has the SKCs to forecast at each origin, and `days` is dim_date."""
    mart, parts = _Mart(_frame(weeks).set_index(["week_start", "skc"])), []
    prices, calendar, listed = mart.wide("selling_price"), _calendar(days), _frame(skcs)
    for origin, ended in _frame(periods).groupby("origin"):
        products, history = listed[listed["origin"] == origin].set_index("skc"), mart.history(ended)
        history = history.loc[:, history.columns.isin(products.index)]
        if history.empty:
            continue
        price = prices.reindex_like(history).where(history > 0)
        model = methods.PsoBp(horizon).fit(
            history, price=price.where(price > 0), products=products, calendar=calendar
        )
        parts.append(mart.forecasts(origin, model))
    return _table(parts, _forecast_schema("skc", "week_start"))


def _gm11_fits(
    months: pa.Table, relabelled: pa.Table, periods: pa.Table, given: Gm11Settings, horizon: int
) -> Iterator[tuple[pd.Timestamp, _Mart, methods.GM11]]:
    today, moves = _frame(months), _frame(relabelled)
    for origin, ended in _frame(periods).groupby("origin"):
        rows = pd.concat([today, moves[moves["origin"] == origin]])
        totals = rows.groupby(["month_start", "subcategory"])
        mart = _Mart(totals.agg({"units": "sum", "is_complete": "all"}).round(6))
        if not (history := mart.history(ended)).empty:
            model = methods.GM11(horizon, window=given.gm11_months, shift=given.gm11_shift)
            yield origin, mart, model.fit(history)


def _frame(rows: pa.Table) -> pd.DataFrame:
    return rows.to_pandas(date_as_object=False)


def _calendar(days: pa.Table) -> pd.DataFrame:
    weeks = _frame(days).groupby("week_start")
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
