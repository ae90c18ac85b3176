"""How each series of the bottom level spreads its weeks over their days, as a table."""

from functools import partial

import numpy as np
import pyarrow as pa
from scipy.sparse import csr_array

from demandhouse.computing.cache import key_of
from demandhouse.computing.job import Job
from demandhouse.daily.day_effects import DayEffects
from demandhouse.daily.day_panel import DayPanel
from demandhouse.fitting.inputs import Inputs, Origin
from demandhouse.fitting.steps import Results, Step, run_steps
from demandhouse.forecasting.history import ratio

SCHEMA = pa.schema(
    {"origin": pa.date32(), "series": pa.string(), "dispersion": pa.float64()}
    | {"factors": pa.list_(pa.float64())}  # one for each day of the forecast's weeks
    | {"pace": pa.float64()}  # its share of the open week that is past, over its store's
)


def day_factors(job: Job, inputs: Inputs) -> Results:
    steps = {
        origin: Step(
            key_of("day factors", inputs.digest(origin)),
            _learn,
            partial(_rows, origin),
            Inputs.day_panel,
        )
        for origin in inputs.origins()
        if origin.has_days
    }
    return run_steps(job, "Fitting days", inputs, steps)


def _learn(sample: DayPanel) -> DayEffects:
    return DayEffects().fit(sample)


def _rows(origin: Origin, effects: DayEffects, _shard: int, panel: DayPanel) -> pa.Table:
    factors, dispersion = effects.predict(panel)
    width = 7 * origin.horizon
    withdrawn = panel.known_ahead.get("withdrawn", csr_array(factors.shape))[:, -width:].toarray()
    ahead = (factors[:, -width:] * (1 - withdrawn)).round(4)
    # The weekly history spreads a withdrawal over its whole week, so its past days count here.
    is_past = panel.calendar.period_start[-width:][:7] <= np.datetime64(origin.day)
    past, week = panel.exposure[:, -7:] + panel.usual * withdrawn[:, :7] * is_past, ahead[:, :7]
    pace = ratio((past * week).sum(axis=1), past.sum(axis=1) * (panel.usual * week).sum(axis=1), 1)
    lists = pa.FixedSizeListArray.from_arrays(ahead.ravel(), ahead.shape[1])
    origins = pa.repeat(origin.day, len(ahead))
    columns = [origins, panel.series, dispersion.round(6), lists, pace.round(6)]
    return pa.table(columns, schema=SCHEMA)
