"""The `cnn` forecaster: one network for all of a level's series."""

from typing import Self

import numpy as np
from scipy.special import expit

from demandhouse.config.settings import DailySettings
from demandhouse.daily.features import CATEGORIES, DailyFeatures, Windows, weekday_profile
from demandhouse.daily.network import ODDS_SLOPE, SIZES, build_network, units_and_odds_loss
from demandhouse.daily.preparation import Choice, choose, encode
from demandhouse.daily.split import split_by_time
from demandhouse.forecasting.forecaster import Forecast
from demandhouse.forecasting.history import ratio
from demandhouse.forecasting.panel import Floats, Panel
from demandhouse.forecasting.scales import LARGEST_EFFECT
from demandhouse.neural.layers import Array
from demandhouse.neural.optimisers import Adadelta
from demandhouse.neural.training import Examples, Trainer

_STEPS, _BATCH = 400, 32
_MOST_PASSES = 5  # over the training windows, which keeps small fits quick
_WEIGHT_DECAY, _AVERAGING = 0.002, 0.97
_ODDS_IMPORTANCE = 0.2  # beside 1 for units


class Cnn:
    def __init__(self, settings: DailySettings, seed: int = 0) -> None:
        self.settings, self.seed = settings, seed

    def prepare(self, sample: Panel) -> dict[str, Choice]:
        """Splits the days by time, and chooses each feature's treatment from the earlier ones."""
        self._random = np.random.default_rng(self.seed)
        self._profile = weekday_profile(sample)
        self._features = DailyFeatures(sample, self._profile, self.settings.settlement_days)
        self._split = split_by_time(self._features, self._random)
        self._choices = {}
        if self._split.can_train:
            for name, values in self._features.of_days_ahead(self._split.training).items():
                self._choices[name] = choose(values.ravel(), is_category=name in CATEGORIES)
        return self._choices

    def fit(self, sample: Panel) -> Self:
        if not self.prepare(sample):
            return self
        size, split = SIZES[self.settings.cnn_size], self._split
        training = self._examples(split.training, split.first_held_out)
        validation = self._examples(split.validation, sample.history)
        day_features = sum(choice.encode(np.zeros(1)).size for choice in self._choices.values())
        self._network = build_network(size, sample.horizon, day_features)
        start = self._network.initial_weights(self._random).astype(np.float32)
        # With an output layer of zeros, training starts from the base forecast.
        start[-2 * (size.dense_units + 1) :] = 0
        steps = min(_STEPS, _MOST_PASSES * len(training) // _BATCH)
        trainer = Trainer(
            self._network,
            units_and_odds_loss,
            steps,
            _BATCH,
            check_every=50,
            averaging=_AVERAGING,
            weight_decay=_WEIGHT_DECAY,
        )
        self._weights = trainer.fit(
            start, Adadelta(epsilon=size.epsilon), training, validation, self._random
        )
        return self

    def predict(self, shard: Panel) -> Forecast:
        count = len(shard)
        if not shard.history:
            return Forecast(np.zeros((count, shard.horizon)), np.full(count, "no history"))
        features = DailyFeatures(shard, self._profile, self.settings.settlement_days)
        windows = Windows(np.arange(count)[:, None], np.full((count, 1), shard.history - 1))
        base = features.base(windows)
        untrained = "" if self._choices else "too little history to train"
        reason = np.where(np.isnan(base[:, 0]), "no history", untrained)
        if not self._choices:
            return Forecast(np.nan_to_num(base), reason)
        outputs = self._network.predict(self._weights, self._inputs(features, windows), 128)
        units = np.nan_to_num(base) * np.exp(np.minimum(outputs[..., 0], np.log(LARGEST_EFFECT)))
        bar = features.last_year(windows)
        probability = expit(outputs[..., 1] + _base_odds(base, bar))
        return Forecast(units, reason, reach_probability=np.where(bar > 0, probability, np.nan))

    def _inputs(self, features: DailyFeatures, windows: Windows) -> Array:
        by_day = encode(features.of_days_ahead(windows), self._choices)
        return np.hstack(
            [features.grids(windows), by_day.reshape(len(windows.row), -1)], dtype=np.float32
        )

    def _examples(self, windows: Windows, end: int) -> Examples:
        """Days from `end` on are left out."""
        features = self._features
        days, base = features.ahead(windows), features.base(windows)
        bar, demand = features.last_year(windows), features.panel.demand
        actual = np.where(days < end, demand[windows.row, np.minimum(days, end - 1)], np.nan)
        known = ~np.isnan(actual)
        # Windows were drawn by the level's square root, so in all they count by their units.
        size = base / np.sqrt(features.level[windows.row, windows.seen])
        factor = np.minimum(ratio(np.nan_to_num(actual), base), LARGEST_EFFECT)
        targets = [factor, actual >= bar, _base_odds(base, bar)]
        importance = [known * ratio(size, size.mean()), _ODDS_IMPORTANCE * (known & (bar > 0))]
        return Examples(
            self._inputs(features, windows),
            np.stack(targets, axis=-1, dtype=np.float32),
            np.stack(importance, axis=-1, dtype=np.float32),
        )


def _base_odds(base: Floats, last_year: Floats) -> Floats:
    return ODDS_SLOPE * np.log(
        np.clip(ratio(np.nan_to_num(base), last_year, 1.0), 0.02, LARGEST_EFFECT)
    )
