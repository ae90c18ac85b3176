from datetime import date
from decimal import Decimal

import pytest

from support.exports import accounts, exports

RETURNS = """date,skc,units,unit_price,order_id
2019-10-01,return,-2,1.5,
2019-10-01,fraction,-0.25,8,
2019-10-01,write-off,-2,0,
2019-10-01,repeat,1,5,1
2019-10-01,repeat,1,5,1
2019-10-01,post,1,18,
2019-10-01,Colgate Total,1,3,
2019-10-01 10:00,bulk,74215,1.04,541431
2019-10-01 10:17,bulk,-74215,1.04,C541433
2019-10-01,same order,1,5,7
2019-10-03,same order,-1,5,7
2019-10-01,coincidence,1,5,8
2019-10-02,coincidence,-1,5,9
2019-10-01,late,100,5,
2019-10-09,late,-100,5,
2019-10-01,partly,100,5,
2019-10-02,partly,-60,5,
2019-10-01 09:00,return first,-100,5,
2019-10-01 10:00,return first,100,5,
2019-10-01,twice,100,5,
2019-10-02,twice,100,5,
2019-10-03,twice,-100,5,
"""
STATUSES = """date,store,skc,units,revenue,订单状态
2019-10-01,1,A,1,10,Completed
2019-10-01,1,A,2,20,交易成功
2019-10-01,1,A,4,40,
2019-10-01,1,A,8,80,On Hold
2019-10-01,1,A,100,1,CANCELLED
2019-10-01,1,A,100,1,已取消
2019-10-01,1,A,100,1,交易關閉
2019-10-01,1,A,100,1,refunded
2019-10-01,1,A,100,1,processing
"""
REFUND_LINES = """date,store,skc,units,revenue,status
2019-10-01,2,A,3,30,refunded
2019-10-02,2,A,-3,30,refunded
2019-10-02,2,A,1,10,退货
"""


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    return exports(tmp_path_factory.mktemp("rules"), {"sales.csv": RETURNS}, non_goods=["POST"])


@pytest.mark.parametrize(
    ("skc", "expected"),
    [
        ("return", (0, 2, 0, -3)),
        ("fraction", (0, Decimal("0.25"), 0, -2)),
        ("write-off", (0, 0, 2, 0)),
        ("repeat", (2, 0, 0, 10)),
        ("bulk", (74215, 74215, 0, 0)),
        ("Colgate Total", (1, 0, 0, 3)),
    ],
)
def test_what_a_line_counts_as(models, skc, expected):
    sums = "sum(units), sum(returned_units), sum(written_off_units), sum(revenue)"
    assert models.rows(f"select {sums} from {{stg_sales}} where skc = '{skc}'") == [expected]


def test_only_a_prompt_and_exact_return_reverses_an_order(models):
    query = "select skc, day(sale_date), reversed_on from {stg_sales} where reversed_on is not null"
    assert sorted(models.rows(query)) == [
        ("bulk", 1, date(2019, 10, 1)),
        ("same order", 1, date(2019, 10, 3)),
        ("twice", 2, date(2019, 10, 3)),
    ]


def test_listed_codes_are_not_goods(models):
    assert models.value("select skc from {stg_sales} where not is_goods") == "post"


def test_statuses(tmp_path):
    files = {"sales1.csv": STATUSES, "sales2.csv": REFUND_LINES}
    models = exports(tmp_path, files, "sales: {sold: [on-hold], cancelled: [Processing]}")
    query = "select sum(units), sum(returned_units), sum(revenue) from {stg_sales} group by store"
    assert models.rows(query + " order by store") == [(15, 0, 150), (3, 4, -10)]
    assert accounts(models)["sales1.csv"] == (9, 4, 5, 0)


def test_without_money_a_negative_line_is_a_return(tmp_path):
    models = exports(tmp_path, {"sales.csv": "date,skc,units\n2019-10-01,A,(3)\n"})
    assert models.rows("select store, returned_units, revenue from {stg_sales}") == [
        ("all", 3, None)
    ]


def test_a_named_price_is_not_overruled_by_a_guessed_total(tmp_path):
    files = {"sales.csv": "date,skc,units,Each,Total\n2019-10-01,A,2,5,99\n"}
    models = exports(tmp_path, files, "sales: {columns: {unit_price: Each}}")
    assert models.value("select revenue from {stg_sales}") == 10
