"""What the weekly networks see of a series, from a past week, about a week ahead of it.

Amounts enter as logarithms of ratios, so one network serves big and small sellers alike, and 0
means both "no change" and "unknown".
"""

from dataclasses import dataclass

import numpy as np

from demandhouse.forecasting.history import group_sums, ratio, running_mean
from demandhouse.forecasting.panel import Floats, Indices
from demandhouse.methods.grey import fit_gm11

_YEAR = 52
_HALF_LIVES = (0.3, 1.5, 5, 16)  # weeks


@dataclass(frozen=True)
class Weeks:
    """Series in rows and weeks in columns. Only what is planned goes on past the origin."""

    demand: Floats  # NaN where not observed
    price: Floats  # NaN without a sale
    planned_discount: Floats  # through the horizon
    tag_price: Floats  # one a series, NaN where unknown
    subcategory: Indices  # one a series, numbered from 0
    launch_period: Indices  # one a series
    holiday_days: Floats  # this and the next two: one a week, through the horizon
    shopping_days: Floats
    days_to_spring_festival: Floats

    @property
    def history(self) -> int:
        return self.demand.shape[1]

    @property
    def horizon(self) -> int:
        return len(self.holiday_days) - self.history

    def __len__(self) -> int:
        return len(self.demand)


@dataclass(frozen=True)
class Cases:
    """Forecasts to make or to learn from: a series, the last week seen and the week asked about."""

    row: Indices
    seen: Indices
    target: Indices


def log_ratio(top: Floats, bottom: Floats) -> Floats:
    """log(top / bottom), softened to stay above -2.4 and cut at 2; 0 where either is unknown."""
    return np.nan_to_num(np.minimum(np.log((ratio(top, bottom, 1.0) + 0.1) / 1.1), 2))


class Curves:
    """Weekly demand, and its level as it stood after each week."""

    def __init__(self, demand: Floats) -> None:
        self.demand = demand
        self.means = [running_mean(demand, half_life) for half_life in _HALF_LIVES]
        self.level = 0.85 * self.means[1] + 0.15 * self.means[2]

    def trends(self, cases: Cases) -> list[Floats]:
        at = cases.row, cases.seen
        return [log_ratio(self.means[speed][at], self.level[at]) for speed in (0, 2, 3)]

    def last_year(self, cases: Cases) -> list[Floats]:
        """How the target week, and the weeks around it, compared with the level a year ago."""
        level = _known(self.level, cases, cases.seen - _YEAR)
        weeks = _known(self.demand, cases, cases.target - _YEAR + np.array([[-1], [0], [1]]))
        around = ratio(np.nansum(weeks, axis=0), (~np.isnan(weeks)).sum(axis=0), np.nan)
        return [log_ratio(weeks[1], level), log_ratio(around, level)]


class Subcategories:
    """Each subcategory's curve (the mean of its launched series in a sample) and its forecast."""

    def __init__(self, sample: Weeks) -> None:
        # One more row, never observed, stands for subcategories that the sample lacks.
        groups = int(sample.subcategory.max()) + 2
        totals = group_sums(sample.demand, sample.subcategory, groups)
        counts = group_sums(1.0 - np.isnan(sample.demand), sample.subcategory, groups)
        self.curves = Curves(ratio(totals, counts, np.nan))

    def rows(self, subcategory: Indices) -> Indices:
        return np.minimum(subcategory, len(self.curves.demand) - 1)

    def forecast(self, cases: Cases) -> Floats:
        """GM(1,1) on the level at four-week steps, against today's level."""
        weeks = cases.seen - 4 * np.arange(3, -1, -1)[:, None]
        levels = _known(self.curves.level, cases, weeks).T
        step = (cases.target - cases.seen - 1) // 4
        paths = fit_gm11(np.nan_to_num(levels)).forecast(int(step.max()) + 1)
        forecast = np.maximum(paths[np.arange(len(step)), step], 0)
        return np.where(np.isnan(levels[:, 0]), 0, log_ratio(forecast, levels[:, -1]))


def network_inputs(panel: Weeks, own: Curves, subcategories: Subcategories, cases: Cases) -> Floats:
    """A row for each case. Nothing observed after the case's last week seen is in it."""
    group = Cases(subcategories.rows(panel.subcategory[cases.row]), cases.seen, cases.target)
    trends, group_trends = own.trends(cases), subcategories.curves.trends(group)
    age = np.clip(cases.seen - panel.launch_period[cases.row], 0, _YEAR)
    return np.column_stack(
        [
            np.log(cases.target - cases.seen) / 2 - 0.8,
            1 / (1 + own.level[cases.row, cases.seen]),
            np.exp(-age / 6),
            *trends,
            *(mine - theirs for mine, theirs in zip(trends, group_trends, strict=True)),
            subcategories.forecast(group),
            *own.last_year(cases),
            *subcategories.curves.last_year(group),
            *_prices(panel, cases),
            *_holidays(panel, cases),
        ]
    ).astype(np.float32)


def _known(values: Floats, cases: Cases, weeks: Indices) -> Floats:
    """Each case's values in these weeks, or NaN where it could not have seen them."""
    known = (weeks >= 0) & (weeks <= cases.seen)
    return np.where(known, values[cases.row, np.where(known, weeks, 0)], np.nan)


def _prices(panel: Weeks, cases: Cases) -> list[Floats]:
    """The recent price against the usual and the tag price, and the change of planned discount."""
    at = cases.row, cases.seen
    price = running_mean(panel.price, 1)[at]
    planned = panel.planned_discount
    return [
        3 * log_ratio(price, running_mean(panel.price, 8)[at]),
        log_ratio(price, panel.tag_price[cases.row]),
        3 * (planned[cases.row, cases.target] - running_mean(planned, _HALF_LIVES[1])[at]),
    ]


def _holidays(panel: Weeks, cases: Cases) -> list[Floats]:
    """How much more of a holiday the target week is than the weeks that set the level."""
    to_festival = np.nan_to_num(panel.days_to_spring_festival, nan=np.inf)
    kinds = np.array(
        [
            panel.holiday_days / 5,
            np.minimum(panel.shopping_days, 1),
            np.exp(-(((to_festival - 7) / 7) ** 2)),
            np.exp(-(((to_festival + 5) / 7) ** 2)),
        ]
    )
    return list(kinds[:, cases.target] - running_mean(kinds, _HALF_LIVES[1])[:, cases.seen])
