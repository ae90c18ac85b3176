"""The hand-set scales that several parts of forecasting share, each set once."""

from demandhouse.forecasting.panel import Grain

# Half-lives of running means, in periods.
SHORT, MEDIUM, LONG = 4, 8, 26
# The periods over which a series' level is taken to hold.
NEARBY: dict[Grain, int] = {"day": 28, "week": 8, "month": 3}
MEMORY = 209  # the periods that effects are learned from, which is four years of weeks

MONTH_WEEKS, RECENT_WEEKS, QUARTER_WEEKS, HALF_YEAR_WEEKS, YEAR_WEEKS = 4, 8, 13, 26, 52
# The least that shows a season. A shorter peak falls in another week too often, and fewer units
# fall at one time of year by chance.
SEASON_WEEKS, SEASON_UNITS = 3, 10

FEW_UNITS = 5  # with fewer in a week, a series' sales are mostly chance
LEAST_SHARE = 0.15  # of a period's usual trade, for it to show demand
LOWEST_TROUGH = 0.05  # of a series' usual demand
MOST = 0.75  # the share that counts as most of something
VARIATION = 0.3  # a period varies as a count does, and by this share of its mean besides
DEPARTURE = 0.2  # before any evidence, how far a series' effect differs from its group's

LARGEST_EFFECT = 12  # times a series' usual demand
LARGEST_CORRECTION = 3  # times the forecast that it corrects
