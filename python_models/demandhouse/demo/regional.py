"""Synthetic yearly freight of three regions, with a planned economy for two years after it."""

import numpy as np
import pandas as pd

# Freight grows by this many points for each point of a driver's growth.
ELASTICITIES = {"gdp": 0.8, "retail_sales": 0.3, "foreign_trade": 0.0}
_SIZES = {"Synthetic North": 900.0, "Synthetic South": 1400.0, "Synthetic West": 350.0}
_YEARS = np.arange(2012, 2028)
_LAST_KNOWN_YEAR = 2025


def regional() -> pd.DataFrame:
    random = np.random.default_rng(7)
    frames = []
    for region, size in _SIZES.items():
        growth = random.normal(0.06, 0.03, (len(_YEARS), len(ELASTICITIES)))
        freight_growth = growth @ list(ELASTICITIES.values()) + random.normal(
            -0.02, 0.005, len(_YEARS)
        )
        drivers = size * np.array([1, 0.4, 0.25]) * np.exp(growth.cumsum(axis=0))
        freight = np.where(
            _YEARS <= _LAST_KNOWN_YEAR, 12 * size * np.exp(freight_growth.cumsum()), np.nan
        )
        columns = dict(zip(ELASTICITIES, drivers.T, strict=True))
        frames.append(
            pd.DataFrame({"region": region, "year": _YEARS, "demand": freight, **columns})
        )
    return pd.concat(frames, ignore_index=True).round(1)
