-- A row for each place, SKC and forecast period: the demand that the sales have yet to show. Its
-- variance has three parts: chance, as in a count; a wrong level, which lasts; and passing noise.
with basis as (
    select * from {{ ref('int_order_basis') }}
),

stores as (
    select
        store,
        places.place,
        if(basis.is_in_total or places.place != store, null, stores.close_date) as close_date,
        if(basis.is_in_total, stores.total_pattern, stores.pattern) as pattern
    from {{ ref('int_stores') }} as stores
    inner join basis using (origin)
    inner join {{ ref('int_stock_places') }} as places using (store)
    qualify not basis.is_in_total or row_number() over (order by store) = 1
),

periods as (
    select
        stores.place,
        stores.pattern,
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
        cast(forecasts.units as double) as units,
        series.series,
        if(habits.is_by_the_piece, forecasts.units, 0) as chance_variance,
        if(forecasts.units > 0, power({{ period_deviation('forecasts') }}, 2), 0) as variance,
        -- With little history, most of the error is in the level.
        greatest(errors.period_correlation, 2 / (2 + forecasts.history_periods)) as lasting_share,
        greatest((1 - lasting_share) * variance - chance_variance, 0) as most_noise
    from {{ ref('int_calibrated_forecasts') }} as forecasts
    inner join basis using (level, origin)
    inner join {{ ref('int_series') }} as series using (level, origin, series)
    inner join stores on basis.is_in_total or series.store = stores.store
    inner join {{ ref('int_skc_habits') }} as habits on series.skc = habits.skc
    inner join {{ ref('dim_skc') }} as skcs on series.skc = skcs.skc
    cross join {{ ref('int_error_correlation') }} as errors
),

-- Noise is no greater for being further off. What the band gains with the horizon is in the level.
parts as (
    select
        *,
        arg_min(most_noise / units / units, last_day) filter (where units > 0)
            over (partition by series) as first_noise,
        least(most_noise, first_noise * units * units) as noise_variance,
        greatest(variance - chance_variance - noise_variance, 0) as level_variance
    from periods
)

select
    place,
    skc,
    min(first_day) as first_day,
    last_day,
    arg_max(pattern, (units, pattern)) as pattern,
    {{ total('units') }} as units,
    {{ total('sqrt(level_variance)') }} as level_deviation,
    round(sqrt(sum(noise_variance order by series)), 6) as noise_deviation
from parts
group by place, skc, last_day
