"""A panel's forecasts as the warehouse's long rows, and back."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from demandhouse.fitting.inputs import Origin
from demandhouse.forecasting.long_rows import long_rows
from demandhouse.forecasting.panel import Floats, Panel


def panel_rows(
    schema: pa.Schema, origin: Origin, panel: Panel, values: Mapping[str, Any]
) -> pa.Table:
    keys = {"level": origin.level, "origin": origin.day, "series": panel.series}
    return long_rows(schema, panel.calendar.period_start[panel.history :], {**keys, **values})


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
