"""A synthetic chain of any size. It serves to measure speed, and says nothing of accuracy."""

from pathlib import Path

import duckdb

_STORES, _DAYS = 20, 1096
_PRODUCTS = "select * exclude (chance) from products"
_SALES = """
    select
        date, store, skc,
        1 + hash(skc || date || store) % 4 as units,
        (units * tag_price * (1 - hash(skc || date) % 3 / 10))::decimal(9, 2) as revenue
    from days, stores, products
    where md5_number_lower(date || store || skc) % 1000
        < 1000 * chance * (1 + 0.3 * sin(dayofyear(date) / 58.1))
"""
_INVENTORY = """
    select date '2024-12-31' as date, store, skc, hash(store || skc) % 30 as on_hand
    from stores, products
"""
_WAREHOUSE = """
    select date '2024-12-31' as date, 'depot' as store, skc, hash(skc) % 200 as on_hand
    from products
"""


def write_chain(folder: Path, series: int) -> Path:
    """Three years of daily sales, about 333 rows for each store and SKC, and a last stock count."""
    folder.mkdir()
    _write(folder, series, range(_DAYS), products=_PRODUCTS, sales=_SALES, inventory=_INVENTORY)
    return folder


def add_a_day(folder: Path, series: int) -> None:
    _write(folder, series, range(_DAYS, _DAYS + 1), sales_next_day=_SALES)


def add_a_warehouse(folder: Path, series: int) -> None:
    """It supplies every store, and is short of some SKCs."""
    _write(folder, series, range(0), inventory_depot=_WAREHOUSE)


def _write(folder: Path, series: int, days: range, **queries: str) -> None:
    connection = duckdb.connect()
    connection.execute("set enable_progress_bar = false")
    connection.execute(f"""
        create table products as
        select
            printf('%08d', range) as skc,
            printf('group %02d', range % 40) as subcategory,
            20 + range % 17 * 5 as tag_price,
            0.05 + 0.51 * (hash(range) % 100) / 100 as chance
        from range({series // _STORES});
        create table stores as select printf('store %02d', range) as store from range({_STORES});
        create view days as
        select date '2022-01-01' + range::integer as date from range({days.start}, {days.stop});
    """)
    for name, query in queries.items():
        connection.sql(query).order("all").to_csv(str(folder / f"synthetic_{name}.csv"))
