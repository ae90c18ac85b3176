"""Forward adjustments, on a flat forecast of 70 a week for each store and SKC."""

import duckdb
import pytest

from support.fits import with_flat_forecast
from support.shops import selling, shop

SUNDAY = "2024-03-31"
WEEK = {"start_date": "2024-04-08", "end_date": "2024-04-14"}
PRODUCTS = [{"skc": skc, "subcategory": group} for skc, group in zip("ABC", "ggh", strict=True)]


def adjusted(folder, *adjustments, until=SUNDAY, products=PRODUCTS, **tables):
    sales = tables.pop("sales", None) or [
        row
        for store in "NS"
        for skc in "ABC"
        for row in selling(skc, "2024-02-05", until, 10, store=store)
    ]
    tables |= {"sales": sales, "products": products, "adjustments": adjustments}
    models = shop(folder, {"backtest_origins": 1}, **tables)
    return with_flat_forecast(models, 70, "20 * days", "if(series = 'g', 40, 20) * days")


def week(models, level="skc", start="2024-04-08", column="units"):
    key = "store || skc" if level == "store_skc" else level
    query = (
        f"select {key}, {column} from {{fct_forecast_{level}_weekly}} where week_start = '{start}'"
    )
    return pytest.approx(dict(models.rows(query)), abs=0.01)


@pytest.fixture(scope="module")
def busy(tmp_path_factory):
    month_end = {"start_date": "2024-04-29", "end_date": "2024-05-02"}
    saturday = {"start_date": "2024-04-06", "end_date": "2024-04-06"}
    return adjusted(
        tmp_path_factory.mktemp("shop"),
        WEEK | {"action": "multiply", "value": 2, "skc": "A", "reason": "deal", "author": "Sales"},
        WEEK | {"action": "Add", "value": 100, "skc": "C", "store": "N"},
        month_end | {"action": "设为", "value": 1000, "subcategory": "g"},
        saturday | {"action": "set", "value": 0, "skc": "B"},
        WEEK | {"action": "add", "value": 5, "skc": "Typo"},
        WEEK | {"action": "add", "value": 5, "store": "Nowhere"},
        {"start_date": "2025-01-01", "end_date": "2025-01-02", "action": "add", "value": 5},
        {"start_date": "2024-03-01", "end_date": "2024-03-02", "action": "add", "value": 5},
        inventory=[{"date": SUNDAY, "skc": skc, "store": "N", "on_hand": 999} for skc in "ABC"],
    )


def test_each_action_changes_the_plan_and_keeps_the_model(busy):
    assert week(busy, "store_skc") == {
        "NA": 140,
        "SA": 140,
        "NB": 70,
        "SB": 70,
        "NC": 170,
        "SC": 70,
    }
    assert week(busy, "subcategory") == {"g": 420, "h": 240}
    assert week(busy, column="model_units") == {"A": 140, "B": 140, "C": 140}


def test_a_span_across_a_months_end_is_shared_by_its_days(busy):
    assert week(busy, "subcategory", "2024-04-29") == {"g": 1000 + 3 * 40, "h": 140}
    may = "select units - model_units from {fct_forecast_skc_monthly} where horizon = 2"
    assert sorted(busy.rows(may)) == [(0,), (pytest.approx(210),), (pytest.approx(210),)]


def test_one_day_is_changed_on_that_day(busy):
    days = "select list(units order by date_day) from {fct_forecast_skc_daily} where skc = 'B'"
    assert busy.value(days)[:7] == pytest.approx([20, 20, 20, 20, 20, 0, 20], abs=1e-3)


@pytest.mark.parametrize(
    "test", ["forecasts_add_up", "months_follow_weeks", "forecasts_are_plausible"]
)
def test_every_level_still_adds_up(busy, test):
    assert busy.rows(f"from {{assert_{test}}}") == []


def test_a_band_is_stretched_by_a_multiply_and_shifted_by_an_add(busy):
    bands = busy.rows("""
        select list([p10, p90] order by horizon) from {fct_forecast_store_skc_weekly}
        where store = 'N' and skc != 'B' and horizon in (2, 3) group by skc order by skc
    """)
    [([doubled, usual],), ([shifted, _],)] = bands
    assert doubled == pytest.approx([2 * each for each in usual], rel=1e-4)
    assert shifted == pytest.approx([100 + each for each in usual], rel=1e-4)


def test_orders_follow(busy):
    demand = busy.rows("select skc, demand_units from {fct_replenishment} where store = 'N'")
    assert dict(demand) == pytest.approx({"A": 280, "B": 200, "C": 310})


def test_backtests_and_models_never_see_them(busy, tmp_path):
    plain = adjusted(tmp_path, WEEK | {"action": "multiply", "value": 1})
    assert busy.frame("int_published_forecasts").equals(plain.frame("int_published_forecasts"))


def test_one_that_changes_nothing_is_named(busy):
    statuses = dict(busy.rows("select status, count(*) from {fct_adjustments} group by status"))
    assert statuses == {"applied": 4, "unmatched": 2, "beyond_horizon": 1, "past": 1}
    details = " ".join(detail for (detail,) in busy.rows("select detail from {int_plan_findings}"))
    for named in ("line 6 for Typo", "line 7 at Nowhere", "after the forecast ends"):
        assert named in details


def test_without_sales_the_code_is_not_blamed(tmp_path):
    doubling = WEEK | {"skc": "A", "action": "multiply", "value": 2}
    models = shop(tmp_path, products=PRODUCTS, adjustments=[doubling])
    assert models.value("select detail from {int_plan_findings}").endswith("no sales were read.")


def test_the_kept_forecast_has_both_figures_and_says_why(busy):
    assert busy.rows("""
        select units, model_units, reason, author from {int_build_forecast}
        where level = 'skc_weekly' and skc = 'A' and horizon = 2
    """) == [(280, 140, "deal", "Sales")]


@pytest.mark.parametrize("order", [1, -1])
def test_overlaps_do_not_depend_on_the_order_of_rows(tmp_path, order):
    rows = [
        {"action": "multiply", "value": 2},
        {"action": "multiply", "value": 1.5, "skc": "C"},
        {"action": "add", "value": -20, "skc": "C"},
        {"action": "set", "value": 1000, "subcategory": "g"},
        {"action": "set", "value": 100, "skc": "A"},
        {"action": "set", "value": 10, "skc": "A", "store": "N"},
    ]
    models = adjusted(tmp_path, *(WEEK | row for row in rows[::order]))
    expected = {"NA": 10, "SA": 90, "NB": 450, "SB": 450, "NC": 200, "SC": 200}
    assert week(models, "store_skc") == expected
    sets = "select value, units from {fct_adjustments} where action = 'set'"
    assert dict(models.rows(sets)) == pytest.approx({10: 10, 100: 100, 1000: 1000})


def test_a_span_that_has_begun_or_runs_past_the_forecast(tmp_path):
    begun = {"start_date": "2024-04-01", "end_date": "2024-04-07"}
    year = {"start_date": "2024-04-08", "end_date": "2025-04-06"}
    models = adjusted(
        tmp_path,
        begun | {"action": "set", "value": 500, "skc": "A"},
        begun | {"action": "add", "value": 700, "skc": "B"},
        year | {"action": "set", "value": 5200, "skc": "C"},
        until="2024-04-03",
    )
    assert week(models, start="2024-04-01") == {"A": 500, "B": 140 + 400, "C": 140}
    assert week(models) == {"A": 140, "B": 140, "C": 100}


def test_where_the_model_expects_nothing_a_total_is_spread_evenly(tmp_path):
    products = [*PRODUCTS, {"skc": "New", "subcategory": "g", "launch_date": "2024-05-06"}]
    models = adjusted(
        tmp_path, WEEK | {"action": "add", "value": 50, "skc": "New"}, products=products
    )
    assert (
        models.rows("""
        select units, model_units, p10, p90 from {fct_forecast_store_skc_weekly}
        where skc = 'New' and horizon = 2
    """)
        == [pytest.approx((25, 0, 25, 25))] * 2
    )


def test_one_size_can_be_adjusted_alone(tmp_path):
    models = adjusted(
        tmp_path,
        WEEK | {"action": "set", "value": 500, "skc": "AS"},
        products=[
            {"skc": "A", "sku": f"A{size}", "size": size, "subcategory": "h"} for size in "SM"
        ],
        sales=[row for size in "SM" for row in selling(f"A{size}", "2024-02-05", SUNDAY, 10)],
    )
    assert week(models) == {"A": 570}
    demand = dict(models.rows("select sku, demand_units from {fct_replenishment}"))
    assert demand == pytest.approx({"AS": 640, "AM": 210})


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([{"action": "double", "value": 2}], "action 'double' is unknown"),
        ([{"action": "add", "value": None}], "add needs a value"),
        ([{"action": "set", "value": -1}], "no value below zero"),
        ([{"action": "multiply", "value": 120}], "Write a fifth more as 1.2"),
        ([{"action": "set", "value": 1}, {"action": "set", "value": 2}], "value 2 here and 1"),
    ],
)
def test_a_row_that_cannot_be_meant_is_refused(tmp_path, rows, message):
    with pytest.raises(duckdb.Error, match=message):
        adjusted(tmp_path, *(WEEK | row for row in rows))
