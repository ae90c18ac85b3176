"""How much a discount raises each open quote's odds of winning."""

from typing import Self

import numpy as np
import pyarrow as pa
from scipy.optimize import minimize
from sklearn.preprocessing import OneHotEncoder, StandardScaler
from threadpoolctl import threadpool_limits

from demandhouse.neural.losses import logistic_loss
from demandhouse.quotes.encoding import WinRateFeatures
from demandhouse.quotes.quotes import Flags, Floats, Quotes, is_category
from demandhouse.quotes.splits import MAX_TRAINING, MIN_OF_EACH_OUTCOME, MIN_QUOTES

# These move with the price on offer, so they can't be held still while it varies.
_PRICE_FEATURES = ("discount", "quoted_price")
# Ridge penalties: 1 / variance of a standardised feature's effect on the level and the log slope.
_LEVEL_PRIOR, _SLOPE_PRIOR = 10.0, 200.0
# The gain in log-likelihood that chance gives a useless discount once in 40 times.
_EVIDENCE = 1.92
_SCHEMA = pa.schema({"position": pa.int64(), "sensitivity": pa.float64(), "fallback": pa.string()})


class PriceResponse:
    """logit P(won) = a·x + exp(b·x) * discount, where x describes the quote apart from its price.

    The slope is positive for every quote, so the chance of winning never rises with price.
    """

    def fit(self, history: Quotes, discount: Floats) -> Self:
        self._context = _Context()
        context, self._spread = self._context.fit_transform(history), discount.std()
        standard = (discount - discount.mean()) / self._spread
        weights, cost = _maximise_likelihood(context, standard, history.won)
        _, cost_without = _maximise_likelihood(context, 0 * standard, history.won)
        self._slope_weights, self.is_evident = weights[1], cost_without - cost > _EVIDENCE
        return self

    def sensitivity(self, quotes: Quotes) -> Floats:
        """The rise in log-odds from no discount to all of the price."""
        return np.exp(self._context.transform(quotes) @ self._slope_weights) / self._spread


def sensitivity_table(quotes: Quotes, evidence: pa.Table) -> pa.Table:
    """A row an open quote, from the closed quotes whose positions and discounts are `evidence`."""
    evidence = evidence.sort_by("position")
    quotes = quotes.as_seen_in("live")
    quotes = quotes.only([name for name in quotes.features if name not in _PRICE_FEATURES])
    history = quotes[np.isin(quotes.position, evidence["position"].to_numpy())].sample(MAX_TRAINING)
    live = quotes[~quotes.is_closed]
    with threadpool_limits(1):
        sensitivity, fallback = _estimate(
            history, evidence["discount"].to_numpy()[: len(history)], live
        )
    return pa.table([live.position, sensitivity.round(6), [fallback] * len(live)], schema=_SCHEMA)


def _estimate(history: Quotes, discount: Floats, live: Quotes) -> tuple[Floats, str | None]:
    flat = np.zeros(len(live))
    if not len(live) or len(history) < MIN_QUOTES or history.rarer_outcomes < MIN_OF_EACH_OUTCOME:
        return flat, "few_prices"
    # Prices rounded to a cent give one and the same discount a little spread.
    if discount.std() < 0.001:
        return flat, "no_price_response"
    response = PriceResponse().fit(history, discount)
    return (
        (response.sensitivity(live), None) if response.is_evident else (flat, "no_price_response")
    )


class _Context:
    """A constant, the standardised features, and a flag for each common value of a category."""

    def fit_transform(self, history: Quotes) -> Floats:
        self._encoder = WinRateFeatures()
        self._flags = {
            name: OneHotEncoder(
                min_frequency=0.02, handle_unknown="infrequent_if_exist", sparse_output=False
            ).fit(codes[:, None])
            for name, codes in history.features.items()
            if is_category(codes)
        }
        encoded = self._encoder.fit_transform(history)
        self._scaler = StandardScaler().fit(self._columns(history, encoded))
        return self._standardised(history, encoded)

    def transform(self, quotes: Quotes) -> Floats:
        return self._standardised(quotes, self._encoder.transform(quotes))

    def _standardised(self, quotes: Quotes, encoded: Floats) -> Floats:
        # A rare value lies many deviations out, which would let it swing the slope.
        columns = self._scaler.transform(self._columns(quotes, encoded)).clip(-4, 4)
        columns[:, 0] = 1
        return columns

    def _columns(self, quotes: Quotes, encoded: Floats) -> Floats:
        flags = [
            each.transform(quotes.features[name][:, None]) for name, each in self._flags.items()
        ]
        return np.hstack([np.ones((len(quotes), 1)), encoded, *flags])


def _maximise_likelihood(context: Floats, discount: Floats, won: Flags) -> tuple[Floats, float]:
    """The weights of the level and of the log slope, a row each, and their penalised cost."""
    prior = np.outer([_LEVEL_PRIOR, _SLOPE_PRIOR], np.ones(context.shape[1]))
    prior[:, 0] = 0

    def cost(flat: Floats) -> tuple[float, Floats]:
        weights = flat.reshape(prior.shape)
        level, log_slope = weights @ context.T
        lift = np.exp(log_slope.clip(max=10)) * discount
        costs, errors = logistic_loss(level + lift, won.astype(float))
        gradient = np.stack([errors, errors * lift]) @ context + prior * weights
        return costs.sum() + (prior * weights**2).sum() / 2, gradient.ravel()

    fitted = minimize(cost, np.zeros(prior.size), jac=True, method="L-BFGS-B")
    return fitted.x.reshape(prior.shape), fitted.fun
