"""One network for all series: it learns the factor that takes a recent level to a week ahead."""

from typing import Protocol, Self

import numpy as np

from demandhouse.forecasting.forecaster import Forecast
from demandhouse.forecasting.history import flat
from demandhouse.forecasting.panel import Floats
from demandhouse.methods.network_inputs import Cases, Curves, Subcategories, Weeks, network_inputs
from demandhouse.neural.layers import Array
from demandhouse.neural.training import Examples

_MOST_CASES, _FEWEST_CASES = 20_000, 200
_MEMORY_WEEKS = 26  # a case this much older is drawn half as often
_LARGEST_FACTOR = 8.0


class Network(Protocol):
    def fit(
        self, training: Examples, validation: Examples, random: np.random.Generator
    ) -> None: ...

    def predict(self, inputs: Array) -> Array: ...


class PooledNetwork:
    """Demand = level * network(inputs). A new series takes its subcategory's level."""

    def __init__(self, network: Network, seed: int | None = 0) -> None:
        self.network, self.seed = network, seed

    def fit(self, sample: Weeks) -> Self:
        random = np.random.default_rng(self.seed)
        self._subcategories = Subcategories(sample)
        own = Curves(sample.demand)
        cases = _draw_cases(sample, own, random)
        # Whole weeks are held out, because what happens in one week happens to every series.
        held_out = (sample.history - cases.target) % 5 == 3
        self.is_trained = len(held_out) >= _FEWEST_CASES and 0 < held_out.mean() < 1
        if self.is_trained:
            examples = self._examples(sample, own, cases)
            self.network.fit(examples[~held_out], examples[held_out], random)
        return self

    def predict(self, shard: Weeks) -> Forecast:
        if not shard.history:
            return Forecast(
                np.zeros((len(shard), shard.horizon)), np.full(len(shard), "no history")
            )
        own, groups = Curves(shard.demand), self._subcategories
        is_new = np.isnan(own.level[:, -1])
        group_level = groups.curves.level[groups.rows(shard.subcategory), -1]
        units = flat(np.nan_to_num(np.where(is_new, group_level, own.level[:, -1])), shard.horizon)
        units[shard.history + np.arange(shard.horizon) < shard.launch_period[:, None]] = 0
        if self.is_trained:
            units[~is_new] *= self._factors(shard, own)[~is_new]
        reason = "" if self.is_trained else "too little history to train"
        return Forecast(units, np.where(is_new, "no history", reason))

    def _examples(self, sample: Weeks, own: Curves, cases: Cases) -> Examples:
        level = own.level[cases.row, cases.seen, None]
        factor = sample.demand[cases.row, cases.target, None] / level
        # Cases were drawn by the level's square root, so in all they count by their level.
        importance = np.sqrt(level) / np.sqrt(level).mean()
        return Examples(
            network_inputs(sample, own, self._subcategories, cases),
            np.minimum(factor, _LARGEST_FACTOR).astype(np.float32),
            importance.astype(np.float32),
        )

    def _factors(self, shard: Weeks, own: Curves) -> Floats:
        row, step = np.divmod(np.arange(len(shard) * shard.horizon), shard.horizon)
        cases = Cases(row, np.full_like(row, shard.history - 1), shard.history + step)
        inputs = np.nan_to_num(network_inputs(shard, own, self._subcategories, cases))
        factors = np.minimum(self.network.predict(inputs), _LARGEST_FACTOR)
        return factors.reshape(len(shard), shard.horizon).astype(float)


def _draw_cases(sample: Weeks, own: Curves, random: np.random.Generator) -> Cases:
    """Past forecasts whose outcome is known, favouring recent weeks and bigger sellers."""
    # A level that has decayed to nothing would overflow the factor.
    row, seen = np.nonzero((own.level[:, :-1] > 1e-9) & ~np.isnan(sample.demand[:, :-1]))
    if not len(row):
        return Cases(row, seen, seen)
    chance = np.sqrt(own.level[row, seen]) * 0.5 ** ((sample.history - seen) / _MEMORY_WEEKS)
    count = min(_MOST_CASES, len(row) * sample.horizon)
    drawn = random.choice(len(row), count, p=chance / chance.sum())
    row, seen = row[drawn], seen[drawn]
    target = seen + random.integers(1, sample.horizon + 1, count)
    known = target < sample.history
    known[known] = ~np.isnan(sample.demand[row[known], target[known]])
    return Cases(row[known], seen[known], target[known])
