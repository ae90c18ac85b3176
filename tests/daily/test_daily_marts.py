from datetime import date

import pytest

from support.shops import days, selling, shop

SETTINGS = {"backtest_origins": 1, "top_skc_count": 1}
PRODUCTS = [{"skc": skc, "subcategory": "fungi"} for skc in ("steady", "late")]
# Saturdays sell three times as much. `late` becomes the best seller after the backtest.
SALES = [
    *selling("steady", "2024-01-01", "2024-04-17", lambda day: 30 if day.isoweekday() == 6 else 10),
    *selling("late", "2024-03-01", "2024-03-31"),
    *selling("late", "2024-04-01", "2024-04-17", 200),
]


@pytest.fixture(scope="module")
def grocer(tmp_path_factory):
    return shop(tmp_path_factory.mktemp("grocer"), SETTINGS, sales=SALES, products=PRODUCTS)


def test_top_skcs_are_chosen_as_of_each_origin(grocer):
    assert grocer.rows(
        """select origin, series, count(*) from {fct_model_forecasts}
        where level = 'skc_daily' and model = 'cnn' group by all order by all"""
    ) == [(date(2024, 3, 31), "steady", 14), (date(2024, 4, 17), "late", 14)]


@pytest.mark.parametrize("level", ["skc", "subcategory"])
def test_days_add_up_to_what_is_to_come_of_their_week(grocer, level):
    weeks = grocer.rows(
        f"""select count(*), sum(days.units), any_value(weeks.units - weeks.sold_units)
        from {{fct_forecast_{level}_daily}} as days
        join {{fct_forecast_{level}_weekly}} as weeks
            on days.{level} = weeks.{level} and date_trunc('week', date_day) = week_start
        group by week_start order by week_start"""
    )

    counts, daily, weekly = zip(*weeks, strict=True)
    assert counts == (4, 7, 3)
    assert daily[:2] == pytest.approx(weekly[:2], abs=1e-4)
    assert 0.2 < daily[2] / weekly[2] < 0.6
    assert grocer.rows("from {assert_days_follow_weeks}") == []


def test_the_weekday_pattern_is_published_and_scored(grocer):
    (saturday, actual), (sunday, _) = grocer.rows(
        """select units, actual_units from {fct_model_forecasts}
        where level = 'skc_daily' and model = 'published' and not is_live and horizon in (6, 7)
        order by horizon"""
    )

    assert actual == 30
    assert saturday > 1.8 * sunday


def test_the_features_table_records_each_choice(grocer):
    choices = grocer.rows(
        """select feature, treatment, encoding from {rpt_daily_features}
        where level = 'skc_daily' and feature in ('tag_price', 'weekday', 'settlement_day')"""
    )

    assert choices == [
        ("settlement_day", "mode", "min-max"),
        ("tag_price", "dropped: mostly empty", None),
        ("weekday", "mode", "one-hot"),
    ]


def test_history_drops_cancelled_orders_and_fills_stockouts(tmp_path):
    sales = selling("A", "2024-01-01", "2024-01-09", 4, status="paid")
    sales += selling("A", "2024-01-11", "2024-01-14", 4, status="paid")
    sales += selling("A", "2024-01-05", "2024-01-05", 900, status="cancelled")
    sales += selling("B", "2024-01-01", "2024-01-14", 1, status="paid")
    stock = [{"date": "2024-01-10", "skc": "A", "on_hand": 0}]
    models = shop(tmp_path, SETTINGS | {"daily_skcs": "all"}, sales=sales, inventory=stock)

    assert models.rows(
        """select series, count(*), min(kept_units), max(kept_units) from {int_series_history}
        where level = 'skc_daily' group by all order by all"""
    ) == [("A", 13, 4, 4), ("B", 14, 1, 1)]
    assert models.rows(
        """select series, day(period_start), stockout_share, lost_units
        from {int_series_availability} where level = 'skc_daily' and origin = '2024-01-14'"""
    ) == [("A", 10, 1, 4)]


def test_last_year_is_the_same_weekday_and_is_scored_beside_the_commoner_answer(tmp_path):
    sales = [
        {
            "date": day,
            "skc": "A",
            "units": 20 if day.year == 2024 else 60 if day.isoweekday() == 6 else 5,
        }
        for day in days("2023-03-01", "2024-04-17")
    ]
    models = shop(tmp_path, SETTINGS, sales=sales)

    assert models.rows(
        """select distinct isodow(date_day) = 6, last_year_units, reached from {fct_last_year_odds}
        where not is_live order by all"""
    ) == [(False, 5, True), (True, 60, False)]
    assert (
        models.rows("select accuracy, commoner_answer_accuracy, n from {rpt_last_year_accuracy}")
        == [(1, pytest.approx(12 / 14), 14)] * 2
    )


def test_sales_by_time_of_day(tmp_path):
    times = {"04:59": 1, "05:00": 2, "11:59": 4, "12:00": 8, "18:00": 16, "22:00": 32}
    sales = [{"date": f"2024-01-01 {time}", "skc": "A", "units": n} for time, n in times.items()]

    parts = shop(tmp_path, sales=sales).rows(
        "select day_part, units from {fct_sales_by_time_of_day}"
    )

    assert dict(parts) == {"morning": 6, "afternoon": 8, "evening": 16, "night": 33}


def test_weekly_sales_have_no_daily_forecast(tmp_path):
    sales = selling("A", "2024-01-01", "2024-02-05", step=7)
    models = shop(tmp_path, config="sales: {grain: week}", sales=sales)

    for mart in ("fct_forecast_skc_daily", "rpt_daily_features", "fct_sales_by_time_of_day"):
        assert models.frame(mart).empty


@pytest.mark.parametrize(
    "settings", [{"top_skc_count": 2}, {"daily_skcs": "all", "horizon_days": 30}]
)
def test_the_daily_settings_change_no_weekly_forecast_or_order(grocer, tmp_path, settings):
    other = shop(tmp_path, SETTINGS | settings, sales=SALES, products=PRODUCTS)
    for query in (
        "select * exclude (is_top) from {fct_forecast_skc_weekly} order by all",
        "from {fct_replenishment} order by all",
    ):
        assert other.rows(query) == grocer.rows(query)
    days = 2 * settings.get("horizon_days", 14)
    assert other.value("select count(*) from {fct_forecast_skc_daily}") == days
    assert other.rows("from {assert_days_follow_weeks}") == []
