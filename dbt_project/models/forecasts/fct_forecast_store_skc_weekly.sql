-- A row for each store, SKC and forecast week. A lone store's forecast is the SKC forecast.
select
    series.store,
    live.skc,
    live.subcategory,
    live.period_start as week_start,
    live.horizon,
    live.units,
    live.p10,
    live.p50,
    live.p90,
    live.sold_units,
    live.is_top,
    live.is_backtested,
    live.as_of,
    model_units
from {{ ref('int_live_forecasts') }} as live
inner join {{ ref('int_series') }} as series using (level, series)
where live.grain = 'week' and live.as_of = series.origin and series.store is not null
order by series.store, live.skc, week_start
