"""What a build had to assume, where that changed a figure, and how to tell it the truth."""

from collections.abc import Iterator

from duckdb import DuckDBPyConnection

from demandhouse.config.run import RunConfig
from demandhouse.config.settings import Settings

_MOST_NAMES = 5
# Lines that were planned, or were refused because of the day on which an order would arrive.
_PLANNED_LINES = """
    from intermediate.int_order_lines
    where obstacle is null or obstacle in ('replaced', 'ending', 'store_closing')
"""


def assumptions(warehouse: DuckDBPyConnection) -> list[str]:
    settings = RunConfig.from_table(warehouse.sql("from raw.raw_settings")).settings
    return [
        *_country(warehouse, settings),
        *_lead_time(warehouse, settings),
        *_warehouses(warehouse),
        *_routes(warehouse),
        *_transfer_time(warehouse, settings),
    ]


def _country(warehouse: DuckDBPyConnection, settings: Settings) -> Iterator[str]:
    [(has_sales, has_holidays, is_chinese)] = warehouse.sql("""
        select
            exists (from marts.fct_sales),
            exists (from staging.stg_holidays),
            exists (from intermediate.fit_holiday_dates where kind = 'makeup_workday'
                or source = 'shopping')
    """).fetchall()
    if settings.holiday_country or not has_sales:
        return
    if is_chinese:
        yield "The calendar is China's, going by your holidays' names. Set holiday_country."
    elif not has_holidays:
        yield "There are no holidays, as no country is given. Set holiday_country."


def _lead_time(warehouse: DuckDBPyConnection, settings: Settings) -> Iterator[str]:
    # A setting that the user wrote down is no assumption, even if it equals the default.
    if "lead_time_days" in settings.model_fields_set:
        return
    [(skus,)] = warehouse.sql(f"""
        select count(distinct lines.sku)
        from ({_PLANNED_LINES}) as lines
        -- Receipts with order dates measure the lead time, whatever the setting.
        anti join marts.rpt_supplier_lead_times as record
            on lines.supplier is not distinct from record.supplier
            and record.is_used and record.lead_time_days is not null
        where lines.is_buyer and lines.listed_lead_days is null
    """).fetchall()
    if skus:
        yield (
            f"The lead time is {settings.lead_time_days} days for {skus:,} SKU{'s' * (skus != 1)}. "
            "Set lead_time_days, or add that column to the product file."
        )


def _warehouses(warehouse: DuckDBPyConnection) -> Iterator[str]:
    details = _column(
        warehouse,
        "select detail from marts.rpt_data_quality where finding = 'assumed_warehouse' "
        "order by measure desc, detail",
    )
    yield from details[:_MOST_NAMES]
    if len(details) > _MOST_NAMES:
        yield f"{len(details) - _MOST_NAMES:,} more like that: see marts.rpt_data_quality."
    # Such a place is merged into the total, and so has no route and no finding.
    merged = _column(
        warehouse,
        """
        select store from intermediate.int_stock_places
        semi join (from marts.dim_store where kind = 'warehouse') using (store)
        where is_in_total and counted_units is not null and not exists (
            from staging.stg_stores as listed
            where listed.store = int_stock_places.store and listed.kind is not null
                or listed.supplied_by = int_stock_places.store
        )
        order by store
        """,
    )
    if merged:
        yield (
            f"The stock at {_names(merged)}, where nothing has sold, is a warehouse's, so orders "
            "are planned in total. If it is a store's, set its kind in the store file."
        )


def _routes(warehouse: DuckDBPyConnection) -> Iterator[str]:
    """With one warehouse there is nothing to choose."""
    routes = _column(
        warehouse,
        """
        select routes.place || ' from ' || routes.warehouse
        from intermediate.int_supply_routes as routes
        left join staging.stg_stores as listed on routes.place = listed.store
        where not routes.is_warehouse and routes.warehouse is not null
            and listed.supplied_by is null
            and (select count_if(is_warehouse) from intermediate.int_supply_routes) > 1
        order by routes.place
        """,
    )
    if routes:
        yield (
            f"Stores are supplied by region or else by the largest warehouse: {_names(routes)}. "
            "Set supplied_by in the store file."
        )


def _transfer_time(warehouse: DuckDBPyConnection, settings: Settings) -> Iterator[str]:
    if "transfer_days" in settings.model_fields_set:
        return
    stores = _column(
        warehouse,
        f"""
        select distinct lines.place
        from ({_PLANNED_LINES}) as lines
        left join staging.stg_stores as listed on lines.place = listed.store
        where not lines.is_warehouse and lines.warehouse is not null
            and listed.transfer_days is null
        order by lines.place
        """,
    )
    if stores:
        yield (
            f"A transfer takes {settings.transfer_days} days to reach {_names(stores)}. "
            "Set transfer_days, or add that column to the store file."
        )


def _column(warehouse: DuckDBPyConnection, query: str) -> list[str]:
    return [value for (value,) in warehouse.sql(query).fetchall()]


def _names(names: list[str]) -> str:
    others = len(names) - _MOST_NAMES
    return ", ".join(names[:_MOST_NAMES]) + (f" and {others:,} more" if others > 0 else "")
