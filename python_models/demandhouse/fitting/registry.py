"""Every forecaster, and the levels it runs on. A new one is a file in models/ and a line here."""

from collections.abc import Callable
from dataclasses import dataclass

from demandhouse.config.settings import Settings
from demandhouse.daily.cnn import Cnn
from demandhouse.forecasting.forecaster import Forecaster
from demandhouse.forecasting.models.adjusted import Adjusted
from demandhouse.forecasting.models.baselines import MovingAverage, Naive, SeasonalNaive
from demandhouse.forecasting.models.booster import Booster
from demandhouse.forecasting.models.bp import Bp
from demandhouse.forecasting.models.global_model import GlobalModel
from demandhouse.forecasting.models.gm11 import GreyModel
from demandhouse.forecasting.models.intermittent import Adida, Tsb
from demandhouse.forecasting.models.quantile_net import QuantileNet
from demandhouse.forecasting.models.rbf import Rbf
from demandhouse.forecasting.models.smoothing import Ets, Theta
from demandhouse.forecasting.models.weekly_network import WeeklyNetwork

DAILY = ("skc_daily", "subcategory_daily")
WEEKLY = ("store_skc_weekly", "skc_weekly", "subcategory_weekly")
SKCS = ("skc_weekly",)
MONTHLY = ("subcategory_monthly",)
EVERY_LEVEL = DAILY + WEEKLY + MONTHLY
# Not a level, but whichever of store_skc_weekly and skc_weekly the others are added up from.
BOTTOM = ("bottom",)


@dataclass(frozen=True)
class Candidate:
    name: str
    levels: tuple[str, ...]
    make: Callable[[Settings], Forecaster]
    prior: float = 0.0  # its share of the combination before any backtest, relative to the others
    adjusted: bool = False  # runs on base demand, inside `Adjusted`
    knows_promotions: bool = False  # is not adjusted, but takes planned discounts as an input

    def forecaster(self, settings: Settings) -> Forecaster:
        return Adjusted(self.make(settings)) if self.adjusted else self.make(settings)


CANDIDATES = (
    Candidate("naive", EVERY_LEVEL, lambda _: Naive()),
    Candidate("seasonal_naive", EVERY_LEVEL, lambda _: SeasonalNaive()),
    Candidate("moving_average", EVERY_LEVEL, lambda _: MovingAverage()),
    Candidate("gm11", MONTHLY, lambda given: GreyModel(given.gm11_months, given.gm11_shift)),
    Candidate("pso_bp", SKCS, lambda _: WeeklyNetwork(Bp(swarm=True)), knows_promotions=True),
    Candidate("bp", SKCS, lambda _: WeeklyNetwork(Bp(swarm=False)), knows_promotions=True),
    Candidate("rbf", SKCS, lambda _: WeeklyNetwork(Rbf()), knows_promotions=True),
    Candidate("cnn", DAILY, Cnn, prior=2, knows_promotions=True),
    Candidate("ets", EVERY_LEVEL, lambda _: Ets(), prior=1, adjusted=True),
    Candidate("theta", EVERY_LEVEL, lambda _: Theta(), prior=0.25, adjusted=True),
    Candidate("tsb", EVERY_LEVEL, lambda _: Tsb(), prior=1, adjusted=True),
    Candidate("adida", EVERY_LEVEL, lambda _: Adida(), prior=0.25, adjusted=True),
    Candidate("booster", BOTTOM, lambda _: GlobalModel(Booster()), prior=3, adjusted=True),
    Candidate(
        "quantile_net", BOTTOM, lambda _: GlobalModel(QuantileNet()), prior=4.5, adjusted=True
    ),
)


def candidates_for(level: str, levels: list[str]) -> list[Candidate]:
    """Those that run on one of a warehouse's levels."""
    bottom = "store_skc_weekly" if "store_skc_weekly" in levels else "skc_weekly"
    names = {level, *BOTTOM} if level == bottom else {level}
    return [candidate for candidate in CANDIDATES if names.intersection(candidate.levels)]
