"""Small businesses with a known forecast, for testing what is ordered."""

from dataclasses import replace

from demandhouse.replenishment.lines import Line
from support.shops import selling, shop

SUNDAY = "2024-03-31"
IDENTITY = """
    order_up_to - stock_position - pooled_units - transfer_units
    + spare_units - unfilled_units + rounding_units
"""
_NO_ADJUSTMENTS = """
    select '' store, '' skc, '' sku, current_date as day, 0 units, 0 sure_units, 0 model_units
    where false
"""


def planned(folder, stock, settings=None, *, sold=None, weekly="70", deviation="0", **tables):
    """Every store sells each of `sold` at 10 a day up to SUNDAY, unless `sales` are given.

    The forecast is `weekly`, which is SQL, with weeks that err independently.
    """
    stores = sorted({row.get("store", "all") for row in stock} - {"Depot", "Annex"})
    stores = tables.pop("selling_in", stores)
    tables.setdefault(
        "sales",
        [
            line
            for skc in sold or sorted({row["skc"] for row in stock})
            for store in stores
            for line in selling(skc, "2024-03-04", SUNDAY, 10, store=store, revenue=50)
        ],
    )
    tables["inventory"] = [{"date": SUNDAY} | row for row in stock]
    config = tables.pop("config", "")
    models = shop(folder, {"backtest_origins": 0} | (settings or {}), config, **tables)
    forecast = models.query(f"""
        select
            level, origin, series, period_start,
            if(period_end < start_date, 0, {weekly})::double
                * least(greatest(coalesce(end_date + 1 - period_start, 7), 0) / 7, 1) as units,
            (
                select list(units * share * (day > origin)::int order by day)
                from (
                    select day, sum(size * share) / sum(size) as share
                    from {{int_trading_days}} as days
                    where days.origin = origins.origin
                        and day between calendar.period_start and period_end
                        and coalesce(days.store = series.store, true)
                    group by day
                )
            ) as order_day_units,
            0.0::double as level_deviation, 0.0::double as common_share,
            sqrt(greatest(pow({deviation}, 2) - units * is_by_the_piece::int, 0))
                * (units > 0)::int as noise_deviation
        from {{int_origins}} as origins
        join {{int_series}} as series using (level, origin)
        join (select skc, end_date from {{dim_skc}}) using (skc)
        join {{int_periods}} as calendar using (grain)
        where period_end > origin and skc is not null
        qualify row_number() over (partition by level, series order by period_start) <= horizon
    """)
    models.given("fit_forecasts", forecast.to_arrow_table())
    models.given("int_adjusted_days", _NO_ADJUSTMENTS)
    return models


def lines_of(models, key="sku"):
    rows = models.query("from {fct_replenishment}").to_arrow_table().to_pylist()
    return {row[key]: row for row in rows}


def line(weekly, stock=0.0, noise=0.0, drift=0.0, **fields):
    """One store's line for the numerics, with Poisson demand unless `noise` or `drift` is given."""
    plain = Line(
        skc="A", sku="A", store="S", warehouse=None, is_warehouse=False, may_buy=True,
        is_trading=True, stock=stock, owed=0, due_today=0, deliveries=[], adjusted_days=[],
        periods=[[7 * week, 7 * week + 7, weekly, drift, noise] for week in range(14)],
        day_units=[], selling_days=9999,
        size_share=1, size_error=0, return_rate=0, returns_due=0, lead_days=14,
        lead_time_spread=0, transfer_days=2, unit_step=1, pack_size=1, minimum_order=0,
        service_level=0.95, holding_cost=None, shortage_cost=None, common_share=0,
    )  # fmt: skip
    plain = replace(plain, **fields)
    days = sum(end - first for first, end, *_ in plain.periods)
    return replace(plain, day_units=fields.get("day_units", [1] * days))
