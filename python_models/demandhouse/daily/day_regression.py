"""What promotions, prices, events, days off and weekdays do to a day, over the whole business."""

from collections.abc import Iterator
from typing import Self

import numpy as np

from demandhouse.daily.day_panel import DayPanel, shared_out
from demandhouse.daily.evidence import centred, precisions
from demandhouse.forecasting.drivers.regressors import USUAL
from demandhouse.forecasting.panel import Floats

_MOST_CELLS = 150_000
_PRIOR_PRECISION = 4
_NEWTON_STEPS = 4
# As the weekly forecast expects, so that a first promotion's lift falls on its own days.
_PRIORS = {name: USUAL[name].prior for name in ("discount", "undiscounted")}
_PRIORS["log_price"] = -USUAL["price"].prior


class DayRegression:
    """Poisson regression, with a level for each series and week."""

    def fit(self, sample: DayPanel) -> Self:
        by_size = np.argsort(-sample.units.sum(axis=1), kind="stable")
        rows = by_size[:: max(sample.units.size // _MOST_CELLS, 1)]
        units, exposure = sample.units[rows], sample.exposure[rows]
        shape = len(sample.series), sample.width
        past = {
            name: np.broadcast_to(values, shape)[rows, : sample.history]
            for name, values in _regressors(sample)
        }
        design, mean = np.array([*past.values()]), np.array([_PRIORS.get(each, 0) for each in past])
        coefficients, prior = mean.astype(float), _PRIOR_PRECISION * np.eye(len(mean))
        for _ in range(_NEWTON_STEPS):
            expected = shared_out(units, exposure * np.exp(np.tensordot(coefficients, design, 1)))
            weight = precisions(units, expected)
            values = centred(design, expected).reshape(len(design), -1)
            information = values * (expected * weight).ravel() @ values.T + prior
            score = values @ ((units - expected) * weight).ravel() - prior @ (coefficients - mean)
            coefficients += np.linalg.solve(information, score).clip(-1, 1)
        self._coefficients = _PRIORS | dict(zip(past, coefficients.tolist(), strict=True))
        return self

    def predict(self, panel: DayPanel) -> tuple[Floats, Floats]:
        """The logs of the lift that plans and holidays give, and of that with the weekday's."""
        lift, weekdays = np.zeros((2, len(panel.series), panel.width))
        for name, values in _regressors(panel):
            total = weekdays if name.startswith("weekday") else lift
            total += self._coefficients.get(name, 0) * values
        return lift, lift + weekdays


def _regressors(panel: DayPanel) -> Iterator[tuple[str, Floats]]:
    """One at a time, as there may be hundreds of events."""
    calendar, days = panel.calendar, np.s_[-panel.width :]
    is_weekday = np.is_busday(calendar.period_start)
    yield "day off", (calendar.holiday_days * is_weekday)[days]
    yield "holiday weekend", (calendar.holiday_days * ~is_weekday)[days]
    yield "make-up workday", calendar.makeup_workdays[days]
    weekdays = np.eye(7)[:, panel.weekday]
    yield from ((f"weekday {day}", each) for day, each in enumerate(weekdays))
    for name, values in panel.known_ahead.items():
        yield name, (dense := values.toarray())
        if name == "promoted":
            yield from ((f"promoted on {day}", dense * each) for day, each in enumerate(weekdays))
