"""How a week's demand falls on its days, for each store and SKC.

A day's share is its store's usual one, times factors for promotions, prices, events, the weekday
and the calendar. Each is learned for the whole business, and then corrected for each subcategory,
SKC, store and series as far as its own days support.
"""

from typing import Self

import numpy as np

from demandhouse.daily import day_kinds
from demandhouse.daily.day_panel import DayPanel, at_median, shared_out
from demandhouse.daily.evidence import Evidence, centred, dispersions, in_logs, precisions
from demandhouse.forecasting.history import rows_for, summing
from demandhouse.forecasting.panel import Calendar, Floats, Indices

RECENT_DAYS = 364  # that weekdays and lifts are corrected from
_REGRESSION_CELLS = 150_000
_PRIOR_PRECISION = 4  # of a coefficient
_LARGEST_GROUPS = 300  # Smaller ones could not show a calendar of their own.


class DayEffects:
    def fit(self, sample: DayPanel) -> Self:
        """`sample` has the whole history."""
        self._coefficients = _regression(sample)
        lift, effects = self._pooled(sample)
        self._slopes, self._curves = {}, {}
        for name, groups in _groupings(sample).items():
            if name != "all" and not groups.any():
                continue
            slope = _shrunk(_slope_evidence(sample, effects, lift).pooled(groups))
            effects += slope[groups] * lift
            by_group = summing(groups, groups.max() + 1)
            curve = _curves(by_group @ sample.units, by_group @ sample.expected(effects), sample)
            effects += curve[groups]
            self._slopes[name] = slope
            self._curves[name] = curve[:, max(sample.history - RECENT_DAYS, 0) :]
        self._slope_variance = _slope_evidence(sample, effects, lift).variance()
        self._weekday_variance = _weekday_evidence(
            sample.units, sample.expected(effects)
        ).variance()
        return self

    def predict(self, panel: DayPanel) -> tuple[Floats, Floats]:
        """Each day's factor, and each series' dispersion. It needs only the recent weeks."""
        panel = panel.last(self._curves["all"].shape[1])
        lift, effects = self._pooled(panel)
        for name, curve in self._curves.items():
            groups = _groupings(panel)[name]
            effects += rows_for(self._slopes[name], groups, 0) * lift + rows_for(curve, groups, 0)
        effects += _slope_evidence(panel, effects, lift).shrunk(self._slope_variance) * lift
        weekdays = _weekday_evidence(panel.units, panel.expected(effects))
        effects += in_logs(weekdays.shrunk(self._weekday_variance))[:, panel.weekday]
        return np.exp(effects), dispersions(panel.units, panel.expected(effects))[0]

    def _pooled(self, panel: DayPanel) -> tuple[Floats, Floats]:
        """The logs of the lift that plans and holidays give, and of that with the weekday's."""
        lift, others = np.zeros((2, len(panel.series), panel.width))
        for name, values in _regressors(panel).items():
            total = others if name.startswith("weekday") else lift
            total += self._coefficients.get(name, 0) * values
        return lift, lift + others


def _groupings(panel: DayPanel) -> dict[str, Indices]:
    groups = {name: getattr(panel, name) for name in ("subcategory", "skc", "store")}
    return {"all": np.zeros_like(panel.skc)} | groups


def _regressors(panel: DayPanel) -> dict[str, Floats]:
    calendar, days = panel.calendar, np.s_[None, -panel.width :]
    is_weekday = np.is_busday(calendar.period_start)
    regressors = panel.known_ahead | {
        "day off": (calendar.holiday_days * is_weekday)[days],
        "holiday weekend": (calendar.holiday_days * ~is_weekday)[days],
        "make-up workday": calendar.makeup_workdays[days],
    }
    for weekday in range(7):
        is_today = regressors[f"weekday {weekday}"] = 1.0 * (panel.weekday == weekday)[None]
        if "promoted" in regressors:
            regressors[f"promoted on {weekday}"] = regressors["promoted"] * is_today
    return regressors


def _regression(sample: DayPanel) -> dict[str, float]:
    """Poisson regression with a level for each series and week, by Newton's method."""
    by_size = np.argsort(-sample.units.sum(axis=1), kind="stable")
    rows = by_size[:: max(sample.units.size // _REGRESSION_CELLS, 1)]
    units, exposure, regressors = sample.units[rows], sample.exposure[rows], _regressors(sample)
    shape = len(sample.series), sample.width
    design = np.array(
        [np.broadcast_to(each, shape)[rows, : sample.history] for each in regressors.values()]
    )
    coefficients, prior = np.zeros(len(design)), _PRIOR_PRECISION * np.eye(len(design))
    for _ in range(4):
        expected = shared_out(units, exposure * np.exp(np.tensordot(coefficients, design, 1)))
        weight, values = precisions(units, expected), centred(design, expected)
        values = values.reshape(len(design), -1)
        information = values * (expected * weight).ravel() @ values.T + prior
        score = values @ ((units - expected) * weight).ravel() - prior @ coefficients
        coefficients += np.linalg.solve(information, score).clip(-1, 1)
    return dict(zip(regressors, coefficients.tolist(), strict=True))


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
