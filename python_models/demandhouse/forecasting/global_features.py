"""Describes a series at an origin, relative to its level there, so that all series look alike."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from demandhouse.forecasting.history import (
    group_sums,
    periods_unsold,
    ratio,
    rows_for,
    running_mean,
)
from demandhouse.forecasting.panel import PERIODS_A_YEAR, Floats, Grain, Panel
from demandhouse.forecasting.planned_features import planned_features
from demandhouse.forecasting.points import Points

Matrix = NDArray[np.float32]
_OLDEST_AGE = 52
_LONG_RUNS: dict[Grain, tuple[int, ...]] = {"day": (28, 91, 364), "week": (26, 52), "month": (24,)}


def level_of(demand: Floats) -> Floats:
    """Mostly the last few periods, with enough of the past to outlast a pause."""
    return 0.9 * running_mean(demand, 4) + 0.1 * running_mean(demand, 26)


class Features:
    def __init__(self, sample: Panel) -> None:
        sales = sample.demand[sample.demand > 0]
        self._planned = sorted(sample.known_ahead)
        self._smallest_scale = 1e-3 * sales.mean()
        groups = int(sample.subcategory.max()) + 1
        recent, usual = (
            group_sums(running_mean(sample.demand, half_life), sample.subcategory, groups)
            for half_life in (1.5, 6)
        )
        overall = ratio(recent.sum(axis=0), usual.sum(axis=0), 1.0)
        prior = 10 * sales.mean()
        self._momentum = ratio((recent + prior * overall) / (usual + prior), overall, 1.0)

    def describe(self, panel: Panel, points: Points) -> tuple[Matrix, Floats]:
        """A row for each point, with the horizon first and NaN for unknown; and its scale."""
        scale = np.fmax(points.now(level_of(panel.demand)), self._smallest_scale)
        launch = panel.launch_period[points.row]
        # A series that starts with the data is of unknown age, and more likely old than new.
        age = np.where((launch < 0) | (launch > 1), points.period - launch, _OLDEST_AGE)
        columns = [
            np.log(points.horizon),
            np.log(scale),
            np.log1p(np.clip(age, 0, _OLDEST_AGE)),
            np.log(points.now(rows_for(self._momentum, panel.subcategory, 1.0)) + 0.01),
            *(np.sqrt(units / scale) for units in _recent_units(panel.demand, points)),
            *_regularity(panel, points, scale),
            *_prices(panel, points),
            *_last_year(panel, points, scale),
            *(np.sqrt(units / scale) for units in _quartiles(panel, points)),
            *planned_features(panel, points, scale, self._planned),
        ]
        return np.array(columns, dtype=np.float32).T, scale


def _recent_units(demand: Floats, points: Points) -> list[Floats]:
    lags = np.array([points.at(demand, points.period - lag) for lag in range(13)])
    columns = [*lags[:4], *(points.now(running_mean(demand, life)) for life in (0.7, 2, 8, 26))]
    columns += [points.now(running_mean(np.sqrt(demand), life)) ** 2 for life in (2, 8)]
    columns.append(points.now(running_mean(np.abs(np.diff(demand, prepend=np.nan)), 8)))
    for window in (5, 13):
        ordered = np.sort(lags[:window], axis=0)
        last = np.maximum((~np.isnan(ordered)).sum(axis=0) - 1, 0)
        low, below, above, high = np.take_along_axis(
            ordered, np.array([0 * last, last // 2, (last + 1) // 2, last]), axis=0
        )
        columns += [low, (below + above) / 2, high]
    return columns


def _quartiles(panel: Panel, points: Points) -> list[Floats]:
    """Over long runs. Unlike means, they show the usual level between unexplained peaks."""
    cells, cell = np.unique(points.row * panel.history + points.period, return_inverse=True)
    columns = []
    for window in _LONG_RUNS[panel.calendar.grain]:
        padded = np.pad(panel.demand, ((0, 0), (window - 1, 0)), constant_values=np.nan)
        runs = sliding_window_view(padded.astype(np.float32), window, axis=1)
        ordered = np.sort(runs[np.divmod(cells, panel.history)], axis=1)
        last = np.maximum((~np.isnan(ordered)).sum(axis=1, keepdims=True) - 1, 0)
        places = np.rint(last * [0.25, 0.5, 0.75]).astype(int)
        columns += list(np.take_along_axis(ordered, places, axis=1)[cell].T)
    return columns


def _regularity(panel: Panel, points: Points, scale: Floats) -> list[Floats]:
    """Many small orders say more than one large one, and sales late in the week more than early."""
    orders = np.where(np.isnan(panel.demand), np.nan, panel.orders)
    lately, before = (points.now(running_mean(orders, life)) + 0.3 for life in (1, 6))
    in_small_lines = panel.demand * np.maximum(1 - panel.concentration, 0)
    lateness = points.now(panel.lateness)
    return [
        *(points.now(running_mean(np.sign(panel.demand), life)) for life in (2, 8)),
        np.log1p(points.now(periods_unsold(panel.demand))),
        points.now(running_mean(panel.stockout_share, 2)),
        np.log1p(points.now(orders)),
        *(np.sqrt(points.now(running_mean(in_small_lines, life)) / scale) for life in (1, 4)),
        np.log(before),
        np.log(lately / before),
        lateness,
        np.clip(lateness * points.now(panel.demand) / scale, -1, 1),
    ]


def _prices(panel: Panel, points: Points) -> list[Floats]:
    lately, before = (points.now(running_mean(panel.price, life)) for life in (0.7, 8))
    of_tag_price = ratio(lately, panel.tag_price[points.row], np.nan)
    return [np.log(lately), np.log(lately / before), np.log(of_tag_price)]


def _last_year(panel: Panel, points: Points, scale: Floats) -> list[Floats]:
    year = round(PERIODS_A_YEAR[panel.calendar.grain])
    target = points.at(panel.demand, points.target - year)
    around_target = points.at(running_mean(panel.demand, 1.5), points.target - year + 2) / scale
    at_origin = points.at(running_mean(panel.demand, 4), points.period - year) / scale
    change = np.log((around_target + 0.3) / (at_origin + 0.3))
    return [np.sqrt(target / scale), np.sqrt(around_target), change]
