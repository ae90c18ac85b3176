from pathlib import Path

import click
import numpy as np
import pandas as pd

from benchmarks.replenishment.product import forecast, order_policy
from benchmarks.replenishment.shelf import (
    HOLDING_COST,
    LEAD_WEEKS,
    LOST_UNIT_COST,
    Outcome,
    Policy,
    Stock,
    replay,
    weeks_of_average,
)
from demandhouse.warehouse.folder_models import FolderModels

_WEEKS = 24
_WEEKS_HELD = np.arange(1, 8, 0.25)
_SETTINGS: dict[str, dict[str, float]] = {
    "given the two costs": {"holding_cost": HOLDING_COST, "shortage_cost": LOST_UNIT_COST},
    "at the newsvendor ratio": {"service_level": LOST_UNIT_COST / (LOST_UNIT_COST + HOLDING_COST)},
    "at the default service level": {},
}


@click.command()
@click.argument("vn2", type=click.Path(exists=True, file_okay=False, path_type=Path))
def replenishment(vn2: Path) -> None:
    """Replay the last 24 weeks of orders in the data folder VN2, against a rule of thumb."""
    models = FolderModels(vn2)
    sales = _by_week(models, "select store, skc, sale_date, units from {stg_sales}")
    in_stock = _by_week(models, "select store, skc, stock_date, in_stock from {stg_inventory}")
    demand = sales.to_numpy()
    seen = sales.where(in_stock.reindex_like(sales) > 0).to_numpy()
    scored = range(demand.shape[1] - _WEEKS, demand.shape[1])
    tuning = range(scored.start - _WEEKS, scored.start)

    def run(policy: Policy, weeks: range, k: float) -> Outcome:
        """Every policy inherits the stock that holding k weeks would have left."""
        nothing = np.zeros(len(demand))
        empty = Stock(nothing, (nothing,) * LEAD_WEEKS)
        before = range(weeks.start - _WEEKS, weeks.start)
        opening = replay(weeks_of_average(k, seen), demand, before, empty).closing
        return replay(policy, demand, weeks, opening)

    k = min(_WEEKS_HELD, key=lambda k: run(weeks_of_average(k, seen), tuning, k).cost)
    thumb = {each: run(weeks_of_average(each, seen), scored, k) for each in _WEEKS_HELD}
    luckiest = min(thumb, key=lambda each: thumb[each].cost)
    _show(f"{k:g} weeks of the average, chosen on earlier weeks", thumb[k], thumb[k])
    _show(f"{luckiest:g} weeks of the average, the best in hindsight", thumb[luckiest], thumb[k])

    # A fit before every scored week, and four before those to calibrate the first.
    forecast(models, [*range(_WEEKS + 1), *range(_WEEKS + 4, _WEEKS + 17, 4)])
    for name, settings in _SETTINGS.items():
        policy = order_policy(models, vn2, sales, **settings)
        _show(f"Demandhouse, {name}", run(policy, scored, k), thumb[k])


def _by_week(models: FolderModels, query: str) -> pd.DataFrame:
    """A query's store, SKC, week and value, as series by week."""
    rows = models.query(query).df()
    return rows.set_index(list(rows.columns[:3])).iloc[:, 0].astype(float).unstack(fill_value=0)


def _show(name: str, outcome: Outcome, baseline: Outcome) -> None:
    click.echo(
        f"{name}: cost {outcome.cost:,.0f} ({outcome.cost / baseline.cost - 1:+.1%}), "
        f"{outcome.lost_cost:,.0f} lost and {outcome.holding_cost:,.0f} held; "
        f"service level {outcome.service_level:.1%}, fill rate {outcome.fill_rate:.1%}"
    )
