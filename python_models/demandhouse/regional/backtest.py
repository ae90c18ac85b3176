"""Every model at every origin year. A region's live forecast is simply its last origin."""

from typing import Any, NamedTuple, Protocol, Self

import numpy as np
import pyarrow as pa
from threadpoolctl import threadpool_limits
from tqdm import tqdm

from demandhouse.config.settings import RegionalSettings
from demandhouse.forecasting.forecaster import Forecast
from demandhouse.forecasting.history import ratio
from demandhouse.forecasting.panel import Floats
from demandhouse.regional.baselines import ContinuedGrowth, Grey, LastValue
from demandhouse.regional.combination import path_weights, yearly_weights
from demandhouse.regional.driven import Driven
from demandhouse.regional.intervals import spread
from demandhouse.regional.panel import Regions
from demandhouse.regional.regressors import BpLm, Ridge

SCHEMA = pa.schema(
    [
        ("region", pa.string()),
        ("origin_year", pa.int32()),
        ("horizon", pa.int32()),
        ("model", pa.string()),
        *(
            (name, pa.float64())
            for name in ("demand", "demand_if_projected", "p10", "p90", "weight")
        ),
        ("has_drivers", pa.bool_()),
        ("fallback", pa.string()),
    ]
)


class RegionalModel(Protocol):
    def fit(self, history: Regions) -> Self: ...

    def predict(self, regions: Regions, horizon: int) -> Forecast: ...


class Misses(NamedTuple):
    """One origin's misses. The first axis has drivers given, then drivers projected."""

    origin: int
    next_year: Floats  # each model's MAPE; NaN if no region could be scored
    published: Floats  # log(forecast / actual), regions by horizon; NaN without an actual

    def known_at(self, origin: int) -> Floats:
        is_known = np.arange(self.published.shape[-1]) < origin - self.origin
        return np.where(is_known, self.published, np.nan)


def candidates() -> dict[str, RegionalModel]:
    """Naive comes first. The others each continue a trend."""
    return {
        "naive": LastValue(),
        "growth": ContinuedGrowth(),
        "drift": ContinuedGrowth(years=None),
        "gm11": Grey(),
        "ridge": Driven(Ridge()),
        "bp_lm": Driven(BpLm()),
    }


def forecast_regions(regions: Regions, settings: RegionalSettings) -> pa.Table:
    """A row for each region, origin year, horizon and model, `published` among them."""
    last_known = regions.last_known_years
    latest = last_known.max(initial=-1)
    shown = {*range(latest - settings.regional_backtest_years, latest), *last_known.tolist()}
    tables: list[pa.Table] = []
    earlier: list[Misses] = []
    # Origins that are not shown still teach the weights.
    origins = range(regions.first_year, latest + 1)
    with threadpool_limits(1):
        for origin in tqdm(
            origins, desc="regional", unit="origin", delay=2, disable=None, leave=False
        ):
            if not np.isnan(regions.demand[:, origin - regions.first_year]).all():
                rows, misses = _forecast(regions, origin, settings.regional_horizon_years, earlier)
                tables += rows if origin in shown else []
                earlier.append(misses)
    return pa.concat_tables([SCHEMA.empty_table(), *tables])


def _forecast(
    regions: Regions, origin: int, horizon: int, earlier: list[Misses]
) -> tuple[list[pa.Table], Misses]:
    history = regions.until(origin)
    asked = regions.take(~np.isnan(history.demand[:, -1]))
    scenario, no_scenario = asked.until(origin, horizon), asked.until(origin)
    has_drivers = np.isfinite(scenario.driver_growth[:, -horizon:]).sum(axis=2) > 0
    models = {name: model.fit(history) for name, model in candidates().items()}
    made = [model.predict(scenario, horizon) for model in models.values()]
    given = np.array([forecast.units for forecast in made])
    projected = np.array([model.predict(no_scenario, horizon).units for model in models.values()])

    errors = np.reshape([each.next_year for each in earlier], (-1, 2, len(models)))
    errors = errors[~np.isnan(errors[:, 0, 0])]
    yearly = [yearly_weights(errors[:, case], horizon) for case in range(2)]
    weights = path_weights(yearly[0], yearly[1], has_drivers)
    published = _blend(given, weights)
    published_projected = _blend(projected, path_weights(yearly[1], yearly[1], has_drivers))
    known = [each.known_at(origin) for each in earlier]
    spreads = [spread([each[case] for each in known], history, horizon) for case in range(2)]
    band = np.exp(np.maximum.accumulate(np.where(has_drivers, spreads[0], spreads[1]), axis=1))

    def rows(**values: Any) -> pa.Table:
        keys = {"region": asked.names[:, None], "horizon": np.arange(1, horizon + 1)}
        return _long(
            has_drivers.shape, keys | values | {"origin_year": origin, "has_drivers": has_drivers}
        )

    tables = [
        rows(
            model=name,
            demand=forecast.units,
            demand_if_projected=without,
            weight=weight,
            fallback=_reasons(forecast),
        )
        for name, forecast, without, weight in zip(models, made, projected, weights, strict=True)
    ]
    tables.append(
        rows(
            model="published",
            demand=published,
            demand_if_projected=published_projected,
            p10=published / band,
            p90=published * band,
        )
    )
    actual = np.pad(asked.demand, ((0, 0), (0, horizon)), constant_values=np.nan)
    actual = actual[:, history.demand.shape[1] :][:, :horizon]
    # Regions share a year's shocks, so a year counts once however many of them it has.
    is_scored = ~np.isnan(no_scenario.growth[:, -1] + actual[:, 0])
    percentages = np.abs(np.array([given, projected]) / actual - 1)[:, :, is_scored, 0]
    next_year = ratio(percentages.sum(axis=-1), is_scored.sum(), np.nan)
    return tables, Misses(origin, next_year, np.log([published, published_projected] / actual))


def _reasons(forecast: Forecast) -> list[list[str | None]] | None:
    """A column with each region's fallback, or None where the model had none."""
    if forecast.fallback is None:
        return None
    return [[reason or None] for reason in forecast.fallback.tolist()]


def _blend(forecasts: Floats, weights: Floats) -> Floats:
    """The weighted geometric mean of models by regions by horizon."""
    return np.exp((weights * np.log(forecasts)).sum(axis=0))


def _long(shape: tuple[int, ...], values: dict[str, Any]) -> pa.Table:
    """A row a region and horizon. Columns that are not given are null."""
    columns = {
        name: np.broadcast_to(np.array(values.get(name)), shape).ravel().tolist()
        for name in SCHEMA.names
    }
    return pa.table(columns, schema=SCHEMA)
