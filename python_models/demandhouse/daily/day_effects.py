"""How a week's demand falls on its days, for each store and SKC.

A day's share is its store's usual one, times factors for promotions, prices, events, the weekday
and the calendar. Each is learned for the whole business, and then corrected for each subcategory,
SKC, store and series as far as its own days support.
"""

from typing import Self

import numpy as np

from demandhouse.daily import day_kinds
from demandhouse.daily.day_panel import DayPanel, at_median, shared_out
from demandhouse.daily.day_regression import DayRegression
from demandhouse.daily.evidence import Evidence, dispersions, in_logs
from demandhouse.forecasting.history import rows_for, summing
from demandhouse.forecasting.panel import Calendar, Floats, Indices

RECENT_DAYS = 364  # that weekdays and lifts are corrected from
_LARGEST_GROUPS = 300  # Smaller ones could not show a calendar of their own.


class DayEffects:
    def fit(self, sample: DayPanel) -> Self:
        """`sample` has the whole history."""
        self._regression = DayRegression().fit(sample)
        lift, effects = self._regression.predict(sample)
        self._slopes, self._curves = {}, {}
        for name, groups in _groupings(sample).items():
            if name != "all" and not groups.any():
                continue
            slope = _shrunk(_slope_evidence(sample, effects, lift).pooled(groups))
            effects += slope[groups] * lift
            by_group = summing(groups, int(groups.max()) + 1)
            curve = _curves(by_group @ sample.units, by_group @ sample.expected(effects), sample)
            effects += curve[groups]
            self._slopes[name] = slope
            self._curves[name] = curve[:, max(sample.history - RECENT_DAYS, 0) :]
        self._slope_variance = _slope_evidence(sample, effects, lift).variance()
        weekdays = _weekday_evidence(sample.units, sample.expected(effects))
        self._weekday_variance = weekdays.variance()
        return self

    def predict(self, panel: DayPanel) -> tuple[Floats, Floats]:
        """Each day's factor, and each series' dispersion. It needs only the recent weeks."""
        panel = panel.last(self._curves["all"].shape[1])
        lift, effects = self._regression.predict(panel)
        for name, curve in self._curves.items():
            groups = _groupings(panel)[name]
            effects += rows_for(self._slopes[name], groups, 0) * lift + rows_for(curve, groups, 0)
        effects += _slope_evidence(panel, effects, lift).shrunk(self._slope_variance) * lift
        weekdays = _weekday_evidence(panel.units, panel.expected(effects))
        effects += in_logs(weekdays.shrunk(self._weekday_variance))[:, panel.weekday]
        return np.exp(effects), dispersions(panel.units, panel.expected(effects))[0]


def _groupings(panel: DayPanel) -> dict[str, Indices]:
    groups = {name: getattr(panel, name) for name in ("subcategory", "skc", "store")}
    return {"all": np.zeros_like(panel.skc)} | groups


def _slope_evidence(panel: DayPanel, effects: Floats, lift: Floats) -> Evidence:
    past = panel.units, panel.expected(effects), lift[:, : panel.history]
    return Evidence.of_slope(*(each[:, -RECENT_DAYS:] for each in past))


def _weekday_evidence(units: Floats, expected: Floats) -> Evidence:
    """Twice, as at first a strong pattern passes for noise."""
    units, expected = units[:, -RECENT_DAYS:], expected[:, -RECENT_DAYS:]
    weekday = np.arange(units.shape[1]) % 7
    first = Evidence.of_kinds(units, expected, expected, weekday).shrunk(0)
    fitted = shared_out(units, expected * (1 + first[:, weekday]))
    return Evidence.of_kinds(units, expected, fitted, weekday)


def _shrunk(evidence: Evidence) -> Floats:
    return evidence.shrunk(evidence.variance())


def _curves(units: Floats, expected: Floats, sample: DayPanel) -> Floats:
    """By group and day: the log of the factor that weekdays and the calendar add."""
    curves = in_logs(_shrunk(_weekday_evidence(units, expected)))[:, sample.weekday]
    rows = np.argsort(-units.sum(axis=1), kind="stable")[:_LARGEST_GROUPS]
    curves[rows] = _with_calendar(curves[rows], units[rows], expected[rows], sample.calendar)
    return curves


def _with_calendar(curves: Floats, units: Floats, expected: Floats, calendar: Calendar) -> Floats:
    """Each family of days in turn, three times over.

    The first time is against each week's median day, or a peak would make the rest look quiet.
    """
    # A date that was seen once may have had the weather or a bulk order. A holiday is a cause.
    families = [
        (day_kinds.dates_of_the_year(calendar), 2),
        (day_kinds.days_around_holidays(calendar), 1),
        (day_kinds.paydays(calendar), 2),
        (day_kinds.days_of_the_month(calendar), 2),
    ]
    effects = [np.zeros((len(units), kinds.max() + 2)) for kinds, _ in families]
    for to_weeks in (at_median, shared_out, shared_out):
        for (kinds, fewest), effect in zip(families, effects, strict=True):
            fitted = to_weeks(units, expected * np.exp(curves[:, : units.shape[1]]))
            curves = curves - effect[:, kinds]
            without = fitted / np.exp(effect[:, kinds[: units.shape[1]]])
            evidence = Evidence.of_kinds(units, without, fitted, kinds, fewest)
            effect[:] = in_logs(_shrunk(evidence))
            curves += effect[:, kinds]
    return curves
