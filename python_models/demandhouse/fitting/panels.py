"""From the rows known at an origin to a `Panel`."""

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from demandhouse.fitting.grids import Grid, days, flags, floats
from demandhouse.forecasting.history import ratio
from demandhouse.forecasting.panel import Calendar, Flags, Floats, Grain, Indices, Panel
from demandhouse.forecasting.scales import LEAST_SHARE


def build_panel(
    grain: Grain,
    series: pa.Table,
    periods: pa.Table,
    sales: Grid,
    availability: Grid,
    known_ahead: Grid,
) -> Panel:
    """`sales` and `availability` end with the first forecast period, which may have begun."""
    calendar = build_calendar(periods, grain)
    launch = _launch_periods(days(series["start_date"]), calendar)
    lost = availability.value("lost_units", 0)
    ignored, usual = sales.sum("ignored_units"), sales.sum("usual_units")
    demand = np.maximum(sales.sum("kept_units") - ignored, 0) + usual + lost
    history = demand.shape[1] - 1
    period = np.arange(history + 1)
    # The calendar starts a little before the sales do.
    is_exported = (period >= np.argmax(flags(periods["has_begun"]))) & (period < history)
    open_share = availability.value("open_share", np.nan)
    open_share = np.where(np.isnan(open_share), is_exported, open_share) * (
        period >= launch[:, None]
    )
    planned = known_ahead.values_by("input", "amount")
    if "withdrawn" in planned:
        open_share = open_share * _not_withdrawn(planned["withdrawn"][:, : history + 1], demand)
    # A little of a period is filled in at the usual rate. Most of it would teach only that rate.
    is_ignored = (ignored + usual > 0) & (demand - usual - lost <= LEAST_SHARE * demand + 1e-3)
    is_ignored |= (ignored > 0) & (usual == 0)
    open_share = open_share * ~is_ignored
    stockout_share = availability.value("stockout_share", 0)
    shows_demand = _shows_demand(demand, open_share, stockout_share)
    observed = shows_demand & is_exported & (availability.value("is_complete", 1) > 0)
    is_pending = (np.cumsum(observed[:, ::-1], axis=1)[:, ::-1] == 0) & (
        open_share > stockout_share
    )

    past = np.s_[:, :history]
    units, revenue, length = sales.sum("units")[past], sales.sum("revenue")[past], calendar.days
    mean_day = ratio(sales.sum("unit_days")[past], units, (length[:history] - 1) / 2)
    return Panel(
        calendar=calendar,
        series=np.array(series["series"].to_pylist(), dtype=str),
        subcategory=series["subcategory_number"].to_numpy(),
        store=series["store_number"].to_numpy(),
        skc=series["skc_number"].to_numpy(),
        tag_price=floats(series["tag_price"]),
        launch_period=launch,
        starts_with_sale=flags(series["starts_with_sale"]),
        has_launch_date=flags(series["has_launch_date"]),
        discontinued=flags(series["discontinued"]),
        demand=np.where(observed, demand, np.nan)[past],
        lost_units=lost[past],
        open_share=open_share[past],
        stockout_share=stockout_share[past],
        pending_units=(demand * is_pending).sum(axis=1),
        pending_periods=(open_share * is_pending).sum(axis=1),
        like_demand=np.full_like(units, np.nan),
        borrows_season=flags(series["borrows_season"]),
        prior_scale=floats(series["prior_scale"]).round(6),
        orders=sales.sum("orders")[past],
        concentration=ratio(np.sqrt(sales.sum("squared_units")[past]), units),
        lateness=(mean_day + 0.5) / length[:history] - 0.5,
        price=np.where(observed[past] & (revenue > 0), ratio(revenue, units, np.nan), np.nan),
        known_ahead=planned,
    )


def _not_withdrawn(withdrawn: Floats, demand: Floats) -> Floats:
    """A product that sold in a period for all of which it was listed as closed was on sale."""
    return np.where((withdrawn == 1) & (demand > 0), 1, 1 - withdrawn)


def _shows_demand(demand: Floats, open_share: Floats, stockout_share: Floats) -> Flags:
    is_open = (open_share >= LEAST_SHARE) | ((open_share > 0) & (demand > 0))
    in_stock = stockout_share <= (1 - LEAST_SHARE) * open_share
    # Where every sale came while it was said to be out of stock, the stock file is wrong.
    sold = is_open & (demand > 0)
    is_wrong = sold.any(axis=1, keepdims=True) & ~(sold & in_stock).any(axis=1, keepdims=True)
    return is_open & (in_stock | is_wrong)


def build_calendar(periods: pa.Table, grain: Grain) -> Calendar:
    holidays: dict[str, Floats] = {}
    for period, entries in enumerate(periods["holidays"].to_pylist()):
        for entry in entries or ():
            holidays.setdefault(entry["holiday"], np.zeros(len(periods)))[period] = entry["days"]
    return Calendar(
        grain=grain,
        period_start=days(periods["period_start"]),
        days=floats(periods["days"]),
        holiday_days=np.nan_to_num(floats(periods["holiday_days"])),
        shopping_days=np.nan_to_num(floats(periods["shopping_days"])),
        makeup_workdays=np.nan_to_num(floats(periods["makeup_workdays"])),
        days_to_spring_festival=floats(periods["days_to_spring_festival"]),
        holidays=dict(sorted(holidays.items())),
    )


def _launch_periods(start: NDArray[np.datetime64], calendar: Calendar) -> Indices:
    first = calendar.period_start[0]
    if calendar.grain == "month":
        return (start.astype("M8[M]") - first.astype("M8[M]")).astype(np.int64)
    return (start - first).astype(np.int64) // int(calendar.days[0])
