"""Sets an earlier origin's forecasts beside the actuals that a later origin knew."""

from dataclasses import dataclass

import numpy as np

from demandhouse.forecasting.cleaning import observed_demand, without_bulk_orders
from demandhouse.forecasting.panel import Floats, Panel


@dataclass(frozen=True)
class Outcomes:
    forecasts: Floats  # a row for each model or quantile, a column for each actual
    actuals: Floats
    periods: int  # distinct periods: the series in one period share their surprises


def outcomes(earlier: list[tuple[Panel, Floats]], now: Panel) -> Outcomes | None:
    """Takes each earlier panel with its forecasts, stacked as any number by series by horizon.

    Series that had not sold by then are left out, as are periods that did not show demand.
    """
    known = without_bulk_orders(observed_demand(now), now)
    forecasts, actuals = [], []
    periods: set[int] = set()
    for then, made in earlier:
        _, rows_now, rows_then = np.intersect1d(now.series, then.series, True, True)
        actual = known[rows_now, then.history :][:, : then.horizon]
        had_sold = (then.demand[rows_then] > 0).any(axis=1, keepdims=True)
        row, step = np.nonzero(~np.isnan(actual) & had_sold)
        forecasts.append(made[:, rows_then[row], step])
        actuals.append(actual[row, step])
        periods.update(then.history + np.unique(step))
    if not periods:
        return None
    return Outcomes(np.hstack(forecasts), np.concatenate(actuals), len(periods))
