"""The steps after fitting, fed a known forecast: 70 a week for every store and SKC."""

from datetime import date

import numpy as np
import pytest

from support.fits import with_flat_forecast
from support.shops import days, selling, shop

DBT_TESTS = [
    "assert_forecasts_add_up",
    "assert_months_follow_weeks",
    "assert_forecasts_are_plausible",
    "assert_every_series_is_forecast",
]


def column(models, table, name="units", where="true"):
    return models.value(f"select list({name} order by horizon) from {{{table}}} where {where}")


def test_an_open_period_is_what_has_sold_plus_the_days_left(tmp_path):
    sales = selling("A", "2024-01-01", "2024-03-10", 10) + selling(
        "A", "2024-03-11", "2024-03-13", 50
    )
    models = with_flat_forecast(shop(tmp_path, sales=sales))
    assert column(models, "fct_forecast_skc_weekly") == pytest.approx([150 + 40] + [70] * 11)
    assert column(models, "fct_forecast_skc_weekly", "p10")[0] == pytest.approx(150 + 20)
    assert column(models, "fct_forecast_subcategory_monthly") == pytest.approx(
        [250 + 180, 300, 310], abs=1e-3
    )


def test_the_rounding_of_many_skcs_in_an_open_week_still_adds_up(tmp_path):
    sales = [row for skc in range(200) for row in selling(skc, "2024-01-01", "2024-01-10")]
    models = with_flat_forecast(shop(tmp_path, sales=sales), skc=1)
    assert models.rows("from {assert_forecasts_add_up}") == []


def test_a_weekday_that_never_sells_gets_no_share(tmp_path):
    sales = [
        row for row in selling("A", "2024-01-01", "2024-03-16", 10) if row["date"].weekday() < 6
    ]
    models = with_flat_forecast(shop(tmp_path, sales=sales))
    assert column(models, "fct_forecast_skc_weekly")[0] == pytest.approx(60, abs=0.01)


def test_less_than_a_week_of_sales_is_carried_forward(tmp_path):
    models = shop(tmp_path, sales=selling("A", "2024-01-02", "2024-01-04", 3))
    assert column(models, "fct_forecast_skc_weekly")[1:] == pytest.approx([21] * 11, rel=1e-5)
    assert column(models, "fct_forecast_skc_weekly", "is_backtested") == [False] * 12


@pytest.fixture
def chain(tmp_path):
    sales = [
        row
        for store, skc in [("north", "A"), ("north", "B"), ("north", "C"), ("south", "A")]
        for row in selling(skc, "2024-01-01", "2024-03-31", 10, store=store)
    ]
    products = [{"skc": "new", "launch_date": "2024-04-01"}]
    stores = [{"store": "north", "region": "N"}, {"store": "south", "region": "S"}]
    models = shop(tmp_path, sales=sales, products=products, stores=stores)
    return with_flat_forecast(models)


def test_stores_add_up_to_skcs_regions_and_subcategories(chain):
    assert column(chain, "fct_forecast_skc_weekly", where="skc = 'A'") == [140] * 12
    assert column(chain, "fct_forecast_region_weekly", where="region = 'S'") == [2 * 70] * 12
    assert column(chain, "fct_forecast_subcategory_weekly") == [6 * 70] * 12
    assert [chain.rows(f"from {{{name}}}") for name in DBT_TESTS] == [[]] * 4


def test_skc_months_are_their_weeks_shared_out_by_days(chain):
    assert column(chain, "fct_forecast_skc_monthly", where="skc = 'A'") == pytest.approx(
        [20 * 30, 20 * 31, 20 * 30]
    )


def test_effects_add_up_with_the_base_as_remainder(chain):
    assert chain.rows(
        "select distinct base_units, holiday_effect from {rpt_forecast_drivers}"
        " where level = 'skc_weekly' and series = 'A'"
    ) == [(126, 14)]


@pytest.mark.parametrize(
    ("table", "damage", "test"),
    [
        ("fct_forecast_skc_weekly", "units = units + 0.1", "assert_forecasts_add_up"),
        ("fct_forecast_skc_monthly", "units = units + 0.1", "assert_forecasts_add_up"),
        ("fct_forecast_region_weekly", "units = 0", "assert_forecasts_add_up"),
        ("fct_forecast_subcategory_monthly", "units = units * 2", "assert_months_follow_weeks"),
        ("int_live_forecasts", "p10 = p90", "assert_forecasts_are_plausible"),
        ("int_live_forecasts", "p90 = 'nan'", "assert_forecasts_are_plausible"),
        ("int_live_forecasts", "units = 1e6", "assert_forecasts_are_plausible"),
        ("int_live_forecasts", "units = null", "assert_every_series_is_forecast"),
    ],
)
def test_the_dbt_tests_notice_damage(chain, table, damage, test):
    chain.connection.execute(f"update {chain.ref(table)} set {damage}")
    assert chain.rows(f"from {{{test}}}")


def weekly_launches():
    # Each sells for ten weeks, so a tenth of a week's sales is new each week.
    return [
        {"date": day, "skc": f"launch {launch}", "units": 1}
        for launch in days("2023-10-30", "2024-06-24", step=7)
        for day in days("2024-01-01", "2024-06-30")
        if 0 <= (day - launch).days < 70
    ]


def test_launches_that_are_listed_ahead_leave_no_remainder(tmp_path):
    products = [
        {"skc": f"launch {day}", "launch_date": day} for day in days("2023-10-30", "2024-09-30", 7)
    ]
    models = with_flat_forecast(shop(tmp_path, sales=weekly_launches(), products=products))
    assert column(models, "fct_forecast_subcategory_weekly", "new_skc_units") == [0] * 12


def test_skcs_that_do_not_exist_yet_are_a_remainder(tmp_path):
    models = with_flat_forecast(shop(tmp_path, sales=weekly_launches()), skc=1, subcategory=100)
    # Reconciling scales them alike with the 35 SKCs so far, which are forecast at 1 each.
    remainder = models.rows("""
        select new_skc_units / (units - new_skc_units) * 35 from {fct_forecast_subcategory_weekly}
        order by week_start
    """)
    assert np.ravel(remainder) == pytest.approx([10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 100, 100])
    assert models.rows("from {assert_forecasts_add_up}") == []


def test_launches_go_on_beyond_the_weeks_that_show_their_pace(tmp_path):
    models = shop(tmp_path, {"as_of": "2024-02-11"}, sales=weekly_launches())
    shares = column(models, "int_new_skc_shares", "new_skc_share", "origin = '2024-02-11'")
    assert shares[:2] == pytest.approx([0.1, 0.2])
    assert np.all(np.diff(shares) > 0)
    assert 2 * shares[1] < shares[9] < 1


def test_where_the_range_turns_over_the_steady_total_brings_its_skcs_down(tmp_path):
    # 70 sell each week, but each of the 35 SKCs so far is forecast to go on selling 7.
    models = shop(tmp_path, {"backtest_origins": 0}, sales=weekly_launches())
    with_flat_forecast(models, skc=7, subcategory=70)
    assert column(models, "fct_forecast_subcategory_weekly")[0] == pytest.approx(70, rel=0.3)
    assert models.rows("from {assert_forecasts_add_up}") == []


def test_backtests_stand_at_month_ends_outside_missing_exports(tmp_path):
    sales = selling("A", "2024-01-01", "2024-03-15") + selling("A", "2024-05-01", "2024-07-10")
    models = shop(tmp_path, sales=sales)
    assert models.value(
        "select list(origin order by origin) from {int_origins} where level = 'skc_weekly'"
    ) == [date(2024, 1, 28), date(2024, 2, 25), date(2024, 5, 26), date(2024, 7, 10)]


def test_a_reversal_is_unknown_to_origins_before_it(tmp_path):
    order = {"skc": "A", "unit_price": 2}
    sales = [
        *selling("A", "2024-01-01", "2024-03-31", unit_price=2),
        {"date": "2024-02-25", "units": 5000, "order_id": "1", **order},
        {"date": "2024-02-26", "units": -5000, "order_id": "2", **order},
    ]
    models = shop(tmp_path, sales=sales)
    demand = (
        "select sum(kept_units) from {{int_series_history}}"
        " where level = 'skc_weekly' and period_start = '2024-02-19' and known_on <= '{}'"
    )
    assert [models.value(demand.format(day)) for day in ("2024-02-25", "2024-02-26")] == [5007, 7]


def test_planned_discounts_are_averaged_over_days_and_stores(tmp_path):
    sales = [row for store in "XY" for row in selling("A", "2024-01-01", "2024-01-14", store=store)]
    week = {"start_date": "2024-01-15", "end_date": "2024-01-21", "skc": "A"}
    promotions = [
        {**week, "discount": 0.4, "store": "X"},
        {**week, "discount": 0.2, "store": "X"},
        {"start_date": "2024-01-28", "end_date": "2024-01-28", "discount": 0.7},
    ]
    models = shop(tmp_path, sales=sales, promotions=promotions)
    assert models.rows(
        "select series, day(period_start), round(amount, 6) from {int_series_known_ahead}"
        " where input = 'discount' and level like '%skc_weekly' and known_on = '2024-01-14'"
        " order by all"
    ) == [("A", 15, 0.2), ("A", 22, 0.1), ("X|A", 15, 0.4), ("X|A", 22, 0.1), ("Y|A", 22, 0.1)]
