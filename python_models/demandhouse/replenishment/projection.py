"""Stock run forward day by day on expected demand. Arrays are by line, or line by day."""

from datetime import date
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from demandhouse.computing.job import Job
from demandhouse.config.settings import ReplenishmentSettings
from demandhouse.forecasting.panel import Floats
from demandhouse.replenishment.later_orders import LaterOrders
from demandhouse.replenishment.lines import by_shard, read_lines

_FLOWS = (
    *("ordered", "delivered", "purchased", "transferred", "returned"),
    *("sent", "backorder", "demand", "lost"),
)
_PLANNED = ("order_units", "transfer_units", "demand_units", "safety_stock")
SCHEMA = pa.schema(
    {"store": pa.string(), "sku": pa.string(), "week_start": pa.date32()}
    | dict.fromkeys(("opening", *_FLOWS, "closing"), pa.float64())
)


def project(
    job: Job, lines: pa.Table, today: pa.Table, settings: ReplenishmentSettings
) -> pa.RecordBatchReader:
    """Takes int_order_inputs, and the rows of fct_replenishment whose stock is known."""
    # Arrow joins no table that holds lists.
    keys = lines.select(["store", "sku"]).append_column("row", [np.arange(len(lines))])
    today = today.select(["store", "sku", *_PLANNED]).join(
        keys, ["store", "sku"], join_type="inner"
    )
    rows = lines.take(today["row"])
    for name in _PLANNED:
        rows = rows.append_column(name, today[name].fill_null(0))
    period_ends = pc.list_element(pc.list_flatten(lines["periods"]), 1)
    forecast_days = int(pc.max(period_ends).as_py() or 0)
    work = partial(_project_shard, forecast_days=forecast_days, settings=settings)
    return by_shard(job, "Projecting", rows, work, SCHEMA)


def _project_shard(rows: pa.Table, forecast_days: int, settings: ReplenishmentSettings) -> pa.Table:
    first_week, days_gone = (rows[name][0].as_py() for name in ("first_week", "days_gone"))
    weeks = max((days_gone + forecast_days - 1) // 7 + 1, 1)
    flows, closing = _run(rows, 7 * weeks - days_gone, settings)
    starts = np.maximum(7 * np.arange(weeks) - days_gone, 0)
    by_week = {name: np.add.reduceat(flows[name], starts, axis=1) for name in _FLOWS}
    by_week["opening"] = closing[:, starts]
    by_week["closing"] = closing[:, [*starts[1:], -1]]
    return _long_rows(rows, first_week, by_week)


def _run(
    rows: pa.Table, days: int, settings: ReplenishmentSettings
) -> tuple[dict[str, Floats], Floats]:
    """Each day's flows, and stock at the start and then at each day's close."""
    lines = read_lines(rows)
    later = LaterOrders(lines, rows, days, settings)
    every, calendar = np.arange(len(lines)), np.arange(days + 1)
    lead, journey = later.lead_days, later.transfer_days
    room = days + max(lead.max(), journey.max(), settings.return_days) + 1
    flows = {name: np.zeros((len(lines), room)) for name in _FLOWS}
    flows["demand"][:, :days] = np.diff([line.demand(calendar) for line in lines])
    flows["delivered"][:, :days] = np.diff([line.delivered(calendar) for line in lines])
    flows["returned"][:, : settings.return_days] = [
        [line.returns_due / settings.return_days] for line in lines
    ]
    flows["ordered"][:, 0] = flows["purchased"][every, lead] = rows["order_units"].to_numpy()
    return_rate = rows["return_rate"].to_numpy()

    closing = np.zeros((len(lines), days + 1))
    closing[:, 0], owed = rows["stock"].to_numpy(), rows["owed"].to_numpy()
    for day in range(days):
        stock = closing[:, day] + sum(
            flows[f][:, day] for f in ("delivered", "purchased", "returned")
        )
        pending = flows["transferred"][:, day:].sum(axis=1) - owed
        # On expected demand nothing is learned on the way, so an order can be sized as it arrives.
        bought = later.purchases(day, stock + pending)
        flows["purchased"][:, day] += bought
        flows["ordered"][every, np.maximum(day - lead, 0)] += bought
        stock += bought
        moved = later.top_ups(day, stock + pending) if day else rows["transfer_units"].to_numpy()
        flows["transferred"][every, day + journey] += np.maximum(moved, 0)
        flows["sent"][:, day] = np.maximum(-moved, 0)
        stock += flows["transferred"][:, day] - flows["sent"][:, day]
        paid = flows["backorder"][:, day] = np.minimum(stock, owed).clip(0)
        stock, owed = stock - paid, owed - paid
        sold = np.minimum(stock, flows["demand"][:, day])
        flows["lost"][:, day] = flows["demand"][:, day] - sold
        flows["returned"][:, day + settings.return_days] += return_rate * sold
        closing[:, day + 1] = stock - sold
    return {name: flow[:, :days] for name, flow in flows.items()}, closing


def _long_rows(rows: pa.Table, first_week: date, by_week: dict[str, Floats]) -> pa.Table:
    line, week = np.indices(by_week["closing"].shape).reshape(2, -1)
    columns = {name: rows[name].take(line) for name in ("store", "sku")}
    columns["week_start"] = np.datetime64(first_week) + np.timedelta64(7, "D") * week
    return pa.table(columns | {name: each.ravel() for name, each in by_week.items()}, SCHEMA)
