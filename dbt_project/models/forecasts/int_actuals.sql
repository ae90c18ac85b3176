-- A row for each series and period with sales or stock-outs. A period that was out of stock for
-- half its days or more does not show demand, and is not scored.
with history as (
    select * from {{ ref('int_series_history') }}
    union all by name
    select * from {{ ref('int_daily_history') }}
)

select
    level,
    series,
    period_start,
    cast(sum({{ exact('units') }}) as double) as units,
    sum({{ exact('stockout_share') }}) >= 0.5 as is_out_of_stock
from history
group by level, series, period_start
