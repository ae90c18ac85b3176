"""Season and holiday factors for each subcategory, pooled over its series.

The whole level's curve is decomposed first. Each subcategory then adds what its own departure from
that curve supports, so a small subcategory takes the common pattern.
"""

from typing import Self

import numpy as np

from demandhouse.forecasting.drivers.decomposition import Part, decompose
from demandhouse.forecasting.drivers.month_days import month_waves
from demandhouse.forecasting.drivers.peaks import Peaks, most_series_rose, peak_heights
from demandhouse.forecasting.drivers.shocks import find_shocks
from demandhouse.forecasting.history import group_sums, ratio, rows_for, running_mean
from demandhouse.forecasting.panel import (
    PERIODS_A_YEAR,
    Calendar,
    Flags,
    Floats,
    Indices,
    Panel,
)
from demandhouse.forecasting.scales import (
    LARGEST_EFFECT,
    LEAST_SHARE,
    LOWEST_TROUGH,
    MEDIUM,
    MEMORY,
    SHORT,
)

# Sizes of parts before any evidence, in logs, so 0.05 is about 5%.
_USUAL_SIZE, _LARGE_SIZE = 0.055, 0.3
_WAVE_WEEKS = 6  # times of year that are this far apart are still alike
_FESTIVAL_DAYS = 21  # on each side of Spring Festival
_RUN_UP_WEEKS = 16
_SUBCATEGORY_SIZE = 0.7  # of a departure from the common curve, relative to that curve


class CalendarEffects:
    def fit(self, sample: Panel, demand: Floats) -> Self:
        start = max(0, sample.history - MEMORY)
        groups = int(sample.subcategory.max()) + 1
        as_one, grain = np.zeros_like(sample.subcategory), sample.calendar.grain
        whole, whole_noise = _curves(demand, as_one, 1)
        curves, noise = _curves(demand, sample.subcategory, groups)
        self.common_shocks = _shocks(sample, whole, whole_noise)
        self._shocks = np.where(
            np.isnan(self.common_shocks), _shocks(sample, curves, noise), self.common_shocks
        )
        whole = np.where(np.isnan(self.common_shocks), whole, np.nan)
        curves = np.where(np.isnan(self._shocks), curves, np.nan)
        all_rose = rose = None
        if _has_a_year(sample):
            all_rose, rose = most_series_rose(demand, sample.subcategory, grain)
        common = _effects(sample, whole, whole_noise, all_rose, start, 1)
        own = _effects(sample, curves - whole, noise, rose, start, _SUBCATEGORY_SIZE)
        self._common, self._by_subcategory = {}, {}
        for effect in ("season", "holiday"):
            self._common[effect] = _factors(common[effect], start)
            self._by_subcategory[effect] = _factors(common[effect] + own[effect], start)
        return self

    def factors(self, effect: str, shard: Panel) -> Floats:
        """Series by periods of history and horizon; 1 is an ordinary period."""
        return rows_for(self._by_subcategory[effect], shard.subcategory, self._common[effect])

    def shocks(self, shard: Panel) -> Floats:
        """Series by periods of history: demand over the usual in a shock, and otherwise NaN."""
        return rows_for(self._shocks, shard.subcategory, self.common_shocks)


def _effects(
    sample: Panel, curves: Floats, noise: Floats, is_broad: Flags | None, start: int, size: float
) -> dict[str, Floats]:
    calendar, curves, noise = sample.calendar, curves[:, start:], noise[:, start:]
    peaks = None
    if is_broad is not None:
        moves = _is_around_festival(calendar)[start:]
        heights = peak_heights(curves, noise, moves, is_broad[:, start:], calendar.grain)
        peaks = Peaks(heights, np.exp(-_around_the_year(_weeks(calendar, start)) / _WAVE_WEEKS))
    return decompose(curves, noise, _parts(sample, start, size), peaks)


def _weeks(calendar: Calendar, start: int) -> Floats:
    step = np.arange(len(calendar.period_start) - start, dtype=float)
    return step * PERIODS_A_YEAR["week"] / PERIODS_A_YEAR[calendar.grain]


def _around_the_year(weeks: Floats) -> Floats:
    """For each pair of times, about how many weeks apart their times of year are."""
    year = PERIODS_A_YEAR["week"]
    return np.abs(np.sin(np.pi * (weeks[:, None] - weeks) / year)) * year / np.pi


def _has_a_year(sample: Panel) -> bool:
    grain = sample.calendar.grain
    return grain != "day" and sample.history >= int(PERIODS_A_YEAR[grain])


def _is_around_festival(calendar: Calendar) -> Flags:
    return np.abs(calendar.days_to_spring_festival) <= _FESTIVAL_DAYS + calendar.days / 2


def _shocks(sample: Panel, curves: Floats, noise: Floats) -> Floats:
    calendar = sample.calendar
    if calendar.grain == "day":
        return np.full_like(curves, np.nan)
    explained = _is_around_festival(calendar) | (calendar.holiday_days >= calendar.days / 7)
    return find_shocks(curves, noise, explained[: sample.history], calendar.grain)


def _factors(logs: Floats, start: int) -> Floats:
    return np.exp(np.pad(logs, ((0, 0), (start, 0)))).clip(1 / LARGEST_EFFECT, LARGEST_EFFECT)


def _curves(demand: Floats, group: Indices, groups: int) -> tuple[Floats, Floats]:
    """Each group's log demand, and the variance that counting so few units gives it.

    A series that was out of stock is taken to have moved with the rest of its group.
    """
    level = np.nan_to_num(running_mean(demand, MEDIUM))
    seen = ~np.isnan(demand)
    coverage = ratio(group_sums(level * seen, group, groups), group_sums(level, group, groups))
    units = group_sums(demand, group, groups)
    typical = ratio(units.sum(axis=1), (coverage > 0).sum(axis=1))[:, None]
    floor = LOWEST_TROUGH * typical + 1e-9
    curves = np.log(ratio(units, coverage) + floor)
    lately = running_mean(np.where(coverage > 0, units, np.nan), SHORT)
    expected = (units + np.nan_to_num(lately)) / 2
    return np.where(coverage > LEAST_SHARE, curves, np.nan), 1 / (expected + 0.1)


def _parts(sample: Panel, start: int, size: float) -> list[Part]:
    """Time is in weeks whatever the grain."""
    calendar = sample.calendar
    weeks = _weeks(calendar, start)
    step = np.arange(len(weeks))
    apart = np.abs(weeks[:, None] - weeks)
    parts = [
        Part("level", np.minimum.outer(weeks, weeks), _USUAL_SIZE),  # a random walk
        Part("level", np.exp(-apart / 2), _USUAL_SIZE),  # swings that pass in a few weeks
        Part("noise", np.eye(len(weeks)), _USUAL_SIZE),
    ]
    if calendar.grain == "day":
        same_weekday = np.where((step[:, None] - step) % 7 == 0, 1.0, 0.0)
        parts.append(Part("season", same_weekday - 1 / 7, _LARGE_SIZE))
    elif _has_a_year(sample):
        around = _around_the_year(weeks)
        # A slow wave through the year, and peaks of a week or two.
        for reach, prior in ((_WAVE_WEEKS, _USUAL_SIZE), (0.6, 0.03)):
            same_time = np.exp(-0.5 * (around / reach) ** 2)
            parts.append(Part("season", same_time, prior))
        # Large swings before Christmas are expected, so one year is enough to show them.
        if (run_up := _christmas_run_up(calendar)[start:]).any():
            swings = np.outer(run_up, run_up) * np.exp(-around / _WAVE_WEEKS)
            parts.append(Part("season", swings, _LARGE_SIZE))
    if calendar.grain != "month":
        waves = month_waves(calendar)[start:]
        parts.append(Part("season", waves @ waves.T, 0.01))
    parts += [Part("holiday", x[start:] @ x[start:].T, 0.1) for x in _holiday_features(calendar)]
    return [Part(part.effect, part.covariance, part.prior_size * size) for part in parts]


def _christmas_run_up(calendar: Calendar) -> Floats:
    """Rises from 0 to 1 at the year's end. It stays 0 where Spring Festival is the main feast."""
    middle = calendar.period_start + (calendar.days // 2).astype("m8[D]")
    weeks_left = (365 - (middle - middle.astype("M8[Y]")).astype(int)) / 7
    run_up = np.maximum(1 - weeks_left / _RUN_UP_WEEKS, 0)
    return run_up * np.isnan(calendar.days_to_spring_festival)


def _holiday_features(calendar: Calendar) -> list[Floats]:
    """Blocks of periods by features: kinds of day, each named holiday, and the Spring Festival."""
    # A day's holiday moves its week by more than a seventh, as shopping spreads around it.
    per_day = 1 / np.sqrt(calendar.days * np.minimum(calendar.days, 3))[:, None]
    kinds = np.c_[calendar.holiday_days, calendar.shopping_days, calendar.makeup_workdays]
    blocks = [kinds * per_day]
    if calendar.holidays:
        blocks.append(np.column_stack(list(calendar.holidays.values())) * per_day)
    # Weeks before and after the festival, each spread over the periods that it falls in.
    offsets = np.arange(-_FESTIVAL_DAYS, _FESTIVAL_DAYS + 1, 7)
    away = np.nan_to_num(calendar.days_to_spring_festival, nan=1e3)[:, None] - offsets
    width = np.maximum(calendar.days, 7)[:, None]
    overlap = np.clip((width + 7) / 2 - np.abs(away), 0, 7)
    return [*blocks, overlap / width]
