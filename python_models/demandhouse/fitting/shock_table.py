"""The shocks that seasons are kept clear of, as a table."""

import numpy as np
import pyarrow as pa

from demandhouse.fitting.inputs import Inputs, Origin

SCHEMA = pa.schema({"subcategory": pa.string(), "period_start": pa.date32(), "ratio": pa.float64()})


def shock_table(inputs: Inputs, origin: Origin) -> pa.Table:
    """For a level of subcategories, a row for each period of a shock. No subcategory means all."""
    panel, rows = inputs.panel(origin), []
    if np.isnan(panel.demand).all():
        return SCHEMA.empty_table()
    effects = inputs.drivers(origin, panel).calendar_effects
    own = np.where(np.isnan(effects.common_shocks), effects.shocks(panel), np.nan)
    for name, sizes in [(None, effects.common_shocks[0]), *zip(panel.series, own, strict=True)]:
        for period in np.flatnonzero(~np.isnan(sizes)):
            rows.append((name, panel.calendar.period_start[period].item(), sizes[period]))
    return pa.Table.from_pylist([dict(zip(SCHEMA.names, row, strict=True)) for row in rows], SCHEMA)
