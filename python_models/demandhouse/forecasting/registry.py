"""Every forecaster, and the levels it runs on. A new one is a file in models/ and a line here."""

from collections.abc import Callable
from dataclasses import dataclass

from demandhouse.config.settings import Settings
from demandhouse.forecasting.forecaster import Forecaster
from demandhouse.forecasting.models.baselines import MovingAverage, Naive, SeasonalNaive
from demandhouse.forecasting.models.bp import Bp
from demandhouse.forecasting.models.gm11 import GreyModel
from demandhouse.forecasting.models.rbf import Rbf
from demandhouse.forecasting.models.weekly_network import WeeklyNetwork

DAILY = ("skc_daily", "subcategory_daily")
WEEKLY = ("store_skc_weekly", "skc_weekly", "subcategory_weekly")
MONTHLY = ("subcategory_monthly",)
EVERY_LEVEL = DAILY + WEEKLY + MONTHLY


@dataclass(frozen=True)
class Candidate:
    name: str
    levels: tuple[str, ...]
    make: Callable[[Settings], Forecaster]
    prior: float = 0.0  # its share of the combination before any backtest, relative to the others


CANDIDATES = (
    Candidate("naive", EVERY_LEVEL, lambda _: Naive(), prior=1),
    Candidate("seasonal_naive", EVERY_LEVEL, lambda _: SeasonalNaive()),
    Candidate("moving_average", EVERY_LEVEL, lambda _: MovingAverage(), prior=1),
    Candidate("gm11", MONTHLY, lambda given: GreyModel(given.gm11_months, given.gm11_shift)),
    Candidate("pso_bp", ("skc_weekly",), lambda _: WeeklyNetwork(Bp(swarm=True))),
    Candidate("bp", ("skc_weekly",), lambda _: WeeklyNetwork(Bp(swarm=False))),
    Candidate("rbf", ("skc_weekly",), lambda _: WeeklyNetwork(Rbf())),
)


def candidates_for(level: str) -> list[Candidate]:
    return [candidate for candidate in CANDIDATES if level in candidate.levels]
