"""The published forecast: the candidates' weighted mean, its quantiles and what moved it."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from demandhouse.computing.cache import key_of
from demandhouse.computing.job import Job
from demandhouse.config.settings import CandidateSettings
from demandhouse.fitting.candidates import candidates_key
from demandhouse.fitting.inputs import Inputs, Origin
from demandhouse.fitting.open_week import as_lately, open_week_factor
from demandhouse.fitting.quantiles import gamma_quantiles, unseen_season_error, widened
from demandhouse.fitting.registry import CANDIDATES
from demandhouse.fitting.steps import Results, Step, all_paths, run_steps
from demandhouse.fitting.tables import panel_rows, read_forecasts, wide
from demandhouse.forecasting.drivers.factors import Drivers, Factors
from demandhouse.forecasting.forecaster import EFFECTS, QUANTILES
from demandhouse.forecasting.history import ratio
from demandhouse.forecasting.life_cycle import is_new, survival
from demandhouse.forecasting.long_rows import KEYS
from demandhouse.forecasting.off_season import off_season_factor
from demandhouse.forecasting.panel import Floats, Panel
from demandhouse.forecasting.scales import LARGEST_EFFECT

SCHEMA = pa.schema(
    [
        *KEYS,
        *((name, pa.float64()) for name in ("units", *QUANTILES, *EFFECTS)),
        ("history_periods", pa.int32()),
    ]
)


@dataclass(frozen=True)
class Recipe:
    """What one origin's combination learns from the sample, to apply to any shard."""

    weights: dict[str, float]
    drivers: Drivers
    season_error: Floats  # by horizon


def combine(
    job: Job,
    inputs: Inputs,
    settings: CandidateSettings,
    candidates: Results,
    weights: list[Path],
    day_factors: Results,
) -> list[Path]:
    """A row for each level, origin, series and horizon, using no actual after the origin."""
    steps, rows = {}, [row for path in weights for row in pq.read_table(path).to_pylist()]
    for origin, results in candidates.items():
        here = (row for row in rows if (row["level"], row["origin"]) == (origin.level, origin.day))
        shares = {row["model"]: row["weight"] for row in here}
        forecasts = {shard: job.share(path) for shard, path in results.items()}
        days = {shard: job.share(path) for shard, path in day_factors.get(origin, {}).items()}
        steps[origin] = Step(
            key_of("combination", candidates_key(inputs, origin, settings), shares),
            partial(_learn_recipe, inputs, origin, shares),
            partial(_combine_shard, origin, forecasts, days),
        )
    return all_paths(run_steps(job, "Combining", inputs, steps))


def _learn_recipe(
    inputs: Inputs, origin: Origin, shares: dict[str, float], sample: Panel
) -> Recipe:
    return Recipe(shares, inputs.drivers(origin, sample), unseen_season_error(sample))


def _combine_shard(
    origin: Origin,
    forecasts: dict[int, Path],
    days: dict[int, Path],
    recipe: Recipe,
    shard: int,
    panel: Panel,
) -> pa.Table:
    if days:
        # A weekend product is not behind on a Thursday.
        pace = pq.read_table(days[shard], columns=["pace"])["pace"].to_numpy()
        panel = replace(panel, pending_periods=panel.pending_periods * pace)
    candidates = read_forecasts([forecasts[shard]], QUANTILES)
    return panel_rows(SCHEMA, origin, panel, _combine_at(panel, candidates, recipe))


def _combine_at(panel: Panel, forecasts: pa.Table, recipe: Recipe) -> dict[str, Any]:
    factors = recipe.drivers.factors(panel)
    base = recipe.drivers.base(panel)
    ahead = factors.since(panel.history)
    share = _raw_demand_share(panel, base, factors)
    on_base, on_raw = _blend(base, forecasts, recipe.weights, share)
    blended = on_base + on_raw
    units = blended * open_week_factor(base, factors, blended)
    units *= 1 - panel.planned("withdrawn")[:, panel.history :]
    learned = _learned_quantiles(panel, forecasts)
    multiples = np.where(np.isnan(learned), gamma_quantiles(base, units / ahead.product), learned)
    low, middle, high = widened(multiples * units, recipe.season_error)
    off_season = off_season_factor(base, units / ahead.product)
    ahead = replace(ahead, season=ahead.season * off_season)
    return {
        "units": units * off_season,
        "p10": low * off_season,
        "p50": middle * off_season,
        "p90": high * np.sqrt(off_season),  # It may stay in demand this time.
        **_effects(units * off_season, ratio(on_base, blended), ahead),
        "history_periods": (~np.isnan(base.demand)).sum(axis=1),
    }


def _raw_demand_share(panel: Panel, base: Panel, factors: Factors) -> Floats:
    """How much of their weight the candidates on raw demand keep.

    None on a new series, and less as the effects move away from today's: doing well in quiet
    months says nothing of the peak after them.
    """
    # For days the season is the weekday, which cnn knows too.
    effects = factors.planned if panel.calendar.grain == "day" else factors.product
    return ~is_new(base)[:, None] * as_lately(panel, effects)


def _blend(
    base: Panel, forecasts: pa.Table, weights: dict[str, float], share: Floats
) -> tuple[Floats, Floats]:
    """The part of the weighted mean from candidates on base demand, and the others' part.

    One on raw demand is told about endings, and held to twice the first kind's forecast.
    It keeps this `share` of its weight, and the rest goes to them.
    """
    chosen = [each for each in CANDIDATES if weights.get(each.name)]
    made = {each: wide(forecasts, base, each.name) for each in chosen}
    base_weight = sum(weights[each.name] for each in chosen if each.on_base_demand)
    on_base = sum(weights[each.name] * made[each] for each in chosen if each.on_base_demand)
    consensus = on_base / base_weight
    on_raw, alive = np.zeros_like(consensus), survival(base)
    for each in (each for each in chosen if not each.on_base_demand):
        on_raw += weights[each.name] * np.minimum(made[each] * alive, 2 * consensus)
    return consensus * (1 - share * (1 - base_weight)), share * on_raw


def _learned_quantiles(panel: Panel, forecasts: pa.Table) -> Floats:
    """The quantile network's, as multiples of its own mean. NaN where it gave none."""
    units, *quantiles = (
        wide(forecasts, panel, "quantile_net", column) for column in ("units", *QUANTILES)
    )
    return np.minimum(ratio(np.array(quantiles), units, np.nan), LARGEST_EFFECT)


def _effects(units: Floats, base_share: Floats, ahead: Factors) -> dict[str, Floats]:
    """Takes off promotions, prices, events, holidays and the season in turn, leaving the base."""
    unpromoted = units / ahead.promotion
    with_events = unpromoted / ahead.price
    unplanned = with_events / ahead.event
    with_holidays = unplanned * base_share
    in_season = with_holidays / ahead.holiday
    return {
        "promotion_effect": units - unpromoted,
        "price_effect": unpromoted - with_events,
        "event_effect": with_events - unplanned,
        "holiday_effect": with_holidays - in_season,
        "season_effect": in_season - in_season / ahead.season,
    }
