-- A row for each level, model, origin, series and period, beside what then sold. It is by far
-- the largest table, so it is left unsorted.
with forecasts as (
    select
        candidates.* replace (
            {%- for amount in ['units', 'p10', 'p50', 'p90'] %}
                coalesce(begun.sold_units, 0)
                + candidates.{{ amount }} * coalesce(begun.share_to_come, 1)
                    as {{ amount }}{{ ',' if not loop.last }}
            {%- endfor %}
        )
    from {{ ref('fit_candidates') }} as candidates
    left join {{ ref('int_open_periods') }} as begun using (level, origin, series, period_start)
    union all by name
    select
        'published' as model,
        * exclude (grain)
    from {{ ref('int_published_forecasts') }}
),

actuals as (
    select * from {{ ref('int_actuals') }}
    where period_start > {{ before_forecasts() }}
),

-- Joined first, while DuckDB knows how many forecasts there are, or it holds them all in memory.
with_actuals as (
    select
        forecasts.*,
        if(actuals.hides_demand, null, coalesce(actuals.units, 0)) as actual_units
    from forecasts left join actuals using (level, series, period_start)
)

select
    level,
    forecasts.model,
    origin,
    series,
    period_start,
    cast(forecasts.horizon as integer) as horizon,
    round(forecasts.units, 6) as units,
    if(periods.is_complete, forecasts.actual_units, null) as actual_units,
    forecasts.p10,
    forecasts.p50,
    forecasts.p90,
    origins.is_live,
    nullif(forecasts.fallback, '') as fallback
from with_actuals as forecasts
inner join {{ ref('int_origins') }} as origins using (level, origin)
inner join {{ ref('int_periods') }} as periods using (grain, period_start)
where forecasts.horizon <= origins.published_horizon
