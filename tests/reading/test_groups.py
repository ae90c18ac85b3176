"""Several systems' exports in one folder, each read in its own way."""

from datetime import date

import pytest

from demandhouse.config.load import load_config
from demandhouse.errors import UserError
from support.exports import exports, faults
from support.platforms import SHOPIFY_HEAD, SHOPIFY_LINES
from support.shops import selling, shop

WEB = SHOPIFY_HEAD + "".join(SHOPIFY_LINES[:2])
TILL = "Tag;Ware;Menge\n14.03.2025;MUG;2,0\n"


def test_columns_for_a_till_leave_a_web_shop_alone(tmp_path):
    config = "sales: {columns: {date: Tag, skc: Ware, units: Menge}, decimal_mark: ','}"
    models = exports(tmp_path, {"sales.csv": TILL, "web.csv": WEB}, config)
    assert models.rows("select sum(units), sum(revenue) from {stg_sales}") == [(5, 45)]


def test_columns_once_needed_for_an_export_still_read_it_right(tmp_path):
    config = "sales: {columns: {skc: Lineitem name, units: Lineitem quantity, revenue: Total}}"
    models = exports(tmp_path, {"sales.csv": WEB}, config)
    assert models.rows("select skc, revenue from {stg_sales} order by 1") == [
        ("Jug", 27),
        ("Mug", 18),
    ]


OWN = """
sales:
  - files: [till*]
    columns: {date: Tag, skc: Ware, units: Menge}
    fixed: {store: Quay}
  - name: Stall book
    headers: [Day, Pot|Jar, Sold]
    columns: {date: Day, skc: [Pot, Jar], units: Sold, status: How}
    patterns: {skc: '#(\\w+)'}
    from_title: {store: 'Stall: (\\w+)'}
    carry_down: [date]
    skip: {How: sample*}
    blank: ["?"]
    returned: [back]
    date_format: DD/MM/YYYY
  - date_format: MM/DD/YYYY
"""


def test_each_group_has_its_own_options_and_a_user_can_write_a_layout(tmp_path):
    files = {
        "till.csv": TILL,
        "x.txt": "Stall: Fair\nDay,Pot,Sold,How\n"
        "01/03/2025,a #MUG,3,?\n,#MUG,1,back\n,#JUG,9,Samples\n",
        "sales.csv": "date,store,sku,qty\n03/02/2025,Hill,MUG,4\n",
        "web.csv": SHOPIFY_HEAD + SHOPIFY_LINES[2],
    }
    query = "select store, sale_date, skc, units - returned_units from {stg_sales} order by all"
    assert exports(tmp_path, files, OWN).rows(query) == [
        ("Fair", date(2025, 3, 1), "MUG", -1),
        ("Fair", date(2025, 3, 1), "MUG", 3),
        ("Hill", date(2025, 3, 2), "MUG", 4),
        ("Quay", date(2025, 3, 14), "MUG", 2),
        ("Shopify", date(2025, 3, 14), "Bowl - Red", 1),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sales: [{grain: day}, {grain: week}]", "give each group but one its `files`"),
        ("sales:\n- files: a\n- files: b\n  grain: x", "line 4, sales.grain: 'x' is not allowed"),
        ("sales: {patterns: {skc: '('}}", "is no regular expression"),
        ("sales: {patterns: {skc: a}}", "needs one pair of ()"),
        ("sales: {carry_down: [dat]}", "Did you mean 'date'?"),
        ("settings: {currency_rates: {MXN: RATE}}", "must be a number"),
        ("settings: {currency_rates: MXN}", "lines of"),
    ],
)
def test_a_mistake_in_a_group_is_explained(tmp_path, text, message):
    (tmp_path / "demandhouse.yml").write_text(text)
    with pytest.raises(UserError) as error:
        load_config(tmp_path, {})
    assert message in str(error.value)


def web_orders(days, location=""):
    line = "#{0},,paid,USD,20,0,0,20,0,2025-03-{0:02} 10:00:00 -0500,2,Mug,10,MUG,,,,0,{1},0\n"
    return SHOPIFY_HEAD + "".join(line.format(day, location) for day in days)


def test_an_export_that_may_repeat_a_channel_s_sales_is_asked_about(tmp_path):
    files = {
        "web.csv": web_orders(range(1, 21)),
        "sales.csv": "date,sku,qty\n" + "".join(f"2025-03-{day},MUG,3\n" for day in range(1, 21)),
        "etsy.csv": "Sale Date,Item Name,Quantity,Item Total,Listing ID,Order ID\n"
        "04/01/25,A,1,5,1,77",
        "books.csv": "Item Code,Invoice,Posting Date,Stock Qty,Amount\nA,77,2025-04-01,1,5\n",
        "tmall.csv": "子订单编号,主订单编号,商家编码,购买数量,订单创建时间\n1,1,A,1,2025-05-01\n",
        "sycm.csv": "统计日期,商品ID,支付件数,支付金额\n2025-05-01,7,1,5\n",
    }
    found = faults(exports(tmp_path, files, "settings: {currency_rates: {CNY: 0.14}}"))
    assert {place: fault.split(" these")[0] for place, fault in found.items()} == {
        "web.csv": "sales.csv may hold",
        "etsy.csv": "books.csv may hold",
        "tmall.csv": "sycm.csv reports",
    }


def test_a_till_that_is_a_channel_of_its_own_is_added(tmp_path):
    files = {
        "web.csv": web_orders(range(1, 21)),
        "sales.csv": "date,sku,qty\n" + "".join(f"2025-03-{day},MUG,2\n" for day in range(1, 21)),
    }
    models = exports(tmp_path, files, "sales: {files: sales.csv, channel: Till}")
    assert models.value("select sum(units) from {stg_sales}") == 80


def test_a_web_shop_without_stock_of_its_own_is_planned_with_the_store(tmp_path):
    (tmp_path / "web.csv").write_text(web_orders(range(1, 32)))
    sales = selling("MUG", "2025-03-01", "2025-03-31", units=1, store="Quay")
    stock = [{"date": "2025-03-31", "store": "Quay", "skc": "MUG", "on_hand": 10}]
    models = shop(tmp_path, sales=sales, inventory=stock)
    [(store, on_hand, order)] = models.rows(
        "select store, on_hand, order_units from {fct_replenishment}"
    )
    # 3 a day for the week after delivery, and some safety. The stock is gone by then.
    assert (store, on_hand) == ("all", 10)
    assert 21 < order <= 42
