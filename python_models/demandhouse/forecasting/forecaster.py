from dataclasses import dataclass
from typing import Protocol, Self

import numpy as np
from numpy.typing import NDArray

from demandhouse.forecasting.panel import Floats, Panel

QUANTILES = {"p10": 0.1, "p50": 0.5, "p90": 0.9}
# The parts of a forecast beside its base, in units.
PLANNED_EFFECTS = ("event_effect", "price_effect", "promotion_effect")
EFFECTS = ("season_effect", "holiday_effect", *PLANNED_EFFECTS)


@dataclass(frozen=True)
class Forecast:
    units: Floats  # expected demand, series by horizon: finite and not negative
    fallback: NDArray[np.str_] | None = None  # for each series, why the model gave way, or ""
    quantiles: Floats | None = None  # QUANTILES by series by horizon, from a model that learns them
    reach_probability: Floats | None = None  # of selling as much as a year before, or NaN
    lifted_units: Floats | None = None  # with planned lifts, where `units` knows nothing of them


class Forecaster(Protocol):
    """Learns what is pooled from a sample of series, then predicts any shard on its own.

    A constructor only stores settings. A series' forecast must not depend on which other series
    share its shard, so subcategory curves and scalers are learned in `fit`.
    """

    def fit(self, sample: Panel) -> Self: ...

    def predict(self, shard: Panel) -> Forecast: ...
