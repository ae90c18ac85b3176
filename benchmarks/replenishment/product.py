"""The product's own forecasts and order rule: the dbt project's models, run in memory."""

from datetime import date, timedelta
from pathlib import Path

import pandas as pd

from benchmarks.replenishment.shelf import LEAD_WEEKS, Policy, Stock
from demandhouse.config.load import load_config
from demandhouse.forecasting.panel import Floats
from demandhouse.warehouse.folder_models import FolderModels
from demandhouse.warehouse.in_memory import SOURCES

_SUPPLY = [name for name, path in SOURCES.items() if path.parent.name == "supply"]


def forecast(models: FolderModels, weeks_back: list[int]) -> None:
    """Fits a backtest at each of these weeks before the last sale."""
    backtests = models.query(f"""
        select live.* replace (
            origin - 7 * back as origin, base_origin - 7 * back as base_origin,
            seen_through - 7 * back as seen_through,
            'backtest' as purpose, false as has_months
        )
        from {{int_cutoff_dates}} as live, unnest({weeks_back}) as steps (back)
        where live.purpose = 'live' and back > 0
    """).to_arrow_table()
    models.connection.execute("delete from int_cutoff_dates where purpose = 'backtest'")
    models.connection.from_arrow(backtests).insert_into("int_cutoff_dates")
    models.ref("fct_replenishment")


def use_settings(models: FolderModels, folder: Path, **settings: float) -> None:
    """For the orders to come. The forecasts stay as they are."""
    models.forget("raw_settings")
    models.given("raw_settings", load_config(folder, settings).to_table())


def plan_on(models: FolderModels, day: date, counts: pd.DataFrame, orders: pd.DataFrame) -> None:
    """Winds the models back to a day's close, to plan from that day's backtest and this stock.

    `counts` has store, skc and on_hand, and `orders` has store, skc, units and due_date.
    """
    models.forget(*_SUPPLY)
    run = models.connection.execute
    run("update int_coverage set as_of = $1, seen_through = $1, last_day = $1", [day])
    run("update int_origins set is_live = origin = $1", [day])
    models.connection.register("counts", counts)
    models.connection.register("orders", orders)
    run("truncate stg_inventory; truncate stg_purchase_orders; truncate int_omitted_counts")
    run("insert into stg_inventory by name select *, $1 stock_date, 'day' grain from counts", [day])
    run("""
        insert into stg_purchase_orders by name
        select *, skc as sku, 0 as received_units, false as is_closed from orders where units > 0
    """)


def order_policy(
    models: FolderModels, folder: Path, sales: pd.DataFrame, **settings: float
) -> Policy:
    """Reads fct_replenishment as of the day before each week. Nothing moves between stores."""
    use_settings(models, folder, lead_time_days=7 * LEAD_WEEKS, review_days=7, **settings)
    lines = sales.index.to_frame(index=False)

    def order(week: int, stock: Stock) -> Floats:
        monday = sales.columns[week].date()
        on_order = [
            lines.assign(units=units, due_date=monday + timedelta(weeks=wait))
            for wait, units in enumerate(stock.arriving)
        ]
        counts = lines.assign(on_hand=stock.on_hand)
        plan_on(models, monday - timedelta(1), counts, pd.concat(on_order))
        orders = models.query("select store, skc, order_units from {fct_replenishment}").df()
        return orders.set_index(["store", "skc"])["order_units"].reindex(sales.index).to_numpy()

    return order
