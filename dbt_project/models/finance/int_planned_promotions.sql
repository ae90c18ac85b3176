-- A row for each promotion and SKC with days to come: the model's forecast for those days, with and
-- without it.
with bottom as (
    select * from {{ ref('int_origins') }}
    where is_live and is_bottom
),

periods as (
    select
        series.store,
        series.skc,
        forecasts.period_start,
        stores.pattern,
        greatest(forecasts.period_start, bottom.seen_through + 1) as first_day,
        {{ period_end('forecasts.period_start', 'bottom.grain') }} as last_day,
        forecasts.units - forecasts.promotion_effect as baseline,
        greatest(forecasts.promotion_effect, 0) as lift
    from {{ ref('fit_forecasts') }} as forecasts
    inner join bottom using (level, origin)
    inner join {{ ref('int_series') }} as series using (level, origin, series)
    inner join {{ ref('int_stores') }} as stores using (origin, store)
),

days as (
    select
        days.promotion_id,
        store,
        skc,
        periods.baseline,
        periods.lift,
        cast({{ trade('day', 'day', 'pattern') }} + 1e-9 as decimal(18, 12)) as trade,
        trade / ({{ trade('first_day', 'last_day', 'pattern') }} + 1e-8) as of_period,
        trade / sum(trade) over (partition by store, skc, periods.period_start) as of_lift
    from {{ ref('int_promotion_days') }} as days
    inner join periods using (store, skc)
    where days.day between periods.first_day and periods.last_day
)

select
    promotion_id,
    skc,
    {{ total('baseline * of_period') }} as baseline_units,
    {{ total('baseline * of_period + lift * of_lift') }} as units
from days
group by promotion_id, skc
