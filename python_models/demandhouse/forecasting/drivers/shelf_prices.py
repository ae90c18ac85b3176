"""A series' shelf price through history and horizon, from listed prices and from its sales."""

import numpy as np
import pandas as pd

from demandhouse.forecasting.panel import Floats, Panel

_FURTHEST = np.log(3)  # from the price at the origin; beyond it, a price is more likely a slip


def has_listed_price(panel: Panel) -> Floats:
    """A column of 1 for each series that the price files name, and 0 for the rest."""
    return panel.planned("listed").any(axis=1, keepdims=True).astype(float)


def price_cuts(panel: Panel) -> Floats:
    """log(the price at the origin / each period's price), apart from promotions.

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
    # A listed price that falls during a promotion is that promotion, which counts only once.
    log_price = np.fmax(log_price, _carried(np.where(is_promoted, np.nan, log_price)))
    at_origin = log_price[:, [max(panel.history - 1, 0)]]
    return np.clip(np.nan_to_num(at_origin - log_price), -_FURTHEST, _FURTHEST).round(6)


def _carried(values: Floats) -> Floats:
    """Gaps take the value before them, or else the first there is."""
    return pd.DataFrame(values.T).ffill().bfill().to_numpy().T
