"""How firmly weights are held to their priors, against what the backtests suggest."""

# Errors count as at least this share of the forecast. A few quiet months, forecast a little
# better, are then no reason to drop season and holidays.
NEGLIGIBLE_ERROR = 0.05
_PRIOR_PERIODS, PRIOR_ACTUALS = 8, 30


def prior_penalty(periods: int, actuals: int) -> float:
    """It falls as evidence mounts. Periods count apart, as their series share their surprises."""
    return _PRIOR_PERIODS / periods + PRIOR_ACTUALS / actuals
