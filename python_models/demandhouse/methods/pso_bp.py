"""PSO-BP on pandas objects."""

from typing import Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator
from sklearn.utils.validation import check_is_fitted

from demandhouse.forecasting.panel import Floats
from demandhouse.methods.bp import Bp
from demandhouse.methods.frames import (
    Sales,
    as_periods,
    as_table,
    for_each_series,
    periods_after,
    require_count,
    shaped_like,
)
from demandhouse.methods.network_inputs import Weeks
from demandhouse.methods.weekly_network import PooledNetwork

_PRODUCT_COLUMNS = ["subcategory", "tag_price"]
_CALENDAR_COLUMNS = ["holiday_days", "shopping_days", "days_to_spring_festival"]


class PsoBp(BaseEstimator):
    """One neural network for many weekly series, started by a particle swarm (PSO-BP).

    units(t + h) = level(t) exp(w2 . tanh(W1 x(t, h) + b1) + b2), where the level is an
    exponentially weighted mean and x holds recent trends, last year, prices, holidays and h.
    Each particle is a set of weights, and moves by v <- w v + c r1 (own best - x) +
    c r2 (swarm's best - x). Back-propagation of a Poisson loss goes on from the best of them.
    The method is the retail paper's; docs/papers.md lists where this departs from it.

    Parameters
    ----------
    horizon : weeks to forecast.
    hidden_units : the size of the tanh layer.
    particles, moves : the swarm's size, and how often it moves.
    steps : the most steps of back-propagation. Few weeks or series get fewer.
    restarts : how many networks are trained and averaged.
    weight_decay : the L2 penalty.
    random_state : the seed, or None for a new one at each fit.

    Attributes
    ----------
    weights_ : an array of restarts by weights, or None with too little history to train.
    fallback_ : why a level stands in for the network, or "". One a column for a DataFrame.
    """

    def __init__(
        self,
        horizon: int = 12,
        *,
        hidden_units: int = Bp.hidden_units,
        particles: int = Bp.particles,
        moves: int = Bp.moves,
        steps: int = Bp.steps,
        restarts: int = Bp.restarts,
        weight_decay: float = Bp.weight_decay,
        random_state: int | None = 0,
    ) -> None:
        self.horizon, self.hidden_units = horizon, hidden_units
        self.particles, self.moves = particles, moves
        self.steps, self.restarts, self.weight_decay = steps, restarts, weight_decay
        self.random_state = random_state

    def fit(
        self,
        y: Sales,
        *,
        price: Sales | None = None,
        planned_discount: Sales | None = None,
        products: pd.DataFrame | None = None,
        calendar: pd.DataFrame | None = None,
    ) -> Self:
        """`y` has a row a week and a column a series, with NaN before launch and where unobserved.

        price : like `y`, the mean price paid.
        planned_discount : like `y`, as fractions. It may go on through the horizon.
        products : a row for each column of `y`, with subcategory, tag_price or both.
        calendar : a row a week, through the horizon, with any of holiday_days, shopping_days and
            days_to_spring_festival.
        """
        self._check_parameters()
        table = as_table(y)
        ahead = periods_after(table.index, self.horizon)
        weeks = table.index.append(ahead)
        _require_weeks(weeks)
        products = _aligned(products, "products", table.columns, _PRODUCT_COLUMNS)
        calendar = _aligned(calendar, "calendar", weeks, _CALENDAR_COLUMNS).astype(float)
        discount = _by_series(planned_discount, "planned_discount", weeks, table.columns)
        if (discount > 1).any():
            raise ValueError("planned_discount must be fractions, such as 0.2 for 20% off.")
        sample = Weeks(
            demand=table.to_numpy().T,
            price=_by_series(price, "price", table.index, table.columns),
            planned_discount=np.nan_to_num(discount),
            tag_price=products["tag_price"].to_numpy(float, na_value=np.nan),
            subcategory=pd.factorize(products["subcategory"], use_na_sentinel=False)[0],
            launch_period=(table.notna().cumsum() == 0).sum().to_numpy(),
            holiday_days=calendar["holiday_days"].fillna(0).to_numpy(),
            shopping_days=calendar["shopping_days"].fillna(0).to_numpy(),
            days_to_spring_festival=calendar["days_to_spring_festival"].to_numpy(),
        )
        sizes = self.get_params()
        del sizes["horizon"], sizes["random_state"]
        network = Bp(swarm=True, **sizes)
        pooled = PooledNetwork(network, self.random_state).fit(sample)
        forecast = pooled.predict(sample)
        self.weights_ = np.array(network.weights) if pooled.is_trained else None
        self.fallback_ = for_each_series(y, np.asarray(forecast.fallback))
        self._forecast = shaped_like(y, forecast.units, ahead)
        return self

    def predict(self) -> Sales:
        """Expected units in the next `horizon` weeks, shaped like `y`."""
        check_is_fitted(self)
        return self._forecast.copy()

    def _check_parameters(self) -> None:
        for name in ("horizon", "hidden_units", "particles", "restarts"):
            require_count(name, getattr(self, name))
        for name in ("moves", "steps"):
            require_count(name, getattr(self, name), least=0)
        if not self.weight_decay >= 0:
            raise ValueError(f"weight_decay must be 0 or more, not {self.weight_decay!r}.")


def _require_weeks(index: pd.Index) -> None:
    """The network looks 52 rows back for last year. Integers are taken to number weeks."""
    dates = index.to_timestamp() if isinstance(index, pd.PeriodIndex) else index
    if isinstance(dates, pd.DatetimeIndex) and (dates[1].date() - dates[0].date()).days != 7:
        raise ValueError("y must have a row a week. Add days up with `y.resample('W').sum()`.")


def _by_series(given: Sales | None, name: str, weeks: pd.Index, series: pd.Index) -> Floats:
    """Series by weeks, NaN where not given."""
    table = None if given is None else as_table(given, name)
    if table is not None and isinstance(given, pd.Series) and len(series) == 1:
        table.columns = series
    return _aligned(table, name, weeks, list(series)).to_numpy(float).T


def _aligned(
    given: pd.DataFrame | None, name: str, rows: pd.Index, columns: list[str]
) -> pd.DataFrame:
    """These rows and columns, NaN where not given. Labels that match none are a mistake."""
    if given is None:
        return pd.DataFrame(np.nan, rows, columns)
    if not isinstance(given, pd.DataFrame):
        raise TypeError(f"{name} must be a pandas DataFrame, not {type(given).__name__}.")
    given = given.set_axis(as_periods(given.index))
    if not given.columns.isin(columns).any():
        raise ValueError(f"{name} has none of the columns {columns[:5]}.")
    if not given.index.isin(rows).any():
        raise ValueError(
            f"The index of {name} matches nothing in y. It needs labels like {rows[0]}."
        )
    return given.reindex(index=rows, columns=columns)
