"""A forecast is a table indexed by series and period, with `units` and perhaps the quantiles."""

import numpy as np
import pandas as pd
from scipy.stats import gmean
from sklearn.metrics import mean_pinball_loss

QUANTILES = {"p10": 0.1, "p50": 0.5, "p90": 0.9}
METRICS = ["wape", "nrmse", "wql"]


def score(future: pd.DataFrame, forecast: pd.DataFrame) -> dict[str, float]:
    """`future` is series by period, with NaN left out. A missing forecast counts as 0."""
    actual = future.stack().dropna()
    forecast = forecast.replace(np.inf, np.nan).dropna(axis=1, how="all")
    forecast = forecast.reindex(actual.index, fill_value=0)
    # A model that gives quantiles for only some series is scored on its mean for the others.
    forecast = forecast.apply(lambda column: column.fillna(forecast.units))
    scores = {
        "wape": (actual - forecast.get("p50", forecast.units)).abs().mean() / actual.mean(),
        "nrmse": np.sqrt(((actual - forecast.units) ** 2).mean()) / actual.mean(),
        "bias": forecast.units.mean() / actual.mean() - 1,
    }
    if "p50" not in forecast:
        return scores
    losses = [mean_pinball_loss(actual, forecast[name], alpha=q) for name, q in QUANTILES.items()]
    return scores | {
        "wql": 2 * np.mean(losses) / actual.mean(),
        "below_p10": (actual < forecast.p10).mean(),
        "above_p90": (actual > forecast.p90).mean(),
    }


def ratios_to_best_peer(scores: pd.DataFrame) -> pd.DataFrame:
    """From scores indexed by task, source and model. Below 1 is ahead of every peer."""
    best = scores.xs("peer", level="source").groupby("task")[METRICS].min()
    ratios = scores.xs(("ours", "published"), level=("source", "model"))[METRICS] / best
    ratios.loc["geometric mean"] = gmean(ratios)
    return ratios
