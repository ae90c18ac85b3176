-- A row for each level, model, origin, series and period, beside what then sold.
with origins as (
    select * from {{ ref('int_origins') }}
    union all by name
    select * from {{ ref('int_daily_origins') }}
),

periods as (
    select * from {{ ref('int_periods') }}
),

candidates as (
    select
        candidates.* replace (
            coalesce(
                open_periods.sold_units + candidates.units * open_periods.remaining_share,
                candidates.units
            ) as units
        )
    from {{ ref('fit_candidates') }} as candidates
    left join {{ ref('int_open_periods') }} as open_periods
        using (level, origin, series, period_start)
),

forecasts as (
    select * from candidates
    union all by name
    select * from {{ ref('fit_daily_candidates') }}
    semi join {{ ref('int_daily_choices') }} using (level, origin, series)
    union all by name
    select
        'published' as model,
        *
    from {{ ref('int_published_forecasts') }}
    union all by name
    select
        'published' as model,
        *
    from {{ ref('int_daily_forecasts') }}
)

select
    forecasts.level,
    forecasts.model,
    forecasts.origin,
    forecasts.series,
    forecasts.period_start,
    cast(forecasts.horizon as integer) as horizon,
    round(forecasts.units, 6) as units,
    case
        when periods.is_complete and not coalesce(actuals.is_out_of_stock, false)
            then coalesce(actuals.units, 0)
    end as actual_units,
    forecasts.p10,
    forecasts.p50,
    forecasts.p90,
    origins.is_live,
    nullif(forecasts.fallback, '') as fallback
from forecasts
inner join origins on forecasts.level = origins.level and forecasts.origin = origins.origin
inner join periods
    on origins.grain = periods.grain and forecasts.period_start = periods.period_start
left join {{ ref('int_actuals') }} as actuals
    on
        forecasts.level = actuals.level
        and forecasts.series = actuals.series
        and forecasts.period_start = actuals.period_start
where forecasts.horizon <= origins.published_horizon
order by
    forecasts.level, forecasts.model, forecasts.origin, forecasts.series, forecasts.period_start
