"""The tasks, and their true sales, read from the raw files without the product's code."""

from dataclasses import dataclass
from pathlib import Path

import pandas as pd


@dataclass(frozen=True)
class Task:
    name: str  # also its folder
    file: str
    columns: tuple[str, str, str]  # the date, the product and the units
    origins: tuple[str, ...]  # each the last day of a period
    untuned_origin: str  # one that was not looked at while the defaults were chosen
    last_day: str  # of the last complete period
    level: str = "skc_weekly"
    encoding: str = "utf-8"

    @property
    def is_monthly(self) -> bool:
        return self.level == "subcategory_monthly"

    @property
    def horizon(self) -> int:
        return 3 if self.is_monthly else 12

    def settings(self, origin: str) -> dict[str, str]:
        if self.is_monthly:
            return {"as_of": origin}
        next_day = pd.Timestamp(origin) + pd.Timedelta(days=1)
        return {"as_of": origin, "week_start_day": next_day.day_name().lower()}

    def sales(self, folder: Path) -> pd.DataFrame:
        """Series by the first day of each whole period, with NaN where out of stock."""
        date, product, units = self.columns
        lines = pd.read_csv(folder / self.file, dtype=str, encoding=self.encoding)
        lines = self._keyed(lines, date, product).assign(units=lines[units].astype(float))
        first_day = lines.day.min()
        table = lines[lines.units > 0].pivot_table("units", "series", "period", aggfunc="sum")
        starts = pd.date_range(lines.period.min(), self.last_day, freq=self.frequency)
        table = table.reindex(columns=starts[starts >= first_day]).fillna(0)
        if self.level != "store_skc_weekly":
            return table
        stock = self._keyed(pd.read_csv(folder / "inventory.csv", dtype=str), date, product)
        in_stock = stock.pivot(index="series", columns="period", values="in_stock") == "True"
        return table.where(in_stock)

    @property
    def frequency(self) -> str:
        return "MS" if self.is_monthly else "7D"

    def _keyed(self, rows: pd.DataFrame, date: str, product: str) -> pd.DataFrame:
        day = pd.to_datetime(rows[date]).dt.normalize()
        if self.is_monthly:
            days_in = day.dt.day - 1
        else:
            days_in = ((day - pd.Timestamp(self.last_day)).dt.days - 1) % 7
        by_store = self.level == "store_skc_weekly"
        series = rows.store + "|" + rows[product] if by_store else rows[product]
        return rows.assign(day=day, series=series, period=day - pd.to_timedelta(days_in, "D"))

    def split(self, sales: pd.DataFrame, origin: str) -> tuple[pd.DataFrame, pd.DataFrame]:
        """The history and the future of every series that had sold by the origin."""
        is_past = sales.columns <= origin
        sales = sales[sales.loc[:, is_past].sum(axis=1) > 0]
        return sales.loc[:, is_past], sales.loc[:, ~is_past].iloc[:, : self.horizon]


_PAPER = ("date_rcd", "skc", "s")
_PLAIN = ("date", "skc", "units")
TASKS = {
    task.name: task
    for task in (
        Task(
            "online-retail",
            "sales.csv.gz",
            ("InvoiceDate", "StockCode", "Quantity"),
            origins=("2011-06-19", "2011-09-11"),
            untuned_origin="2011-07-31",
            last_day="2011-12-04",
        ),
        Task(
            "paper-2019",
            "sale_info_2019.csv",
            _PAPER,
            origins=("2019-08-04", "2019-09-01"),
            untuned_origin="2019-07-21",
            last_day="2019-09-29",
        ),
        Task(
            "paper-bestsellers",
            "附件1：sale_info.csv",
            _PAPER,
            origins=("2019-04-15", "2019-07-08", "2019-09-30"),
            untuned_origin="2018-11-26",
            last_day="2019-12-30",
        ),
        Task(
            "paper-monthly",
            "sales.csv",
            _PLAIN,
            origins=("2019-03-31", "2019-06-30", "2019-09-30"),
            untuned_origin="2018-12-31",
            last_day="2019-12-31",
            level="subcategory_monthly",
        ),
        Task(
            "vegetables",
            "销售流水.csv",
            ("销售日期", "单品编码", "销量(千克)"),
            origins=("2022-10-16", "2023-01-08", "2023-04-02"),
            untuned_origin="2022-05-22",
            last_day="2023-06-25",
            encoding="gb18030",
        ),
        Task(
            "vn2",
            "sales.csv",
            _PLAIN,
            origins=("2023-08-06", "2023-10-29", "2024-01-21"),
            untuned_origin="2022-12-25",
            last_day="2024-04-14",
            level="store_skc_weekly",
        ),
    )
}
