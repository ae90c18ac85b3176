-- A row for each level and lead time: how the forecasts that were published really did.
with outcomes as (
    select * from {{ ref('fct_forecast_outcomes') }}
),

totals as (
    select
        level,
        horizon,
        count(*) as n,
        count(distinct as_of) as forecasts,
        min(as_of) as first_as_of,
        max(as_of) as last_as_of,
        avg({{ exact('least(abs(units - actual_units) / actual_units, 1e11)') }})
        filter (where actual_units > 0) as mape,
        sum({{ exact('abs(units - actual_units)') }}) as absolute_error,
        sum({{ exact('units') }}) as forecast_units,
        sum({{ exact('actual_units') }}) as actual_units,
        avg(cast(actual_units between p10 and p90 as integer)) as band_coverage
    from outcomes
    group by level, horizon
)

select
    level,
    horizon,
    mape,
    absolute_error / nullif(actual_units, 0) as wape,
    forecast_units / nullif(actual_units, 0) - 1 as bias,
    band_coverage,
    n,
    forecasts,
    first_as_of,
    last_as_of,
    cast(absolute_error as double) as absolute_error,
    cast(forecast_units as double) as forecast_units,
    cast(actual_units as double) as actual_units
from totals
order by level, horizon
