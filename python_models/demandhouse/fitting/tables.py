"""Arrays of series by horizon as the warehouse's long rows, and back."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from demandhouse.fitting.inputs import Origin
from demandhouse.forecasting.panel import Floats, Panel

KEYS = [
    ("level", pa.string()),
    ("origin", pa.date32()),
    ("series", pa.string()),
    ("period_start", pa.date32()),
    ("horizon", pa.int32()),
]


def long_rows(
    schema: pa.Schema, origin: Origin, panel: Panel, values: Mapping[str, Any]
) -> pa.Table:
    """A row a series and horizon. Each value is a scalar, one a series, or series by horizon.

    A column without a value is null, and so is NaN.
    """
    series, step = np.divmod(np.arange(len(panel) * panel.horizon), panel.horizon)
    given = {"level": origin.level, "origin": origin.day, "series": panel.series, **values}
    columns = {name: pa.nulls(len(series), schema.field(name).type) for name in schema.names}
    columns |= {
        "period_start": pa.array(panel.calendar.period_start[panel.history + step]),
        "horizon": pa.array(step + 1, pa.int32()),
    }
    for name, value in given.items():
        kind = schema.field(name).type
        if np.ndim(value) == 0:
            columns[name] = pa.repeat(pa.scalar(value, kind), len(series))
        elif np.ndim(value) == 1:
            columns[name] = pa.array(value.tolist(), kind).take(series)
        else:
            columns[name] = pa.array(value.ravel(), kind, from_pandas=True)
    return pa.table(columns, schema=schema)


def read_forecasts(paths: Iterable[Path], others: Iterable[str] = ()) -> pa.Table:
    """Some shards of the candidates' rows, for `wide`. Their units have the planned lifts."""
    files = (pq.ParquetFile(path, read_dictionary=["model", "series"]) for path in paths)
    names = ["model", "series", "horizon", *others]
    rows = pa.concat_tables(
        file.read([*names, "lifted_units", "units"], use_threads=False) for file in files
    )
    return rows.select(names).append_column(
        "units", pc.coalesce(rows["lifted_units"], rows["units"])
    )


def wide(rows: pa.Table, panel: Panel, model: str, column: str = "units") -> Floats:
    """A model's rows at the panel's origin, as series by horizon. Other series are left out."""
    values = np.full((len(panel) + 1, panel.horizon), np.nan)
    codes = pa.array(panel.series.tolist(), pa.string())
    for batch in rows.to_batches():
        models, series = batch["model"], batch["series"]
        is_wanted = pc.equal(models.dictionary, model).take(models.indices)
        places = pc.index_in(series.dictionary, value_set=codes).fill_null(len(panel))
        row = places.take(series.indices.filter(is_wanted)).to_numpy()
        step = batch["horizon"].filter(is_wanted).to_numpy() - 1
        values[row, step] = batch[column].filter(is_wanted).to_numpy(zero_copy_only=False)
    return values[:-1]
