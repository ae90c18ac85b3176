"""Arrays of series by horizon as the warehouse's long rows, and back."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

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


def wide(rows: pa.Table, panel: Panel, model: str, column: str = "units") -> Floats:
    """A model's rows at the panel's origin, as series by horizon."""
    rows = rows.select(["series", "horizon", column]).filter(pc.equal(rows["model"], model))
    series = pc.index_in(rows["series"], value_set=pa.array(panel.series.tolist(), pa.string()))
    values = np.full((len(panel), panel.horizon), np.nan)
    values[series.to_numpy(), rows["horizon"].to_numpy() - 1] = rows[column].to_numpy()
    return values
