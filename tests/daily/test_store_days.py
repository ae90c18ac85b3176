"""Days by store, from files to the public table and orders. All sales here are synthetic."""

from datetime import date

import numpy as np
import pandas as pd
import pytest

from support.shops import counted, days, selling, shop

THURSDAY = "2024-06-27"
NEXT_DAY = {"lead_time_days": 1, "review_days": 1, "backtest_origins": 0}


def poisson(skc, start, end, mean, seed=0, **columns):
    random = np.random.default_rng(seed)
    return selling(skc, start, end, lambda day: int(random.poisson(mean(day))), **columns)


def weekend(day):
    return 40 if day.isoweekday() > 5 else 6


def weekday(day):
    return 4 if day.isoweekday() > 5 else 35


@pytest.fixture(scope="module")
def chain(tmp_path_factory):
    """The stores have the same total on each day, so only a series' own days show its pattern."""
    pairs = [("A", "N", weekend), ("B", "N", weekday), ("A", "S", weekday), ("B", "S", weekend)]
    sales, stock = [], []
    for seed, (skc, store, mean) in enumerate(pairs):
        sales += poisson(skc, "2024-01-01", THURSDAY, mean, seed, store=store)
        stock += counted(skc, THURSDAY, THURSDAY, 0, store=store)
    return shop(tmp_path_factory.mktemp("chain"), NEXT_DAY, sales=sales, inventory=stock)


def test_each_series_has_its_own_weekdays(chain):
    rows = chain.rows("select store, skc, date_day, units from {fct_forecast_store_skc_daily}")
    assert len(rows) == 4 * 14
    for store, skc, day, units in rows:
        mean = weekend if (store, skc) in (("N", "A"), ("S", "B")) else weekday
        assert units == pytest.approx(mean(day), rel=0.2, abs=2.5)


def test_an_order_for_saturday_is_for_saturday_s_demand(chain):
    orders = dict(chain.rows("select store || skc, order_units from {fct_replenishment}"))
    assert 44 <= orders["NA"] <= 65
    assert 5 <= orders["SA"] <= 14


def test_stores_days_add_up_to_skcs_days_and_to_their_own_weeks(chain):
    by_day = chain.frame("fct_forecast_store_skc_daily")
    for level in ("skc", "subcategory"):
        above = chain.frame(f"fct_forecast_{level}_daily").set_index([level, "date_day"])
        summed = by_day.groupby([level, "date_day"])["units"].sum()
        np.testing.assert_allclose(summed, above["units"], atol=1e-4)
    weeks = chain.frame("fct_forecast_store_skc_weekly").query("horizon <= 2")
    whole = by_day[by_day["horizon"] <= 10]
    summed = whole.groupby(["store", "skc", whole["horizon"] > 3])["units"].sum()
    np.testing.assert_allclose(summed, weeks["units"] - weeks["sold_units"], atol=1e-4)


def test_a_day_s_band_holds_about_eight_in_ten(tmp_path):
    sales = [
        row
        for seed in range(24)
        for row in poisson(
            f"P{seed % 8}", "2024-01-01", "2024-07-14", weekend, seed, store=f"S{seed // 8}"
        )
    ]
    models = shop(tmp_path, {"as_of": "2024-06-30", "backtest_origins": 0}, sales=sales)
    inside, within = models.rows("""
        select
            avg((coalesce(sold.units, 0) between p10 and p90)::int),
            avg((coalesce(sold.units, 0) between p10 + 1 and p90 - 1)::int)
        from {fct_forecast_store_skc_daily} as made
        left join {fct_sales} as sold
            on (made.store, made.skc, date_day) = (sold.store, sold.skc, sale_date)
    """)[0]
    assert within < 0.85
    assert inside > 0.8


def test_nothing_is_ordered_for_a_day_that_is_listed_as_closed(tmp_path):
    tables = {
        "sales": poisson("bread", "2024-01-01", "2024-06-30", lambda _: 40),
        "inventory": counted("bread", "2024-06-30", "2024-06-30", 0),
        "events": [{"name": "closed", "start_date": "2024-07-01"}],
    }
    models = shop(tmp_path, NEXT_DAY | {"lead_time_days": 0}, **tables)
    assert models.value("select order_units from {fct_replenishment}") == 0
    first, second = models.rows("select p90 from {fct_forecast_store_skc_daily} limit 2")
    assert first == (0,)
    assert second[0] > 40


def test_dates_that_peak_every_year_do_so_again(tmp_path):
    def mean(day):
        return 300 if day.month == 3 and 6 <= day.day <= 8 else 100

    sales = poisson("roses", "2021-01-04", "2024-03-03", mean)
    models = shop(tmp_path, {"backtest_origins": 0}, sales=sales)
    units = models.frame("fct_forecast_store_skc_daily").set_index("date_day")["units"]
    np.testing.assert_allclose(units["2024-03-06":"2024-03-08"], 300, rtol=0.2)
    np.testing.assert_allclose(units["2024-03-04":"2024-03-05"], 100, rtol=0.2)


def test_a_bulk_order_is_not_expected_on_its_anniversary(tmp_path):
    sales = poisson("A", "2022-01-03", "2024-03-03", lambda _: 20)
    sales += selling("A", "2023-03-06", "2023-03-06", 400)
    models = shop(tmp_path, {"backtest_origins": 0}, sales=sales)
    week = models.frame("fct_forecast_store_skc_daily")["units"][:7]
    assert week.max() < 1.25 * week.min()


def test_a_promotion_lifts_its_own_days_in_its_own_store(tmp_path):
    starts = [*days("2024-01-03", "2024-06-20", 17), date(2024, 7, 4)]
    promoted = {start + pd.Timedelta(days=step) for start in starts for step in (0, 1)}
    sales = poisson(
        "A", "2024-01-01", "2024-06-30", lambda d: 60 if d in promoted else 20, store="N"
    )
    sales += poisson("A", "2024-01-01", "2024-06-30", lambda _: 20, 1, store="S")
    promotions = [
        {"skc": "A", "store": "N", "start_date": day, "end_date": day, "discount": 0.3}
        for day in sorted(promoted)
    ]
    models = shop(tmp_path, {"backtest_origins": 0}, sales=sales, promotions=promotions)
    units = models.frame("fct_forecast_store_skc_daily").set_index(["store", "horizon"])["units"]
    np.testing.assert_allclose(units["N"][:7], [20, 20, 20, 60, 60, 20, 20], rtol=0.25)
    np.testing.assert_allclose(units["S"][:7], 20, rtol=0.25)


def test_a_first_promotion_and_a_withdrawal_fall_on_their_own_days(tmp_path):
    span = {"start_date": "2024-07-04", "end_date": "2024-07-05"}
    tables = {
        "sales": selling("A", "2024-04-01", "2024-06-30", 20)
        + selling("B", "2024-04-01", "2024-06-30", 20),
        "promotions": [{"skc": "A", "discount": 0.3} | span],
        "events": [{"skc": "B", "name": "closed"} | span],
    }
    models = shop(tmp_path, {"backtest_origins": 0}, **tables)
    units = models.frame("fct_forecast_store_skc_daily").set_index(["skc", "horizon"])["units"]
    np.testing.assert_allclose(units["A"][:7], [20, 20, 20, 33, 33, 20, 20], rtol=0.15)
    np.testing.assert_allclose(units["B"][:7], [20, 20, 20, 0, 0, 20, 20], atol=2)


@pytest.mark.parametrize(
    ("first", "last", "expected"),
    [("2024-06-29", "2024-06-30", [20, 0, 0, 20]), ("2024-06-25", "2024-06-26", [20, 20, 20, 20])],
    ids=["to come", "past"],
)
def test_a_withdrawal_in_the_open_week_changes_no_other_day(tmp_path, first, last, expected):
    events = [{"skc": "A", "name": "closed", "start_date": first, "end_date": last}]
    sales = selling("A", "2024-04-01", THURSDAY, lambda day: 20 * (not first <= str(day) <= last))
    sales += selling("B", "2024-04-01", THURSDAY, 20)
    models = shop(tmp_path, {"backtest_origins": 0}, sales=sales, events=events)
    units = models.frame("fct_forecast_store_skc_daily")["units"]
    np.testing.assert_allclose(units[:4], expected, atol=1)


def test_stores_have_days_where_no_skc_is_top(tmp_path):
    settings = {"top_skc_start": "2020-01-01", "top_skc_end": "2020-01-31", "backtest_origins": 0}
    models = shop(tmp_path, settings, sales=selling("A", "2024-04-01", "2024-06-30", 20))
    assert models.frame("fct_forecast_skc_daily").empty
    np.testing.assert_allclose(
        models.frame("fct_forecast_store_skc_daily")["units"], [20] * 14, 0.05
    )


def test_an_adjustment_sets_one_store_s_day(tmp_path):
    sales = [
        row
        for seed, store in enumerate("NS")
        for row in poisson("A", "2024-04-01", "2024-06-30", weekend, seed, store=store)
    ]
    change = {"skc": "A", "store": "N", "start_date": "2024-07-06", "end_date": "2024-07-06"}
    adjustments = [change | {"action": "set", "value": 100, "reason": "fair"}]
    models = shop(tmp_path, {"backtest_origins": 0}, sales=sales, adjustments=adjustments)
    assert models.rows("""
        select store, horizon, round(units, 3), p10 < p90
        from {fct_forecast_store_skc_daily} where abs(units - model_units) > 1e-4
    """) == [("N", 6, 100, True)]
    saturday = "select sum(units) from {%s} where horizon = 6"
    assert models.value(saturday % "fct_forecast_store_skc_daily") == pytest.approx(
        models.value(saturday % "fct_forecast_skc_daily")
    )


def test_later_sales_reach_no_day_of_an_earlier_origin(tmp_path):
    def factors(name, later):
        sales = poisson("A", "2024-01-01", "2024-05-26", weekend)
        sales += poisson("A", "2024-05-27", "2024-06-30", later)
        models = shop(tmp_path / name, {"backtest_origins": 1}, sales=sales)
        return models.rows("select origin, factors from {fit_day_factors} order by origin")

    (backtest, live), (other_backtest, other_live) = factors("a", weekend), factors("b", weekday)
    assert backtest[0] == date(2024, 5, 26)
    assert backtest == other_backtest
    assert live != other_live
