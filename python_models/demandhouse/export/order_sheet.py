"""The order, by supplier, as a workbook in the report's language."""

from pathlib import Path

import duckdb

from demandhouse.errors import UserError
from demandhouse.export.excel import MAX_ROWS, Book
from demandhouse.report.wording import Wording
from demandhouse.warehouse.replacing import replacing
from demandhouse.warehouse.stored import has_table, last_build

# Sheets and columns are named by their keys in the report's words.
_SHEETS = {
    "order_sheet": """
        select
            coalesce(supplier, $no_supplier) as supplier, skc, name, store,
            order_units as "order",
            round(order_units / pack_size, 6) as packs,
            unit_cost,
            order_cost as cost,
            as_of + cast(ceil(lead_time_days) as integer) as due,
            on_hand, on_order,
            round(demand_units, 1) as demand,
            round(safety_stock, 1) as safety_stock,
            stockout_date as runs_out
        from marts.fct_replenishment
        where status = 'order'
        order by supplier, skc, store
    """,
    "supplier_sheet": """
        select
            coalesce(supplier, $no_supplier) as supplier,
            count(*) as lines,
            round(sum(order_units), 6) as units,
            case when count(order_cost) = count(*) then sum(order_cost) end as cost
        from marts.fct_replenishment
        where status = 'order'
        group by supplier
        order by supplier
    """,
    "unplanned_sheet": """
        select
            coalesce(supplier, $no_supplier) as supplier, skc, name, store,
            status as reason, on_hand, stock_date,
            round(demand_units, 1) as demand
        from marts.fct_replenishment
        where status not in ('order', 'enough_stock')
        order by supplier, skc, store
    """,
}


def has_stock(connection: duckdb.DuckDBPyConnection) -> bool:
    query = "select 1 from marts.fct_replenishment where on_hand is not null limit 1"
    return has_table(connection, "marts", "fct_replenishment") and bool(
        connection.sql(query).fetchall()
    )


def write_order_sheet(connection: duckdb.DuckDBPyConnection, destination: Path) -> None:
    wording = Wording.of_warehouse(connection)
    built = last_build(connection)
    with replacing(destination, connection) as path:
        book = Book(path)
        for sheet, query in _SHEETS.items():
            found = connection.sql(query, params={"no_supplier": wording.say("no_supplier")})
            rows = [list(row) for row in found.fetchall()]
            if len(rows) > MAX_ROWS:
                raise UserError("The order is too long for Excel. Export --mart fct_replenishment.")
            if "reason" in found.columns:
                reason = found.columns.index("reason")
                for row in rows:
                    row[reason] = wording.term(row[reason])
            headers = [wording.say(column) for column in found.columns]
            if built and built.is_demo:
                headers[0] += f" ({wording.say('synthetic')})"
            book.add_sheet(wording.say(sheet), headers, rows, width=20)
        book.close()
