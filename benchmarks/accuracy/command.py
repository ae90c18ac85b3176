import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import pandas as pd

from benchmarks.accuracy.scoring import ratios_to_best_peer, score
from benchmarks.accuracy.tasks import TASKS, Task
from demandhouse.errors import UserError
from demandhouse.warehouse.location import Warehouse
from demandhouse.warehouse.runner import scratch_build

_FORECASTS = """
    select model, series, period_start::timestamp as period, units, p10, p50, p90
    from marts.fct_model_forecasts
    where is_live and level = ?
"""


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--task", "names", multiple=True, type=click.Choice(TASKS), help="Default: all.")
@click.option("--peers/--no-peers", default=True, help="Also run the other libraries.")
@click.option("--untuned", is_flag=True, help="Use origins that played no part in the defaults.")
def accuracy(data: Path, names: tuple[str, ...], peers: bool, untuned: bool) -> None:
    """Score every model at every origin. DATA holds a data folder for each task."""
    tasks = [TASKS[name] for name in names or TASKS]
    if untuned:
        tasks = [replace(task, origins=(task.untuned_origin,)) for task in tasks]
    for path in (data / task.name / task.file for task in tasks):
        if not path.exists():
            raise click.ClickException(f"{path} is missing. See docs/accuracy.md for the data.")
    rows = [row for task in tasks for row in _measure(task, data / task.name, peers)]
    scores = pd.DataFrame(rows).groupby(["task", "source", "model"]).mean()
    click.echo(scores.round(4).to_string(na_rep=""))
    if peers:
        click.echo(f"\nPublished over the best peer:\n{ratios_to_best_peer(scores).round(3)}")


def _measure(task: Task, folder: Path, with_peers: bool) -> Iterator[dict[str, object]]:
    sales = task.sales(folder)
    for origin in task.origins:
        click.echo(f"{task.name} at {origin}", err=True)
        history, future = task.split(sales, origin)
        sources = {"ours": _our_forecasts(task, folder, origin)}
        if with_peers:
            # Only this path needs the optional libraries.
            from benchmarks.accuracy.peers import peer_forecasts

            sources["peer"] = peer_forecasts(task, history)
        for source, forecasts in sources.items():
            for model, forecast in forecasts.items():
                labels = {"task": task.name, "source": source, "model": model}
                yield {**labels, **score(future, forecast)}


def _our_forecasts(task: Task, folder: Path, origin: str) -> dict[str, pd.DataFrame]:
    options = ["--select", "+fct_model_forecasts", "--exclude-resource-type", "test"]
    options += ["--vars", json.dumps(task.settings(origin))]
    with TemporaryDirectory() as scratch:
        try:
            built = scratch_build(Warehouse(Path(scratch, "w.duckdb")), folder.resolve(), options)
        except UserError as error:
            raise click.ClickException(str(error)) from None
        with built:
            rows = built.execute(_FORECASTS, [task.level]).df().set_index(["series", "period"])
    return {str(model): made.drop(columns="model") for model, made in rows.groupby("model")}
