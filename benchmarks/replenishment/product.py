"""The product's own forecasts and order rule: the dbt project's models, run in memory."""

from datetime import timedelta
from pathlib import Path

import pandas as pd
import pyarrow as pa
from tests.support.models import Models

from benchmarks.replenishment.shelf import LEAD_WEEKS, Policy
from demandhouse.forecasting.panel import Floats

_READ_BY_ORDERS = (
    *("dim_skc", "fct_sales", "int_availability", "int_omitted_counts", "int_order_basis"),
    *("int_published_forecasts", "int_series_availability", "int_series_history", "int_settings"),
    *("int_skc_classes", "int_store_skcs", "int_stores", "int_vantages", "stg_sales"),
)


def forecast(models: Models, weeks_back: list[int]) -> dict[str, pa.Table]:
    """What orders are planned from, with a backtest at each of these weeks before the last sale."""
    backtests = models.query(f"""
        select live.* replace (
            origin - 7 * back as origin, base_origin - 7 * back as base_origin,
            seen_through - 7 * back as seen_through, reach_day - 7 * back as reach_day,
            'backtest' as purpose, false as has_months
        )
        from {{int_vantages}} as live, unnest({weeks_back}) as steps (back)
        where live.purpose = 'live' and back > 0
    """).to_arrow_table()
    models.connection.execute("delete from int_vantages where purpose = 'backtest'")
    models.connection.from_arrow(backtests).insert_into("int_vantages")
    return {name: models.query(f"from {{{name}}}").to_arrow_table() for name in _READ_BY_ORDERS}


def order_policy(
    folder: Path, tables: dict[str, pa.Table], sales: pd.DataFrame, service_level: float
) -> Policy:
    """Reads fct_replenishment as of the day before each week, given the simulated stock."""

    def order(week: int, on_hand: Floats, on_order: Floats) -> Floats:
        day = sales.columns[week].date() - timedelta(1)
        models = Models(
            folder, lead_time_days=7 * LEAD_WEEKS, review_days=7, service_level=service_level
        )
        for name, rows in tables.items():
            models.given(name, rows)
        models.connection.execute("update int_settings set as_of = $1, seen_through = $1", [day])
        models.connection.execute(
            """update int_order_basis set as_of = $1, seen_through = $1,
            origin = (select max(origin) from int_vantages where origin <= $1)""",
            [day],
        )
        stock = sales.index.to_frame(index=False).assign(on_hand=on_hand, on_order=on_order)
        models.given("stg_inventory", stock.assign(stock_date=day, grain="day"))
        orders = models.query("select store, skc, order_units from {fct_replenishment}").df()
        return orders.set_index(["store", "skc"])["order_units"].reindex(sales.index).to_numpy()

    return order
