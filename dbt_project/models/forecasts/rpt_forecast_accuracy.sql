-- A row for each level, model, origin and horizon that has actuals.
with scored as (
    select * from {{ ref('fct_model_forecasts') }}
    where actual_units is not null
),

totals as (
    select
        level,
        model,
        origin,
        horizon,
        is_live,
        count(*) as n,
        count(*) filter (where actual_units = 0) as zero_actuals,
        avg({{ exact('least(abs(units - actual_units) / actual_units, 1e11)') }})
        filter (where actual_units > 0) as mape,
        sum({{ exact('abs(units - actual_units)') }}) as absolute_error,
        sum({{ exact('units') }}) as forecast_units,
        sum({{ exact('actual_units') }}) as actual_units
    from scored
    group by level, model, origin, horizon, is_live
)

select
    level,
    model,
    origin,
    horizon,
    mape,
    absolute_error / nullif(actual_units, 0) as wape,
    forecast_units / nullif(actual_units, 0) - 1 as bias,
    n,
    zero_actuals,
    cast(absolute_error as double) as absolute_error,
    cast(forecast_units as double) as forecast_units,
    cast(actual_units as double) as actual_units,
    is_live
from totals
order by level, model, origin, horizon
