import numpy as np
import pytest
from pytest import approx

from support.shops import during, selling

START, END = "2024-01-01", "2024-06-30"
SMALL = selling("A", START, END, 10)
LARGE = [row for skc in range(30) for row in selling(skc, "2024-05-01", END, 3)]


def lines(*dates, units=1):
    return [row for day in dates for row in selling("A", day, day, units)]


@pytest.mark.parametrize(
    "sales",
    [
        SMALL + lines("2024-07-10"),
        SMALL + lines("2024-07-10", units=500),
        SMALL + lines("2025-06-30", units=10),
        SMALL + lines("2024-07-10", "2024-07-11", "2024-08-01"),
        SMALL + lines("2024-07-03", units=-1),
        LARGE + lines("2024-07-01"),
        LARGE + lines(*(f"2024-07-{day:02}" for day in range(2, 30, 2))),
        [
            row
            for skc in "AB"
            for row in selling(skc, START, END, 9) + selling(skc, *["2024-07-24"] * 2, 6)
        ],
    ],
    ids=["pre-order", "bulk", "mistyped year", "three", "return", "next day", "many", "a basket"],
)
def test_stray_later_lines_do_not_move_as_of(business, sales):
    assert str(business(sales=sales).value("select as_of from {int_coverage}")) == END


@pytest.mark.parametrize(
    "sales",
    [
        selling("A", START, END, lambda day: 10 * (not during("2024-06-01 2024-06-28")(day))),
        selling("A", START, END, lambda day: 1 if str(day) > "2024-06-09" else 10),
        selling("A", START, END, lambda day: 1 if day.isoweekday() == 7 else 50),
        selling("A", START, "2024-06-25", 10) + selling("A", "2024-06-26", END, 0),
        selling("A", "2024-01-22", END, step=20),
        [row for skc in range(9) for row in selling(skc, START, "2024-06-16", 20, store="Big")]
        + selling("A", START, END, 2, store="Kiosk"),
    ],
    ids=[
        "reopened",
        "a slump",
        "quiet Sundays",
        "rows of zero",
        "seldom sells",
        "the main store is late",
    ],
)
def test_ordinary_trading_sets_as_of(business, sales):
    assert str(business(sales=sales).value("select as_of from {int_coverage}")) == END


def test_chance_seldom_takes_a_last_day_for_a_stray(business):
    random = np.random.default_rng(0)
    models = business(sales=SMALL)
    query, _ = models.compiled("stg_last_trading_day")
    moved = 0
    for rate in np.tile([0.3, 1, 3, 10], 25):
        days = np.repeat(np.arange(60), random.poisson(rate, 60)).tolist()
        models.connection.execute(
            """create or replace table stg_sales_lines as select date '2024-01-01' + unnest($1)::int
            as sale_date, 1 as source_id, 'S' as store, 1 as quantity, 0 as units_back,
            null as skipped, null as fault, null as file_fault""",
            [days],
        )
        moved += models.value(f"select sale_date - date '2024-01-01' from ({query})") < days[-1]
    assert moved <= 3


def test_later_lines_are_named_and_kept_in_the_sales_but_not_learned_from(business):
    stock = [{"date": END, "skc": "A", "on_hand": 5}]
    models = business(sales=SMALL + lines("2025-07-10"), inventory=stock)
    assert models.weeks() == approx([70] * 12)
    assert models.line("true")["status"] == "order"
    assert models.findings("later_lines", "gap") == [("later_lines", None, *["2025-07-10"] * 2)]
    assert models.rows("from {assert_sales_totals_reach_marts}") == []
    assert models.value("select count(*) from {fct_skc_weekly}") == 26 + 1
