"""What the models learn from: ignored spans, successors and like products."""

import duckdb
import pytest
from pytest import approx

from support.shops import counted, during, selling, shop

START, END = "2024-01-01", "2024-06-30"


def business(folder, **tables):
    models = shop(folder, {"backtest_origins": 1}, **tables)
    models.weeks = lambda where, level="skc": models.value(f"""
        select list(units order by horizon) from (
            select horizon, sum(units) as units from {{fct_forecast_{level}_weekly}}
            where {where} group by horizon
        )""")
    return models


def test_an_ignored_peak_does_not_come_back_next_year(tmp_path):
    viral = during("2023-07-17 2023-07-30")
    sales = selling("A", "2022-01-03", END, lambda day: 60 if viral(day) else 10)
    ignore = [{"start_date": "2023-07-17", "end_date": "2023-07-30", "action": "ignore"}]
    models = business(tmp_path, sales=sales, adjustments=ignore)
    assert models.weeks("true") == approx([70] * 12, rel=0.02)
    assert models.value("select max(units) from {fct_skc_weekly}") == 420


def test_part_of_a_period_counts_as_usual_and_so_does_a_stock_out_after_it(tmp_path):
    viral = during("2024-06-07 2024-06-18")

    def small(day):
        return 90 if viral(day) else 0 if str(day) > "2024-06-18" else 2

    sales = selling("A", START, END, small, store="Small") + selling(
        "A", START, END, 20, store="Big"
    )
    sales += selling("B", START, END, 5, store="Small")
    stock = counted("A", START, END, lambda day: 99 * (str(day) < "2024-06-19"), store="Small")
    ignore = {"start_date": "2024-06-07", "end_date": "2024-06-18", "action": "ignore"}
    models = business(
        tmp_path,
        sales=sales,
        inventory=stock,
        adjustments=[ignore | {"skc": "A", "store": "Small"}],
    )
    assert models.weeks("skc = 'A' and store = 'Small'", "store_skc")[1] == approx(14, rel=0.1)
    assert models.weeks("true", "subcategory")[1] == approx(7 * 27, rel=0.03)


def test_a_successor_takes_over_the_stores_and_the_old_product_is_not_bought(tmp_path):
    sales = selling("OLD", START, END, 30, store="N") + selling("OLD", START, END, 10, store="S")
    sales += [row for store in "NSW" for row in selling("B", START, END, 2, store=store)]
    models = business(
        tmp_path,
        sales=sales,
        products=[{"skc": "NEW", "launch_date": "2024-07-15", "replaces": "OLD"}],
        inventory=[{"date": END, "skc": "OLD", "store": store, "on_hand": 9} for store in "NS"],
    )
    old, both = models.weeks("skc = 'OLD'"), models.weeks("skc != 'B'")
    assert both == approx([280] * 12, rel=0.02)
    assert old[1] > 270 > 170 > old[2] > old[3] > 5 > old[6]
    stores = (
        "select store, units from {fct_forecast_store_skc_weekly} where skc = 'NEW' and horizon = 9"
    )
    assert dict(models.rows(stores)) == approx({"N": 210, "S": 70}, rel=0.02)
    statuses = "select distinct skc, status from {fct_replenishment} where skc != 'B' order by skc"
    assert models.rows(statuses) == [("NEW", "order"), ("OLD", "replaced")]


def test_a_launched_successor_has_the_season_of_those_before_it(tmp_path):
    def summer(day):
        return 30 if day.month == 8 else 10

    sales = selling("FIRST", "2022-01-03", "2023-02-28", summer)
    sales += selling("SECOND", "2023-03-01", "2024-06-16", summer)
    sales += selling("THIRD", "2024-06-17", END, summer)
    products = [{"skc": "SECOND", "replaces": "FIRST"}, {"skc": "THIRD", "replaces": "SECOND"}]
    models = business(tmp_path, sales=sales, products=products)
    third = models.weeks("skc = 'THIRD'")
    assert (third[1], third[6]) == approx((70, 210), rel=0.2)
    assert sum(models.weeks("skc != 'THIRD'")) < 1
    assert models.value("select sum(units) from {fct_model_forecasts} where series = 'FIRST'") < 1


def test_a_gap_before_the_successor_is_no_fall_in_demand(tmp_path):
    sales = selling("OLD", START, "2024-05-20", 30) + selling("B", START, END, 2)
    products = [{"skc": "NEW", "launch_date": "2024-07-15", "replaces": "OLD"}]
    models = business(tmp_path, sales=sales, products=products)
    assert models.weeks("skc = 'NEW'")[8] == approx(210, rel=0.2)
    assert models.weeks("skc = 'OLD'")[0] < 30


@pytest.mark.parametrize("sold", [0, 3])
def test_a_like_product_lends_its_level_until_own_sales_take_over_and_its_season(tmp_path, sold):
    sales = selling("LIKE", "2022-01-03", END, lambda day: 60 if day.month == 8 else 20)
    sales += [row for skc in "BCD" for row in selling(skc, "2022-01-03", END, 200)]
    sales += selling("NEW", "2024-05-20", END, lambda _: sold)
    launch = "2024-05-20" if sold else "2024-07-01"
    products = [{"skc": "NEW", "launch_date": launch, "like_skc": "LIKE"}]
    new = business(tmp_path, sales=sales, products=products).weeks("skc = 'NEW'")
    level = 7 * (sold or 20)
    assert (new[1], new[6]) == approx((level, 3 * level), rel=0.25)


def test_a_like_product_that_has_ended_lends_what_it_sold(tmp_path):
    sales = selling("LIKE", START, "2024-03-31", 30) + selling("B", START, END, 2)
    products = [{"skc": "NEW", "launch_date": "2024-07-01", "like_skc": "LIKE"}]
    assert business(tmp_path, sales=sales, products=products).weeks("skc = 'NEW'")[1] == approx(
        210, rel=0.25
    )


def test_links_that_do_nothing_are_named_and_a_circle_is_refused(tmp_path):
    sales = selling("A", "2024-06-01", END)
    products = [{"skc": "N", "like_skc": "Typo", "launch_date": END}, {"skc": "M", "replaces": "A"}]
    found = business(tmp_path / "a", sales=sales, products=products).rows(
        "select detail from {int_plan_findings} order by skc"
    )
    assert ["launch_date" in found[0][0], "never sold" in found[1][0]] == [True, True]
    circle = [{"skc": "A", "replaces": "B"}, {"skc": "B", "replaces": "A"}]
    with pytest.raises(duckdb.Error, match="replacing itself"):
        business(tmp_path / "b", sales=sales, products=circle).ref("int_series")


def test_an_ignored_launch_spike_leaves_no_low_week(tmp_path):
    sales = selling("A", "2024-06-03", END, lambda day: 99 if day.day <= 19 else 10)
    sales += selling("B", START, END, 200)
    ignore = [
        {"start_date": "2024-06-03", "end_date": "2024-06-19", "action": "ignore", "skc": "A"}
    ]
    assert business(tmp_path, sales=sales, adjustments=ignore).weeks("skc = 'A'")[1] == approx(
        70, rel=0.1
    )


def test_a_forecast_stops_at_the_end_date_and_no_other_rises(tmp_path):
    sales = [row for skc in "ABC" for row in selling(skc, START, END, 10)]
    products = [{"skc": "A", "end_date": "2024-07-10"}, {"skc": "C", "end_date": "2024-06-01"}]
    stock = [{"date": END, "skc": "A", "on_hand": 500}]
    models = business(tmp_path, sales=sales, products=products, inventory=stock)
    assert models.weeks("skc = 'A'")[:3] == approx([70, 30, 0], abs=0.5)
    assert models.weeks("skc != 'A'") == approx([140] * 12, rel=0.01)  # C has sold since its date.
    assert models.value("select leftover_units from {rpt_season_end}") == approx(400, abs=1)
