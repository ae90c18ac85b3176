"""Arrays of series by horizon as the warehouse's long rows."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

KEYS = [
    ("level", pa.string()),
    ("origin", pa.date32()),
    ("series", pa.string()),
    ("period_start", pa.date32()),
    ("horizon", pa.int32()),
]


def long_rows(
    schema: pa.Schema, periods: NDArray[np.datetime64], values: Mapping[str, Any]
) -> pa.Table:
    """A row for each of `values["series"]` and each period.

    A value is a scalar, one a series, or series by period. A column without one is null, as is NaN.
    """
    series, step = np.indices((len(values["series"]), len(periods))).reshape(2, -1)
    columns = {name: pa.nulls(len(series), schema.field(name).type) for name in schema.names}
    columns |= {"period_start": pa.array(periods[step]), "horizon": pa.array(step + 1, pa.int32())}
    for name, value in values.items():
        kind = schema.field(name).type
        if np.ndim(value) == 0:
            columns[name] = pa.repeat(pa.scalar(value, kind), len(series))
        elif np.ndim(value) == 1:
            columns[name] = pa.array(value.tolist(), kind).take(series)
        else:
            columns[name] = pa.array(value.ravel(), kind, from_pandas=True)
    return pa.table(columns, schema=schema)
