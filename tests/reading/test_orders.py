"""Rules for orders, refunds and currencies that hold in any file, of a known layout or not."""

import random
from datetime import date

import pytest

from support.exports import exports, faults
from support.platforms import SHOPIFY_HEAD, SHOPIFY_LINES, SHOPIFY_TOTALS

SUMS = "sum(units), sum(returned_units), sum(revenue)"

# Each is a store of its own: its headers, its rows, and its units, returned units and revenue.
CASES = {
    "total_on_the_first_line": ("qty,price,Total", ["1,A,2,10,56", "1,B,1,30,"], (3, 0, 50)),
    "total_on_every_line": ("qty,price,实付金额", ["2,A,2,10,45", "2,B,1,30,45"], (3, 0, 45)),
    "total_and_no_price": ("qty,Amount", ["3,A,1,56", "3,B,1,56", "4,A,1,20"], (3, 0, None)),
    "total_called_sales": ("qty,price,销售金额", ["27,A,3,10,50", "27,B,1,20,50"], (4, 0, 50)),
    "one_price_for_all": ("qty,金额", ["5,A,1,10", "5,B,1,10", "6,A,1,10"], (3, 0, 30)),
    "total_with_shipping": ("qty,price,Shipping,Total", ["7,A,2,10,6,26"], (2, 0, 20)),
    "line_discounts": ("qty,price,Discount Amount", ["8,A,2,10,2", "8,B,1,30,3"], (3, 0, 45)),
    "repeated_discount": ("qty,price,优惠金额", ["9,A,2,10,5", "9,B,1,30,5"], (3, 0, 45)),
    "net_of_discount": ("qty,net sales,Discount Amount", ["10,A,2,18,2"], (2, 0, 18)),
    "status_on_the_first_line": (
        "qty,status",
        ["11,A,1,paid", "11,B,2,", "12,A,4,cancelled", "12,B,8,"],
        (3, 0, None),
    ),
    "only_exceptions_marked": ("qty,状态", ["13,A,1,refunded", "13,B,2,"], (2, 0, None)),
    "second_column": (
        "qty,订单状态,售后状态",
        ["14,A,1,已完成,退款成功", "15,A,2,已完成,售后关闭", "16,A,4,等待买家付款,-"],
        (2, 0, None),
    ),
    "payment_status": (
        "qty,Status,Payment Status",
        ["28,A,1,shipped,Refunded", "29,A,2,shipped,Unpaid", "30,A,4,shipped,COD"],
        (6, 0, None),
    ),
    "charges_as_lines": (
        "description,qty,revenue",
        ["31,A,Mug,2,20", "31,,Coupon,0,-5", "31,,Shipping,1,4", "31,,Sales tax,1,2"],
        (2, 0, 15),
    ),
    "one_of_two_marks_has_a_line": (
        "qty,amount,Order Status",
        [",A,2,20,refunded", ",A,5,50,refunded", ",A,1,10,paid", ",A,-2,-20,refunded"],
        (3, 2, 10),
    ),
    "cancelled_at": ("qty,Cancelled at", ["17,A,1,2025-03-15", "18,A,2,0000-00-00"], (2, 0, None)),
    "type_of_line": ("qty,revenue,type", ["19,A,3,30,Sale", "20,A,1,10,Refund"], (3, 1, 20)),
    "type_of_product": ("qty,Type", ["21,A,3,Sale", "22,A,1,Mugs"], (4, 0, None)),
    "negative_money": ("qty,revenue", ["23,A,3,30", "23,A,1,-10"], (3, 1, 20)),
    "money_alone": (
        "qty,revenue,status",
        ["24,A,3,30,refunded", "24,A,0,4,refund", "24,A,,-2,paid"],
        (3, 0, 24),
    ),
    "part_paid_back": ("qty,revenue,退款金额", ["25,A,3,30,4"], (3, 0, 26)),
    "cancelled_then_paid_back": (
        "qty,revenue,Order Status",
        ["26,A,3,30,cancelled", "26,A,-3,-30,refund"],
        (3, 3, 0),
    ),
}


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    files = {
        f"sales/{name}.csv": f"date,store,order_id,sku,{headers}\n"
        + "".join(f"2025-03-14,{name},{row}\n" for row in rows)
        for name, (headers, rows, _) in CASES.items()
    }
    return exports(tmp_path_factory.mktemp("orders"), files)


@pytest.mark.parametrize("name", CASES)
def test_what_an_order_counts_as(models, name):
    assert models.rows(f"select {SUMS} from {{stg_sales}} where store = '{name}'") == [
        CASES[name][2]
    ]


def test_a_total_that_was_set_aside_is_a_finding(models):
    query = "select list(place order by place) from {stg_file_findings} "
    query += "join {raw_files} using (source_id)"
    assert models.value(query) == [
        "sales/total_and_no_price.csv",
        "sales/total_called_sales.csv",
        "sales/total_on_every_line.csv",
        "sales/total_on_the_first_line.csv",
    ]


def till_lines(rng):
    """Orders of which some are refunded: by a mark, by a line of their own, or by both."""
    lines, units, money = [], 0, 0
    for order in range(30):
        day = rng.randint(1, 20)
        for skc in rng.sample("ABC", rng.randint(1, 3)):
            count, fate = rng.randint(1, 5), rng.choice(["kept", "kept", "mark", "line", "both"])
            status = "refunded" if fate in ("mark", "both") else "completed"
            lines.append(f"2025-03-{day:02},{order},{skc},{count},{count * 7},{status}\n")
            if fate in ("line", "both"):
                later = day + rng.randint(0, 9)
                lines.append(f"2025-03-{later:02},{order},{skc},{-count},{count * -7},refunded\n")
            units += count * (fate == "kept")
            money += count * 7 * (fate == "kept")
    return lines, (units, money)


@pytest.mark.parametrize("seed", range(4))
def test_how_rows_are_split_among_files_changes_no_total(tmp_path, seed):
    rng = random.Random(seed)
    till, kept = till_lines(rng)
    exported = {"sales": ("date,order_id,sku,qty,amount,status\n", till)}
    exported["web"] = (SHOPIFY_HEAD, SHOPIFY_LINES)
    files = {}
    for name, (head, lines) in exported.items():
        for line in rng.sample(lines, len(lines)):
            file = f"{name}{rng.randint(0, seed * 2)}.csv"
            files[file] = files.get(file, head) + line
    models = exports(tmp_path, files)
    net = "select sum(units - returned_units), sum(revenue) from {stg_sales} where file ^@ 'sales'"
    assert models.rows(net) == [kept]
    rows = models.rows(f"select skc, {SUMS} from {{stg_sales}} where file ^@ 'web' group by skc")
    assert {row[0]: row[1:] for row in rows} == SHOPIFY_TOTALS


def test_an_order_exported_twice_has_its_discount_once(tmp_path):
    files = dict.fromkeys(("a.csv", "b.csv"), SHOPIFY_HEAD + "".join(SHOPIFY_LINES))
    rows = exports(tmp_path, files).rows(f"select skc, {SUMS} from {{stg_sales}} group by skc")
    assert {row[0]: row[1:] for row in rows} == SHOPIFY_TOTALS


def test_an_order_list_gives_its_lines_their_date_discount_and_refund(tmp_path):
    files = {
        "list.csv": "订单编号,买家应付邮费,总金额,买家实际支付金额,订单状态,"
        "订单创建时间,宝贝总数量,退款金额\n"
        '="81",6,51,51,交易成功,2025-03-14 10:00:00,3,27\n',
        "details.csv": "订单编号,标题,价格,购买数量,订单状态,商家编码\n"
        '="81",杯子,10,2,交易成功,MUG,\n="81",水壶,30,1,交易关闭,JUG,\n',
    }
    rows = exports(tmp_path, files).rows("select sale_date, skc, revenue from {stg_sales}")
    assert rows == [(date(2025, 3, 14), "MUG", 18)]


CURRENCIES = {
    "sales_a.csv": "date,sku,qty,amount,currency\n2025-03-14,A,1,10,usd\n2025-03-15,A,1,200,MXN\n",
    "sales_b.csv": "date,sku,qty,amount\n2025-03-16,A,1,$10\n2025-03-17,A,1,AU $10.00\n",
    "sales_c.csv": "date,sku,qty,Amount (EUR)\n2025-03-18,A,1,10\n",
}


def test_two_currencies_are_never_added(tmp_path):
    [fault] = faults(exports(tmp_path, CURRENCIES, max_rejected_share=1)).values()
    assert all(word in fault for word in ("AUD", "EUR", "MXN", "USD", "currency_rates"))


def test_rates_convert_them(tmp_path):
    models = exports(
        tmp_path, CURRENCIES, "settings: {currency_rates: {mxn: 0.05, AUD: 0.6, EUR: 1.1}}"
    )
    revenues = models.value("select list(revenue order by sale_date) from {stg_sales}")
    assert revenues == [10, 10, 10, 6, 11]
