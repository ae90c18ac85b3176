"""New series lean on a prior, dead ones go to zero, and seasonal ones come back."""

import numpy as np
from scipy.ndimage import uniform_filter1d

from demandhouse.forecasting.cleaning import evidence
from demandhouse.forecasting.history import periods_unsold, ratio, shifted
from demandhouse.forecasting.panel import PERIODS_A_YEAR, Flags, Floats, Panel, periods_in
from demandhouse.forecasting.scales import (
    MONTH_WEEKS,
    QUARTER_WEEKS,
    RECENT_WEEKS,
    SEASON_UNITS,
    SEASON_WEEKS,
)
from demandhouse.forecasting.sharing import once_a_panel

_PRIOR_UNITS = 1.5  # a launch's prior counts for as long as it takes to sell this many


@once_a_panel
def is_new(panel: Panel) -> Flags:
    """Launched in sight of the data, and not yet on sale for long enough to stand alone."""
    grace = periods_in(MONTH_WEEKS, panel.calendar.grain)
    observed = ~np.isnan(panel.demand)
    in_sight = (panel.launch_period > 1) | ~observed.any(axis=1)
    return in_sight & ((panel.open_share * observed).sum(axis=1) < grace)


def with_prior(panel: Panel, prior: Floats, own: Floats, pending_units: Floats) -> Floats:
    """For new series, the mean of the prior, a model's forecast and the rate in the latest days.

    Each counts for the time that it rests on, as in a gamma-Poisson model. The prior's time
    shrinks to nothing over the first four weeks on sale.
    """
    seen = evidence(panel)[1].sum(axis=1)
    grace = periods_in(MONTH_WEEKS, panel.calendar.grain)
    fading = np.maximum(1 - (seen + panel.pending_periods) / grace, 0)
    worth = ratio(_PRIOR_UNITS * fading, prior.max(axis=1))
    units = worth[:, None] * prior + seen[:, None] * own + pending_units[:, None]
    return ratio(units, (worth + seen + panel.pending_periods)[:, None], own)


@once_a_panel
def survival(panel: Panel) -> Floats:
    """By series and horizon: 1 while a series lives, 0 once it is dead.

    It is dead after 13 weeks without a sale, if that is over twice its longest earlier pause and
    too long to be chance. A discontinued one sells off, halving every two weeks.
    """
    grain = panel.calendar.grain
    unsold = np.pad(periods_unsold(panel.demand), ((0, 0), (1, 0)))
    silence = unsold[:, -1]
    sold = panel.demand > 0
    after_first_sale = np.cumsum(sold, axis=1) > 1
    longest_pause = np.max(unsold[:, :-1] * (sold & after_first_sale), axis=1, initial=0)
    chance = ratio(sold.sum(axis=1), (~np.isnan(panel.demand)).sum(axis=1) - silence + 2)
    dead = (silence >= max(periods_in(QUARTER_WEEKS, grain), 2)) & (silence > 2 * longest_pause)
    dead &= (1 - chance) ** silence < 1e-3
    dead |= panel.discontinued & ((silence >= periods_in(MONTH_WEEKS, grain)) | ~sold.any(axis=1))
    days_ahead = np.cumsum(panel.calendar.days[panel.history :])
    sell_off = np.where(panel.discontinued[:, None], 0.5 ** (days_ahead / 14), 1)
    return sell_off * ~dead[:, None]


@once_a_panel
def comebacks(panel: Panel) -> Floats:
    """By series and horizon, what a product that is out of season will sell when it returns.

    That is one which is not selling now and was not a year ago. It gets the lower of what it sold
    around each period in the last two years, so a single season counts for nothing. Nor do a slow
    seller's few sales, which fall in the same month twice by chance.
    """
    grain = panel.calendar.grain
    year, quiet = round(PERIODS_A_YEAR[grain]), periods_in(RECENT_WEEKS, grain)
    if panel.history <= year:
        return np.zeros((len(panel), panel.horizon))
    unsold = periods_unsold(panel.demand) >= quiet
    resting = unsold[:, -1] & unsold[:, -1 - year] & ~panel.discontinued
    units = np.pad(np.nan_to_num(panel.demand), ((0, 0), (0, panel.horizon)))
    around = uniform_filter1d(units, periods_in(SEASON_WEEKS, grain))
    in_both_years = np.nan_to_num(np.minimum(around, shifted(around, year))).clip(0)
    has_season = in_both_years[:, panel.history - year : panel.history].sum(axis=1) > SEASON_UNITS
    return (resting & has_season)[:, None] * shifted(in_both_years, year)[:, panel.history :]
