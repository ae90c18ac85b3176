from decimal import Decimal

import pytest

from support.models import Models
from support.real_data import real_folder
from support.shops import days, selling, shop

STEADY = selling("steady", "2024-01-01", "2024-02-25")


def weekly(models, column, skc="A"):
    rows = models.rows(
        f"select {column} from {{fct_skc_weekly}} where skc = '{skc}' order by week_start"
    )
    return [value for (value,) in rows]


def test_a_series_runs_from_its_launch_or_first_row_to_the_shared_end(tmp_path):
    sales = STEADY + [{"date": "2024-01-30", "skc": skc, "units": 5} for skc in "AB"]
    models = shop(tmp_path, sales=sales, products=[{"skc": "A", "launch_date": "2024-01-17"}])
    assert weekly(models, "units", "A") == [0, 0, 5, 0, 0, 0]
    assert weekly(models, "units", "B") == [5, 0, 0, 0]


def test_price_and_discount_ignore_returns(tmp_path):
    sales = [
        {"date": "2024-01-01", "skc": "A", "units": 4, "revenue": 320},
        {"date": "2024-01-02", "skc": "A", "units": -1, "revenue": -100},
    ]
    models = shop(tmp_path, sales=sales, products=[{"skc": "A", "tag_price": 100}])
    for mart in ("fct_skc_weekly", "fct_subcategory_monthly"):
        assert models.rows(
            f"select units, returned_units, revenue, selling_price, discount from {{{mart}}}"
        ) == [(4, 1, 220, 80, pytest.approx(0.2))]


def test_a_missing_stock_row_is_unknown(tmp_path):
    inventory = [
        {"date": "2024-01-02", "skc": "steady", "on_hand": 9},
        {"date": "2024-01-05", "skc": "steady", "on_hand": 6},
    ]
    models = shop(tmp_path, sales=STEADY, inventory=inventory)
    assert weekly(models, "on_hand", "steady") == [6] + [None] * 7
    assert weekly(models, "lost_units", "steady") == [0] * 8


@pytest.mark.parametrize(
    ("sales_store", "stock_store"),
    [({}, {}), ({"store": "S"}, {"store": "S"}), ({"store": "S"}, {}), ({}, {"store": "S"})],
)
def test_a_stock_out_loses_the_usual_daily_sales(tmp_path, sales_store, stock_store):
    sales = selling("A", "2024-01-01", "2024-01-17", 10, **sales_store)
    sales += selling("A", "2024-01-22", "2024-01-28", 10, **sales_store)
    inventory = [
        {"date": day, "skc": "A", "on_hand": 0, **stock_store}
        for day in days("2024-01-17", "2024-01-21")
    ]
    models = shop(tmp_path, sales=sales, inventory=inventory)
    assert weekly(models, "units") == [70, 70, 30, 70]
    assert weekly(models, "lost_units") == [0, 0, 40, 0]
    assert weekly(models, "demand_units") == [70] * 4


def test_an_unlisted_skc_is_ranked_but_its_subcategory_is_not(tmp_path):
    sales = [
        {"date": "2024-01-01", "skc": "listed", "units": 9, "revenue": 10},
        {"date": "2024-01-01", "skc": "unlisted", "units": 1, "revenue": 99},
    ]
    models = shop(tmp_path, sales=sales, products=[{"skc": "listed", "subcategory": "rings"}])
    assert models.rows("select rank, skc, subcategory from {rpt_top_skcs} order by rank") == [
        (1, "unlisted", "unknown"),
        (2, "listed", "rings"),
    ]
    assert models.rows("select rank, subcategory from {rpt_top_subcategories}") == [(1, "rings")]
    assert models.value("select sum(revenue) from {fct_subcategory_monthly}") == 109


def test_without_revenue_the_last_three_months_of_units_rank(tmp_path):
    sales = [
        {"date": "2024-03-31", "skc": "old", "units": 100},
        {"date": "2024-04-01", "skc": "second", "units": 2},
        {"date": "2024-06-30", "skc": "first", "units": 3},
        {"date": "2024-07-01", "skc": "later", "units": 100},
    ]
    models = shop(tmp_path, {"as_of": "2024-06-30"}, sales=sales)
    assert models.rows("select skc, revenue from {rpt_top_skcs} order by rank") == [
        ("first", None),
        ("second", None),
    ]


def test_the_totals_test_notices_a_lost_row(tmp_path):
    models = shop(tmp_path, sales=STEADY)
    models.connection.execute(
        f"delete from {models.ref('fct_skc_weekly')} where day(week_start) = 8"
    )
    assert models.rows("select source from {assert_sales_totals_reach_marts}") == [
        ("fct_skc_weekly",)
    ]


def test_the_retail_paper_s_rankings():
    models = Models(real_folder("paper-all-skcs"))
    assert models.rows("select sum(units), sum(revenue) from {fct_sales}") == [
        (433_315, Decimal("42368266.25"))
    ]
    assert models.value("select list(subcategory order by rank) from {rpt_top_subcategories}") == [
        *("27050401", "27217089", "27164944", "27196225", "27060804"),
        *("27112849", "27092025", "27206656", "27071209", "27102436"),
    ]
    ranked = models.rows("select skc, revenue from {rpt_top_skcs} order by rank")
    assert (len(ranked), ranked[0], ranked[49][0]) == (
        50,
        ("796573650638", 211_860),
        "790572118833",
    )
    assert models.rows("from {assert_sales_totals_reach_marts}") == []
