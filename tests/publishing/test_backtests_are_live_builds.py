"""The backtest at an origin equals a live build on the files cut there."""

from datetime import date

import numpy as np
import pandas as pd
import pytest

from support.shops import shop

DAYS = pd.date_range("2023-10-02", "2024-05-19")
# A Sunday and a month end, so that days, weeks and months all stand there.
ORIGIN = date(2024, 3, 31)
FORECASTS = """
    select * exclude (actual_units, is_live) from {fct_model_forecasts}
    where origin = '%s' order by all
"""


def random_shop(seed):
    """Much of what happens falls within a fortnight of the origin, on either side."""
    random = np.random.default_rng(seed)

    def near_origin():
        return pd.Timestamp(ORIGIN) + pd.Timedelta(days=random.integers(-14, 15))

    stores, skcs = ["X", "Y", "Z"][: 2 + seed % 2], [f"skc {n}" for n in range(7)]
    starts = {skc: DAYS[0] if n < 3 else near_origin() for n, skc in enumerate(skcs)}
    opened = dict.fromkeys(stores, DAYS[0]) | {stores[-1]: near_origin() + pd.Timedelta(days=9)}
    rows = pd.MultiIndex.from_product([DAYS, stores, skcs], names=["date", "store", "skc"])
    rows = rows.to_frame(index=False)
    rows = rows[(rows.date >= rows.skc.map(starts)) & (rows.date >= rows.store.map(opened))]

    def interval(key, value, longest):
        middle, half = near_origin(), pd.Timedelta(days=random.integers(2, longest) // 2)
        return (rows[key] == value) & rows.date.between(middle - half, middle + half)

    is_out = (
        interval("skc", skcs[0], 40)
        | interval("skc", skcs[1], 10)
        | (random.random(len(rows)) < 0.02)
    )
    is_silent = interval("store", "X", 30) | (rows.date == "2023-12-25")
    sales = rows.assign(units=random.poisson(6, len(rows)), unit_price=9)[~is_out & ~is_silent]
    relabelled = (sales.skc == skcs[2]) & (sales.date > near_origin() + pd.Timedelta(days=7))
    sales = sales.assign(subcategory=np.where(relabelled | (sales.skc > skcs[3]), "late", "early"))
    stock = rows.assign(on_hand=30 * ~is_out)[rows.date.dt.day_of_week % (1 + seed % 3 * 3) == 0]

    late = {skc: pd.Timedelta(days=random.integers(-5, 25)) for skc in skcs[4:]}
    products = [{"skc": skc, "launch_date": starts[skc] + days} for skc, days in late.items()]
    promotions = [
        {"start_date": (day := near_origin()), "end_date": day + pd.Timedelta(days=9), **scope}
        for scope in ({"skc": skcs[0], "store": "X"}, {"subcategory": "early"}, {"skc": skcs[5]})
    ]
    events = [
        {"name": name, "start_date": (day := near_origin()), "end_date": day + pd.Timedelta(days=3)}
        | scope
        for name, scope in [("closed", {"store": "X"}), ("closed", {"skc": skcs[3]}), ("fair", {})]
    ]
    prices = [{"date": near_origin(), "skc": skcs[2], "price": 7, "store": "X"}]
    return {
        "events": events,
        "prices": prices,
        "sales": sales[sales.units > 0],
        "inventory": stock[stock.on_hand > 0] if seed % 2 else stock,
        "products": [*products, {"skc": "far ahead", "launch_date": pd.Timestamp("2025-06-02")}],
        "promotions": pd.DataFrame(promotions).assign(discount=0.2),
    }


def cut(tables, day):
    dated = {name: tables[name] for name in ("sales", "inventory")}
    known = {name: rows[rows.date <= pd.Timestamp(day)] for name, rows in dated.items()}
    return tables | known | {"products": tables["products"][:-1]}


@pytest.mark.parametrize("seed", range(4))
def test_a_backtest_equals_a_live_build_on_the_files_cut_at_its_origin(tmp_path, seed):
    tables = random_shop(seed)
    settings = {"holiday_country": "GB", "top_skc_count": 3}
    # Each has one round of backtests before the origin, from which its weights are learned.
    whole = shop(tmp_path / "whole", settings | {"backtest_origins": 3}, **tables)
    live = shop(
        tmp_path / "cut", settings | {"backtest_origins": 1, "as_of": ORIGIN}, **cut(tables, ORIGIN)
    )
    backtest = whole.rows(FORECASTS % ORIGIN)
    assert len({level for level, *_ in backtest}) >= 6
    assert backtest == live.rows(FORECASTS % ORIGIN)
    failed = "select detail from {rpt_data_quality} where finding = 'failed_forecaster'"
    assert whole.rows(failed) == []
