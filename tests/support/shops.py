"""Small data folders written from lists of rows."""

from datetime import date, timedelta

import pandas as pd

from support.models import Models


def days(start, end, step=1):
    first, last = date.fromisoformat(start), date.fromisoformat(end)
    return [first + timedelta(offset) for offset in range(0, (last - first).days + 1, step)]


def selling(skc, start, end, units=1, step=1, **columns):
    """A row a day. `units` may be a function of the day, and then a day of 0 has no row."""
    rows = [{"date": day, "skc": skc, "units": units, **columns} for day in days(start, end, step)]
    if not callable(units):
        return rows
    return [row | {"units": sold} for row in rows if (sold := units(row["date"]))]


def counted(skc, start, end, on_hand, step=1, **columns):
    level = on_hand if callable(on_hand) else lambda _: on_hand
    return [
        {"date": day, "skc": skc, "on_hand": level(day), **columns}
        for day in days(start, end, step)
    ]


def during(*spans):
    """Whether a day falls in any span, each written as 'first last'."""
    return lambda day: any(span[:10] <= str(day) <= span[-10:] for span in spans)


def shop(folder, settings=None, config="", **tables):
    """Models over a folder that holds each table's rows as a CSV file."""
    folder.mkdir(exist_ok=True)
    for name, rows in tables.items():
        pd.DataFrame(rows).to_csv(folder / f"{name}.csv", index=False)
    (folder / "demandhouse.yml").write_text(config, "utf-8")
    return Models(folder, **(settings or {}))
