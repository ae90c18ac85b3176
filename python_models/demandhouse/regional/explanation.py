"""What the models learned from all the years known. None of it is a forecast."""

import numpy as np
import pyarrow as pa
from threadpoolctl import threadpool_limits

from demandhouse.forecasting.history import ratio
from demandhouse.regional.driven import Driven, Regressor
from demandhouse.regional.panel import Regions
from demandhouse.regional.regressors import BpLm, Ridge

FIT = pa.schema(
    [
        ("region", pa.string()),
        ("year", pa.int32()),
        ("fitted_demand", pa.float64()),
        ("training_demand", pa.float64()),
        ("in_sample_error", pa.float64()),
        ("hidden_units", pa.int32()),
    ]
)
DRIVERS = pa.schema(
    [
        ("model", pa.string()),
        ("driver", pa.string()),
        ("rank", pa.int64()),
        ("importance", pa.float64()),
        ("elasticity", pa.float64()),
    ]
)


@threadpool_limits.wrap(limits=1)
def in_sample_fit(regions: Regions) -> pa.Table:
    """bp_lm's value for each year that it was trained on, from the year before."""
    regressor = BpLm()
    model = _fitted(regressor, regions)
    if model is None:
        return FIT.empty_table()
    past = model.past
    growth = past.trend + model.surprise(past.inputs)
    fitted = regions.demand[past.row, past.column - 1] * np.exp(growth)
    actual = regions.demand[past.row, past.column]
    columns = [
        regions.names[past.row].tolist(),
        regions.first_year + past.column,
        fitted,
        actual,
        np.abs(fitted / actual - 1),
        np.full(len(growth), regressor.network.hidden_units),
    ]
    return pa.table(columns, schema=FIT).sort_by([("region", "ascending"), ("year", "ascending")])


@threadpool_limits.wrap(limits=1)
def driver_effects(regions: Regions) -> pa.Table:
    """How each model's past growth changes when one driver's surprises are taken away."""
    tables = []
    regressors: dict[str, Regressor] = {"bp_lm": BpLm(), "ridge": Ridge()}
    for name, regressor in regressors.items():
        if regions.driver_names and (model := _fitted(regressor, regions)):
            elasticity, effect = np.transpose(
                [_effect(model, column) for column in range(len(regions.driver_names))]
            )
            rank = 1 + (effect > effect[:, None]).sum(axis=1)
            importance = pa.array(ratio(effect, effect.sum(), np.nan), from_pandas=True)
            columns = [[name] * len(rank), regions.driver_names, rank, importance, elasticity]
            tables.append(pa.table(columns, schema=DRIVERS).sort_by("rank"))
    return pa.concat_tables([DRIVERS.empty_table(), *tables])


def _fitted(regressor: Regressor, regions: Regions) -> Driven | None:
    latest = int(regions.last_known_years.max(initial=-1))
    if latest < 0:
        return None
    model = Driven(regressor).fit(regions.until(latest))
    return model if model.is_trained else None


def _effect(model: Driven, column: int) -> tuple[float, float]:
    """A driver's elasticity, and its mean effect on growth, rounded so that equal effects tie."""
    inputs = model.past.inputs
    without = inputs.copy()
    without[:, column] = 0
    change, surprise = model.surprise(inputs) - model.surprise(without), inputs[:, column]
    elasticity = ratio(change @ np.sign(surprise), np.abs(surprise).sum())
    return float(elasticity), round(float(np.abs(change).mean()), 12)
