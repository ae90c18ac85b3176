"""The live Gaussian mixture's view of every quote."""

import pyarrow as pa
from scipy.special import expit
from threadpoolctl import threadpool_limits

from demandhouse.quotes.grid import live_gmm
from demandhouse.quotes.quotes import Quotes
from demandhouse.quotes.splits import live_split

_SCHEMA = pa.schema(
    {
        "quote_id": pa.string(),
        "component": pa.int32(),
        "membership": pa.float64(),
        "win_probability": pa.float64(),
    }
)


@threadpool_limits.wrap(limits=1)
def mixture_table(quotes: Quotes, ranking: pa.Table, grid: pa.Table, ids: pa.Table) -> pa.Table:
    """A row a quote. `ids` has the quote_id of each position."""
    live = live_split(quotes)
    if live.fallback:
        return _SCHEMA.empty_table()
    gmm = live_gmm(ranking, grid).fit(live.training, live.validation)
    membership = gmm.membership(quotes)
    columns = [
        ids.sort_by("position")["quote_id"],
        membership.argmax(axis=1),
        membership.max(axis=1).round(6),
        pa.array(expit(gmm.log_odds(quotes)).round(6), mask=quotes.is_closed),
    ]
    return pa.table(columns, schema=_SCHEMA)
