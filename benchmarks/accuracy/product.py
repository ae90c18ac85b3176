"""Our forecasts. The project's own models run in memory, which saves dbt's start-up each time."""

import shutil
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
from tests.support.models import Models

from benchmarks.accuracy.tasks import Task

_FORECASTS = """
    select model, series, period_start::timestamp as period, units, p10, p50, p90
    from {{fct_model_forecasts}}
    where is_live and level = '{level}'
"""
_SUBCATEGORY_SCORES = """
    select level, wape, naive_wape, wape / naive_wape as of_naive, bias,
        1 - below_p10 - above_p90 as in_band
    from {rpt_model_scores}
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
        models = _models(given, task.settings(origin), with_days=task.grain == "day")
        rows = models.query(_FORECASTS.format(level=task.level)).df()
    by_model = rows.set_index(["series", "period"]).groupby("model")
    return {str(model): made.drop(columns="model") for model, made in by_model}


def subcategory_scores(folder: Path) -> pd.DataFrame:
    """A row a level, over the backtests of a build with default settings."""
    return _models(folder, {}, with_days=False).query(_SUBCATEGORY_SCORES).df()


def _models(folder: Path, settings: Mapping[str, object], with_days: bool) -> Models:
    models = Models(folder, **settings)
    models.connection.execute("set threads = 1")
    if not with_days:
        # Days share out their week and never change it, so they need not be fitted.
        models.connection.execute(f"delete from {models.ref('int_origins')} where grain = 'day'")
    return models
