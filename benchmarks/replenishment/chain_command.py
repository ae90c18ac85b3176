from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import numpy as np
import pandas as pd
from scipy.stats import nbinom

from benchmarks.replenishment.chain import LEAD_DAYS, TRANSFER_DAYS, Chain, Policy, draw_demand, run
from benchmarks.replenishment.product import forecast, plan_on, use_settings
from demandhouse.forecasting.panel import Floats
from demandhouse.replenishment.lines import read_lines
from demandhouse.warehouse.folder_models import FolderModels

_FIRST_MONDAY = date(2022, 1, 3)
_HISTORY, _SETTLING, _SCORED = 104, 5, 30  # weeks
_RATES = np.geomspace(0.2, 30, 30)  # units a day in a middling store
_IS_FAST = _RATES >= 3
_STORES = [f"store {number}" for number in range(8)]
_SKCS = [f"item {number:02}" for number in range(len(_RATES))]
_LINES = pd.MultiIndex.from_product([[*_STORES, "depot"], _SKCS], names=["store", "skc"])


@click.command("warehouse")
def warehouse() -> None:
    """Simulate a synthetic chain with a warehouse, against stores that each order up to a level."""
    weeks = range(_HISTORY, _HISTORY + _SETTLING + _SCORED)
    demand = draw_demand(weeks.stop, len(_STORES), _RATES)
    with TemporaryDirectory() as scratch:
        folder = _write_folder(Path(scratch), demand)
        models = FolderModels(folder)
        forecast(models, [*range(len(weeks) + 1), *range(len(weeks) + 4, len(weeks) + 17, 4)])
        for level in (0.85, 0.95):
            use_settings(models, folder, service_level=level)
            policies = {
                "Demandhouse": _through_the_warehouse(models),
                "order up to, through the warehouse": _up_to(models, level, TRANSFER_DAYS),
                "order up to, delivered direct": _up_to(models, level, 0),
            }
            for name, policy in policies.items():
                lost, stock = (each[_SETTLING:] for each in run(policy, demand, weeks))
                fast, slow = (np.mean(lost[..., kind] == 0) for kind in (_IS_FAST, ~_IS_FAST))
                shelved, in_vans = stock.mean(axis=0)
                click.echo(
                    f"{level:.0%} asked, {name}: {fast:.1%} on fast sellers and {slow:.1%} on slow "
                    f"ones, with {shelved:,.0f} units on shelves and {in_vans:,.0f} in vans"
                )


def _write_folder(folder: Path, demand: Floats) -> Path:
    days = pd.date_range(_FIRST_MONDAY, periods=len(demand))
    index = pd.MultiIndex.from_product([days, _STORES, _SKCS], names=["date", "store", "skc"])
    pd.DataFrame({"units": demand.ravel()}, index).to_csv(folder / "synthetic_sales.csv")
    counts = pd.DataFrame({"date": days[-1], "on_hand": 1}, _LINES)
    counts.to_csv(folder / "synthetic_inventory.csv")
    return folder


def _plan(models: FolderModels, week: int, chain: Chain) -> None:
    monday, lines = _FIRST_MONDAY + timedelta(weeks=week), _LINES.to_frame(index=False)
    orders = [
        lines.assign(units=chain.due[7 * week + wait].ravel(), due_date=monday + timedelta(wait))
        for wait in range(0, LEAD_DAYS, 7)
    ]
    counts = lines.assign(on_hand=chain.on_hand.ravel())
    plan_on(models, monday - timedelta(1), counts, pd.concat(orders))


def _by_line(rows: pd.DataFrame) -> Floats:
    units = rows.set_index(["store", "skc"])["units"].reindex(_LINES, fill_value=0)
    return units.to_numpy(float).reshape(-1, len(_SKCS))


def _through_the_warehouse(models: FolderModels) -> Policy:
    def decide(week: int, chain: Chain) -> tuple[Floats, Floats]:
        _plan(models, week, chain)
        bought = models.query("select store, skc, order_units as units from {fct_replenishment}")
        sent = models.query(
            "select to_store as store, skc, units from {fct_transfers} where kind = 'top_up'"
        )
        return _by_line(bought.df()), _by_line(sent.df())[:-1]

    return decide


def _up_to(models: FolderModels, level: float, transfer_days: int) -> Policy:
    """Each store orders up to a quantile of the same forecast, over lead time and review.

    Goods that pass through the warehouse are sent on as they arrive.
    """
    ordered: dict[int, Floats] = {}

    def decide(week: int, chain: Chain) -> tuple[Floats, Floats]:
        _plan(models, week, chain)
        lines = read_lines(
            models.query("from {int_order_inputs} where periods != []").to_arrow_table()
        )
        mean, drift, noise = np.array(
            [line.totals(LEAD_DAYS + transfer_days + 7) for line in lines]
        ).T
        variance = 1.0001 * mean + drift**2 + noise
        up_to = nbinom.ppf(level, mean**2 / (variance - mean), mean / variance)
        rows = pd.DataFrame([(line.store, line.sku) for line in lines], columns=["store", "skc"])
        nothing = np.zeros_like(chain.on_hand)
        arriving, later = (ordered.get(week - back, nothing) for back in (2, 1))
        position = chain.on_hand + arriving + later
        order = ordered[week] = np.maximum(_by_line(rows.assign(units=up_to)) - position, 0)
        if not transfer_days:
            return order, nothing[:-1]
        return np.vstack([nothing[:-1], order.sum(axis=0)]), arriving[:-1]

    return decide
