"""What GM(1,1) found at each monthly origin, as a table."""

import numpy as np
import pyarrow as pa

from demandhouse.config.settings import CandidateSettings
from demandhouse.fitting.inputs import Inputs, Origin
from demandhouse.forecasting.gm11 import smallest_shift
from demandhouse.forecasting.models.gm11 import GreyModel

SCHEMA = pa.schema(
    {
        "origin": pa.date32(),
        "subcategory": pa.string(),
        "months": pa.int32(),
        "passes_ratio_test": pa.bool_(),
        "shift": pa.float64(),
        "a": pa.float64(),
        "b": pa.float64(),
        "relative_residuals": pa.list_(pa.float64()),
        "ratio_deviations": pa.list_(pa.float64()),
    }
)


def diagnose(inputs: Inputs, origin: Origin, settings: CandidateSettings) -> pa.Table:
    """A row for each subcategory that has enough months to fit."""
    tables, model = [SCHEMA.empty_table()], GreyModel(settings.gm11_months, settings.gm11_shift)
    for shard in inputs.shards(origin):
        panel = inputs.panel(origin, shard)
        for rows, fit in model.fits(panel):
            columns = {
                "origin": [origin.day] * len(rows),
                "subcategory": panel.series[rows].tolist(),
                "months": np.full(len(rows), fit.series.shape[1]),
                "passes_ratio_test": smallest_shift(fit.series) == 0,
                "shift": fit.shift,
                "a": fit.a,
                "b": fit.b,
                "relative_residuals": fit.relative_residuals().tolist(),
                "ratio_deviations": fit.ratio_deviations().tolist(),
            }
            tables.append(pa.table(columns, schema=SCHEMA))
    return pa.concat_tables(tables)
