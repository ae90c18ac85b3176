"""How each feature was prepared at the live origin, as a table."""

import pyarrow as pa

from demandhouse.config.settings import DailySettings
from demandhouse.daily.cnn import Cnn
from demandhouse.fitting.inputs import Inputs

SCHEMA = pa.schema(
    [
        *((name, pa.string()) for name in ("level", "feature", "treatment", "encoding")),
        *((name, pa.float64()) for name in ("missing_share", "fill_value", "minimum", "maximum")),
    ]
)


def feature_table(inputs: Inputs, settings: DailySettings) -> pa.Table:
    rows = []
    for origin in inputs.origins():
        panel = inputs.panel(origin)
        for feature, choice in Cnn(settings).prepare(panel).items():
            encoding = None if choice.fill is None else "min-max" if choice.limits else "one-hot"
            values = (
                origin.level,
                feature,
                choice.treatment,
                encoding,
                choice.missing_share,
                choice.fill,
                *(choice.limits or (None, None)),
            )
            rows.append(dict(zip(SCHEMA.names, values, strict=True)))
    return pa.Table.from_pylist(rows, SCHEMA)
