"""Quotes from accounts that a model was not trained on."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np
import pyarrow as pa

from demandhouse.quotes.quotes import Flags, Floats, Quotes

_STAND_INS = 6


def with_stand_ins(predict: Callable[[Quotes], Floats], quotes: Quotes, training: Quotes) -> Floats:
    """Probabilities, an unseen account's being the mean as if from each of the smallest ones."""
    if not len(quotes):
        return np.empty(0)
    probability, is_unseen = predict(quotes), _has_unseen_account(quotes, training)
    if is_unseen.any():
        stand_ins = _as_smallest_accounts(quotes[is_unseen], training)
        probability[is_unseen] = np.mean([predict(each) for each in stand_ins], axis=0).round(6)
    return probability


def unseen_account_fallback(quotes: Quotes, training: Quotes) -> pa.Array:
    is_seen = ~_has_unseen_account(quotes, training)
    return pa.array(np.full(len(quotes), "unseen_account"), pa.string(), mask=is_seen)


def _has_unseen_account(quotes: Quotes, training: Quotes) -> Flags:
    if "account" not in quotes.features:
        return np.zeros(len(quotes), bool)
    return ~np.isin(quotes.features["account"], training.features["account"])


def _as_smallest_accounts(quotes: Quotes, training: Quotes) -> Iterator[Quotes]:
    """The quotes as if from each of the accounts most like a new one: those that asked least."""
    accounts, counts = np.unique(training.features["account"], return_counts=True)
    for account in accounts[counts.argsort(kind="stable")[:_STAND_INS]]:
        yield replace(quotes, features=quotes.features | {"account": np.full(len(quotes), account)})
