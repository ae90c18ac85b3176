-- A row for each SKC and forecast month.
select
    skc,
    subcategory,
    period_start as month_start,
    horizon,
    units,
    p10,
    p50,
    p90,
    sold_units,
    is_top,
    is_backtested,
    as_of,
    model_units
from {{ ref('int_live_forecasts') }}
where level = 'skc_monthly'
order by skc, month_start
