"""What promotions did to each SKC, and what a discount would do, as a table."""

from functools import partial

import numpy as np
import pyarrow as pa

from demandhouse.computing.job import Job
from demandhouse.fitting.inputs import Inputs, Origin
from demandhouse.forecasting.drivers.factors import Drivers, learn_drivers
from demandhouse.forecasting.drivers.response import Response, learned_share

_BY_PERIOD = ("baseline", "lost_after", "lost_to_neighbours")
_BY_SKC = ("elasticity", "display_lift", "own_evidence", "all_evidence")
SCHEMA = pa.schema(
    {"skc": pa.string(), "period_start": pa.date32()}
    | dict.fromkeys((*_BY_PERIOD, *_BY_SKC), pa.float64())
)


def response_table(job: Job, inputs: Inputs) -> pa.RecordBatchReader:
    """For a level of SKCs: a row for each period that promotions touched, and one with none."""
    origins = inputs.origins()
    learned = job.run("Learning lifts", [partial(_learn, inputs, origin) for origin in origins])
    tasks = [
        partial(_rows, inputs, origin, shard, *each)
        for origin, each in zip(origins, learned, strict=True)
        for shard in inputs.shards(origin)
    ]
    return job.stream("Measuring lifts", tasks, SCHEMA)


def _learn(inputs: Inputs, origin: Origin) -> tuple[Drivers, float]:
    sample = inputs.panel(origin)
    drivers = learn_drivers(sample)
    precision = Response(drivers, sample).precision.sum(axis=0, keepdims=True)
    return drivers, learned_share(drivers, precision)[0]


def _rows(
    inputs: Inputs, origin: Origin, shard: int, drivers: Drivers, all_evidence: float
) -> pa.Table:
    panel = inputs.panel(origin, shard)
    response = Response(drivers, panel)
    figures = np.nan_to_num(
        [
            response.baseline * (panel.planned("promoted")[:, : panel.history + 1] > 0),
            response.lost_to("after a promotion"),
            response.lost_to("subcategory promoted") + response.lost_to("store promoted"),
        ]
    ).round(6)
    row, period = np.nonzero(figures.any(axis=0))
    by_period = {"skc": panel.series[row], "period_start": panel.calendar.period_start[period]}
    by_period |= dict(zip(_BY_PERIOD, figures[:, row, period], strict=True))
    by_skc = {
        "skc": panel.series,
        "elasticity": response.coefficients["discount"].round(6),
        "display_lift": response.coefficients["promoted"].round(6),
        "own_evidence": learned_share(drivers, response.precision).round(6),
        "all_evidence": np.full(len(panel), round(all_evidence, 6)),
    }
    tables = [SCHEMA.empty_table(), pa.table(by_period), pa.table(by_skc)]
    return pa.concat_tables(tables, promote_options="default")
