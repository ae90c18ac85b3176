"""What promotions did to each series, and what a discount would do, as a table."""

from functools import partial
from pathlib import Path

import numpy as np
import pyarrow as pa

from demandhouse.computing.cache import key_of
from demandhouse.computing.job import Job
from demandhouse.fitting.inputs import Inputs, Origin
from demandhouse.fitting.steps import Step, all_paths, run_steps
from demandhouse.forecasting.drivers.factors import Drivers
from demandhouse.forecasting.drivers.response import Response, learned_share
from demandhouse.forecasting.panel import Panel

_BY_PERIOD = ("baseline", "lost_after", "lost_to_neighbours")
_BY_SERIES = ("elasticity", "display_lift", "own_evidence", "all_evidence")
SCHEMA = pa.schema(
    {"series": pa.string(), "period_start": pa.date32()}
    | dict.fromkeys((*_BY_PERIOD, *_BY_SERIES), pa.float64())
)


def response_table(job: Job, inputs: Inputs) -> list[Path]:
    """A row for each series and period that promotions touched, and one a series with no period."""
    steps = {
        origin: Step(
            key_of("responses", inputs.digest(origin)), partial(_learn, inputs, origin), _rows
        )
        for origin in inputs.origins()
        if origin.measures_responses
    }
    return all_paths(run_steps(job, "Measuring lifts", inputs, steps))


def _learn(inputs: Inputs, origin: Origin, sample: Panel) -> tuple[Drivers, float]:
    drivers = inputs.drivers(origin, sample)
    precision = Response(drivers, sample).precision.sum(axis=0, keepdims=True)
    return drivers, learned_share(drivers, precision)[0]


def _rows(learned: tuple[Drivers, float], _shard: int, panel: Panel) -> pa.Table:
    drivers, all_evidence = learned
    response = Response(drivers, panel)
    neighbours = response.lost_to("subcategory promoted")
    figures = np.round([response.baseline, response.lost_to("after a promotion"), neighbours], 6)
    is_touched = (panel.planned("promoted")[:, : panel.history + 1] > 0) | figures[1:].any(axis=0)
    row, period = np.nonzero(is_touched & ~np.isnan(response.baseline))
    by_period = {"series": panel.series[row], "period_start": panel.calendar.period_start[period]}
    by_period |= dict(zip(_BY_PERIOD, figures[:, row, period], strict=True))
    by_series = {
        "series": panel.series,
        "elasticity": response.coefficients["discount"].round(6),
        "display_lift": response.coefficients["promoted"].round(6),
        "own_evidence": learned_share(drivers, response.precision).round(6),
        "all_evidence": np.full(len(panel), round(all_evidence, 6)),
    }
    tables = [SCHEMA.empty_table(), pa.table(by_period), pa.table(by_series)]
    return pa.concat_tables(tables, promote_options="default")
