"""Whole builds: three weeks of a planner's work, and the demo."""

from datetime import date

import duckdb
import openpyxl
import pandas as pd
import pytest

from demandhouse.demo.planted import PRICE_ELASTICITY
from support.builds import with_working_tables
from support.miniature import build_whole
from support.shops import selling


def rows(warehouse, query):
    with duckdb.connect(warehouse, read_only=True) as connection:
        return connection.execute("use marts").sql(query).fetchall()


@pytest.fixture(scope="module")
def weeks(tmp_path_factory):
    """The warehouse lives in the data folder. The sheet is filled in after the first build."""
    folder = tmp_path_factory.mktemp("planner")
    (folder / "demandhouse.yml").write_text("settings: {backtest_origins: 0}")
    span = date(2024, 7, 1), date(2024, 7, 7)
    additions = {
        "2024-06-23": [],
        "2024-06-30": [
            (date(2024, 6, 24), date(2024, 7, 14), "multiply", 2, "A", None, None, "deal", "Sales"),
            (*span, "add", 100, "B", None, None, "hunch", "Buying"),
        ],
        "2024-07-07": [(*span, "set", 70, "C", None, None, "hindsight", "Buying")],
    }
    for last_day, adjustments in additions.items():
        sales = selling("A", "2024-04-01", last_day, lambda day: 20 if day >= span[0] else 10)
        sales += [row for skc in "BC" for row in selling(skc, "2024-04-01", last_day, 10)]
        pd.DataFrame(sales).to_csv(folder / "sales.csv", index=False)
        if adjustments:
            book = openpyxl.load_workbook(folder / "adjustments.xlsx")
            for adjustment in adjustments:
                book.active.append(adjustment)
            book.save(folder / "adjustments.xlsx")
        if last_day == "2024-07-07":
            offer = {"start_date": "2024-07-22", "end_date": "2024-07-28", "skc": "C"}
            pd.DataFrame([offer]).to_csv(folder / "promotions.csv", index=False)
        output = build_whole(folder, ".")
    return folder / "warehouse.duckdb", output


def test_a_good_adjustment_is_told_from_a_bad_one_and_hindsight_earns_nothing(weeks):
    warehouse, output = weeks
    scores = (
        "select coalesce(reason, author), periods, error_saved::int from rpt_adjustment_accuracy"
    )
    assert rows(warehouse, f"{scores} where scored_by = 'reason'") == [
        ("deal", 1, 70),
        ("hunch", 1, -100),
    ]
    assert rows(warehouse, f"{scores} where scored_by = 'author'") == [
        ("Sales", 1, 70),
        ("Buying", 1, -100),
    ]
    assert "1 of 2 scored so far helped" in output


def test_each_change_is_put_down_to_its_cause(weeks):
    moves = rows(
        weeks[0],
        """
        select series, period_start::varchar,
            sales_change > 1, promotion_change > 1, adjustment_change > 1
        from rpt_forecast_changes
        where level = 'skc_weekly' and (series, day(period_start), month(period_start))
            in (('A', 8, 7), ('A', 29, 7), ('C', 22, 7))
        """,
    )
    assert moves == [
        ("A", "2024-07-08", True, False, True),
        ("A", "2024-07-29", True, False, False),
        ("C", "2024-07-22", False, True, False),
    ]


def test_the_demos_planted_lifts_are_recovered(demo_build):
    found = rows(
        demo_build.warehouse,
        """
        select discount, sum(units) / sum(baseline_units), sum(net_units) / sum(lift_units)
        from rpt_promotion_results group by discount
        """,
    )
    assert len(found) == 4
    for discount, lift, kept in found:
        assert lift == pytest.approx((1 - discount) ** -PRICE_ELASTICITY, rel=0.06)
        assert kept == pytest.approx(1, abs=0.15)  # None was planted to take from other sales.


def test_the_demo_has_adjustments_a_successor_and_a_budget(demo_build):
    assert rows(
        demo_build.warehouse,
        """select
            (select count(*) from fct_adjustments where status = 'applied'),
            (select count(budget_revenue) from fct_plan_monthly where horizon is not null)
        """,
    ) == [(3, 30)]
    with with_working_tables(demo_build.warehouse) as connection:
        assert connection.sql("from intermediate.int_own_shares where is_in_family").fetchall()
