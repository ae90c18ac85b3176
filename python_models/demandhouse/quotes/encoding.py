"""Features as a matrix of numbers, by rules learned from the training quotes alone."""

from typing import Self

import numpy as np
from scipy.special import logit

from demandhouse.quotes.quotes import Floats, Quotes, Rows, is_category

# A category's win rate is its own after about this many quotes, and the overall one before.
_PRIOR_QUOTES = 20


class ScaledFeatures:
    """The paper's encoding: a category becomes its frequency, and (x - min) / (max - min) follows.

    A blank number takes the median. Numbers with a long tail first pass through
    asinh(x / median), or one huge deal would leave all the others at 0.
    """

    def fit(self, training: Quotes) -> Self:
        self._counts: dict[str, Floats] = {}
        self._medians: dict[str, float] = {}
        self._tail_scales: dict[str, float] = {}
        for name, values in training.features.items():
            if is_category(values):
                self._counts[name] = np.bincount(values).astype(float)
            else:
                self._fit_number(name, values[~np.isnan(values)])
        unscaled = self._unscaled(training)
        self._lowest, span = unscaled.min(axis=0), np.ptp(unscaled, axis=0)
        self._span = np.where(span > 0, span, np.inf)
        return self

    def transform(self, quotes: Quotes) -> Floats:
        scaled = (self._unscaled(quotes) - self._lowest) / self._span
        # Rounding drops the last bits, which differ between prices in yuan and in fen.
        return scaled.clip(0, 1).round(6)

    def _fit_number(self, name: str, filled: Floats) -> None:
        self._medians[name] = float(np.median(filled)) if len(filled) else 0.0
        sizes = np.abs(filled[filled != 0])
        if len(sizes) and round(sizes.max() / np.median(sizes), 6) > 10:
            self._tail_scales[name] = float(np.median(sizes))

    def _unscaled(self, quotes: Quotes) -> Floats:
        columns = []
        for name, values in quotes.features.items():
            if name in self._counts:
                columns.append(_look_up(self._counts[name], values))
                continue
            filled = np.nan_to_num(values, nan=self._medians[name])
            scale = self._tail_scales.get(name)
            columns.append(np.arcsinh(filled / scale) if scale else filled)
        return _matrix(columns, quotes)


class WinRateFeatures:
    """The scaled features, and beside them each category's win rate as a shift in log-odds.

    Frequency alone can't tell apart two accounts that ask equally often.
    """

    def fit_transform(self, training: Quotes) -> Floats:
        """A training quote gets the rates of the other folds, so its own outcome is no input."""
        self._scaled = ScaledFeatures().fit(training)
        self._categories = [name for name, cells in training.features.items() if is_category(cells)]
        self._overall = training.win_rate
        categories = training.only(self._categories)
        self._shifts = self._fit_shifts(categories)
        shifts = np.empty((len(training), len(self._categories)))
        for fold in np.unique(training.fold):
            held = training.fold == fold
            shifts[held] = _apply(self._fit_shifts(categories[~held]), categories[held])
        return np.hstack([self._scaled.transform(training), shifts])

    def transform(self, quotes: Quotes) -> Floats:
        return np.hstack([self._scaled.transform(quotes), _apply(self._shifts, quotes)])

    def _fit_shifts(self, categories: Quotes) -> dict[str, Floats]:
        shifts = {}
        for name, codes in categories.features.items():
            wins = np.bincount(codes, categories.won * categories.weight)
            count = np.bincount(codes, categories.weight)
            rate = (wins + _PRIOR_QUOTES * self._overall) / (count + _PRIOR_QUOTES)
            shifts[name] = logit(rate) - logit(self._overall)
        return shifts


def _apply(shifts: dict[str, Floats], quotes: Quotes) -> Floats:
    return _matrix([_look_up(shifts[name], quotes.features[name]) for name in shifts], quotes)


def _matrix(columns: list[Floats], quotes: Quotes) -> Floats:
    """Quotes by columns, even where there are no columns."""
    return np.reshape(columns, (len(columns), len(quotes))).T


def _look_up(table: Floats, codes: Rows) -> Floats:
    """Each code's entry, and 0 for a code that training never saw."""
    return np.append(table, 0.0)[np.minimum(codes, len(table))]
