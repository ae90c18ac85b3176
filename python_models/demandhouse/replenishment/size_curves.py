"""Each size's share of its SKC's demand, learned from the days when it was in stock."""

import numpy as np
import pandas as pd
import pyarrow as pa

from demandhouse.forecasting.panel import Floats

_FIGURES = ("share", "of_forecast", "relative_error", "sold_units")
SCHEMA = pa.schema({"sku": pa.string()} | dict.fromkeys(_FIGURES, pa.float64()))
# How many units' worth of evidence the wider curve counts for.
_PRIOR_UNITS = 30
_ROUNDS = 50
_LEAST_ON_OFFER = 0.4


def size_curves(sizes: pd.DataFrame, skcs: pd.DataFrame, sales: pd.DataFrame) -> pa.Table:
    """Takes stg_sizes, dim_skc and int_size_sales.

    A customer picks among the sizes on offer in proportion to their weights (Luce's choice model).
    Weights are fitted for the whole business, then for each subcategory, then for each SKC, each
    as a multiple of the one before that is shrunk towards 1.

    The SKC's forecast rests on the sizes that were on offer, so after a broken run the sizes'
    shares `of_forecast` add up to more than 1.
    """
    sizes = sizes.merge(skcs[["skc", "subcategory"]]).sort_values("sku", ignore_index=True)
    sizes["size"] = sizes["size"].str.upper()
    sales = sales.sort_values(["skc", "offer", "sku"])
    sku = pd.Index(sizes["sku"]).get_indexer(pd.Index(sales["sku"]))
    offer = sales.groupby(["skc", "offer"]).ngroup().to_numpy()
    units, skc = sales["units"].to_numpy(float), sizes.groupby("skc").ngroup().to_numpy()

    def shares(weights: Floats) -> Floats:
        return weights / np.bincount(skc, weights)[skc]

    weights = np.ones(len(sizes))
    for keys in (["size"], ["subcategory", "size"], ["sku"]):
        group = sizes.groupby(keys).ngroup().to_numpy()
        usual_share = np.bincount(group, shares(weights)) / np.bincount(group)
        prior = _PRIOR_UNITS * usual_share
        weights *= _multiples(weights[sku], group[sku], offer, units, prior)[group]
    sold = np.bincount(sku, units, len(sizes))
    # An SKC that sells, and has never had a size in stock, is not made in that size.
    has_sold = np.bincount(skc, sold)[skc] >= _PRIOR_UNITS
    weights *= ~has_sold | (np.bincount(sku, minlength=len(sizes)) > 0)
    recent = sales["recent_units"].to_numpy(float)
    offered = np.maximum(np.bincount(offer, shares(weights)[sku])[offer], _LEAST_ON_OFFER)
    wanted, seen = (
        np.bincount(skc[sku], each, len(sizes)) + 1 for each in (recent / offered, recent)
    )
    error = np.sqrt((1 - shares(weights)) / (sold + prior[group]))
    figures = shares(weights), shares(weights) * (wanted / seen)[skc], error, sold
    return pa.table([sizes["sku"], *(each.round(9) for each in figures)], schema=SCHEMA)


def _multiples(
    weights: Floats, group: np.ndarray, offer: np.ndarray, units: Floats, prior: Floats
) -> Floats:
    """By minorisation and maximisation (Hunter, 2004), with a gamma prior of mean 1 on each."""
    sold, multiples = np.bincount(group, units, len(prior)), np.ones(len(prior))
    for _ in range(_ROUNDS):
        per_weight = np.bincount(offer, units) / np.bincount(offer, weights * multiples[group])
        expected = np.bincount(group, weights * per_weight[offer], len(prior))
        multiples = (sold + prior) / (expected + prior)
    return multiples
