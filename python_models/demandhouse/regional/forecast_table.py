"""The regional forecasts as they are published, beside the figures reported since."""

import pyarrow as pa
import pyarrow.compute as pc

from demandhouse.config.settings import RegionalSettings
from demandhouse.regional.backtest import forecast_regions
from demandhouse.regional.panel import Regions

_COLUMNS = [
    *("region", "year", "horizon", "model", "demand", "actual_demand", "p10", "p90"),
    *("origin_year", "is_live", "has_drivers", "demand_if_projected", "weight", "fallback"),
]
_ORDER = [(name, "ascending") for name in ("region", "model", "origin_year", "horizon")]


def forecast_table(regional: pa.Table, settings: RegionalSettings) -> pa.Table:
    """From the rows of int_regional. A year to come has only its live forecasts."""
    rows = forecast_regions(Regions.from_table(regional), settings)
    regions = pc.index_in(rows["region"], value_set=regional["region"])
    last_known = regional["last_known_year"].take(regions)
    year = pc.add(rows["origin_year"], rows["horizon"])
    is_live = pc.equal(rows["origin_year"], last_known)
    rows = rows.append_column("year", year).append_column("is_live", is_live)
    rows = rows.filter(pc.or_(is_live, pc.less_equal(year, last_known)))
    actuals = regional.select(["region", "year", "actual_demand"])
    return rows.join(actuals, ["region", "year"]).select(_COLUMNS).sort_by(_ORDER)
