"""Takes out of the history what says nothing about future demand."""

import numpy as np
from scipy.ndimage import convolve1d, maximum_filter

from demandhouse.forecasting.history import ratio, shifted
from demandhouse.forecasting.panel import PERIODS_A_YEAR, Floats, Panel
from demandhouse.forecasting.scales import MEDIUM, MOST

_BULK_MULTIPLE = 4.0
_NEIGHBOURS = np.r_[np.ones(MEDIUM), 0, np.ones(MEDIUM)]


def observed_demand(panel: Panel) -> Floats:
    """Demand as if each period had been on sale throughout.

    The missing part is filled in at the period's own rate, which leans on the periods either side
    the less of it there is.
    """
    units, periods = evidence(panel)
    missing = 1 - panel.open_share
    nearby_units, nearby_periods = (
        values + missing / 2 * convolve1d(values, [1, 0, 1], mode="constant")
        for values in (units, periods)
    )
    return panel.demand + missing * ratio(nearby_units, nearby_periods)


def evidence(panel: Panel) -> tuple[Floats, Floats]:
    """Units, and the share of each period that sold them; zeros where unobserved.

    A first sale that dates a launch is left out, with its share of the time: it had to be there.
    """
    is_first = panel.launch_period[:, None] == np.arange(panel.history)
    first_line = (is_first & panel.starts_with_sale[:, None]) * panel.concentration**2
    kept = ~np.isnan(panel.demand) * (1 - np.minimum(first_line, 1))
    return np.nan_to_num(panel.demand) * kept, panel.open_share * kept


def without_bulk_orders(demand: Floats, panel: Panel) -> Floats:
    """Lowers a period over four times as large as any comparable one to the largest of those.

    Comparable are the eight periods on either side, and the same time in the years before and
    after. For a slow item, with few sales nearby, they are all its other sales. A peak stays unless
    one or two sales lines explain it: many lines are a product taking off.
    """
    if panel.history < 3:
        return demand
    units = np.nan_to_num(demand)
    nearby = maximum_filter(units, footprint=_NEIGHBOURS[None], mode="constant")
    is_steady = convolve1d(np.sign(units), _NEIGHBOURS, mode="constant") >= 3
    third, second = np.partition(units, [-3, -2], axis=1)[:, -3:-1].T[:, :, None]
    usual = np.where(is_steady, nearby, np.where(third > 0, second, units))

    year, about = round(PERIODS_A_YEAR[panel.calendar.grain]), maximum_filter(units, size=(1, 3))
    usual = np.fmax(usual, np.fmax(shifted(about, year), shifted(about, -year)))
    few_lines = panel.concentration * units > MOST * (units - usual)
    return np.where(few_lines & (units > _BULK_MULTIPLE * usual), usual, demand)
