"""Takes out of the history what says nothing about future demand."""

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import convolve1d, maximum_filter

from demandhouse.forecasting.history import shifted
from demandhouse.forecasting.panel import PERIODS_A_YEAR, Floats, Panel, periods_in

_SOLD_OUT_SHARE = 0.85
_RESTOCK_WEEKS = 13
_BULK_MULTIPLE = 4.0
_NEIGHBOURS = np.r_[np.ones(8), 0, np.ones(8)]


def observed_demand(panel: Panel) -> Floats:
    """Demand, unobserved while sold out, and made up for unusual closed days."""
    demand = np.where(_hidden_by_stockouts(panel), np.nan, panel.demand)
    if panel.calendar.grain == "day" or not panel.history:
        return demand
    open_share = 1 - panel.closed_days / panel.calendar.days[: panel.history]
    usual = np.median(open_share)
    open_share = np.minimum(open_share / usual, 1) if usual else np.ones_like(open_share)
    # Closing for a holiday comes round again, so that is left for the holiday's effect.
    on_holiday = panel.calendar.holiday_days[: panel.history] > 0
    made_up = demand / np.where(on_holiday, 1, np.maximum(open_share, 0.5))
    return np.where(open_share < 0.5, np.nan, made_up)


def _hidden_by_stockouts(panel: Panel) -> NDArray[np.bool_]:
    """A series that is still sold out after 13 weeks has been retired: its zeros then count."""
    sold_out = panel.stockout_share > _SOLD_OUT_SHARE
    out_ever_since = np.cumsum(~sold_out[:, ::-1], axis=1)[:, ::-1] == 0
    retired = out_ever_since.sum(axis=1) > periods_in(_RESTOCK_WEEKS, panel.calendar.grain)
    # Where every sale came while it was said to be out of stock, the stock file is wrong.
    sells_in_stock = ((panel.demand > 0) & ~sold_out).any(axis=1, keepdims=True)
    return sold_out & sells_in_stock & ~(out_ever_since & retired[:, None])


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
    few_lines = panel.concentration * units > 0.7 * (units - usual)
    return np.where(few_lines & (units > _BULK_MULTIPLE * usual), usual, demand)
