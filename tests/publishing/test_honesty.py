"""Every model, from files to forecast tables, on a small synthetic chain."""

import numpy as np
import pandas as pd
import pytest

from support.shops import days, shop

AS_OF, MONTH_END = "2024-05-15", "2024-04-30"
SETTINGS = {"as_of": AS_OF, "backtest_origins": 2, "holiday_country": "CN"}
FORECASTS = "select * exclude (actual_units) from {fct_model_forecasts} where %s order by all"


def tables():
    random = np.random.default_rng(0)
    keys = [days("2023-11-01", "2024-06-30"), ["X", "Y"], [f"skc {n}" for n in range(8)]]
    rows = pd.MultiIndex.from_product(keys, names=["date", "store", "skc"]).to_frame(index=False)
    rows["date"] = pd.to_datetime(rows.date)
    number = rows.skc.str[-1].astype(int)
    rows = rows[rows.date >= rows.date.min() + pd.to_timedelta(30 * number, "D")]
    stock = rows.assign(on_hand=random.integers(0, 12, len(rows)))
    sales = rows.assign(units=random.poisson(4, len(rows)) * (stock.on_hand > 0))
    sales["revenue"] = (sales.units * random.uniform(8, 10, len(rows))).round(2)
    products = [
        {"skc": f"skc {n}", "subcategory": f"group {n % 2}", "tag_price": 10} for n in range(8)
    ]
    return {"sales": sales[sales.units > 0], "inventory": stock, "products": pd.DataFrame(products)}


def changed_after(day, factor):
    changed = tables()
    for name, columns in {"sales": ["units", "revenue"], "inventory": ["on_hand"]}.items():
        rows = changed[name].copy()
        rows.loc[rows.date > day, columns] *= factor
        changed[name] = rows if factor else rows[rows.date <= day]
    return changed


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return shop(tmp_path_factory.mktemp("original"), SETTINGS, **tables())


@pytest.mark.parametrize("factor", [0, 100], ids=["deleted", "multiplied"])
def test_sales_and_stock_after_as_of_change_no_forecast(original, tmp_path, factor):
    changed = shop(tmp_path, SETTINGS, **changed_after(AS_OF, factor))
    assert original.value("select count(distinct origin) from {fct_model_forecasts}") > 2
    for query in (FORECASTS % "true", "from {int_live_forecasts} order by all"):
        assert changed.rows(query) == original.rows(query)


def test_sales_and_stock_after_a_backtest_origin_change_none_of_its_forecasts(original, tmp_path):
    changed = shop(tmp_path, SETTINGS, **changed_after(MONTH_END, 100))
    backtests, live = FORECASTS % "not is_live", FORECASTS % "is_live"
    assert changed.rows(backtests) == original.rows(backtests)
    assert changed.rows(live) != original.rows(live)


def test_the_order_of_rows_changes_no_result(original, tmp_path):
    shuffled = {name: rows.sample(frac=1, random_state=1) for name, rows in tables().items()}
    changed = shop(tmp_path, SETTINGS, **shuffled)
    for mart in (
        *("fct_skc_weekly", "fct_subcategory_monthly", "rpt_top_skcs", "rpt_holiday_correlations"),
        *("fct_model_forecasts", "rpt_forecast_accuracy", "fct_forecast_region_weekly"),
    ):
        assert changed.rows(f"from {{{mart}}} order by all") == original.rows(
            f"from {{{mart}}} order by all"
        )
