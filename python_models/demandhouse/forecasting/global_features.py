"""Describes a series at an origin, relative to its level there, so that all series look alike."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from demandhouse.forecasting.history import (
    periods_unsold,
    ratio,
    running_mean,
    steady_level,
)
from demandhouse.forecasting.panel import PERIODS_A_YEAR, Floats, Panel, periods_in
from demandhouse.forecasting.points import Points
from demandhouse.forecasting.scales import (
    HALF_YEAR_WEEKS,
    LONG,
    MEDIUM,
    MONTH_WEEKS,
    QUARTER_WEEKS,
    SHORT,
    YEAR_WEEKS,
)

Matrix = NDArray[np.float32]
_OLDEST_AGE = 52  # periods
_LATEST, _LATELY = 1, 2  # half-lives, in periods
_RUN_WEEKS = MONTH_WEEKS, QUARTER_WEEKS, HALF_YEAR_WEEKS, YEAR_WEEKS
_PADDING = 0.3  # added to both sides of a ratio, which keeps it tame near zero


def level_of(demand: Floats) -> Floats:
    return steady_level(running_mean(demand, SHORT), running_mean(demand, LONG))


class Features:
    def __init__(self, sample: Panel) -> None:
        self._has_promotions = "promoted" in sample.known_ahead
        self._smallest_scale = 1e-3 * sample.demand[sample.demand > 0].mean()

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
            *(np.sqrt(units / scale) for units in _recent_units(panel.demand, points)),
            *_regularity(panel, points, scale),
            *_prices(panel, points),
            *_last_year(panel, points, scale),
            *(np.sqrt(units / scale) for units in _quartiles(panel, points)),
            *(_promotions(panel, points) if self._has_promotions else []),
        ]
        return np.array(columns, dtype=np.float32).T, scale


def _recent_units(demand: Floats, points: Points) -> list[Floats]:
    return [
        *(points.at(demand, points.period - lag) for lag in range(SHORT)),
        *(points.now(running_mean(demand, life)) for life in (_LATEST, _LATELY, MEDIUM, LONG)),
        *(points.now(running_mean(np.sqrt(demand), life)) ** 2 for life in (_LATELY, MEDIUM)),
        points.now(running_mean(np.abs(np.diff(demand, prepend=np.nan)), MEDIUM)),
    ]


def _quartiles(panel: Panel, points: Points) -> list[Floats]:
    """Unlike means, they show the usual level between unexplained peaks."""
    cells, cell = np.unique(points.row * panel.history + points.period, return_inverse=True)
    columns = []
    # As many months as weeks, since a quartile of fewer than four periods says nothing.
    for window in (max(weeks, periods_in(weeks, panel.calendar.grain)) for weeks in _RUN_WEEKS):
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
    lately, before = (
        points.now(running_mean(orders, life)) + _PADDING for life in (_LATEST, MEDIUM)
    )
    lateness = points.now(panel.lateness)
    return [
        *(points.now(running_mean(np.sign(panel.demand), life)) for life in (_LATELY, MEDIUM)),
        np.log1p(points.now(periods_unsold(panel.demand))),
        points.now(running_mean(panel.stockout_share, _LATELY)),
        np.log1p(points.now(orders)),
        np.log(before),
        np.log(lately / before),
        lateness,
        np.clip(lateness * points.now(panel.demand) / scale, -1, 1),
    ]


def _prices(panel: Panel, points: Points) -> list[Floats]:
    lately, before = (points.now(running_mean(panel.price, life)) for life in (_LATEST, MEDIUM))
    of_tag_price = ratio(lately, panel.tag_price[points.row], np.nan)
    return [np.log(lately), np.log(lately / before), np.log(of_tag_price)]


def _promotions(panel: Panel, points: Points) -> list[Floats]:
    """How often it is promoted, as a lift wears off when promotions come often."""
    promoted = panel.planned("promoted")
    lately, before_target = running_mean(promoted, SHORT), (points.row, points.target - 1)
    return [
        *(points.now(share) for share in (promoted, lately, running_mean(promoted, LONG))),
        points.then(promoted),
        promoted[before_target],
        lately[before_target],
        lately[before_target] * points.then(promoted),
    ]


def _last_year(panel: Panel, points: Points, scale: Floats) -> list[Floats]:
    year = round(PERIODS_A_YEAR[panel.calendar.grain])
    target = points.at(panel.demand, points.target - year)
    around_target = points.at(running_mean(panel.demand, _LATELY), points.target - year + 2) / scale
    at_origin = points.at(running_mean(panel.demand, SHORT), points.period - year) / scale
    change = np.log((around_target + _PADDING) / (at_origin + _PADDING))
    return [np.sqrt(target / scale), np.sqrt(around_target), change]
