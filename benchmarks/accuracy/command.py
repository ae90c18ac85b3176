import os
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context
from pathlib import Path

import click
import pandas as pd

from benchmarks.accuracy.peer_cache import cached_peer_forecasts
from benchmarks.accuracy.product import our_forecasts, subcategory_scores
from benchmarks.accuracy.scoring import score
from benchmarks.accuracy.tables import as_markdown, subcategory_table, task_tables
from benchmarks.accuracy.tasks import BACKTESTED, TASKS, TUNED, UNTUNED, Task
from benchmarks.accuracy.truth import split, true_sales

_SUBCATEGORIES = "subcategories"


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--task",
    "names",
    multiple=True,
    type=click.Choice([*TASKS, _SUBCATEGORIES]),
    help="Default: all.",
)
@click.option("--peers/--no-peers", default=True, help="Also score the other libraries.")
@click.option("--jobs", default=os.cpu_count(), help="Builds at a time. Default: one a core.")
def accuracy(data: Path, names: tuple[str, ...], peers: bool, jobs: int) -> None:
    """Print the tables of docs/accuracy.md. DATA holds the data folders that it names."""
    tasks = [task for task in TASKS.values() if not names or task.name in names]
    folders = BACKTESTED if not names or _SUBCATEGORIES in names else ()
    for path in (data / name for name in (*folders, *(task.source.folder for task in tasks))):
        if not path.is_dir():
            raise click.ClickException(f"{path} is missing. See docs/accuracy.md for the data.")
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        backtests = {name: pool.submit(subcategory_scores, data / name) for name in folders}
        runs = [
            pool.submit(_measure, task, data, origin, peers and task in (*TUNED, *UNTUNED))
            for task in tasks
            for origin in task.origins
        ]
        if backtests:
            by_folder = {name: run.result() for name, run in backtests.items()}
            _show("Subcategories", subcategory_table(by_folder))
        if runs:
            rows = pd.DataFrame([row for run in runs for row in run.result()])
            for title, table in task_tables(rows.groupby(["task", "source", "model"]).mean()):
                _show(title, table)


def _measure(task: Task, data: Path, origin: str, with_peers: bool) -> list[dict[str, object]]:
    folder = data / task.source.folder
    history, future = split(task, _sales(task, folder), origin)
    sources = {"ours": our_forecasts(task, folder, origin)}
    if with_peers:
        sources["peer"] = cached_peer_forecasts(task, history)
    wape = score(future, sources["ours"]["published"])["wape"]
    click.echo(f"{task.name} at {origin}: wape {wape:.4f}", err=True)
    return [
        {"task": task.name, "source": source, "model": model, **score(future, forecast)}
        for source, forecasts in sources.items()
        for model, forecast in forecasts.items()
    ]


_sales = cache(true_sales)


def _show(title: str, table: pd.DataFrame) -> None:
    click.echo(f"\n## {title}\n\n{as_markdown(table)}")
