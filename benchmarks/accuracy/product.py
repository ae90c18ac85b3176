"""Our forecasts, through `demandhouse.forecast`, which saves dbt's start-up each time."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

import demandhouse
from benchmarks.accuracy.tasks import Task
from demandhouse.frames import Forecasts
from demandhouse.warehouse.folder_models import FolderModels

# Days share out their week and never change it, so they need not be fitted.
_NO_DAYS = {"horizon_days": 0}
# A total is scored where all of its subcategories are.
_SUBCATEGORY_SCORES = """
    with totals as (
        select level, origin, period_start, sum(actual_units) as actual_units
        from {fct_model_forecasts}
        where model = 'published' and not is_live and period_start > origin
        group by all having count(actual_units) = count(*)
    ), held as (
        select totals.level, avg((actual_units between p10 and p90)::int) as total_in_band
        from totals inner join {fit_forecasts} as made using (origin, period_start)
        where made.level = replace(totals.level, 'subcategory', 'total')
        group by all
    )
    select level, wape, naive_wape, wape / naive_wape as of_naive, bias,
        1 - below_p10 - above_p90 as in_band, total_in_band
    from {rpt_model_scores} left join held using (level)
    where model = 'published' and level like 'subcategory%'
    order by level desc
"""


def our_forecasts(task: Task, folder: Path, origin: str) -> dict[str, pd.DataFrame]:
    with TemporaryDirectory() as scratch:
        given = Path(scratch, folder.name)
        given.mkdir()
        for path in folder.iterdir():
            if path.name not in task.withheld:
                shutil.copyfile(path, given / path.name)
        settings = {**({} if task.grain == "day" else _NO_DAYS), **task.settings(origin)}
        rows = _live_rows(demandhouse.forecast(given, threads=1, **settings), task.level)
    by_model = rows.rename(columns={"period_start": "period"}).set_index(["series", "period"])
    return {
        str(model): made[["units", "p10", "p50", "p90"]]
        for model, made in by_model.groupby("model")
    }


def _live_rows(forecasts: Forecasts, level: str) -> pd.DataFrame:
    if level == "store_skc_daily":  # It has no candidates.
        days = forecasts[level].rename(columns={"date_day": "period_start"})
        return days.assign(series=days["store"] + "|" + days["skc"], model="published")
    rows = forecasts.table("fct_model_forecasts")
    return rows[rows["is_live"] & (rows["level"] == level)]


def subcategory_scores(folder: Path) -> pd.DataFrame:
    """A row a level, over the backtests of a build with default settings."""
    return FolderModels(folder, threads=1, **_NO_DAYS).query(_SUBCATEGORY_SCORES).df()
