-- A row for each place, SKC and forecast period: the demand that the sales have yet to show, with
-- the deviations of a wrong level, which lasts, and of noise, which passes.
with basis as (
    select * from {{ ref('int_order_basis') }}
),

stores as (
    select
        store,
        places.place,
        basis.is_in_total,
        if(basis.is_in_total or places.place != store, null, stores.close_date) as close_date
    from {{ ref('int_stores') }} as stores
    inner join basis using (origin)
    inner join {{ ref('int_stock_places') }} as places using (store)
    qualify not basis.is_in_total or row_number() over (order by store) = 1
),

periods as (
    select
        stores.place,
        series.skc,
        {{ period_end('forecasts.period_start', 'basis.grain') }} as period_end,
        least(stores.close_date, skcs.end_date) as stop_day,
        if(
            stop_day between greatest(period_start, basis.seen_through + 1) and period_end,
            stop_day,
            period_end
        ) as last_day,
        least(greatest(forecasts.period_start, basis.seen_through + 1, series.start_date), last_day)
            as first_day,
        series.series,
        forecasts.units,
        forecasts.period_start,
        forecasts.order_day_units as day_units,
        forecasts.level_deviation,
        forecasts.noise_deviation,
        forecasts.common_share
    from {{ ref('fit_forecasts') }} as forecasts
    inner join basis using (level, origin)
    inner join {{ ref('int_series') }} as series using (level, origin, series)
    inner join stores
        on if(basis.is_in_total, '', series.store) = if(stores.is_in_total, '', stores.store)
    inner join {{ ref('dim_skc') }} as skcs on series.skc = skcs.skc
),

pooled as (
    select
        place,
        skc,
        min(period_start) as period_start,
        min(first_day) as first_day,
        last_day,
        list(day_units order by series) as stores_days,
        {{ total('units') }} as units,
        {{ total('level_deviation') }} as level_deviation,
        round(sqrt(sum(pow(noise_deviation, 2) order by series)), 6) as noise_deviation,
        max(common_share) as common_share
    from periods
    group by place, skc, last_day
)

select
    * exclude (period_start, stores_days),
    -- The days from first_day to last_day share the units in proportion to these.
    [
        list_sum([own[day + 1] for own in stores_days])
        for day in generate_series(first_day - period_start, last_day - period_start)
    ] as day_units
from pooled
