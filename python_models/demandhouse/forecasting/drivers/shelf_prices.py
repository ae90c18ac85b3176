"""A series' shelf price through history and horizon, from listed prices and from its sales."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from demandhouse.forecasting.panel import Floats, Panel

_FURTHEST = -np.log(0.3)  # 70% off. Beyond it, a price is more likely a slip.


def has_listed_price(panel: Panel) -> Floats:
    """A column of 1 for each series that the price files name, and 0 for the rest."""
    return panel.planned("listed").any(axis=1, keepdims=True).astype(float)


class PriceCuts(NamedTuple):
    """In logs, by series and period. Their sum is the whole cut from the price at the origin."""

    regular: Floats
    offer: Floats  # the further cut of a promotion


def price_cuts(panel: Panel) -> PriceCuts:
    """A promotion's cut is its discount or the fall in its listed price, whichever is deeper.

    Until a price is listed, it is what was last paid outside a promotion. So what is paid after
    the origin is never needed.
    """
    listed = np.cumsum(panel.planned("listed"), axis=1)
    listed_part = np.cumsum(panel.planned("log_price"), axis=1)
    log_listed = np.where(listed > 1e-6, listed_part / np.maximum(listed, 1e-6), np.nan)
    is_promoted = panel.planned("promoted") > 0
    log_paid = np.log(np.pad(panel.price, ((0, 0), (0, panel.horizon)), constant_values=np.nan))
    log_paid = _carried(np.where(is_promoted, np.nan, log_paid))

    mixed = listed_part + (1 - listed) * log_paid
    log_price = _carried(np.where(np.isnan(log_paid), log_listed, mixed))
    regular = np.fmax(log_price, _carried(np.where(is_promoted, np.nan, log_price)))
    at_origin = regular[:, [max(panel.history - 1, 0)]]
    with np.errstate(divide="ignore"):
        offer = np.fmax((regular - log_price).round(6), -np.log1p(-panel.planned_discount))
    cuts = np.nan_to_num([(at_origin - regular).round(6), offer])
    return PriceCuts(*cuts.clip(-_FURTHEST, _FURTHEST))


def _carried(values: Floats) -> Floats:
    """Gaps take the value before them, or else the first there is."""
    return pd.DataFrame(values.T).ffill().bfill().to_numpy().T
