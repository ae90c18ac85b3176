"""What the network sees of a series on a given day: a grid of recent weeks, and the days ahead."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from demandhouse.forecasting.history import periods_unsold, ratio, running_mean, steady_level
from demandhouse.forecasting.panel import Calendar, Floats, Indices, Panel
from demandhouse.forecasting.scales import LEAST_SHARE, MEMORY, NEARBY, RECENT_WEEKS
from demandhouse.methods.network_inputs import log_ratio

GRID = (6, 7, 4)  # weeks, weekdays, channels
YEAR = 364  # days back to the same weekday last year
CATEGORIES = ("weekday", "month", "subcategory")
_HALF_LIFE, _USUAL = 3, 14  # half-lives in days: of the level, and of what is usual
_OTHER_LIVES = 1, _USUAL, 7 * RECENT_WEEKS


@dataclass(frozen=True)
class Windows:
    """Forecasts to make or to learn from. Each is a column, to broadcast against the days."""

    row: Indices
    seen: Indices  # the last day seen


def weekday_profile(panel: Panel) -> Floats:
    """For each day of the calendar, its weekday's sales against the average day's.

    Days count against their own week, so one festival or bulk order does not pass for a habit.
    """
    weekday = np.arange(len(panel.calendar.period_start)) % 7
    totals = pd.DataFrame(panel.demand).sum(min_count=1)
    shares = (totals / totals.rolling(7, center=True).mean()).dropna().tail(MEMORY)
    means = shares.groupby(weekday[shares.index]).mean().reindex(range(7)).fillna(1).to_numpy()
    return ratio(means, means.mean(), 1.0)[weekday]


class DailyFeatures:
    """Nothing observed after a window's last day seen reaches its features."""

    def __init__(self, panel: Panel, profile: Floats, settlement_days: tuple[int, ...]) -> None:
        self.panel, self.profile = panel, profile
        self._calendar = _calendar_features(panel.calendar, settlement_days)
        # A weekday on which the shop hardly ever opens says little about the level.
        usual = profile[: panel.history]
        self._adjusted = ratio(panel.demand, np.where(usual > LEAST_SHARE, usual, 0), np.nan)
        self._means = {
            days: running_mean(self._adjusted, days) for days in (_HALF_LIFE, *_OTHER_LIVES)
        }
        self.level = steady_level(self._means[_HALF_LIFE], self._means[_USUAL])
        self._unsold = periods_unsold(self._adjusted)
        self._price, self._usual_price = (running_mean(panel.price, days) for days in (1, _USUAL))

    def ahead(self, windows: Windows) -> Indices:
        return windows.seen + np.arange(1, self.panel.horizon + 1)

    def base(self, windows: Windows) -> Floats:
        """The recent level on each weekday ahead, which the network's factor multiplies."""
        return self.level[windows.row, windows.seen] * self.profile[self.ahead(windows)]

    def last_year(self, windows: Windows) -> Floats:
        return _seen(self.panel.demand, windows, self.ahead(windows) - YEAR)

    def grids(self, windows: Windows) -> Floats:
        """Channels for units against the level, price against the usual, holidays and gaps."""
        days = windows.seen + np.arange(1 - GRID[0] * GRID[1], 1)
        at = windows.row, windows.seen
        units = _seen(self._adjusted, windows, days)
        channels = [
            log_ratio(units, self.level[at]),
            3 * log_ratio(_seen(self.panel.price, windows, days), self._usual_price[at]),
            self.panel.calendar.holiday_days[np.maximum(days, 0)] * (days >= 0),
            np.isnan(units),
        ]
        return np.stack(channels, axis=-1).reshape(len(days), -1)

    def of_days_ahead(self, windows: Windows) -> dict[str, Floats]:
        """Each feature by window and day ahead, NaN where it is unknown."""
        panel, days, at = self.panel, self.ahead(windows), (windows.row, windows.seen)
        level, planned = self.level[at], panel.planned_discount
        latest_alike = days - 7 * ((days - windows.seen + 6) // 7)
        alike = np.array(
            [_seen(self._adjusted, windows, latest_alike - 7 * n) for n in range(GRID[0])]
        )
        alike_mean = ratio(np.nansum(alike, axis=0), (~np.isnan(alike)).sum(axis=0), np.nan)
        age = np.maximum(windows.seen - panel.launch_period[windows.row], 0)
        features = {
            **{name: values[days] for name, values in self._calendar.items()},
            "days_ahead": np.log(days - windows.seen),
            "subcategory": panel.subcategory[windows.row],
            "tag_price": np.log1p(np.maximum(panel.tag_price[windows.row], 0)),
            "newness": np.exp(-age / NEARBY["day"]),
            "unsold": 1 - np.exp(-self._unsold[at] / _HALF_LIFE),
            "slowness": 1 / (1 + level),
            "promotion": planned[windows.row, days] - running_mean(planned, _HALF_LIFE)[at],
            "recent_holidays": running_mean(panel.calendar.holiday_days[None], _HALF_LIFE)[
                0, windows.seen
            ],
            "price_change": _against(self._price[at], self._usual_price[at]),
            **{f"mean_{n}_days": _against(self._means[n][at], level) for n in _OTHER_LIVES},
            "same_weekday": _against(alike_mean, self._means[_USUAL][at]),
            "last_year_change": _against(
                _seen(self.level, windows, days - YEAR + 3),
                _seen(self.level, windows, windows.seen - YEAR),
            ),
            "last_year_units": _against(self.last_year(windows), self.base(windows)),
        }
        return {
            name: np.broadcast_to(values, days.shape).astype(float)
            for name, values in features.items()
        }


def _calendar_features(calendar: Calendar, settlement_days: tuple[int, ...]) -> dict[str, Floats]:
    dates = pd.DatetimeIndex(calendar.period_start)
    settled = np.minimum(np.array(settlement_days)[:, None], dates.days_in_month.to_numpy())
    to_festival = calendar.days_to_spring_festival
    return {
        "weekday": dates.day_of_week.to_numpy() + 1,
        "month": dates.month.to_numpy(),
        "holiday": calendar.holiday_days,
        "shopping_festival": calendar.shopping_days,
        "makeup_workday": calendar.makeup_workdays,
        "settlement_day": (settled == dates.day.to_numpy()).any(axis=0),
        "before_spring_festival": np.exp(-(((to_festival - 3) / 4) ** 2)),
        "after_spring_festival": np.exp(-(((to_festival + 2) / 3) ** 2)),
    }


def _seen(values: Floats, windows: Windows, days: Indices) -> Floats:
    known = (days >= 0) & (days <= windows.seen)
    return np.where(known, values[windows.row, np.where(known, days, 0)], np.nan)


def _against(top: Floats, bottom: Floats) -> Floats:
    return np.where(np.isnan(top + bottom), np.nan, log_ratio(top, bottom))
