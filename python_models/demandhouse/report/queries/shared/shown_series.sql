-- A row for each series that is drawn: the ones that matter most, as many as fit.
create or replace temporary table shown_series as
with flagged as (
    select skc from rpt_stock_exceptions
    qualify row_number() over (partition by exception order by rank) <= 500
    union all
    (
        select skc from fct_replenishment
        where status = 'order'
        order by order_cost desc nulls last, order_units desc, store asc, skc asc
        limit 500
    )
)

select
    level,
    series,
    min(period_start) as first_period,
    max(period_start) as last_period,
    row_number() over (
        partition by level
        order by
            bool_or(is_top) desc nulls last,
            bool_or(skc in (select flagged.skc from flagged)) desc nulls last,
            round(sum(units), 3) desc,
            series asc
    ) as position
from series_forecasts
group by level, series
-- A longer horizon takes more room for each series.
qualify position <= if(level like 'skc%', 5000, 500) * 36 / (24 + greatest(max(horizon), 12))
