"""Stock-outs. A sells 10 a day throughout, to Sunday 30 June 2024, and is always in stock."""

import pandas as pd
import pytest
from pytest import approx

from support.shops import counted, during, selling

START, END, FIRST_SUNDAY = "2024-01-01", "2024-06-30", "2024-01-07"
A = selling("A", START, END, 10)
WEEKLY_A = counted("A", FIRST_SUNDAY, END, 90, step=7)


def b_sells_except(*spans):
    return A + selling("B", START, END, lambda day: 10 * (not during(*spans)(day)))


@pytest.mark.parametrize(
    "stock",
    [
        WEEKLY_A + counted("B", FIRST_SUNDAY, "2024-06-02", 90, step=7),
        counted("A", END, END, 90),
        counted("A", END, END, 90) + counted("B", END, END, 0),
    ],
    ids=["left out of weekly counts", "left out of the only count", "zero in the only count"],
)
def test_an_skc_that_is_gone_from_the_shelf_has_been_out_since_its_last_sale(business, stock):
    models = business(sales=b_sells_except("2024-06-06 2024-06-30"), inventory=stock)
    assert models.intervals() == [("all", "B", "2024-06-06", END, "out of stock")]
    assert models.weeks("skc = 'B'") == approx([70] * 12, rel=0.02)
    line = models.line("skc = 'B'")
    assert (line["status"], line["on_hand"], str(line["stock_date"])) == ("order", 0, END)
    assert models.value("select sum(lost_units) from {fct_skc_weekly}") == approx(250)


def test_one_count_of_zero_makes_no_long_stock_out_of_a_sale_or_two(business):
    sales = A + selling("Once", "2024-04-10", "2024-04-10", 2)
    sales += selling("Hit", "2024-06-01", "2024-06-03", 50)
    stock = counted("A", END, END, 90) + counted("Once", END, END, 0) + counted("Hit", END, END, 0)
    models = business(sales=sales, inventory=stock)
    assert [interval[1:3] for interval in models.intervals() if interval[4] == "out of stock"] == [
        ("Hit", "2024-06-04"),
        ("Once", END),
    ]
    assert models.value("select sum(lost_units) from {fct_skc_weekly} where skc = 'Once'") < 0.1
    assert models.line("skc = 'Once'")["order_units"] <= 2


def test_weeks_whose_sales_have_no_codes_are_not_weeks_of_no_demand(business):
    uncoded = selling(None, "2024-05-20", END, 5, revenue=50) * 2
    misc = selling(None, START, END, 1, step=9, revenue=5, store="Stall")
    sales = selling("A", START, "2024-05-19", 10, revenue=100) + uncoded
    sales = [{"store": "Hill"} | row for row in sales] + misc
    models = business(sales=sales + selling("A", START, END, 1, step=4, revenue=10, store="Stall"))
    assert models.intervals() == [("Hill", None, "2024-05-20", END, "not recorded")]
    assert models.weeks("store = 'Hill'")[:4] == approx([70] * 4, rel=0.05)
    assert models.findings("gap") == [("gap", "Hill", "2024-05-20", END)]


def test_an_interval_left_out_of_the_counts_ends_with_the_next_sale(business):
    stock = WEEKLY_A + counted("B", FIRST_SUNDAY, "2024-05-26", 90, step=7)
    stock += counted("B", END, END, 30)
    models = business(sales=b_sells_except("2024-05-30 2024-06-24"), inventory=stock)
    assert models.intervals() == [("all", "B", "2024-05-30", "2024-06-24", "out of stock")]
    assert models.weeks("skc = 'B'")[0] == approx(70, rel=0.02)


@pytest.mark.parametrize(
    "stock",
    [WEEKLY_A, counted("A", END, END, 90) + counted("Z", END, END, 0)],
    ids=["it sells and is never listed", "the count lists zeros"],
)
def test_an_skc_that_the_counts_do_not_cover_is_unknown(business, stock):
    models = business(sales=b_sells_except("2024-06-29 2024-06-30"), inventory=stock)
    assert models.intervals() == []
    assert models.line("skc = 'B'")["status"] == "missing_stock"


def test_an_skc_that_sells_on_after_dropping_out_of_the_counts_was_never_out(business):
    sales = A + selling("B", START, END, step=10)
    stock = WEEKLY_A + counted("B", FIRST_SUNDAY, "2024-03-31", 9, step=7)
    assert business(sales=sales, inventory=stock).intervals() == []


@pytest.mark.parametrize("step", [1, 7])
def test_a_week_s_total_is_out_of_stock_from_its_first_count_of_zero(business, step):
    sales = selling("A", START, "2024-06-17", 70, step=7) + selling(
        "A", "2024-06-24", END, 30, step=7
    )
    models = business(sales=sales, inventory=counted("A", "2024-06-27", END, 0, step))
    assert models.value("select sum(lost_units) from {fct_skc_weekly}") == approx(40)


def test_a_count_of_a_few_shelves_says_nothing_of_the_rest(business):
    stock = [row for skc in "BCD" for row in counted(skc, "2024-06-27", "2024-06-27", 90)]
    models = business(
        sales=b_sells_except("2024-06-28 2024-06-30"), inventory=stock + counted("A", END, END, 9)
    )
    assert models.line("skc = 'B'")["on_hand"] == 90


def out_from(first_day, last_day, step=1):
    is_out = during(f"{first_day} {last_day}")
    stock = counted("B", FIRST_SUNDAY, END, lambda day: 0 if is_out(day) else 50, step)
    return {"sales": b_sells_except(f"{first_day} {last_day}"), "inventory": stock}


def test_an_skc_out_for_over_13_weeks_is_retired_and_its_order_line_says_so(business):
    models = business(**out_from("2024-03-18", END))
    line = models.line("skc = 'B'")
    assert (line["status"], line["order_units"]) == ("retired", 0)
    assert "2024-03-18" in line["reason"]
    assert sum(models.weeks("skc = 'B'")) < 1


@pytest.mark.parametrize(("last_day_out", "step"), [("2024-06-29", 1), ("2024-06-25", 7)])
def test_an_skc_that_is_back_returns_to_its_old_level(business, last_day_out, step):
    models = business(**out_from("2024-03-04", last_day_out, step))
    assert models.weeks("skc = 'B'") == approx([70] * 12, rel=0.03)
    assert models.line("skc = 'B'")["status"] == "order"


def test_an_skc_that_sells_on_for_months_at_a_count_of_zero_is_taken_at_its_sales(business):
    sales = A + selling("B", START, END, lambda day: 10 if day.month < 3 else 4)
    models = business(
        sales=sales, inventory=counted("B", START, END, lambda day: 50 * (day.month < 3))
    )
    assert models.weeks("skc = 'B'")[0] == approx(28, rel=0.1)
    assert models.line("skc = 'B'")["status"] == "order"


def test_a_shop_whose_only_skc_is_sold_out_is_not_missing_an_export(business):
    sales = selling("A", START, "2024-06-09", 10)
    stock = counted("A", START, END, lambda day: 50 * (str(day) < "2024-06-10"))
    models = business({"as_of": END}, sales=sales, inventory=stock)
    assert models.intervals() == [("all", "A", "2024-06-10", END, "out of stock")]
    assert models.line("true")["status"] == "order"


def test_a_closed_store_loses_no_sales_to_a_stock_out(business):
    shut = during("2024-06-13 2024-06-16")
    sales = [row for row in b_sells_except("2024-06-10 2024-06-19") if not shut(row["date"])]
    stock = counted("B", "2024-06-10", "2024-06-19", 0)
    lost = "select sum(lost_units) from {fct_skc_weekly}"
    assert business(sales=sales, inventory=stock).value(lost) == approx(60)


def test_counts_in_total_hold_until_stock_is_counted_by_store(tmp_path, business):
    sales = [
        row | {"store": store} for store in "XY" for row in b_sells_except(f"2024-05-11 {END}")
    ]
    by_store = [row for store in "XY" for row in counted("B", END, END, 0, store=store)]
    pd.DataFrame(counted("B", "2024-05-12", "2024-05-12", 0)).to_csv(
        tmp_path / "stock.csv", index=False
    )
    assert business(sales=sales, inventory=by_store).intervals() == [
        (store, "B", *span, "out of stock")
        for store in "XY"
        for span in (("2024-05-11", "2024-06-29"), (END, END))
    ]
