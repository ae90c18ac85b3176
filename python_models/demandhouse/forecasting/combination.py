"""The published forecast: the candidates' weighted mean, with quantiles."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import stats

from demandhouse.forecasting.inputs import Inputs
from demandhouse.forecasting.registry import candidates_for
from demandhouse.forecasting.tables import KEYS, long_rows, stack, wide

_EFFECTS = ("season_effect", "holiday_effect", "promotion_effect")
WEIGHTS = pa.schema(
    [*KEYS[:2], ("model", pa.string()), ("weight", pa.float64()), ("basis", pa.string())]
)
COMBINATION = pa.schema(
    [
        *KEYS,
        *((name, pa.float64()) for name in ("units", "p10", "p50", "p90", *_EFFECTS)),
        ("history_periods", pa.int32()),
    ]
)


def weigh(inputs: Inputs, candidates: pa.Table) -> pa.Table:
    rows = []
    for level in inputs.levels():
        total = sum(candidate.prior for candidate in candidates_for(level))
        rows += [
            {
                "level": level,
                "origin": origin.day,
                "model": candidate.name,
                "weight": candidate.prior / total,
                "basis": "default",
            }
            for origin in inputs.origins(level)
            for candidate in candidates_for(level)
        ]
    return pa.Table.from_pylist(rows, WEIGHTS)


def combine(inputs: Inputs, candidates: pa.Table, weights: pa.Table) -> pa.Table:
    tables = []
    for level in inputs.levels():
        for origin in inputs.origins(level):
            panel = inputs.panel(origin)
            here = (pc.field("level") == level) & (pc.field("origin") == origin.day)
            rows = candidates.filter(here)
            units = np.zeros((len(panel), panel.horizon))
            for row in weights.filter(here).sort_by("model").to_pylist():
                made = rows.filter(pc.field("model") == row["model"])
                units += row["weight"] * wide(made, panel, "units")
            values = {f"p{q}": units * stats.gamma.ppf(q / 100, 3) / 3 for q in (10, 50, 90)}
            values |= dict.fromkeys(_EFFECTS, np.zeros_like(units))
            values |= {"units": units, "history_periods": (~np.isnan(panel.demand)).sum(axis=1)}
            tables.append(long_rows(COMBINATION, origin, panel, values))
    return stack(COMBINATION, tables)
