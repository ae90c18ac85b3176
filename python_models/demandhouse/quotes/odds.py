"""What moves an open quote's odds of winning, beyond what the classifiers say of it."""

import pyarrow as pa

from demandhouse.quotes.quotes import Quotes
from demandhouse.quotes.sensitivity import sensitivity_table
from demandhouse.quotes.waits import odds_ratios


def odds_table(quotes: Quotes, discounts: pa.Table) -> pa.Table:
    """A row an open quote, with its sensitivity to a discount and the odds ratio of its wait."""
    of_wait = pa.array(odds_ratios(quotes)[~quotes.is_closed])
    return sensitivity_table(quotes, discounts).append_column("wait_odds_ratio", of_wait)
