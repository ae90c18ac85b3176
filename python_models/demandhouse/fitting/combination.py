"""The published forecast: the candidates' weighted mean, its quantiles and what moved it."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from demandhouse.computing.job import Job
from demandhouse.fitting.inputs import Inputs, Origin
from demandhouse.fitting.latest_days import as_lately, latest_days_factor
from demandhouse.fitting.outcomes import outcomes
from demandhouse.fitting.quantiles import (
    best_stretches,
    gamma_quantiles,
    in_sellable_units,
    stretched,
)
from demandhouse.fitting.registry import CANDIDATES
from demandhouse.fitting.tables import KEYS, long_rows, wide
from demandhouse.forecasting.cleaning import observed_demand
from demandhouse.forecasting.drivers.factors import Drivers, Factors, learn_drivers
from demandhouse.forecasting.forecaster import QUANTILES
from demandhouse.forecasting.history import ratio
from demandhouse.forecasting.life_cycle import is_new, survival
from demandhouse.forecasting.panel import Floats, Panel

_EFFECTS = ("season_effect", "holiday_effect", "event_effect", "price_effect", "promotion_effect")
SCHEMA = pa.schema(
    [
        *KEYS,
        *((name, pa.float64()) for name in ("units", *QUANTILES, *_EFFECTS)),
        ("history_periods", pa.int32()),
    ]
)
_TIMES_THE_RECORD = 10


@dataclass(frozen=True)
class Recipe:
    """What one origin's combination learns from the sample, to apply to any shard."""

    weights: dict[str, float]
    drivers: Drivers
    record: float  # the best period of any series
    stretch: tuple[float, float] = (1.0, 1.0)  # of the quantiles below and above the median


def combine(job: Job, inputs: Inputs, weights: pa.Table) -> pa.RecordBatchReader:
    """A row for each level, origin, series and horizon, using no actual after the origin."""
    learning = [partial(_learn_recipes, inputs, level, weights) for level in inputs.levels()]
    tasks = [
        partial(_combine_shard, inputs, origin, shard, recipe)
        for recipes in job.run("Calibrating", learning)
        for origin, recipe in recipes.items()
        for shard in inputs.shards(origin)
    ]
    return job.stream("Combining", tasks, SCHEMA)


def _learn_recipes(inputs: Inputs, level: str, weights: pa.Table) -> dict[Origin, Recipe]:
    recipes = {}
    earlier: list[tuple[Panel, Floats]] = []
    for origin in inputs.origins(level):
        sample = inputs.panel(origin)
        rows = weights.filter((pc.field("level") == level) & (pc.field("origin") == origin.day))
        shares = {row["model"]: row["weight"] for row in rows.to_pylist()}
        recipe = Recipe(shares, learn_drivers(sample), _records(sample).max())
        scored = outcomes(earlier, sample)
        recipes[origin] = replace(recipe, stretch=best_stretches(scored)) if scored else recipe
        if not origin.is_live:
            earlier.append((sample, _combine_at(sample, inputs.forecasts(origin), recipe)[1]))
    return recipes


def _combine_shard(inputs: Inputs, origin: Origin, shard: int, recipe: Recipe) -> pa.Table:
    panel = inputs.panel(origin, shard)
    values, quantiles = _combine_at(panel, inputs.forecasts(origin, shard), recipe)
    quantiles = in_sellable_units(stretched(quantiles, *recipe.stretch), values["units"], panel)
    return long_rows(SCHEMA, origin, panel, values | dict(zip(QUANTILES, quantiles, strict=True)))


def _combine_at(
    panel: Panel, forecasts: pa.Table, recipe: Recipe
) -> tuple[dict[str, Floats], Floats]:
    factors = recipe.drivers.factors(panel)
    base = recipe.drivers.base(panel)
    ahead = factors.since(panel.history)
    say = _say_of_plain_models(panel, base, factors)
    adjusted, plain = _blend(base, forecasts, recipe.weights, ahead, say)
    blended = adjusted + plain
    moved = blended * latest_days_factor(base, factors, blended)
    units = np.minimum(moved, _ceiling(panel, recipe.record))
    units *= 1 - panel.planned("withdrawn")[:, panel.history :]
    learned = _learned_quantiles(panel, forecasts, blended)
    multiples = np.where(np.isnan(learned), gamma_quantiles(base, units / ahead.product), learned)
    values = {
        "units": units,
        **_effects(units, ratio(adjusted, blended), ahead),
        "history_periods": (~np.isnan(base.demand)).sum(axis=1),
    }
    return values, multiples * units


def _say_of_plain_models(panel: Panel, base: Panel, factors: Factors) -> Floats:
    """None on a series that is new, has had a bulk order, or was lately only partly on sale.

    And less as the effects move: doing well in quiet months says nothing of the peak after them.
    """
    cleaned = base.demand * factors.product[:, : panel.history]
    had_bulk_order = (cleaned < observed_demand(panel) / 2).any(axis=1)
    lately = np.cumsum(~np.isnan(panel.demand[:, ::-1]), axis=1)[:, ::-1] <= 3
    was_partial = (lately & (panel.open_share < 0.8) & ~np.isnan(panel.demand)).any(axis=1)
    is_ordinary = ~(is_new(base) | had_bulk_order | was_partial)[:, None]
    if panel.calendar.grain == "day":
        # Their season is the weekday, which cnn knows too.
        return is_ordinary * as_lately(panel, factors.planned)
    return is_ordinary * as_lately(panel, factors.product)


def _blend(
    base: Panel, forecasts: pa.Table, weights: dict[str, float], ahead: Factors, say: Floats
) -> tuple[Floats, Floats]:
    """The adjusted candidates' part of the weighted mean, and the plain ones'.

    A plain candidate is told about endings and what is known ahead, and held to twice the adjusted
    ones' forecast. It keeps the share `say` of its weight, and the rest goes to them.
    """
    chosen = [each for each in CANDIDATES if weights.get(each.name)]
    made = {each: wide(forecasts, base, each.name) for each in chosen}
    adjusted_weight = sum(weights[each.name] for each in chosen if each.adjusted)
    adjusted = sum(weights[each.name] * made[each] for each in chosen if each.adjusted)
    consensus = adjusted / adjusted_weight
    plain, alive = np.zeros_like(consensus), survival(base)
    for each in (each for each in chosen if not each.adjusted):
        untold = ahead.price * ahead.event if each.knows_promotions else ahead.planned
        units = made[each] * alive * untold
        plain += weights[each.name] * np.minimum(units, 2 * consensus)
    return consensus * (1 - say * (1 - adjusted_weight)), say * plain


def _records(panel: Panel) -> Floats:
    best = np.max(np.nan_to_num(panel.demand), axis=1, initial=0)
    return np.maximum(best, ratio(panel.pending_units, panel.pending_periods))


def _ceiling(panel: Panel, level_record: float) -> Floats:
    """Ten times the series' best period, or the level's for a series that is new or unsold."""
    record = _records(panel)
    return (
        _TIMES_THE_RECORD * np.where(is_new(panel) | (record == 0), level_record, record)[:, None]
    )


def _learned_quantiles(panel: Panel, forecasts: pa.Table, blended: Floats) -> Floats:
    """The quantile network's, as multiples of a mean halfway from its own to the blend's.

    A blend's mean follows peaks that leave a median where it was. NaN where the network gave none.
    """
    units, *quantiles = (
        wide(forecasts, panel, "quantile_net", column) for column in ("units", *QUANTILES)
    )
    return np.minimum(
        ratio(np.array(quantiles), np.sqrt(units * blended), np.nan), _TIMES_THE_RECORD
    )


def _effects(units: Floats, adjusted_share: Floats, ahead: Factors) -> dict[str, Floats]:
    """Takes off promotions, prices, events, holidays and the season in turn, leaving the base."""
    unpromoted = units / ahead.promotion
    with_events = unpromoted / ahead.price
    unplanned = with_events / ahead.event
    with_holidays = unplanned * adjusted_share
    in_season = with_holidays / ahead.holiday
    return {
        "promotion_effect": units - unpromoted,
        "price_effect": unpromoted - with_events,
        "event_effect": with_events - unplanned,
        "holiday_effect": with_holidays - in_season,
        "season_effect": in_season - in_season / ahead.season,
    }
