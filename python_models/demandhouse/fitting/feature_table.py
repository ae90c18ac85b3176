"""How each feature was prepared at the live origin, as a table."""

import pyarrow as pa

from demandhouse.config.settings import DailySettings
from demandhouse.daily.cnn import Cnn
from demandhouse.fitting.inputs import Inputs, Origin

SCHEMA = pa.schema(
    [
        *((name, pa.string()) for name in ("level", "feature", "treatment", "encoding")),
        *((name, pa.float64()) for name in ("missing_share", "fill_value", "minimum", "maximum")),
    ]
)


def feature_table(inputs: Inputs, origin: Origin, settings: DailySettings) -> pa.Table:
    rows = []
    for feature, choice in Cnn(settings).prepare(inputs.panel(origin)).items():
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
