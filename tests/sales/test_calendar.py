from datetime import date

import duckdb
import pytest

from support.shops import days, selling, shop


def flagged(models, flag):
    return [
        day for (day,) in models.rows(f"select date_day from {{dim_date}} where {flag} order by 1")
    ]


def with_break(first_day_back):
    return selling("A", "2024-01-01", "2024-02-29") + selling("A", first_day_back, "2024-04-30")


def test_thirteen_days_without_a_sale_are_a_closed_shop(tmp_path):
    models = shop(tmp_path, sales=with_break("2024-03-14"))
    assert flagged(models, "is_closed") == days("2024-03-01", "2024-03-13")
    assert flagged(models, "is_missing_export") == []


def test_fourteen_days_without_a_sale_are_a_missing_export(tmp_path):
    models = shop(tmp_path, sales=with_break("2024-03-15"))
    assert flagged(models, "is_missing_export") == days("2024-03-01", "2024-03-14")
    assert models.rows(
        "select week_start::varchar from {fct_skc_weekly} where not is_complete order by 1"
    ) == [("2024-02-26",), ("2024-03-04",), ("2024-03-11",), ("2024-04-29",)]
    assert models.rows(
        "select month_start from {fct_subcategory_monthly} where not is_complete"
    ) == [(date(2024, 3, 1),)]


def test_the_length_of_a_missing_export_is_a_setting(tmp_path):
    models = shop(tmp_path, {"missing_export_days": 3}, sales=with_break("2024-03-04"))
    assert flagged(models, "is_missing_export") == days("2024-03-01", "2024-03-03")


def test_a_shop_that_seldom_sells_has_no_missing_exports(tmp_path):
    models = shop(tmp_path, sales=selling("A", "2024-01-02", "2024-12-31", step=20))
    assert flagged(models, "is_missing_export") == []


def test_a_stray_return_does_not_hide_a_missing_export(tmp_path):
    stray = selling("A", "2024-03-10", "2024-03-10", units=-1)
    models = shop(tmp_path, sales=with_break("2024-03-21") + stray)
    assert flagged(models, "is_missing_export") == days("2024-03-01", "2024-03-20")


def test_rows_of_zero_show_that_the_export_is_there(tmp_path):
    zeros = selling("A", "2024-03-01", "2024-03-20", units=0)
    assert (
        flagged(shop(tmp_path, sales=with_break("2024-03-21") + zeros), "is_missing_export") == []
    )


def test_days_up_to_as_of_are_judged_without_later_ones(tmp_path):
    models = shop(tmp_path, {"as_of": "2024-03-05"}, sales=with_break("2024-03-21"))
    assert flagged(models, "is_closed") == days("2024-03-01", "2024-03-05")


def test_weekly_totals_keep_their_own_weeks(tmp_path):
    sales = selling("A", "2024-01-03", "2024-01-31", units=7, step=7, revenue="10.00")
    models = shop(tmp_path, config="sales: {grain: week}", sales=sales)
    assert models.rows("select as_of, week_start_isodow from {int_coverage}") == [
        (date(2024, 2, 6), 3)
    ]
    assert models.rows("select units from {fct_subcategory_monthly} order by month_start") == [
        (29,),
        (6,),
    ]
    assert models.value("select sum(revenue) from {fct_subcategory_monthly}") == 50


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"as_of": "2023-12-31"}, "Choose a later day"),
        ({"as_of": "2042-01-31"}, "Choose an earlier day"),
        ({"week_start_day": "monday"}, "start on a Wednesday"),
    ],
)
def test_settings_that_the_sales_contradict_are_refused(tmp_path, settings, message):
    sales = selling("A", "2024-01-03", "2024-01-31", step=7)
    models = shop(tmp_path, settings, "sales: {grain: week}", sales=sales)
    with pytest.raises(duckdb.Error, match=message):
        models.ref("int_coverage")
