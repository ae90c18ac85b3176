"""Fits every level at every origin. Each kind of result is a set of files, and so one table."""

from pathlib import Path
from typing import Any

import pyarrow as pa

from demandhouse.computing.files import Files
from demandhouse.computing.job import Job
from demandhouse.config.settings import CandidateSettings
from demandhouse.fitting import (
    candidates,
    combination,
    day_factors,
    feature_table,
    response_table,
    shock_table,
    weights,
)
from demandhouse.fitting.inputs import Inputs
from demandhouse.fitting.steps import all_paths, for_each_origin

_SCHEMAS = {
    "candidates": candidates.SCHEMA,
    "weights": weights.SCHEMA,
    "combination": combination.SCHEMA,
    "day_factors": day_factors.SCHEMA,
    "responses": response_table.SCHEMA,
    "shocks": shock_table.SCHEMA,
    "daily_features": feature_table.SCHEMA,
}


def fit_levels(job: Job, inputs: Inputs, settings: CandidateSettings) -> pa.Table:
    """A row for each kind of result, with its files."""
    forecasts = candidates.run_candidates(job, inputs, settings)
    weighed = weights.weigh(job, inputs, settings, forecasts)
    by_day = day_factors.day_factors(job, inputs)
    live = [origin for origin in inputs.origins() if origin.is_live]
    subcategories = [each for each in live if each.is_base_grain and not each.by_skc]
    days = [each for each in live if each.grain == "day"]
    files = {
        "candidates": all_paths(forecasts),
        "weights": weighed,
        "combination": combination.combine(job, inputs, settings, forecasts, weighed, by_day),
        "day_factors": all_paths(by_day),
        "responses": response_table.response_table(job, inputs),
        "shocks": for_each_origin(job, inputs, subcategories, shock_table.shock_table),
        "daily_features": for_each_origin(job, inputs, days, feature_table.feature_table, settings),
    }
    paths = pa.array([[*map(str, each)] for each in files.values()], pa.list_(pa.string()))
    return pa.table({"result": list(files), "paths": paths})


def result(fitted: Any, name: str) -> Files:
    """One kind of result, from the rows of fit_levels."""
    paths = {row["result"]: row["paths"] for row in pa.table(fitted).to_pylist()}
    return Files([*map(Path, paths.get(name, []))], _SCHEMAS[name])
