"""Small data folders written from lists of rows."""

from datetime import date, timedelta

import pandas as pd

from support.models import Models


def days(start, end, step=1):
    first, last = date.fromisoformat(start), date.fromisoformat(end)
    return [first + timedelta(offset) for offset in range(0, (last - first).days + 1, step)]


def selling(skc, start, end, units=1, step=1, **columns):
    return [{"date": day, "skc": skc, "units": units, **columns} for day in days(start, end, step)]


def shop(folder, settings=None, config="", **tables):
    """Models over a folder that holds each table's rows as a CSV file."""
    folder.mkdir(exist_ok=True)
    for name, rows in tables.items():
        pd.DataFrame(rows).to_csv(folder / f"{name}.csv", index=False)
    (folder / "demandhouse.yml").write_text(config, "utf-8")
    return Models(folder, **(settings or {}))
