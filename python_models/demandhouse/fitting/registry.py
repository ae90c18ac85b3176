"""Every forecaster, and the levels it runs on. A new one is a file in models/ and a line here."""

from collections.abc import Callable
from dataclasses import dataclass

from demandhouse.config.settings import CandidateSettings
from demandhouse.daily.cnn import Cnn
from demandhouse.fitting.inputs import Origin
from demandhouse.forecasting.drivers.factors import Drivers
from demandhouse.forecasting.forecaster import Forecaster
from demandhouse.forecasting.models.baselines import MovingAverage, Naive, SeasonalNaive
from demandhouse.forecasting.models.booster import Booster
from demandhouse.forecasting.models.global_model import GlobalModel
from demandhouse.forecasting.models.intermittent import Adida, Tsb
from demandhouse.forecasting.models.on_base_demand import OnBaseDemand
from demandhouse.forecasting.models.on_raw_demand import OnRawDemand
from demandhouse.forecasting.models.quantile_net import QuantileNet
from demandhouse.forecasting.models.smoothing import Ets, Theta
from demandhouse.methods.bp import Bp
from demandhouse.methods.candidates import GreyModel, WeeklyNetwork
from demandhouse.methods.rbf import Rbf


def every_level(level: Origin) -> bool:
    return True


def days(level: Origin) -> bool:
    return level.grain == "day"


def subcategory_months(level: Origin) -> bool:
    return level.grain == "month" and not level.by_skc


def skc_weeks(level: Origin) -> bool:
    return level.grain == "week" and level.by_skc and not level.by_store


def bottom(level: Origin) -> bool:
    """The level that the others are added up from."""
    return level.is_bottom


def bottom_and_skc_days(level: Origin) -> bool:
    """Days only share out their weeks, but need medians of their own."""
    return level.is_bottom or (level.grain == "day" and level.by_skc)


@dataclass(frozen=True)
class Candidate:
    name: str
    runs_on: Callable[[Origin], bool]
    make: Callable[[CandidateSettings], Forecaster]
    prior: float = 0.0  # its share of the combination before any backtest, relative to the others
    on_base_demand: bool = False
    knows_promotions: bool = False  # runs on raw demand, but takes planned discounts as an input

    def forecaster(self, settings: CandidateSettings, drivers: Drivers | None = None) -> Forecaster:
        if self.on_base_demand:
            return OnBaseDemand(self.make(settings), drivers)
        return OnRawDemand(self.make(settings), drivers, self.knows_promotions)


CANDIDATES = (
    Candidate("naive", every_level, lambda _: Naive()),
    Candidate("seasonal_naive", every_level, lambda _: SeasonalNaive()),
    Candidate("moving_average", every_level, lambda _: MovingAverage()),
    Candidate(
        "gm11", subcategory_months, lambda given: GreyModel(given.gm11_months, given.gm11_shift)
    ),
    Candidate("pso_bp", skc_weeks, lambda _: WeeklyNetwork(Bp(swarm=True)), knows_promotions=True),
    Candidate("bp", skc_weeks, lambda _: WeeklyNetwork(Bp(swarm=False)), knows_promotions=True),
    Candidate("rbf", skc_weeks, lambda _: WeeklyNetwork(Rbf()), knows_promotions=True),
    Candidate("cnn", days, Cnn, prior=2, knows_promotions=True),
    Candidate("ets", every_level, lambda _: Ets(), prior=1, on_base_demand=True),
    Candidate("theta", every_level, lambda _: Theta(), prior=0.25, on_base_demand=True),
    Candidate("tsb", every_level, lambda _: Tsb(), prior=1, on_base_demand=True),
    Candidate("adida", every_level, lambda _: Adida(), prior=0.25, on_base_demand=True),
    Candidate("booster", bottom, lambda _: GlobalModel(Booster()), prior=8, on_base_demand=True),
    Candidate(
        "quantile_net",
        bottom_and_skc_days,
        lambda _: GlobalModel(QuantileNet()),
        prior=10,
        on_base_demand=True,
    ),
)


def candidates_for(origin: Origin) -> list[Candidate]:
    return [candidate for candidate in CANDIDATES if candidate.runs_on(origin)]
