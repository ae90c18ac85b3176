"""Stores that a warehouse supplies, and moves between stores."""

import duckdb
import numpy as np
import pytest
from benchmarks.replenishment.chain import run
from scipy.stats import poisson

from demandhouse.config.settings import ReplenishmentSettings
from demandhouse.replenishment.needs import plan_sku
from support.shops import selling
from support.supply import IDENTITY, SUNDAY, line, lines_of, planned


def held(skc="A", **units):
    return [{"skc": skc, "store": store, "on_hand": each} for store, each in units.items()]


def transfers(models, where="true"):
    return models.rows(f"select from_store, to_store, units from {{fct_transfers}} where {where}")


@pytest.fixture(scope="module")
def chain(tmp_path_factory):
    stock = held("Plenty", Depot=9000, N=30, S=30) + held("Scarce", Depot=60, N=20, S=60)
    stock += held("Stranded", Depot=0, N=0, S=5000) + held("Even", Depot=0, N=0, S=0)
    stock += held("Minimum", N=0, S=0)
    products = [{"skc": "Minimum", "minimum_order": 500}, {"skc": "Plenty", "pack_size": 1000}]
    products += [{"skc": "Launch", "launch_date": "2024-04-18"}]
    return planned(tmp_path_factory.mktemp("chain"), stock, products=products)


def bought(models, skc):
    return models.rows(
        f"select store, order_units from {{fct_replenishment}} "
        f"where skc = '{skc}' and status = 'order'"
    )


def test_a_place_that_holds_stock_and_never_sold_is_a_warehouse(chain):
    assert chain.rows("select store from {dim_store} where kind = 'warehouse'") == [("Depot",)]
    assert "supplies 2 store(s)" in chain.value("select detail from {int_supply_findings}")


def test_stores_are_topped_up_in_single_units_and_nothing_is_bought(chain):
    top_up = pytest.approx(poisson.ppf(0.96, 90) - 30, abs=2)
    assert transfers(chain, "sku = 'Plenty'") == [("Depot", "N", top_up), ("Depot", "S", top_up)]
    assert bought(chain, "Plenty") == []
    overstock = chain.value(
        "select units_at_stake from {rpt_stock_exceptions} where sku = 'Plenty'"
    )
    assert overstock == pytest.approx(9060 - 2 * 840)


def test_scarce_stock_evens_out_the_risk(chain):
    [(_, _, north), (_, _, south)] = transfers(chain, "sku = 'Scarce' and kind = 'top_up'")
    assert (north + south, north) == (60, pytest.approx(50, abs=2))


def test_the_warehouse_buys_once_for_all(chain):
    [(place, units)] = bought(chain, "Even")
    assert place == "Depot"
    assert 2 * poisson.ppf(0.93, 70) < units < 2 * poisson.ppf(0.99, 70)
    assert bought(chain, "Minimum") == [("Depot", 500)]
    assert bought(chain, "Launch")[0][0] == "Depot"
    status = chain.rows(
        "select distinct status from {fct_replenishment} where sku = 'Even' and store = 'N'"
    )
    assert status == [("awaiting_stock",)]


def test_one_stores_surplus_is_suggested_for_another_but_not_counted_on(chain):
    [(_, units)] = bought(chain, "Stranded")
    assert units == pytest.approx(poisson.ppf(0.95, 70), abs=3)
    week = pytest.approx(poisson.ppf(0.95, 70), abs=2)
    assert transfers(chain, "sku = 'Stranded' and kind = 'move'") == [("S", "N", week)]


def test_the_terms_add_up_and_the_projection_loses_no_goods(chain):
    assert (
        chain.value(f"select max(abs(order_units - ({IDENTITY}))) from {{fct_replenishment}}")
        < 1e-6
    )
    sent, transferred, lost = chain.rows("""
        select sum(sent_units), sum(transferred_units),
            sum(lost_units) filter (week_start > '2024-04-21')
        from {fct_stock_projection}
    """)[0]
    assert (transferred, lost) == (pytest.approx(sent), pytest.approx(0))


def test_a_move_leaves_the_giver_enough(tmp_path):
    models = planned(tmp_path, held(N=0, S=260))
    spare = pytest.approx(260 - poisson.ppf(0.95, 210), abs=2)
    assert transfers(models) == [("S", "N", spare)]


def test_the_store_file_says_who_supplies_whom(tmp_path):
    stores = [
        {"store": "N", "supplied_by": "Depot", "transfer_days": 5},
        {"store": "S"},
        {"store": "Annex", "kind": "门店"},
    ]
    models = planned(tmp_path, held(Depot=900, Annex=900, N=60, S=200), stores=stores)
    lines = lines_of(models, "store")
    statuses = {store: row["status"] for store, row in lines.items()}
    assert statuses == {
        "Annex": "no_forecast",
        "Depot": "enough_stock",
        "N": "transfer",
        "S": "order",
    }
    assert lines["N"]["demand_units"] == 120


def test_an_overflow_is_drawn_on_and_counted(tmp_path):
    stock = held(Depot=40, Annex=2000, N=20, S=20) + held("B", Depot=9000, N=999, S=999)
    models = planned(tmp_path, stock)
    sent = dict(models.rows("select from_store, sum(units) from {fct_transfers} group by all"))
    assert sent["Depot"] == 40 < sent["Annex"]
    assert bought(models, "A") == []
    assert (
        models.value(f"select max(abs(order_units - ({IDENTITY}))) from {{fct_replenishment}}")
        < 1e-6
    )


def test_a_warehouse_that_sells_keeps_its_own_share(tmp_path):
    stores = [{"store": "Depot", "kind": "warehouse"}]
    models = planned(tmp_path, held(Depot=100, N=0), selling_in=["Depot", "N"], stores=stores)
    assert transfers(models) == [("Depot", "N", pytest.approx(50, abs=2))]
    assert bought(models, "A")[0][1] > 140


def test_a_web_shop_sells_from_the_warehouse(tmp_path):
    (tmp_path / "web_sales.csv").write_text(
        "date,skc,units\n" + "".join(f"2024-03-{day:02},A,10\n" for day in range(4, 32))
    )
    models = planned(
        tmp_path,
        held(Depot=5000, N=0),
        sales=selling("A", "2024-03-04", SUNDAY, 10, store="N"),
        config="sales: [{files: [web*], channel: Web}, {files: [sales.csv], overlap: add}]",
    )
    assert lines_of(models, "store")["Depot"]["demand_units"] == 210 + 230


@pytest.mark.parametrize(
    ("stores", "message"),
    [
        ([{"store": "N", "supplied_by": "Dpeot"}], "supplied_by Dpeot, which is in no other"),
        (
            [{"store": "N", "supplied_by": "Annex"}, {"store": "Annex", "supplied_by": "Depot"}],
            "Only one tier",
        ),
    ],
)
def test_impossible_routes_are_refused(tmp_path, stores, message):
    with pytest.raises(duckdb.Error, match=message):
        planned(tmp_path, held(Depot=9, N=0), stores=stores)


@pytest.mark.parametrize("level", [0.8, 0.95])
def test_a_simulated_chain_reaches_the_service_level(level):
    rates = np.array([4.0, 8, 12, 16, 24])

    def policy(week, chain):
        due = [[wait, chain.due[7 * week + wait, -1, 0]] for wait in (0, 7)]
        shared = {"warehouse": "Depot", "service_level": level}
        stores = [
            line(7 * rate, chain.on_hand[n, 0], store=str(n), **shared)
            for n, rate in enumerate(rates)
        ]
        depot = {"store": "Depot", "is_warehouse": True, "deliveries": due, "due_today": due[0][1]}
        depot = line(0, chain.on_hand[-1, 0], periods=[], **depot, **shared)
        *tops, purchase = plan_sku([*stores, depot], ReplenishmentSettings())
        bought = np.zeros_like(chain.on_hand)
        bought[-1] = max(purchase.needed_units, 0)
        return bought, np.array([[need.transfer_units] for need in tops])

    demand = np.random.default_rng(0).poisson(rates[:, None], (7 * 303, 5, 1)).astype(float)
    lost, _ = run(policy, demand, range(3, 303))
    assert np.mean(lost[5:] == 0) == pytest.approx(level, abs=0.03)


@pytest.mark.parametrize("due", ["2024-04-05", "2024-04-20"])
def test_one_stores_delivery_does_not_serve_another(tmp_path, due):
    orders = [{"skc": "A", "store": "N", "units": 1000, "due_date": due}]
    models = planned(tmp_path, held(Depot=0, N=30, S=30), purchase_orders=orders)
    assert 60 < bought(models, "A")[0][1] < 150


def test_a_shortage_is_counted_once(tmp_path):
    models = planned(tmp_path, held(Depot=0, N=0, S=0) + held("B", Depot=900, N=0, S=0))
    short = (
        "select skc, sum(units_at_stake) from {rpt_stock_exceptions} where exception = 'shortage'"
    )
    assert dict(models.rows(f"{short} group by skc")) == pytest.approx(
        {"A": 460, "B": 40}, rel=0.03
    )


def test_receipts_count_where_there_is_no_stock_row(tmp_path):
    stock = [row | {"date": "2024-03-28"} for row in held(Depot=9, N=9) + held("B", N=9)]
    received = {"units": 500, "due_date": "2024-03-30", "received_date": "2024-03-30"}
    models = planned(
        tmp_path,
        stock,
        products=[{"skc": "New", "launch_date": "2024-04-15"}],
        purchase_orders=[received | {"skc": skc} for skc in ("B", "New")],
    )
    assert (bought(models, "B"), bought(models, "New")) == ([], [])


def test_a_closing_store_is_topped_up_to_its_last_day_and_a_closed_one_gives_its_stock(tmp_path):
    stores = [
        {"store": "N", "close_date": "2024-04-03"},
        {"store": "S", "close_date": "2024-03-31"},
    ]
    weekly = "case store when 'S' then 0 when 'N' then 30 else 70 end"
    models = planned(tmp_path, held(Depot=0, N=40, S=500, W=0), stores=stores, weekly=weekly)
    assert lines_of(models, "store")["N"]["demand_units"] == 30
    assert [row[:2] for row in transfers(models)] == [("S", "W")]
