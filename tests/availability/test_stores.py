"""Stores that are silent, shut, opening or closing. Sales run to Sunday 30 June 2024."""

from datetime import date

import duckdb
import numpy as np
import pytest
from pytest import approx

from support.shops import counted, days, during, selling

START, END = "2024-01-01", "2024-06-30"
HILL = selling("A", START, END, 10, store="Hill")


def quay_until(day):
    stock = [row for store in ("Hill", "Quay") for row in counted("A", END, END, 90, store=store)]
    return {"sales": HILL + selling("A", START, day, 10, store="Quay"), "inventory": stock}


@pytest.mark.parametrize(
    ("last_day", "units", "status"),
    [
        ("2024-06-25", 70, "order"),
        ("2024-06-16", 70, "missing_export"),
        ("2024-03-31", 0, "store_closed"),
    ],
)
def test_a_silent_store_is_named_and_keeps_its_demand_until_it_counts_as_closed(
    business, last_day, units, status
):
    models = business(**quay_until(last_day))
    assert models.weeks("store = 'Quay'") == approx([units] * 12, abs=1)
    line = models.line("store = 'Quay'")
    assert (line["status"], line["order_units"] > 0) == (status, status == "order")
    assert models.line("store = 'Hill'")["status"] == "order"
    first_silent = str(days(last_day, END)[1])
    assert models.findings("gap", "silent_store") == [("silent_store", "Quay", first_silent, END)]


def test_weeks_that_lack_one_store_s_export_are_scored_only_for_the_other(business):
    missing = during("2024-06-03 2024-06-23")
    quay = selling("A", START, END, lambda day: 10 * (not missing(day)), store="Quay")
    models = business(sales=HILL + quay)
    assert models.rows("""
        select series, count(actual_units) from {fct_model_forecasts}
        where model = 'published' and level like '%skc_weekly' group by all order by all
    """) == [("A", 2), ("Hill|A", 5), ("Quay|A", 2)]
    assert models.findings("gap") == [("gap", "Quay", "2024-06-03", "2024-06-23")]


def test_a_missing_export_is_missing_from_totals_whatever_launches_or_opens_later(business):
    sales = selling("A", START, END, lambda day: 10 * (day.month != 3), store="Hill")
    sales += [row for skc in "BC" for row in selling(skc, "2024-05-01", END, store="Hill")]
    models = business(sales=sales + selling("A", "2024-05-01", END, 90, store="Mall"))
    assert models.rows("""
        select level, open_share, missing_share, is_complete from {int_series_availability}
        where origin = '2024-06-30' and period_start = '2024-03-01' and level like '%monthly'
        order by level
    """) == [("skc_monthly", 0, 1, False), ("subcategory_monthly", 0, 1, False)]


@pytest.mark.parametrize("rate", [0.1, 0.5, 1, 3])
def test_a_slow_store_s_chance_lulls_are_seldom_taken_for_closures(business, rate):
    random = np.random.default_rng(0)
    sales = [
        row
        for store in range(10)
        for row in selling("A", "2023-07-01", END, lambda _: random.poisson(rate), store=store)
    ]
    models = business(sales=sales)
    silent_days = "select coalesce(sum(last_day - first_day + 1), 0) from {int_store_silences}"
    assert models.value(silent_days) < 0.02 * 10 * 365


def test_a_mistyped_early_date_does_not_add_months_of_zeros(business):
    models = business(sales=selling("A", "2023-03-04", "2023-03-04") + selling("A", START, END, 10))
    assert models.intervals() == [("all", None, "2023-03-05", "2023-12-31", "export missing")]
    assert models.weeks() == approx([70] * 12, rel=0.03)


def test_a_weekend_shop_has_no_gaps_and_runs_out_at_a_weekend(business):
    sales = selling("A", START, END, lambda day: 30 * (day.isoweekday() > 5))
    models = business(sales=sales, inventory=counted("A", END, END, 70))
    assert models.findings("gap", "silent_store") == []
    assert models.line("true")["stockout_date"] == date(2024, 7, 13)
    assert models.weeks(level="skc_daily") == approx([0, 0, 0, 0, 0, 30, 30] * 2, abs=2)


def test_a_weekend_shop_that_misses_a_weekend_has_a_gap(business):
    shut = during("2024-05-11 2024-05-12")
    sales = selling("A", START, END, lambda day: 30 * (day.isoweekday() > 5 and not shut(day)))
    assert business(sales=sales).findings("gap") == [("gap", None, "2024-05-06", "2024-05-17")]


def in_season(day):
    return 30 * (3 <= day.month <= 10)


def test_a_shop_that_shuts_every_winter_is_forecast_shut(business):
    models = business(sales=selling("A", "2022-03-01", "2024-10-13", in_season))
    assert models.weeks()[:4] == approx([210, 210, 120, 0], abs=3)
    assert models.weeks(level="skc_monthly") == approx([31 * 30, 0, 0], abs=10)
    assert models.value("select max(p90) from {fct_forecast_skc_weekly} where horizon > 3") == 0


def test_a_store_in_its_second_winter_is_expected_to_reopen(business):
    sales = selling("A", "2023-03-01", "2025-02-16", 10, store="Town")
    sales += selling("A", "2023-03-01", "2025-02-16", in_season, store="Beach")
    models = business(
        sales=sales, inventory=counted("A", "2025-02-16", "2025-02-16", 5, store="Beach")
    )
    assert models.weeks("store = 'Beach'")[:4] == approx([0, 60, 210, 210], abs=8)
    assert models.line("store = 'Beach'")["status"] == "order"


def test_one_long_gap_is_not_expected_again(business):
    models = business(sales=selling("A", "2023-03-01", "2024-10-13", in_season))
    assert models.intervals() == [("all", None, "2023-11-01", "2024-02-29", "export missing")]


def test_a_closure_for_spring_festival_moves_with_it(business):
    shut = during("2023-01-19 2023-02-03", "2024-02-07 2024-02-22")
    sales = selling("A", "2022-06-06", "2025-01-12", lambda day: 10 * (not shut(day)))
    intervals = business({"holiday_country": "CN"}, sales=sales).intervals()
    assert [reason for *_, reason in intervals] == ["closed"] * 3
    first, last = map(date.fromisoformat, intervals[-1][2:4])
    assert (first - date(2025, 1, 26)).days in (-1, 0, 1) and (last - first).days == 15


def test_a_holiday_that_was_closed_once_is_closed_again(business):
    sales = selling("A", "2023-09-04", "2024-12-15", lambda day: 10 * (str(day) != "2023-12-25"))
    models = business({"holiday_country": "US"}, sales=sales)
    assert models.weeks()[:3] == approx([70, 60, 70], abs=1)
    assert models.weeks(level="skc_daily")[8:11] == approx([10, 0, 10], abs=1)


@pytest.mark.parametrize("days_back", [1, 3])
def test_every_skc_is_back_at_its_level_after_a_closure(business, days_back):
    shut = during(f"2024-06-18 2024-06-{30 - days_back}")
    sales = [
        row for skc in "AB" for row in selling(skc, START, END, lambda day: 20 * (not shut(day)))
    ]
    models = business({"top_skc_count": 1}, sales=sales)
    assert [models.weeks(f"skc = '{skc}'")[0] for skc in "AB"] == approx([140, 140], rel=0.03)


def test_stores_close_and_open_on_their_days(business):
    stores = [
        {"store": "Quay", "close_date": "2024-07-10"},
        {"store": "Mall", "open_date": "2024-07-13", "like_store": "Hill"},
    ]
    models = business(sales=HILL + selling("A", START, END, 4, store="Quay"), stores=stores)
    assert models.weeks("store = 'Quay'")[:3] == approx([28, 12, 0], abs=0.5)
    assert models.weeks("store = 'Mall'")[:3] == approx([0, 20, 70], abs=0.5)
    assert models.rows("from {assert_forecasts_add_up}") == []


def test_a_new_store_without_a_like_store_is_like_the_median_one(business):
    sales = [row for size in (2, 5, 40) for row in selling("A", START, END, size, store=f"S{size}")]
    models = business(sales=sales, stores=[{"store": "New", "open_date": "2024-07-01"}])
    assert models.weeks("store = 'New'") == approx([35] * 12, rel=0.03)


@pytest.mark.parametrize("is_listed", [True, False])
@pytest.mark.parametrize("opened", ["2024-06-22", "2024-06-28"])
def test_a_store_that_opened_in_mid_week_is_forecast_at_its_daily_rate(business, opened, is_listed):
    sales = selling("A", START, END, 50, store="Hill") + selling("A", opened, END, 20, store="Mall")
    stores = [{"store": "Mall", "open_date": opened if is_listed else None}]
    assert business(sales=sales, stores=stores).weeks("store = 'Mall'")[2] == approx(140, rel=0.1)


def test_monthly_totals_know_of_closing_stores(business):
    sales = [
        {"date": f"{year}-{month:02}", "skc": "A", "units": 300, "store": store}
        for store in ("Hill", "Quay") for year in (2022, 2023) for month in range(1, 13)
    ]  # fmt: skip
    models = business(sales=sales, stores=[{"store": "Quay", "close_date": "2024-01-31"}])
    assert models.weeks(level="skc_monthly") == approx([600, 300, 300], rel=0.07)
    assert models.rows("from {assert_forecasts_add_up}") == []


@pytest.mark.parametrize(
    ("store", "message"),
    [
        ({"like_store": "Hil"}, "Hil, which is in neither"),
        ({"open_date": "2024-07-01", "close_date": "2024-06-01"}, "before its open_date"),
    ],
)
def test_an_impossible_store_is_refused(business, store, message):
    with pytest.raises(duckdb.Error, match=message):
        business(sales=HILL, stores=[{"store": "Mall"} | store]).ref("dim_store")


def test_the_store_file_may_be_in_chinese(business):
    stores = [{"门店": "商场", "开业日期": "2024年7月1日", "闭店日期": "", "参照门店": "Hill"}]
    assert business(sales=HILL, stores=stores).rows(
        "select open_date, like_store from {dim_store} where store = '商场'"
    ) == [(date(2024, 7, 1), "Hill")]


def test_a_lone_sale_does_not_reopen_a_store(business):
    tables = quay_until("2024-02-29")
    tables["sales"] += selling("A", "2024-06-27", "2024-06-27", store="Quay")
    assert business(**tables).line("store = 'Quay'")["status"] == "store_closed"


def test_a_store_that_is_overdue_keeps_its_forecast_and_is_named(business):
    stores = [{"store": "Mall", "open_date": "2024-06-10"}]
    models = business(sales=HILL, stores=stores, inventory=counted("A", END, END, 3, store="Mall"))
    assert models.weeks("store = 'Mall'") == approx([70] * 12, rel=0.02)
    assert models.line("store = 'Mall'")["status"] == "missing_export"
    assert models.findings("silent_store", "gap") == [("silent_store", "Mall", "2024-06-10", END)]


def test_an_opening_that_slipped_counts_from_the_first_sale(business):
    sales = HILL + selling("A", "2024-06-24", END, 30, store="Mall")
    models = business(sales=sales, stores=[{"store": "Mall", "open_date": "2024-06-03"}])
    assert models.weeks("store = 'Mall'")[1] == approx(210, rel=0.05)
