"""Unread columns whose headers suggest that reading them would change the results."""

import re

from demandhouse.config.table_options import TableOptions
from demandhouse.reading.headers import fold
from demandhouse.reading.source import Source

_PLACE = "location|warehouse|depot|branch|outlet|^(store|shop|site)|仓库|门店|店铺"
_CURRENCY = "currency|^ccy$|币种|币别|货币"
# For each table, our column and the headers that may be it. A header goes to the first that fits.
_LOOKALIKES = {
    "sales": {
        "returned_units": "(return|refund).*(qty|quantity|units)|(qty|quantity).*return|退.数量",
        "line_refund": "refund.*(amount|total|value)|退.金额",
        "refund_status": "refund|return|退款|退货|售后",
        "cancelled_at": "cancel|void|取消|作废",
        "status": "status|状态",
        "currency": _CURRENCY,
        "store": _PLACE,
        "line_discount": "^(line|item)?discounts?(amount|value)?$|^(折扣|优惠)(金?额)?$",
    },
    "inventory": {
        "on_order": "incoming|inbound|transit|onorder|在途",
        "reserved": "reserved|committed|allocated|锁定|占用",
        "defective": "damage|defect|unsellable|disposition|condition|残次|次品",
        "store": _PLACE,
    },
}
# What is read already may leave nothing for a column to add.
_SETTLED_BY = {"line_discount": "revenue", "reserved": "available", "defective": "available"}


def doubts_about(source: Source, options: TableOptions) -> list[str]:
    """A sentence for each. Mapping our column, to a header or to null, answers it."""
    lookalikes = _LOOKALIKES.get(str(source.table_name), {})
    doubts = []
    for position, header in enumerate(source.headers):
        name = next((name for name, cue in lookalikes.items() if re.search(cue, fold(header))), "")
        is_settled = (
            position in source.read_positions
            or name in options.columns
            or source.column(name)
            or source.column(_SETTLED_BY.get(name, ""))
        )
        if name and not is_settled and not options.headers:
            setting = f"{source.table_name}: {{columns: {{{name}: {header[:60]}}}}}"
            doubts.append(
                f"The column '{header[:60]}' is not read, and may change the results. In "
                f"demandhouse.yml, set `{setting}` to read it, or `{name}: null` if it won't."
            )
    return doubts
