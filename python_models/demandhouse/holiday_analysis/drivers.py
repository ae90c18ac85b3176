"""What goes with holiday sales: every correlation of `rpt_holiday_correlations`."""

from collections.abc import Iterator

import pandas as pd
import pyarrow as pa
from scipy.stats import false_discovery_control

from demandhouse.methods.correlation import (
    PAIRWISE,
    Correlation,
    canonical,
    pairwise,
    partial,
)

FACTORS = ["tag_price", "selling_price", "discount", "inventory", "age_days", "prior_units"]
SCHEMA = pa.schema(
    {
        "holiday": pa.string(),
        "holiday_start": pa.date32(),
        "factor": pa.string(),
        "method": pa.string(),
        "coefficient": pa.float64(),
        "p_value": pa.float64(),
        "adjusted_p_value": pa.float64(),
        "n": pa.int32(),
    }
)


def correlation_table(holiday_skcs: pd.DataFrame) -> pa.Table:
    if holiday_skcs.empty:
        return SCHEMA.empty_table()
    holidays = holiday_skcs.sort_values("skc").groupby(["holiday", "holiday_start"])
    rows = [
        (name, start.date(), factor, method, *found)
        for (name, start), skcs in holidays
        for factor, method, found in _within_holiday(skcs)
    ]
    lengths, totals = holidays["length_days"].first(), holidays["units"].sum()
    for method in PAIRWISE:
        found = pairwise(method, lengths.to_numpy(float), totals.to_numpy(float))
        rows.append(("all", None, "length_days", method, *found))

    table = pd.DataFrame(rows, columns=[*SCHEMA.names[:4], *Correlation._fields])
    tested = table.dropna(subset="p_value").groupby("method")["p_value"]
    table["adjusted_p_value"] = tested.transform(false_discovery_control)
    table = table.sort_values(["holiday_start", "holiday", "factor", "method"])
    return pa.Table.from_pandas(table, SCHEMA, preserve_index=False)


def _within_holiday(skcs: pd.DataFrame) -> Iterator[tuple[str, str, Correlation]]:
    units, prior = skcs["units"].to_numpy(float), skcs["prior_units"].to_numpy(float)
    for factor in FACTORS:
        values = skcs[factor].to_numpy(float)
        for method in PAIRWISE:
            yield factor, method, pairwise(method, values, units)
        if factor != "prior_units":
            yield factor, "partial", partial(values, units, given=prior)
    factors = skcs[FACTORS].to_numpy(float)
    yield "all", "multiple", canonical(factors, units[:, None])
    yield "all", "canonical", canonical(factors, skcs[["units", "revenue"]].to_numpy(float))
