"""The plan in money, on steady sales whose future is plain."""

import duckdb
import pytest
from pytest import approx

from support.exports import exports
from support.shops import selling, shop

END = "2024-06-30"


def july(models, subcategory, *columns):
    [row] = models.rows(f"""
        select {", ".join(f"{column}::double" for column in columns)} from {{fct_plan_monthly}}
        where month_start = '2024-07-01' and subcategory = '{subcategory}'
    """)
    return row


@pytest.fixture(scope="module")
def plan(tmp_path_factory):
    names = ["plain", "returned", "repriced", "promoted", "uncosted", "half", "half too"]
    sales = [row for skc in names for row in selling(skc, "2023-06-01", END, 10, unit_price=8)]
    sales += selling("returned", "2023-06-01", END, -2, unit_price=8)
    products = [{"skc": skc, "subcategory": skc.split()[0], "tag_price": 10} for skc in names]
    products += [{"skc": "new", "subcategory": "new", "tag_price": 50, "launch_date": "2024-07-01"}]
    for product in products:
        product["unit_cost"] = None if product["skc"] in ("uncosted", "half too") else 5
    return shop(
        tmp_path_factory.mktemp("shop"),
        {"backtest_origins": 2},
        sales=sales,
        products=products,
        prices=[{"date": "2024-07-01", "skc": "repriced", "price": 12}],
        promotions=[
            {
                "start_date": "2024-07-01",
                "end_date": "2024-07-31",
                "skc": "promoted",
                "discount": 0.25,
            }
        ],
        inventory=[
            {"date": END, "skc": skc, "on_hand": n} for skc, n in [("plain", 140), ("new", 0)]
        ],
        purchase_orders=[{"skc": "plain", "units": 20, "due_date": "2024-07-03"}],
        budget=[
            {"month": "2024-07", "revenue": 3000, "subcategory": "plain"},
            {"month": "2024-07", "revenue": 20000},
            {"month": "2024-12", "revenue": 9000},
        ],
    )


def test_revenue_is_net_of_usual_discounts_and_returns(plan):
    assert july(plan, "plain", "units", "revenue", "margin", "last_year_revenue") == approx(
        (310, 2480, 930, 2480), rel=0.01
    )
    assert july(plan, "returned", "revenue", "margin") == approx((0.8 * 2480, 0.8 * 930), rel=0.01)


@pytest.mark.parametrize(("subcategory", "price"), [("repriced", 12), ("promoted", 6), ("new", 40)])
def test_planned_prices_promotions_and_launches_are_priced(plan, subcategory, price):
    assert july(plan, subcategory, "revenue / units") == (approx(price, rel=0.01),)


def test_a_missing_cost_makes_the_margin_partial_and_never_zero(plan):
    columns = "margin", "is_margin_partial", "purchase_cost", "is_purchase_cost_partial"
    assert july(plan, "uncosted", *columns) == (None, 1, None, 1)
    assert july(plan, "half", *columns) == approx((930, 1, 1550, 1), rel=0.01)
    assert july(plan, "plain", "is_margin_partial") == (0,)


def test_purchases_are_those_of_the_projection(plan):
    units = plan.value("""
        select sum(purchased_units) from {fct_stock_projection}
        where sku = 'plain' and week_start < '2024-08-01'
    """)
    assert july(plan, "plain", "purchase_cost", "on_order_cost") == approx((5 * units, 100))


def test_actuals_equal_the_sales(plan):
    past = plan.value(
        "select sum(revenue) from {fct_plan_monthly} where month_start < '2024-07-01'"
    )
    assert past == plan.value("select sum(revenue) from {fct_sales}")


def test_a_whole_budget_is_shared_among_subcategories_that_have_none(plan):
    months = "select month(month_start), sum(budget_revenue) from {fct_plan_monthly} group by all"
    assert {month: total for month, total in plan.rows(months) if total} == {7: 20000, 12: 9000}
    assert july(plan, "plain", "budget_revenue", "is_budget_shared") == (3000, 0)


def test_revenue_is_backtested_beside_naive(plan):
    [(wape, naive)] = plan.rows(
        "select wape, naive_wape from {rpt_revenue_accuracy} where level = 'total' and horizon = 1"
    )
    assert wape < 0.01
    assert naive == approx(2 / 61)  # May is a day longer than April and than June.


def test_a_backtest_knows_no_later_price(tmp_path):
    def forecast(name, later_price):
        sales = selling("A", "2024-01-01", "2024-05-31", 10, unit_price=8)
        sales += selling("A", "2024-06-01", END, 10, unit_price=later_price)
        models = shop(tmp_path / name, {"backtest_origins": 1}, sales=sales)
        return models.rows(f"from {{int_revenue_forecasts}} where origin < '{END}' order by all")

    assert forecast("a", 8) == forecast("b", 80) != []


def test_a_budget_may_be_wide_but_two_must_agree(tmp_path):
    wide = {"2024年预算.csv": "小类,2024-07,2024-08\n帽子,100,\n围巾,30,40\n合计,130,40\n"}
    found = exports(tmp_path / "a", wide).rows(
        "select subcategory, revenue from {stg_budget} where subcategory is not null order by 2"
    )
    assert found == [("围巾", 30), ("围巾", 40), ("帽子", 100)]
    rivals = {f"sales budget v{n}.csv": f"month,revenue\n2024-07,{n}00\n" for n in (1, 2)}
    with pytest.raises(duckdb.Error, match="2024-07 has budget 200 here and 100"):
        exports(tmp_path / "b", rivals).ref("stg_budget")


def test_a_promotions_lift_its_toll_and_whether_it_paid(tmp_path):
    months = [f"{year}-{month:02}" for year in (2023, 2024) for month in range(1, 7)]
    mondays = [
        next(
            row["date"]
            for row in selling("", f"{month}-08", f"{month}-14")
            if row["date"].weekday() == 0
        )
        for month in months
    ]

    def since_offer(day):
        return min(((day - monday).days for monday in mondays if monday <= day), default=99)

    def units(offer, after):
        return lambda day: (
            offer if since_offer(day) < 7 else after if since_offer(day) < 14 else 100
        )

    sales = [
        row | {"unit_price": 8 if since_offer(row["date"]) < 7 else 10}
        for row in selling("A", "2022-11-07", END, units(200, 80))
    ]
    sales += selling("B", "2022-11-07", END, units(70, 100), unit_price=10)
    promotions = [
        {
            "start_date": day,
            "end_date": day.fromordinal(day.toordinal() + 6),
            "skc": "A",
            "discount": 0.2,
        }
        for day in mondays
    ]
    products = [{"skc": skc, "unit_cost": 5} for skc in "AB"]
    models = shop(
        tmp_path, {"backtest_origins": 0}, sales=sales, promotions=promotions, products=products
    )
    [(baseline, lift, neighbours, later, gain, paid)] = models.rows("""
        select avg(baseline_units), avg(lift), avg(from_neighbours), avg(from_later_weeks),
            avg(margin_gain), bool_or(has_paid)
        from {rpt_promotion_results}
    """)
    assert (baseline, lift) == approx((700, 1), rel=0.08)
    assert (neighbours, later) == approx((210, 140), rel=0.3)
    assert (gain, paid) == (approx(1400 * 3 - (700 + 210 + 140) * 5, rel=0.4), False)


@pytest.fixture(scope="module")
def untried(tmp_path_factory):
    """A business that has never cut a price, with four weeks left of a season."""
    stock = {"Over": 560, "Fine": 100, "Hopeless": 9000}
    return shop(
        tmp_path_factory.mktemp("shop"),
        {"backtest_origins": 0},
        sales=[
            row
            for skc in [*stock, "P"]
            for row in selling(skc, "2024-01-01", END, 10, unit_price=10)
        ],
        products=[{"skc": skc, "unit_cost": 4, "end_date": "2024-07-28"} for skc in stock]
        + [{"skc": "P", "unit_cost": 1}],
        inventory=[{"date": END, "skc": skc, "on_hand": units} for skc, units in stock.items()],
        promotions=[
            {"start_date": "2024-08-05", "end_date": "2024-08-11", "skc": "P", "discount": 0.25}
        ],
    )


def test_the_least_markdown_clears_the_leftover_and_says_what_it_rests_on(untried):
    found = untried.rows(
        "select skc, leftover_units, leftover_cost::int, markdown, rests_on from {rpt_season_end}"
    )
    # Twice the demand takes 1 - 2 ** (-1 / 1.5) off, which is a little over 37%.
    assert found == [
        ("Hopeless", 8720, 34880, None, "prior"),
        ("Over", 280, 1120, 0.38, "prior"),
        ("Fine", 0, 0, 0, "prior"),
    ]


def test_a_planned_promotion_is_tried_at_several_depths(untried):
    rows = untried.rows("select discount, units, is_planned, is_best from {rpt_promotion_depths}")
    assert [row[0] for row in rows] == [0, 0.1, 0.2, 0.25, 0.3, 0.4, 0.5]
    assert [row[1] for row in rows] == approx([70 * (1 - row[0]) ** -1.5 for row in rows], rel=0.05)
    assert [(row[0], *row[2:]) for row in rows if any(row[2:])] == [
        (0.25, True, False),
        (0.5, False, True),
    ]


def test_each_day_has_its_own_price_and_ignored_ones_set_none(tmp_path):
    def revenue(name, *adjustments):
        sales = selling("A", "2024-01-01", "2024-06-16", 10, unit_price=10)
        sales += selling("A", "2024-06-17", "2024-06-23", 100, unit_price=3)
        sales += selling("A", "2024-06-24", END, 10, unit_price=10)
        fire_sale = {"start_date": "2024-06-17", "end_date": "2024-06-23", "action": "ignore"}
        offer = {"start_date": "2024-07-01", "end_date": "2024-07-14", "discount": 0.5}
        models = shop(
            tmp_path / name, sales=sales, promotions=[offer], adjustments=[fire_sale, *adjustments]
        )
        return models.value(
            "select list(revenue::double order by horizon) from {fct_plan_monthly} where horizon"
        )

    deal = {"start_date": "2024-07-27", "end_date": "2024-07-27", "action": "add", "value": 1000}
    plain, added = revenue("a"), revenue("b", deal)
    assert (plain[1], added[0] - plain[0]) == approx((3100, 10_000), rel=0.01)


def test_a_baseline_is_the_stores_own(tmp_path):
    offer = {"start_date": "2024-05-06", "end_date": "2024-05-12", "store": "N"}
    sales = selling(
        "A",
        "2024-01-01",
        END,
        lambda day: 30 if "2024-05-06" <= str(day) <= "2024-05-12" else 10,
        store="N",
    )
    sales += selling("A", "2024-04-22", END, 50, store="S")
    models = shop(tmp_path, {"backtest_origins": 0}, sales=sales, promotions=[offer])
    assert models.rows("select baseline_units, lift from {rpt_promotion_results}") == [
        approx((70, 2), rel=0.05)
    ]


def test_a_markdown_is_off_the_usual_price_whatever_is_planned(tmp_path):
    models = shop(
        tmp_path,
        {"backtest_origins": 0},
        sales=selling("A", "2024-01-01", END, 10, unit_price=10),
        products=[{"skc": "A", "end_date": "2024-07-28"}],
        inventory=[{"date": END, "skc": "A", "on_hand": 560}],
        promotions=[{"start_date": "2024-07-01", "end_date": "2024-07-28", "discount": 0.3}],
    )
    assert models.value("select markdown from {rpt_season_end}") == approx(0.38, abs=0.011)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "month,subcategory,revenue\n2024-07,Hats,100\n2024-07,Total,5000",
            {"Hats": 100, None: 5000},
        ),
        ("month,store,revenue\n2024-07,N,10\n2024-07,S,20\n2024-07,,30", {None: 30}),
        ("month,store,revenue\n2024-07,N,10\n2024-07,S,20", {None: 30}),
    ],
)
def test_a_budgets_totals_are_neither_lost_nor_doubled(tmp_path, text, expected):
    found = exports(tmp_path, {"budget.csv": text}).rows(
        "select subcategory, revenue from {stg_budget}"
    )
    assert dict(found) == expected
