"""Panels made from plain arrays, for testing forecasters without a warehouse."""

from dataclasses import replace

import numpy as np

from demandhouse.forecasting.panel import Calendar, Panel


def make_calendar(periods, grain="week", start="2021-01-04", **fields):
    """A calendar without holidays, unless `holidays={name: days in each period}` is given."""
    steps = np.arange(periods + 1)
    if grain == "month":
        edges = (np.datetime64(start).astype("M8[M]") + steps.astype("m8[M]")).astype("M8[D]")
    else:
        edges = np.datetime64(start) + steps * np.timedelta64(7 if grain == "week" else 1, "D")
    holidays = fields.pop("holidays", {})
    calendar = Calendar(
        grain=grain,
        period_start=edges[:-1],
        days=np.diff(edges).astype(float),
        holiday_days=sum(holidays.values(), np.zeros(periods)),
        shopping_days=np.zeros(periods),
        makeup_workdays=np.zeros(periods),
        days_to_spring_festival=np.full(periods, np.nan),
        holidays=holidays,
    )
    return replace(calendar, **fields)


def make_panel(demand, horizon=4, grain="week", **fields):
    """Series in rows, NaN before launch. Any field of `Panel` may be given."""
    demand = np.atleast_2d(np.array(demand, dtype=float))
    count, history = demand.shape
    calendar = fields.pop("calendar", None) or make_calendar(history + horizon, grain)
    known_ahead = fields.pop("known_ahead", {})
    if (discount := fields.pop("planned_discount", None)) is not None:
        known_ahead = known_ahead | {"discount": discount, "promoted": np.sign(discount)}
    panel = Panel(
        calendar=calendar,
        series=np.array([f"s{row:05}" for row in range(count)], dtype=str),
        subcategory=np.zeros(count, dtype=np.int64),
        store=np.zeros(count, dtype=np.int64),
        skc=np.arange(count),
        tag_price=np.full(count, np.nan),
        launch_period=(np.cumsum(~np.isnan(demand), axis=1) == 0).sum(axis=1),
        discontinued=np.zeros(count, dtype=bool),
        demand=demand,
        starts_with_sale=np.zeros(count, dtype=bool),
        has_launch_date=np.zeros(count, dtype=bool),
        lost_units=np.zeros_like(demand),
        open_share=np.ones_like(demand),
        pending_units=np.zeros(count),
        pending_periods=np.zeros(count),
        like_demand=np.full_like(demand, np.nan),
        borrows_season=np.zeros(count, dtype=bool),
        prior_scale=np.ones(count),
        stockout_share=np.zeros_like(demand),
        orders=(demand > 0).astype(float),
        concentration=(demand > 0).astype(float),
        lateness=np.zeros_like(demand),
        price=np.full_like(demand, np.nan),
        known_ahead=known_ahead,
    )
    return replace(panel, **{name: np.asarray(value) for name, value in fields.items()})
