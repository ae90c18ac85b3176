"""The retail paper's methods as candidates for the published forecast."""

from typing import Self

from demandhouse.forecasting.forecaster import Forecast
from demandhouse.forecasting.panel import Panel
from demandhouse.methods.grey import grey_forecast
from demandhouse.methods.network_inputs import Weeks
from demandhouse.methods.weekly_network import Network, PooledNetwork


class GreyModel:
    def __init__(self, months: int, shift: bool) -> None:
        self.months, self.shift = months, shift

    def fit(self, sample: Panel) -> Self:
        return self

    def predict(self, shard: Panel) -> Forecast:
        # The paper fits sales, with no estimate of what stock-outs lost.
        sold = shard.demand - shard.lost_units
        return grey_forecast(sold, shard.horizon, self.months, self.shift)


class WeeklyNetwork:
    def __init__(self, network: Network, seed: int = 0) -> None:
        self._pooled = PooledNetwork(network, seed)

    def fit(self, sample: Panel) -> Self:
        self._pooled.fit(weeks_of(sample))
        return self

    def predict(self, shard: Panel) -> Forecast:
        return self._pooled.predict(weeks_of(shard))


def weeks_of(panel: Panel) -> Weeks:
    return Weeks(
        demand=panel.demand,
        price=panel.price,
        planned_discount=panel.planned_discount,
        tag_price=panel.tag_price,
        subcategory=panel.subcategory,
        launch_period=panel.launch_period,
        holiday_days=panel.calendar.holiday_days,
        shopping_days=panel.calendar.shopping_days,
        days_to_spring_festival=panel.calendar.days_to_spring_festival,
    )
