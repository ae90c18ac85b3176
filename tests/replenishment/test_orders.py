"""The order rule, on a given forecast of 70 units a week with a standard deviation of 14."""

from datetime import date

import pytest

from support.shops import selling, shop

WEDNESDAY = "2024-03-27"


def planned(folder, stock, products=(), stores=("S",), **settings):
    skcs = {row["skc"] for row in [*stock, *products]} - {"Never sold"}
    sales = [
        line
        for skc in sorted(skcs)
        for store in stores
        for line in selling(skc, "2024-02-26", WEDNESDAY, 10, store=store, revenue=50)
    ]
    tables = {"inventory": [{"date": WEDNESDAY} | row for row in stock], "products": products}
    models = shop(folder, settings, sales=sales, **{k: v for k, v in tables.items() if v})
    # 900 sold from Monday to Wednesday, and 40 are to come in that week.
    models.given(
        "int_published_forecasts",
        f"""select level, origin, series, store, skc, horizon,
            date '2024-03-18' + 7 * horizon::int as period_start,
            if(horizon = 1, 900, 0) as sold_units, if(horizon = 1, 940, 70) as units,
            units - 1.28155 * 14 as p10, units + 1.28155 * 14 as p90
        from {models.ref("int_series")}, range(1, 13) as weeks (horizon)
        where skc is not null and origin = '{WEDNESDAY}'""",
    )
    return models


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    stock = [
        {"skc": "Plain", "on_hand": 35, "on_order": 40},
        {"skc": "Plain", "on_hand": 9999, "date": "2024-03-28"},
        {"skc": "Packed", "on_hand": 0},
        {"skc": "Minimum", "on_hand": 200},
        {"skc": "Slow boat", "on_hand": 0},
        {"skc": "Plenty", "on_hand": 5000},
        {"skc": "Counted Monday", "on_hand": 100, "date": "2024-03-25"},
        {"skc": "Stale", "on_hand": 0, "date": "2024-03-19"},
        {"skc": "Ended", "on_hand": 0},
        {"skc": "Negative", "on_hand": -50},
        {"skc": "Never sold", "on_hand": 3},
    ]
    products = [
        {"skc": "Packed", "pack_size": 48, "lead_time_days": 0},
        {"skc": "Minimum", "pack_size": 12, "minimum_order": 500},
        {"skc": "Slow boat", "lead_time_days": 173},
        {"skc": "Plenty", "unit_cost": 2, "minimum_order": 10},
        {"skc": "Ended", "discontinued": True},
        {"skc": "Uncounted"},
        {"skc": "Negative", "pack_size": -7, "lead_time_days": -30, "unit_cost": 1e11},
    ]
    return planned(tmp_path_factory.mktemp("shop"), stock, products)


@pytest.fixture(scope="module")
def lines(models):
    return {
        row["skc"]: row for row in models.query("from {fct_replenishment}").df().to_dict("records")
    }


def test_the_order_tops_stock_up_for_lead_time_plus_review(lines):
    line = lines["Plain"]
    assert line["demand_units"] == pytest.approx(210)  # and none of the 900 already sold
    assert (line["store"], line["on_hand"]) == ("S", 35)
    assert line["order_units"] == line["order_up_to"] - 75
    assert line["weeks_of_cover"] == pytest.approx(0.5)
    assert line["stockout_date"].date() == date(2024, 4, 4)


def test_safety_stock_comes_from_the_summed_distribution(lines):
    # Three whole weeks and 3/7 of a fourth, with the default correlation of 0.3.
    weeks = 3 + 3 / 7
    deviation = 14 * (0.7 * weeks + 0.3 * weeks**2) ** 0.5
    assert lines["Plain"]["safety_stock"] == pytest.approx(1.645 * deviation, rel=0.06)


def test_the_product_file_wins(lines):
    assert (lines["Packed"]["demand_units"], lines["Packed"]["order_units"]) == (70, 144)
    assert lines["Minimum"]["order_units"] == 504
    assert lines["Plenty"]["order_units"] == 0


def test_an_impossible_pack_or_lead_time_gives_way_to_the_default(lines):
    line = lines["Negative"]
    assert (line["pack_size"], line["lead_time_days"], line["demand_units"]) == (1, 14, 210)
    assert line["order_cost"] == pytest.approx(line["order_units"] * 1e11)


def test_demand_goes_on_past_the_horizon(lines):
    assert lines["Slow boat"]["demand_units"] == pytest.approx(1800)
    assert lines["Slow boat"]["is_beyond_horizon"]


def test_sales_since_the_count_come_off_it_and_negative_stock_is_none(lines):
    assert lines["Counted Monday"]["stock_position"] == 80
    assert lines["Negative"]["order_units"] == lines["Negative"]["order_up_to"]


@pytest.mark.parametrize(
    ("skc", "status"),
    [
        ("Stale", "stale_stock"),
        ("Uncounted", "missing_stock"),
        ("Ended", "discontinued"),
        ("Never sold", "no_forecast"),
    ],
)
def test_no_order_says_why(lines, skc, status):
    assert (lines[skc]["status"], lines[skc]["order_units"]) == (status, 0)


def test_exceptions_are_ranked_by_money(models):
    assert models.rows(
        "select skc, exception, money_at_stake::int from {rpt_stock_exceptions} "
        "order by rank limit 2"
    ) == [("Slow boat", "shortage", 1800 * 5), ("Plenty", "overstock", (5000 - 840) * 2)]


def test_orders_are_by_store_only_where_stock_is(tmp_path):
    query = "select store, on_hand from {fct_replenishment} order by store"
    by_store = planned(tmp_path / "a", [{"skc": "A", "store": "N", "on_hand": 5}], stores="NS")
    assert by_store.rows(query) == [("N", 5), ("S", None)]
    in_total = planned(tmp_path / "b", [{"skc": "A", "on_hand": 5}], stores="NS")
    assert in_total.rows(query) == [("all", 5)]
    bins = [{"skc": "A", "store": place, "on_hand": 5} for place in ("Bin 1", "Bin 2")]
    assert planned(tmp_path / "c", bins, stores="NS").rows(query) == [("all", 10)]


def test_classes_follow_revenue_and_steadiness(tmp_path):
    def weekly(skc, price, step):
        return selling(skc, "2024-01-01", "2024-03-24", step=step, revenue=price)

    sales = weekly("Steady", 10, 1) + weekly("Most weeks", 15, 10) + weekly("Rare", 5, 42)
    found = shop(tmp_path, sales=sales).rows(
        "select skc, abc_class || xyz_class from {int_skc_classes}"
    )
    assert dict(found) == {"Steady": "AX", "Most weeks": "BY", "Rare": "CZ"}
