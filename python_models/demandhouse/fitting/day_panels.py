"""From the rows of int_series_days that were known at an origin to a `DayPanel`."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_array

from demandhouse.daily.day_panel import DayPanel
from demandhouse.fitting.grids import days, floats
from demandhouse.fitting.panels import build_calendar


def build_day_panel(series: pa.Table, periods: pa.Table, rows: pa.Table, skip: int) -> DayPanel:
    """`periods` has whole weeks of days, of which the first `skip` are left out."""
    calendar = build_calendar(periods, "day")
    columns = calendar.period_start[skip:]
    is_seen = periods["is_seen"].to_numpy()[skip:]
    history = (is_seen.sum() // 7 + 1) * 7
    grids = _grids(rows, series, columns)
    nothing = csr_array((len(series), len(columns)))
    units, off_sale = (grids.pop(name, nothing).toarray() for name in ("units", "off_sale"))
    off_sale += grids.get("withdrawn", nothing).toarray()
    so_far = np.array(series["store_pattern"].to_pylist())
    usual = np.diff(so_far, append=1)[:, (columns[:7].astype(int) + 3) % 7]  # Day 0 was a Thursday.
    is_observed = is_seen * (off_sale == 0) * (columns >= days(series["start_date"])[:, None])
    return DayPanel(
        calendar=calendar,
        series=series["series"].to_pylist(),
        store=series["store_number"].to_numpy(),
        subcategory=series["subcategory_number"].to_numpy(),
        skc=series["skc_number"].to_numpy(),
        units=(units.clip(0) * is_observed)[:, :history],
        is_observed=is_observed[:, :history],
        usual=usual,
        known_ahead=grids,
        width=len(columns),
    )


def _grids(rows: pa.Table, series: pa.Table, columns: np.ndarray) -> dict[str, csr_array]:
    """By input. Units add up, and where any other's spans overlap, the largest counts."""
    row = pc.index_in(rows["number"], value_set=series["number"].cast(rows["number"].type))
    rows = rows.append_column("row", row).drop_null()
    grids = {}
    for name in sorted(rows["input"].unique().to_pylist()):
        own = rows.filter(pc.field("input") == name)
        first = (days(own["first_day"]) - columns[0]).astype(int).clip(0)
        stop = np.minimum((days(own["last_day"]) - columns[0]).astype(int) + 1, len(columns))
        length = (stop - first).clip(0)
        start = own["row"].to_numpy().astype(int) * len(columns) + first
        cells = np.arange(length.sum()) + (start - length.cumsum() + length).repeat(length)
        grid = np.zeros(len(series) * len(columns))
        amounts = floats(own["amount"]).repeat(length)
        if name == "units":
            np.add.at(grid, cells, amounts)
        else:
            grid[cells] = amounts
            np.maximum.at(grid, cells, amounts)
        grids[name] = csr_array(grid.round(6).reshape(len(series), len(columns)))
    return grids
