"""Order-up-to levels from the mean and variance of demand until the delivery after next."""

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.stats import nbinom

SCHEMA = pa.schema(
    {
        "store": pa.string(),
        "skc": pa.string(),
        "order_up_to": pa.float64(),
        "stockout_probability": pa.float64(),
        "short_units": pa.float64(),
    }
)


def order_levels(windows: pd.DataFrame, service_level: float) -> pa.Table:
    """Demand D is negative binomial, which suits slow sellers and nears the normal for fast ones.

    With stock x and k = floor(x), the expected shortfall is E[D] P(D' ≥ k) - x P(D > k), where D'
    has one more success than D.
    """
    mean = np.maximum(windows["demand_units"].to_numpy(float), 1e-9)
    # Counts vary at least as much as Poisson ones, which are this distribution's limit.
    variance = np.maximum(windows["demand_variance"].to_numpy(float), mean * 1.0001)
    n, p = mean**2 / (variance - mean), mean / variance
    stock = windows["stock_position"].to_numpy(float)
    risk = nbinom.sf(np.floor(stock), n, p)
    levels = windows[["store", "skc"]].assign(
        order_up_to=nbinom.ppf(service_level, n, p),
        stockout_probability=risk.round(6),
        short_units=(mean * nbinom.sf(np.floor(stock) - 1, n + 1, p) - stock * risk).round(6),
    )
    return pa.Table.from_pandas(levels, SCHEMA, preserve_index=False)
