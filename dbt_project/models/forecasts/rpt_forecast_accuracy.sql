-- A row for each level, model, origin and horizon that has actuals.
select
    level,
    model,
    origin,
    horizon,
    {{ mape() }} as mape,
    {{ wape() }} as wape,
    {{ bias() }} as bias,
    count(*) as n,
    count(*) filter (where actual_units = 0) as zero_actuals,
    {{ total('abs(units - actual_units)') }} as absolute_error,
    {{ total('units') }} as forecast_units,
    {{ total('actual_units') }} as actual_units,
    is_live
from {{ ref('fct_model_forecasts') }}
where actual_units is not null
group by level, model, origin, horizon, is_live
order by level, model, origin, horizon
