"""What a new product borrows from the one that it is like."""

import numpy as np

from demandhouse.forecasting.history import before_its_end, ratio, recent_mean, shifted
from demandhouse.forecasting.panel import PERIODS_A_YEAR, Floats, Panel, periods_in
from demandhouse.forecasting.scales import LOWEST_TROUGH, QUARTER_WEEKS, SEASON_UNITS, YEAR_WEEKS


def with_like_season(panel: Panel, season: Floats, other_factors: Floats) -> Floats:
    """The like product's own season, if it has a year of history, until the new one has its own."""
    year = round(PERIODS_A_YEAR[panel.calendar.grain])
    rows = panel.borrows_season & (panel.launch_period > panel.history - year)
    rows &= ~np.isnan(panel.like_demand[:, : max(panel.history - year + 1, 0)]).all(axis=1)
    if panel.calendar.grain == "day" or not rows.any():
        return season
    demand = before_its_end(panel.like_demand[rows]) / other_factors[rows, : panel.history]
    by_phase = _by_time_of_year(demand, year, reach=periods_in(2, panel.calendar.grain) // 2)
    totals, counts = (each[:, np.arange(season.shape[1]) % year] for each in by_phase)
    level = ratio(totals, counts)[:, :year].sum(axis=1) / (counts[:, :year] > 0).sum(axis=1).clip(1)
    # The subcategory's season counts for as long as it takes to sell enough to show one.
    shape = (totals + SEASON_UNITS * season[rows]) / (counts * level[:, None] + SEASON_UNITS)
    season = season.copy()
    season[rows] = np.maximum(shape, LOWEST_TROUGH)
    return season


def like_level(panel: Panel, factors: Floats) -> Floats:
    """Its base demand over its last quarter or, if it has ended, its last year on sale."""
    demand, grain = before_its_end(panel.like_demand), panel.calendar.grain
    exposure = np.where(np.isnan(demand), np.nan, factors[:, : panel.history])
    lately, last_year = (
        ratio(recent_mean(demand, periods), recent_mean(exposure, periods))
        for periods in (periods_in(QUARTER_WEEKS, grain), periods_in(YEAR_WEEKS, grain))
    )
    has_ended = (np.isnan(demand) & ~np.isnan(panel.like_demand)).any(axis=1)
    is_off_season = recent_mean(exposure, periods_in(QUARTER_WEEKS, grain)) < 0.3
    return np.where(has_ended | is_off_season, last_year, lately)


def _by_time_of_year(demand: Floats, year: int, reach: int) -> tuple[Floats, Floats]:
    """The sum of the periods within reach of each time of year, and how many there were."""
    padded = np.pad(demand, ((0, 0), (0, -demand.shape[1] % year)), constant_values=np.nan)
    nearby = np.array([shifted(padded, lag) for lag in range(-reach, reach + 1)])
    by_year = nearby.reshape(len(nearby), len(demand), -1, year)
    return np.nansum(by_year, axis=(0, 2)), (~np.isnan(by_year)).sum(axis=(0, 2)).astype(float)
