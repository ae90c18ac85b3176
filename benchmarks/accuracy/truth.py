"""A task's true sales, read from the raw files without the product's code."""

from pathlib import Path

import pandas as pd

from benchmarks.accuracy.tasks import Task


def true_sales(task: Task, folder: Path) -> pd.DataFrame:
    """Series by the first day of each whole period, with NaN where demand did not show."""
    source = task.source
    path = folder / source.file
    if source.is_wide:
        table = pd.read_csv(path, dtype={"skc": str}).set_index("skc").astype(float)
        return table.set_axis(pd.to_datetime(table.columns), axis=1)
    lines = _keyed(task, _read(path, source.encoding))
    lines = lines.assign(units=lines[source.columns[2]].astype(float))
    table = lines[lines.units > 0].pivot_table("units", "series", "period", aggfunc="sum")
    starts = pd.date_range(lines.period.min(), task.last_day, freq=task.frequency)
    starts = starts[starts >= lines.day.min()]
    # The leaderboard does not score a day that has no row at all.
    table = table.fillna(0).reindex(columns=starts, fill_value=None if task.grain == "day" else 0)
    if source.unrecorded:
        span = slice(*source.unrecorded)
        table.loc[table.loc[:, span].sum(axis=1) == 0, span] = None
    if not source.has_stock_flags:
        return table
    [flags] = folder.glob("inventory.*")
    stock = _keyed(task, _read(flags)).astype({"in_stock": str})
    return table.where(stock.pivot(index="series", columns="period", values="in_stock") == "True")


def split(task: Task, sales: pd.DataFrame, origin: str) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The history and the future of every series that had sold by the origin."""
    is_past = sales.columns <= origin
    sales = sales[sales.loc[:, is_past].sum(axis=1) > 0]
    return sales.loc[:, is_past], sales.loc[:, ~is_past].iloc[:, : task.horizon]


def _read(path: Path, encoding: str = "utf-8") -> pd.DataFrame:
    if path.suffix == ".parquet":
        return pd.read_parquet(path)
    return pd.read_csv(path, dtype=str, encoding=encoding)


def _keyed(task: Task, rows: pd.DataFrame) -> pd.DataFrame:
    date, product, _ = task.source.columns
    day = pd.to_datetime(rows[date]).dt.normalize()
    days_in = {
        "day": 0,
        "week": ((day - pd.Timestamp(task.last_day)).dt.days - 1) % 7,
        "month": day.dt.day - 1,
    }[task.grain]
    by_store = task.level.startswith("store")
    series = rows.store.astype(str) + "|" + rows[product].astype(str) if by_store else rows[product]
    return rows.assign(day=day, series=series, period=day - pd.to_timedelta(days_in, "D"))
