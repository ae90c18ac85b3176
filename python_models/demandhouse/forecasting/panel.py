"""What is known about a level's series at one origin."""

from dataclasses import dataclass, fields, replace
from typing import Literal, Self

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.int64]
Flags = NDArray[np.bool_]
Grain = Literal["day", "week", "month"]
PERIODS_A_YEAR: dict[Grain, float] = {"day": 365.25, "week": 365.25 / 7, "month": 12}


def periods_in(weeks: float, grain: Grain) -> int:
    """A span of weeks in whole periods, at least one."""
    return max(1, round(weeks * PERIODS_A_YEAR[grain] / PERIODS_A_YEAR["week"]))


@dataclass(frozen=True)
class Calendar:
    """One entry for each period of history and horizon. All of it is known in advance."""

    grain: Grain
    period_start: NDArray[np.datetime64]
    days: Floats
    holiday_days: Floats
    shopping_days: Floats
    makeup_workdays: Floats
    days_to_spring_festival: Floats  # from mid-period, negative after it, NaN where not kept
    holidays: dict[str, Floats]  # days of each named holiday


@dataclass(frozen=True, eq=False)
class Panel:
    """Series in rows, periods in columns. Observed arrays stop at the origin."""

    calendar: Calendar
    series: NDArray[np.str_]
    subcategory: Indices  # numbered from 0
    store: Indices  # numbered from 0
    skc: Indices  # numbered from 0
    tag_price: Floats  # NaN where unknown
    launch_period: Indices  # may lie before the first period or after the origin
    starts_with_sale: Flags  # its first day is that of its first sale
    has_launch_date: Flags  # in the product file
    discontinued: Flags
    demand: Floats  # sales plus what stock-outs lost; NaN where a period does not show demand
    lost_units: Floats  # that estimate
    open_share: Floats  # of the period's usual trade: launched, in an open store, and exported
    stockout_share: Floats  # of the period's usual trade
    pending_units: Floats  # one a series: demand since its last observed period
    pending_periods: Floats  # one a series: how long it has been on sale since then
    like_demand: Floats  # of the series that a new store or product borrows from; else NaN
    borrows_season: Flags  # and not only its level
    prior_scale: Floats  # one a series: multiplies what it is expected to sell at launch
    orders: Floats  # or days with a sale, where the data has no order numbers
    concentration: Floats  # 1 where one sales line made the period, 1 / sqrt(n) for n equal ones
    lateness: Floats  # when in the period the units sold: -0.5 at its start, 0.5 at its end
    price: Floats  # realised; NaN without a sale
    # The inputs of int_series_known_ahead that any of these series has, through the horizon too.
    known_ahead: dict[str, Floats]

    @property
    def history(self) -> int:
        return self.demand.shape[1]

    @property
    def horizon(self) -> int:
        return len(self.calendar.period_start) - self.history

    @property
    def planned_discount(self) -> Floats:
        return self.planned("discount")

    def planned(self, name: str) -> Floats:
        """An input that is known ahead, by series and period of history and horizon."""
        absent = np.broadcast_to(0.0, (len(self), len(self.calendar.period_start)))
        return self.known_ahead.get(name, absent)

    def __len__(self) -> int:
        return len(self.series)

    def take(self, rows: Indices | Flags | slice) -> Self:
        """A shard: these series, on the same calendar."""
        arrays = [f.name for f in fields(self) if f.name not in ("calendar", "known_ahead")]
        return replace(
            self,
            known_ahead={name: values[rows] for name, values in self.known_ahead.items()},
            **{name: getattr(self, name)[rows] for name in arrays},
        )
