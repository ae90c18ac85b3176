import duckdb
import numpy as np
from benchmarks.replenishment.shelf import Stock, replay

from demandhouse.demo.demand import true_demand


def test_the_demos_levels_cover_its_true_demand_about_as_often_as_asked(demo_build):
    with duckdb.connect(demo_build.warehouse, read_only=True) as connection:
        connection.register("truth", true_demand())
        [(covered,)] = connection.sql("""
            select avg(is_covered::int) from (
                select sum(truth.demand_units) <= order_up_to as is_covered
                from marts.fct_replenishment inner join truth using (store, skc)
                where status in ('order', 'enough_stock')
                    and truth.date::date - as_of between 1 and lead_time_days + review_days
                group by store, skc, order_up_to
            )
        """).fetchall()
    assert 0.92 <= covered < 0.995


def test_the_replay_delivers_after_two_weeks_and_forgets_lost_sales():
    nothing = np.zeros(1)
    outcome = replay(
        lambda week, on_hand, on_order: nothing + (20 if week == 0 else 0),
        demand=np.full((1, 4), 5.0),
        weeks=range(4),
        opening=Stock(nothing + 7, (nothing, nothing)),
    )
    # Closing stock is 2, 0, 15 and 10, and the second week loses 3.
    assert (outcome.lost_cost, outcome.holding_cost) == (3, 0.2 * 27)
    assert (outcome.service_level, outcome.fill_rate) == (0.75, 0.85)
