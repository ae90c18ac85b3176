"""What is read with a doubt, or with something assumed, is said."""

import os
from datetime import UTC, date, datetime

import pytest

from demandhouse.config.table_options import FolderOptions
from demandhouse.reading.folder import survey_folder
from support.exports import exports, faults, xlsx
from support.shops import selling, shop

SALES = "date,sku,qty\n2025-03-14,A,2\n2025-03-20,A,1\n"
STOCK = "sku,stock\nA,5\n"


def surveyed(folder, name, text, time_zone=None, **options):
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text(text, "utf-8")
    saved = datetime(2025, 3, 17, 20, tzinfo=UTC).timestamp()
    os.utime(folder / name, (saved, saved))
    [source] = survey_folder(folder, FolderOptions(**options), time_zone)
    return source


@pytest.mark.parametrize(
    ("name", "zone", "day"),
    [
        ("stock 2025-03-15.csv", None, 15),
        ("库存202503150900.csv", None, 15),
        ("库存2025年3月15日.csv", None, 15),
        ("stock_Mar-15-2025.csv", None, 15),
        ("stock 15.03.2025.csv", None, 15),
        ("2025_03_15/stock.csv", None, 15),
        ("stock_61202503159.csv", None, 17),
        ("stock.csv", "Asia/Shanghai", 18),
    ],
)
def test_an_undated_count_takes_the_date_in_its_name_or_else_its_saving(tmp_path, name, zone, day):
    assert surveyed(tmp_path, name, STOCK, zone).exported_on == date(2025, 3, day)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("stock 03-04-2025.csv", STOCK, "could be day or month first"),
        ("stock.csv", "Stichtag,sku,stock\n01.03.2025,A,5\n", "'Stichtag' seems to hold dates"),
        ("x.txt", "date\tsku\tqty\n2025-03-14\tA\t1\n", "it belongs to no table"),
        ("x.txt", "Tag\tWare\tMenge\n2025-03-14\tA\t1\n", "it belongs to no table"),
    ],
)
def test_a_file_that_might_be_misread_or_lost_is_asked_about(tmp_path, name, text, message):
    assert message in surveyed(tmp_path, name, text).fault


def test_a_count_is_dated_no_later_than_the_morning_after_the_last_sale(tmp_path):
    files = {
        "sales.csv": SALES,
        "stock_2025-03-15.csv": "sku,stock\nA,9\n",
        "stock_2025-03-25.csv": "sku,stock\nA,7\n",
        "stock_2025-04-01.csv": STOCK,
    }
    models = exports(tmp_path, files)
    assert models.rows("select day(stock_date), on_hand from {stg_inventory} order by 1") == [
        (15, 9),
        (20, 5),
    ]
    assert models.value("select detail from {int_file_findings}") == (
        "stock_2025-04-01.csv: It has no dates, so it counts as the stock of 2025-03-21, "
        "the morning after the last sale."
    )


def test_stock_is_what_can_be_sold(tmp_path):
    files = {
        "stock_a.csv": "date,Location,sku,On hand,Committed,Damaged,Incoming\n"
        "2025-03-14,A,X,10,3,1,56",
        "stock_b.csv": "date,store,sku,库存,可用库存\n2025-03-14,B,X,10,7\n",
        "stock_c.csv": "date,store,sku,stock,available\n2025-03-14,C,X,10,yes\n",
    }
    rows = exports(tmp_path, files).rows("select store, on_hand, on_order from {stg_inventory}")
    assert sorted(rows) == [("A", 6, 56), ("B", 7, None), ("C", 10, None)]


def test_an_unread_column_that_may_matter_is_named_until_it_is_answered(tmp_path):
    text = "date,sku,qty,Site,Delivery Status,Ccy,Buyer\n2025-03-14,A,1,x,x,x,x\n"
    doubts = surveyed(tmp_path, "sales.csv", text).doubts
    assert [doubt.split("'")[1] for doubt in doubts] == ["Site", "Delivery Status", "Ccy"]
    assert "`sales: {columns: {store: Site}}`" in doubts[0]
    answers = {"columns": {"store": "Site", "status": None, "currency": None}}
    assert surveyed(tmp_path, "sales.csv", text, sales=answers).doubts == []


@pytest.mark.parametrize(
    ("name", "text", "advice"),
    [
        ("sales.csv", "date,sku,qty,price,Discount %\n2025-03-14,A,1,9,10\n", "{percent_off: "),
        ("stock.csv", "date,sku,stock,Status\n2025-03-14,A,1,Damaged\n", "{only: {Status: "),
    ],
)
def test_a_doubt_advises_the_option_that_reads_its_column(tmp_path, name, text, advice):
    [doubt] = surveyed(tmp_path, name, text).doubts
    assert advice in doubt


def test_only_a_printed_total_that_its_lines_miss_is_a_finding(tmp_path):
    def report(store, *rows):
        lines = (f"2025-03-14,{store},{row}" if row[0] in "AB" else row for row in rows)
        return "date,store,sku,qty,amount\n" + "\n".join(lines)

    files = {
        "sales_right.csv": report(
            1, "A,3,1.004", "小计,,,3,1", "B,4,2", "小计,,,4,2", "合计,,,7,3"
        ),
        "sales_above.csv": report(2, "Total,,,7,3", "A,3,1", "B,4,2"),
        "sales_units.csv": report(3, "A,3,1", "B,4,2", "合计,,,70,3"),
        "sales_money.csv": report(4, "A,3,1", "B,4,2", "Total,,,7,30"),
        "sales_wide.xlsx": xlsx(
            S=[["store", "sku", "2025-03-14", "2025-03-15"], [5, "A", 1, 2], ["Total", None, 1, 9]]
        ),
    }
    rows = exports(tmp_path, files).rows("select detail, measure from {int_file_findings}")
    assert {detail.split(":")[0]: printed for detail, printed in rows} == {
        "sales_units.csv": 70,
        "sales_money.csv": 30,
        "sales_wide.xlsx/S": 9,
    }


@pytest.mark.parametrize(
    ("header", "days", "grain"),
    [
        ("Month", ["2025-01-01", "2025-02-01"], "month"),
        ("月份", ["2025-01-31"], "month"),
        ("Week", ["2025-01-06", "2025-01-13"], "week"),
        ("Week starting", ["2025-01-05", "2025-01-12"], "week"),
        ("Date", ["2025-01-01", "2025-02-01"], "day"),
    ],
)
def test_the_header_settles_the_grain(tmp_path, header, days, grain):
    text = f"{header},sku,qty\n" + "".join(f"{day},A,300\n" for day in days)
    models = exports(tmp_path, {"sales.csv": text})
    assert models.rows("select grain, fault from {stg_grains}") == [(grain, None)]


def test_monthly_totals_beside_timed_orders_are_asked_about(tmp_path):
    files = {
        "sales_old.csv": "Month,sku,qty\n2025-01-01,A,300\n",
        "sales_new.csv": "date,sku,qty\n2025-02-01 10:00,A,1\n",
    }
    assert "it holds a row a month" in faults(exports(tmp_path, files))["sales_old.csv"]


def test_times_with_named_zones(tmp_path):
    stamps = ["Mar 14, 2025 1:02:03 AM PDT", "Mar 14, 2025 11:40:00 p.m. PST"]
    stamps += ["14 Mar 2025 1:00:00 am GMT+9", "2025-03-14 23:00 CST", "2025-03-14T01:00:00+05:30"]
    text = "date,sku,qty\n" + "".join(f'"{stamp}",A,1\n' for stamp in stamps)
    models = exports(tmp_path, {"sales.csv": text}, time_zone="UTC")
    query = (
        "select list(strftime(sale_date + sale_time, '%d %H:%M') order by line) from {stg_sales}"
    )
    assert models.value(query) == ["14 08:02", "15 07:40", "13 16:00", "14 23:00", "13 19:30"]


def test_a_name_in_the_sales_serves_where_the_products_have_none(tmp_path):
    files = {
        "sales.csv": "date,sku,Product Name,Name,qty\n2025-03-14,A,Old,Jane,1\n"
        "2025-03-15,A,Mug,Jane,1\n2025-03-15,B,Jug,Jane,1\n2025-03-15,,Bowl,Jane,1\n",
        "products.csv": "sku,name\nB,Pitcher\n",
    }
    rows = exports(tmp_path, files).rows("select skc, name from {dim_skc} order by skc")
    assert rows == [("A", "Mug"), ("B", "Pitcher"), ("Bowl", "Bowl")]


def test_a_line_without_a_code_keeps_its_money_unless_it_may_be_a_non_data_row(tmp_path):
    def sales(store, *rows):
        return "date,store,sku,qty,amount\n" + "".join(
            f"2025-03-14,{store},{row}\n" for row in rows
        )

    files = {
        "sales_custom.csv": sales(1, "A,3,30", ",1,5"),
        "sales_subtotal.csv": sales(2, "A,3,30", "B,1,5", ",4,35"),
        "sales_ditto.csv": sales(3, "A,3,30", ",1,10", ",1,10"),
    }
    models = exports(tmp_path, files, max_rejected_share=0.9)
    query = "select store, revenue from {stg_sales} where not is_goods"
    assert models.rows(query) == [("1", 5)]
    assert models.value("select count(*) from {rpt_rejected_rows}") == 3
    assert models.rows("select finding, measure from {int_file_findings}") == [("no_code", 1)]


def test_a_blank_target_is_an_unknown_period_and_no_zero(tmp_path):
    rows = selling("A", "2024-01-01", "2024-06-30") + selling("B", "2024-01-01", "2024-06-30")
    lines = (
        f"{row['skc']},{row['date']},{'' if row['skc'] == 'A' and row['date'].month == 6 else 10}\n"
        for row in rows
    )
    (tmp_path / "train.csv").write_text("item_id,timestamp,target\n" + "".join(lines))
    models = shop(tmp_path)
    for level, units in (("skc", [70, 70]), ("subcategory", [140])):
        query = f"select list(units) from {{fct_forecast_{level}_weekly}} where horizon = 1"
        assert models.value(query) == pytest.approx(units, rel=0.05)
