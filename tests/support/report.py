"""Reading the report in a browser."""

import re


def figure(locator):
    return float(re.sub(r"[^\d.-]", "", locator.inner_text()))


def rows_of(page, selector):
    """The text of each cell of a table's own rows."""
    return page.eval_on_selector(
        selector,
        """box => [...(box.tBodies ? box : box.querySelector('table')).tBodies[0].rows]
            .map(row => [...row.cells].map(cell => cell.innerText.trim()))""",
    )


def drawn(page, selector):
    """Each trace of a chart, as y by x."""
    traces = page.eval_on_selector(selector, "chart => chart.data")
    return {trace["name"]: dict(zip(trace["x"], trace["y"], strict=True)) for trace in traces}


def copy_skcs(marts, copies):
    """Each of the demo's SKCs again and again, under new codes and with other figures."""
    for table, code in {
        "dim_skc": "skc",
        "fct_skc_weekly": "skc",
        "fct_forecast_skc_weekly": "skc",
        "fct_forecast_skc_monthly": "skc",
        "rpt_forecast_drivers": "series",
        "fct_replenishment": "skc",
        "rpt_stock_exceptions": "skc",
        "fct_transfers": "skc",
        "fct_stock_projection": "skc",
    }.items():
        columns = marts.sql(f"select column_name, column_type from (describe {table})").fetchall()
        # Copies that were all alike would pack far smaller than real rows do.
        changes = [
            f"round({name} * (1 + hash(rows, range, '{name}') % 1000 / 1000), 2) as {name}"
            for name, kind in columns
            if kind == "DOUBLE"
        ]
        changes += [
            f"{name} || '-' || range as {name}" for name, _ in columns if name in (code, "sku")
        ]
        marts.execute(
            f"""insert into {table} select rows.* replace ({", ".join(changes)})
            from {table} as rows, range({copies}) where {code} like '___-1__'"""
        )
