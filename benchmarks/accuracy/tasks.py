"""What is forecast, from when, and what it is compared with."""

from dataclasses import dataclass, replace

import pandas as pd


@dataclass(frozen=True)
class Source:
    """A data folder, and where its true sales are."""

    folder: str
    file: str
    columns: tuple[str, str, str] = ("date", "skc", "units")
    encoding: str = "utf-8"
    is_wide: bool = False  # a column for each month
    has_stock_flags: bool = False
    unrecorded: tuple[str, str] | None = None  # A series with no sale in this span has no record.


@dataclass(frozen=True)
class Task:
    name: str
    source: Source
    origins: tuple[str, ...]  # each the last day of a period
    last_day: str  # of the last complete period
    level: str = "skc_weekly"
    horizon: int = 12
    withheld: tuple[str, ...] = ()  # files that those it is compared with did not get
    record: float | None = None  # the best published WAPE

    @property
    def grain(self) -> str:
        return {"daily": "day", "weekly": "week", "monthly": "month"}[self.level.split("_")[-1]]

    @property
    def frequency(self) -> str:
        return {"day": "D", "week": "7D", "month": "MS"}[self.grain]

    def settings(self, origin: str) -> dict[str, object]:
        settings: dict[str, object] = {"as_of": origin, f"horizon_{self.grain}s": self.horizon}
        if self.grain == "week":
            next_day = pd.Timestamp(origin) + pd.Timedelta(days=1)
            settings["week_start_day"] = next_day.day_name().lower()
        if self.level == "skc_daily":
            settings["daily_skcs"] = "all"
        return settings


def _windows(count: int, days: int, last_day: str) -> tuple[str, ...]:
    """The origins of windows that lie back to back and end with the data."""
    ends = pd.date_range(end=last_day, periods=count + 1, freq=f"{days}D")
    return tuple(ends[:-1].strftime("%F"))


_PAPER_COLUMNS = ("date_rcd", "skc", "s")
_VEGETABLE_COLUMNS = ("销售日期", "单品编码", "销量(千克)")
_M5 = Source("m5-foods", "sales.parquet")
_M5_DRIVERS = ("prices.csv", "events.csv")
_PASTA = Source("pasta", "sales.csv.gz")

# The defaults were chosen on these.
TUNED = (
    Task(
        "online-retail",
        Source("online-retail", "sales.csv.gz", ("InvoiceDate", "StockCode", "Quantity")),
        origins=("2011-06-19", "2011-09-11"),
        last_day="2011-12-04",
    ),
    Task(
        "paper-2019",
        Source("paper-2019", "sale_info_2019.csv", _PAPER_COLUMNS),
        origins=("2019-08-04", "2019-09-01"),
        last_day="2019-09-29",
    ),
    Task(
        "paper-bestsellers",
        Source("paper-bestsellers", "附件1：sale_info.csv", _PAPER_COLUMNS),
        origins=("2019-04-15", "2019-07-08", "2019-09-30"),
        last_day="2019-12-30",
    ),
    Task(
        "paper-monthly",
        Source("paper-monthly", "sales.csv"),
        origins=("2019-03-31", "2019-06-30", "2019-09-30"),
        last_day="2019-12-31",
        level="subcategory_monthly",
        horizon=3,
    ),
    Task(
        "vegetables",
        Source("vegetables", "销售流水.csv", _VEGETABLE_COLUMNS, encoding="gb18030"),
        origins=("2022-10-16", "2023-01-08", "2023-04-02"),
        last_day="2023-06-25",
    ),
    Task(
        "vn2",
        Source("vn2", "sales.csv", has_stock_flags=True),
        origins=("2023-08-06", "2023-10-29", "2024-01-21"),
        last_day="2024-04-14",
        level="store_skc_weekly",
    ),
)

_M5_HALF_YEAR = Task(
    "m5-foods",
    _M5,
    origins=_windows(2, 182, "2016-06-17"),
    last_day="2016-06-17",
    horizon=26,
    withheld=_M5_DRIVERS,
)

# These only confirm or reject what was chosen on the others.
UNTUNED = (
    Task(
        "apparel-sizes",
        Source("apparel-sizes", "sales.csv", ("DATE", "SKU", "PCS")),
        origins=_windows(2, 84, "2022-05-08"),
        last_day="2022-05-08",
        # Without them, each size is a series.
        withheld=("products.csv", "stock.csv"),
    ),
    Task(
        "carparts",
        Source("carparts", "sales.csv", is_wide=True),
        origins=("2001-03-31", "2001-09-30"),
        last_day="2002-03-31",
        level="skc_monthly",
        horizon=6,
    ),
    _M5_HALF_YEAR,
    Task(
        "m5-foods-monthly",
        _M5,
        origins=("2014-05-31", "2014-11-30"),
        last_day="2015-05-31",
        level="skc_monthly",
        horizon=6,
        withheld=_M5_DRIVERS,
    ),
)

WITH_DRIVERS = (_M5_HALF_YEAR, replace(_M5_HALF_YEAR, name="m5-foods-drivers", withheld=()))

# The windows and records are fev-bench's, from autogluon/fev at commit 1bc95fd.
_PASTA_WEEKLY = Task(
    "pasta-weekly",
    _PASTA,
    origins=_windows(10, 91, "2018-12-26"),
    last_day="2018-12-26",
    horizon=13,
    withheld=("promotions.csv",),
    record=0.4267,
)
LEADERBOARD = (
    _PASTA_WEEKLY,
    replace(_PASTA_WEEKLY, name="pasta-promotions", withheld=(), record=None),
    Task(
        "pasta-daily",
        _PASTA,
        origins=_windows(10, 28, "2018-12-31"),
        last_day="2018-12-31",
        level="skc_daily",
        horizon=28,
        withheld=("promotions.csv",),
        record=0.6894,
    ),
    Task(
        "rossmann-weekly",
        Source("rossmann", "sales.parquet"),
        origins=_windows(8, 91, "2015-07-26"),
        last_day="2015-07-26",
        level="store_skc_weekly",
        horizon=13,
        record=0.0791,
    ),
    Task(
        "rossmann-daily",
        Source("rossmann", "sales.parquet", unrecorded=("2014-07-01", "2014-12-31")),
        origins=_windows(10, 48, "2015-07-31"),
        last_day="2015-07-31",
        level="store_skc_daily",
        horizon=48,
        record=0.0998,
    ),
    Task(
        "freshretail",
        Source("freshretail", "sales.parquet", has_stock_flags=True),
        origins=("2024-06-16",),
        last_day="2024-06-23",
        level="store_skc_daily",
        horizon=7,
    ),
    Task(
        "juice",
        Source("juice", "sales.csv.gz", has_stock_flags=True),
        origins=_windows(2, 84, "1992-10-07"),
        last_day="1992-10-07",
        level="store_skc_weekly",
    ),
)

TASKS = {task.name: task for task in (*TUNED, *UNTUNED, *WITH_DRIVERS, *LEADERBOARD)}

# Folders whose own backtests show how the subcategory forecasts do.
BACKTESTED = (
    "online-retail",
    "paper-2019",
    "paper-all-skcs",
    "paper-bestsellers",
    "paper-monthly",
    "vegetables",
    "vn2",
)
