import subprocess
import sys

import pandas as pd

from demandhouse.demo import catalogue, supply, trading, write_demo
from demandhouse.demo.demand import true_demand
from demandhouse.demo.planted import LAST_SALE_DAY


def test_another_process_writes_the_same_bytes(tmp_path):
    write_demo(tmp_path / "here")
    script = "import sys, pathlib, demandhouse.demo as d; d.write_demo(pathlib.Path(sys.argv[1]))"
    subprocess.run([sys.executable, "-c", script, tmp_path / "there"], check=True)
    files = sorted((tmp_path / "here").iterdir())
    assert files
    assert all(f.read_bytes() == (tmp_path / "there" / f.name).read_bytes() for f in files)


def test_sales_fall_short_of_demand_only_when_the_shelf_is_empty():
    keys = ["date", "store", "skc"]
    stock = supply.inventory().groupby(keys, as_index=False)["on_hand"].sum()
    sold = trading.sales().query("units > 0").groupby(keys, as_index=False)["units"].sum()
    days = stock.merge(true_demand(), on=keys).merge(sold, how="left", on=keys).fillna(0)
    lost = days["demand_units"] - days["units"]
    assert lost.min() == 0
    assert (days.loc[lost > 0, "on_hand"] == 0).all()
    assert 0.02 < lost.sum() / days["demand_units"].sum() < 0.1


def test_launches_and_promotions_are_planned_past_the_last_sale():
    assert trading.sales()["date"].max() == LAST_SALE_DAY
    assert (catalogue.products()["launch_date"] > LAST_SALE_DAY).sum() >= 3
    assert catalogue.promotions()["end_date"].max() > LAST_SALE_DAY + pd.Timedelta(weeks=12)
