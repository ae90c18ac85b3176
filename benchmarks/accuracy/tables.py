"""The tables of docs/accuracy.md, as Markdown. Scores are indexed by task, source and model."""

from collections.abc import Iterable, Iterator

import pandas as pd
from scipy.stats import gmean

from benchmarks.accuracy.scoring import METRICS, ratios_to_best_peer
from benchmarks.accuracy.tasks import LEADERBOARD, TUNED, UNTUNED, WITH_DRIVERS, Task

_CALIBRATION = ["bias", "below_p10", "above_p90"]
_PERCENTAGES = {
    "bias": "{:+.0%}",
    "below_p10": "{:.1%}",
    "above_p90": "{:.1%}",
    "in_band": "{:.0%}",
    "total_in_band": "{:.0%}",
}


def task_tables(scores: pd.DataFrame) -> Iterator[tuple[str, pd.DataFrame]]:
    published = scores.xs(("ours", "published"), level=("source", "model"))

    def among(tasks: Iterable[Task]) -> list[str]:
        return [task.name for task in tasks if task.name in published.index]

    has_peers = "peer" in scores.index.unique("source")
    for title, names in {"Untuned tasks": among(UNTUNED), "Tuned tasks": among(TUNED)}.items():
        if not names:
            continue
        if has_peers:
            ratios = ratios_to_best_peer(scores.loc[names])
            yield f"{title}, over the best peer", ratios.join(published[_CALIBRATION])
        else:
            yield f"{title}: calibration", published.loc[names, _CALIBRATION]
        for metric in METRICS:
            by_model = scores.loc[names, metric].dropna().unstack("task")
            yield f"{title}: {metric}", by_model.reset_index("source")
    if names := among(LEADERBOARD):
        records = pd.Series({task.name: task.record for task in LEADERBOARD}, dtype=float)
        table = published.loc[names, ["wape"]].assign(record=records)
        yield "Leaderboard", table.assign(of_record=table.wape / table.record)
    if names := among(WITH_DRIVERS):
        yield "Without and with prices and events", published.loc[names, [*METRICS, "bias"]]


def subcategory_table(scores: dict[str, pd.DataFrame]) -> pd.DataFrame:
    table = pd.concat(scores, names=["folder", "row"]).droplevel("row")
    table.loc["geometric mean", "of_naive"] = gmean(table.of_naive)
    bands = ["in_band", "total_in_band"]
    table.loc["mean", bands] = table[bands].mean()
    return table


def as_markdown(table: pd.DataFrame) -> str:
    def cell(column: str, value: object) -> str:
        if pd.isna(value):
            return ""
        return value if isinstance(value, str) else _PERCENTAGES.get(column, "{:.4f}").format(value)

    rows = [[str(table.index.name or ""), *table.columns], ["---"] * (1 + table.shape[1])]
    rows += [[str(name), *map(cell, row.index, row, strict=True)] for name, row in table.iterrows()]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
