"""Our forecasts, through `demandhouse.forecast`, which saves dbt's start-up each time."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

import demandhouse
from benchmarks.accuracy.tasks import Task

# Days share out their week and never change it, so they need not be fitted.
_NO_DAYS = {"horizon_days": 0}


def our_forecasts(task: Task, folder: Path, origin: str) -> dict[str, pd.DataFrame]:
    with TemporaryDirectory() as scratch:
        given = Path(scratch, folder.name)
        given.mkdir()
        for path in folder.iterdir():
            if path.name not in task.withheld:
                shutil.copyfile(path, given / path.name)
        settings = {**({} if task.grain == "day" else _NO_DAYS), **task.settings(origin)}
        rows = demandhouse.forecast(given, threads=1, **settings).table("fct_model_forecasts")
    rows = rows[rows["is_live"] & (rows["level"] == task.level)]
    by_model = rows.rename(columns={"period_start": "period"}).set_index(["series", "period"])
    return {
        str(model): made[["units", "p10", "p50", "p90"]]
        for model, made in by_model.groupby("model")
    }


def subcategory_scores(folder: Path) -> pd.DataFrame:
    """A row a level, over the backtests of a build with default settings."""
    scores = demandhouse.forecast(folder, threads=1, **_NO_DAYS).table("rpt_model_scores")
    scores = scores[(scores["model"] == "published") & scores["level"].str.match("subcategory")]
    return scores.sort_values("level", ascending=False)[["level", "wape", "naive_wape"]].assign(
        of_naive=scores["wape"] / scores["naive_wape"],
        bias=scores["bias"],
        in_band=1 - scores["below_p10"] - scores["above_p90"],
    )
