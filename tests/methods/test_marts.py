"""GM(1,1) and PSO-BP as dbt models, from files to their public tables."""

from datetime import date

import numpy as np
import pandas as pd
import pytest

from demandhouse.methods import GM11
from support.shops import days, during, selling, shop

GREY, NETWORK = "fct_forecast_gm11_monthly", "fct_forecast_pso_bp_weekly"
AS_OF = "2024-05-15"
SETTINGS = {"as_of": AS_OF, "backtest_origins": 2, "top_skc_count": 4, "holiday_country": "CN"}
FORECASTS = "select * exclude (actual_units) from {%s} where origin <= '%s' order by all"


def tables(day="9999", factor=1):
    """After `day`, the worst and best sellers are multiplied by `factor`. 0 ends the files."""
    random = np.random.default_rng(0)
    keys = [days("2023-10-01", "2024-06-30"), range(6)]
    rows = pd.MultiIndex.from_product(keys, names=["date", "number"]).to_frame(index=False)
    rows = rows.assign(
        skc="skc " + rows.number.astype(str), on_hand=random.integers(0, 9, len(rows))
    )
    rows["units"] = random.poisson(3 + 2 * rows.number) * (rows.on_hand > 0)
    is_later = rows.date.astype(str) > day
    rows.loc[is_later & rows.number.isin([0, 5]), "units"] *= factor
    rows = rows[~is_later] if factor == 0 else rows
    rows["revenue"] = rows.units * np.where(rows.date.astype(str) > day, 9 + factor, 10)
    return {
        "sales": rows.loc[rows.units > 0, ["date", "skc", "units", "revenue"]],
        "inventory": rows[["date", "skc", "on_hand"]],
        "products": [{"skc": f"skc {n}", "subcategory": f"group {n % 2}"} for n in range(6)],
    }


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    return shop(tmp_path_factory.mktemp("original"), SETTINGS, **tables())


@pytest.mark.parametrize(
    ("day", "factor"), [(AS_OF, 0), (AS_OF, 100), ("2024-03-31", 100)], ids=str
)
def test_later_sales_change_no_forecast(original, tmp_path, day, factor):
    changed = shop(tmp_path, SETTINGS, **tables(day, factor))
    for mart in (GREY, NETWORK):
        assert changed.rows(FORECASTS % (mart, day)) == original.rows(FORECASTS % (mart, day)) != []
        assert changed.rows(f"from {{{mart}}}") != original.rows(f"from {{{mart}}}")


def test_a_backtest_equals_a_live_build_on_the_files_cut_at_its_origin(original, tmp_path):
    day = "2024-03-31"
    live = shop(tmp_path, SETTINGS | {"as_of": day, "backtest_origins": 0}, **tables(day, 0))
    for mart in (GREY, NETWORK):
        query = f"select * exclude (actual_units) from {{{mart}}} where origin = '{day}'"
        assert live.rows(query) == original.rows(query) != []


def test_a_later_change_of_subcategory_reaches_no_backtest(tmp_path):
    def built(name, later_label):
        rows = selling("A", "2023-06-01", "2024-05-31", 2) + selling(
            "B", "2023-06-01", "2024-05-31", 0.7
        )
        for row in rows:
            is_moved = row["skc"] == "B" and row["date"] >= date(2024, 5, 1)
            row["subcategory"] = later_label if is_moved else f"group {row['skc']}"
        return shop(tmp_path / name, {"backtest_origins": 2}, sales=rows)

    kept, moved = built("kept", "group B"), built("moved", "group A")
    for mart in (GREY, "rpt_gm11_diagnostics"):
        backtests = f"from {{{mart}}} where origin < '2024-05-01' order by all"
        assert moved.rows(backtests) == kept.rows(backtests) != []
    live = f"select distinct subcategory from {{{GREY}}} where origin = '2024-05-31'"
    assert moved.rows(live) == [("group A",)]


def test_the_table_holds_the_estimator_s_forecast_beside_what_sold(original):
    sales = tables()["sales"].query("skc in ('skc 0', 'skc 2', 'skc 4')")
    months = sales.set_index(pd.to_datetime(sales.date))["units"].resample("MS").sum()
    found = original.frame(GREY).set_index(["subcategory", "origin"]).loc["group 0"].loc[AS_OF]

    assert found["month_start"].dt.month.tolist() == [5, 6, 7]
    assert found["horizon"].tolist() == [1, 2, 3]
    np.testing.assert_allclose(found["units"], GM11(window=4).fit(months[:-2]).predict())
    np.testing.assert_allclose(found["actual_units"], [*months[-2:], np.nan])


def test_the_network_forecasts_the_top_skcs_at_every_origin(original):
    found = original.rows(f"""
        select count(distinct skc), max(horizon), count(fallback), min(week_start) - origin
        from {{{NETWORK}}} group by origin order by origin
    """)
    assert found == [(4, 12, 0, 1), (4, 12, 0, 1), (4, 12, 0, -2)]
    wape = "select sum(abs(units - actual_units)) / sum(actual_units) from {%s}"
    assert original.value(wape % NETWORK) < 0.2


def test_a_young_shop_gets_recorded_fallbacks(tmp_path):
    models = shop(tmp_path, sales=selling("A", "2024-01-01", "2024-02-04", 2))
    found = "select distinct units, fallback from {%s}"

    assert models.rows(found % GREY) == [(62, "fewer than 4 months in a row")]
    assert models.rows(found % NETWORK) == [(14, "too little history to train")]


def test_a_missing_export_is_not_taken_for_months_without_sales(tmp_path):
    sales = selling("A", "2023-06-01", "2024-01-10", 5) + selling(
        "A", "2024-02-10", "2024-04-30", 5
    )
    models = shop(tmp_path, {"backtest_origins": 0}, sales=sales)

    assert models.rows(f"select distinct origin, round(units), fallback from {{{GREY}}}") == [
        (date(2024, 4, 30), 153, "fewer than 4 months in a row")
    ]


def test_a_backtest_judges_a_silence_by_what_was_known_then(tmp_path):
    """The second August shows that the first was a closure. The third silence runs on."""
    is_silent = during("2023-08-01 2023-08-24", "2024-08-01 2024-08-24", "2024-09-25 2024-10-20")
    sales = selling("A", "2023-03-01", "2024-11-30", lambda day: 0 if is_silent(day) else day.day)
    settings = {"backtest_origins": 5, "gm11_months": 18}
    whole = shop(tmp_path / "whole", settings, sales=sales)
    for day in (date(2024, 6, 30), date(2024, 9, 29)):
        known = [row for row in sales if row["date"] <= day]
        live = shop(tmp_path / str(day), settings | {"as_of": day}, sales=known)
        for mart in (GREY, NETWORK) if day.month == 6 else (NETWORK,):
            query = f"select * exclude (actual_units) from {{{mart}}} where origin = '{day}'"
            assert whole.rows(query) == live.rows(query) != []


def test_one_whole_week_is_enough(tmp_path):
    models = shop(tmp_path, sales=selling("A", "2024-01-01", "2024-01-07", 2))
    assert models.rows(f"select distinct units from {{{NETWORK}}}") == [(14,)]


@pytest.mark.parametrize("sales", [[], selling("A", "2024-01-02", "2024-01-04")], ids=len)
def test_without_a_whole_period_the_tables_are_empty(tmp_path, sales):
    other = {"regional": [{"year": 2020, "demand": 5}]}
    models = shop(tmp_path, **({"sales": sales} if sales else other))
    for mart in (GREY, NETWORK, "rpt_gm11_diagnostics"):
        assert models.rows(f"from {{{mart}}}") == []
