from datetime import date

import pytest

from demandhouse.config.tables import TABLES
from demandhouse.reading.headers import fold
from support.exports import accounts, exports

FILES = {
    "products.csv": (
        "skc,tiny_class_code,season_id,launch_date,discontinued\n"
        "00123,27050401,None,1900-01-01,是\n123,7,春,2019-03-15,\n123,7,春,2019/3/15,\n"
    ),
    "商品供应.csv": "货号,供应商,箱规\n123,Acme,6\n制表人：张三,,\n",
    "库存.csv": (
        "日期,商品编码,库存数量\n2019-10-01 08:00,A,9\n2019-10-01 20:00,A,2\n2019-10-01 20:00,A,3\n"
        "2019-10-02,A,0\n2019-10-03,A,\n"
    ),
    "holidays.csv": "fest_name,date_fest_start,date_fest_end\n618,2019-06-18,\n618,2019-06-18,\n",
    "stores.csv": "store,region\n1,NA\n1,NA\n",
    "promotions.csv": (
        "start_date,end_date,discount,skc\n2019-10-01,2019-10-07,20%,A\n"
        "2019-10-01,2019-10-07,85折,B\n2019-10-01,2019-10-07,0.3,\n"
    ),
    "promotions_percent.csv": "start,end,Discount %,skc\n2019-10-01,2019-10-07,25,C\n",
    "rfq.csv": (
        "id,ACCT,RFQ_Price,Order_Qty,Stage,Coverage,EB_Flag,Contact\n"
        "7,Total,-5,,,None,1,x\n8,B,,3,Closed - Won,,0,x\n8,B,2,0,Gone,East,0,x\n,C,1,,open,,,x\n"
    ),
    "regional.csv": "Year,Demand,GDP,Note,City code\n2018年,10,2.5e13,a,11\n2019,,3%,b,11\n",
}


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    return exports(tmp_path_factory.mktemp("tables"), FILES, "quotes: {lost: Gone}")


def test_a_product_listed_again_is_one_product(models):
    columns = "skc, subcategory, season, launch_date, discontinued, supplier, pack_size"
    assert models.rows(f"select {columns} from {{stg_products}} order by skc") == [
        ("00123", "27050401", None, None, True, None, None),
        ("123", "7", "春", date(2019, 3, 15), False, "Acme", 6),
    ]
    assert accounts(models)["products.csv"] == (3, 2, 1, 0)


def test_stock_is_the_sum_of_the_days_last_count(models):
    rows = models.rows("select day(stock_date), on_hand, in_stock from {stg_inventory} order by 1")
    assert rows == [(1, 5, True), (2, 0, False)]


def test_holidays_and_stores(models):
    assert models.rows("from {stg_holidays}") == [("618", date(2019, 6, 18), date(2019, 6, 18))]
    assert models.rows("select store, region from {stg_stores}") == [("1", "NA")]


def test_discounts_are_shares_off(models):
    discounts = dict(models.rows("select skc, discount from {stg_promotions}"))
    assert discounts == {"A": 0.2, "B": 0.15, "C": 0.25, None: 0.3}


def test_quotes(models):
    columns = "quote_id, quoted_price, verdict, features, feature_numbers"
    assert models.rows(f"select {columns} from {{stg_quotes}} order by line") == [
        ("7", -5, None, {"Coverage": "None", "EB_Flag": "1"}, {"EB_Flag": 1}),
        ("8 (rfq.csv:3)", None, "won", {"EB_Flag": "0"}, {"EB_Flag": 0}),
        ("8 (rfq.csv:4)", 2, "lost", {"Coverage": "East", "EB_Flag": "0"}, {"EB_Flag": 0}),
        ("rfq.csv:5", 1, "open", {}, {}),
    ]


def test_regional_drivers_are_the_other_numeric_columns(models):
    assert models.rows("from {stg_regional} order by year") == [
        ("all", 2018, 10, {"GDP": 2.5e13}),
        ("all", 2019, None, {"GDP": 0.03}),
    ]


def test_an_absent_table_is_empty(models):
    assert models.rows("from {stg_sales}") == []


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_each_usual_header_is_folded_and_names_one_column(table):
    headers = [word for each in table.columns for word in each.headers.replace("|", "").split()]
    assert [fold(header) for header in headers] == headers
    apart = [each for each in table.columns if not each.may_be_skc]
    headers = [word for each in apart for word in each.headers.replace("|", "").split()]
    assert len(set(headers)) == len(headers)
