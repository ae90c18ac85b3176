import duckdb
import numpy as np
import pytest
from benchmarks.replenishment.shelf import Stock, replay

from demandhouse.demo.catalogue import SIZE_SHARES, WAREHOUSE
from demandhouse.demo.demand import true_demand
from demandhouse.demo.planted import LATE_SUPPLIER, SUPPLIER_DELAYS
from support.supply import IDENTITY


@pytest.fixture(scope="module")
def demo(demo_build):
    with duckdb.connect(demo_build.warehouse, read_only=True) as connection:
        connection.execute("use marts")
        connection.register("truth", true_demand())
        yield lambda query: connection.sql(query).fetchall()


def test_the_demos_levels_cover_its_true_demand_about_as_often_as_asked(demo):
    [(covered,)] = demo("""
        select avg(is_covered::int) from (
            select sum(truth.demand_units) <= order_up_to + lost_units + returned_units is_covered
            from fct_replenishment inner join truth using (store, skc)
            where status in ('order', 'transfer', 'enough_stock') and size is null
                and truth.date::date between order_date and covered_through
            group by store, skc, order_up_to, lost_units, returned_units
        )
    """)
    assert 0.92 <= covered < 0.995


def test_the_demos_planted_sizes_and_delays_are_found(demo):
    for subcategory, shares in SIZE_SHARES.items():
        found = demo(f"""
            select size, avg(size_share) from dim_sku join dim_skc using (skc)
            where subcategory = '{subcategory}' group by size
        """)
        assert dict(found) == pytest.approx(shares, abs=0.02)
    assert demo(
        "select supplier, extra_days from rpt_supplier_lead_times where extra_days != 0"
    ) == [(LATE_SUPPLIER, pytest.approx(np.mean(SUPPLIER_DELAYS), abs=0.5))]


def test_the_demos_orders_add_up_and_are_kept(demo):
    assert demo(f"select max(abs(order_units - ({IDENTITY}))) < 1e-6 from fct_replenishment") == [
        (True,)
    ]
    assert demo("select distinct from_store from fct_transfers where kind = 'top_up'") == [
        (WAREHOUSE,)
    ]
    assert demo("select sum(units) from fct_order_history where kind = 'purchase'") == demo(
        "select sum(order_units) from fct_replenishment"
    )


def test_the_replay_delivers_after_two_weeks_and_forgets_lost_sales():
    nothing = np.zeros(1)
    outcome = replay(
        lambda week, stock: nothing + (20 if week == 0 else 0),
        demand=np.full((1, 4), 5.0),
        weeks=range(4),
        opening=Stock(nothing + 7, (nothing, nothing)),
    )
    # Closing stock is 2, 0, 15 and 10, and the second week loses 3.
    assert (outcome.lost_cost, outcome.holding_cost) == (3, 0.2 * 27)
    assert (outcome.service_level, outcome.fill_rate) == (0.75, 0.85)
