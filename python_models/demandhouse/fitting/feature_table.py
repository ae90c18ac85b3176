"""How each feature was prepared at the live origin, as a table."""

import pyarrow as pa

from demandhouse.config.settings import DailySettings
from demandhouse.daily.cnn import Cnn
from demandhouse.fitting.inputs import Inputs, Origin

SCHEMA = pa.schema(
    {"level": pa.string(), "feature": pa.string(), "missing_share": pa.float64()}
    | {"treatment": pa.string(), "fill_value": pa.float64(), "encoding": pa.string()}
    | {"minimum": pa.float64(), "maximum": pa.float64()}
)


def feature_table(inputs: Inputs, origin: Origin, settings: DailySettings) -> pa.Table:
    rows = []
    for feature, choice in Cnn(settings).prepare(inputs.panel(origin)).items():
        encoding = None if choice.fill is None else "min-max" if choice.limits else "one-hot"
        values = (
            origin.level,
            feature,
            choice.missing_share,
            choice.treatment,
            choice.fill,
            encoding,
            *(choice.limits or (None, None)),
        )
        rows.append(dict(zip(SCHEMA.names, values, strict=True)))
    return pa.Table.from_pylist(rows, SCHEMA).sort_by("feature")
