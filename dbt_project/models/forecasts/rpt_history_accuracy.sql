-- A row for each level and lead time: how the forecasts that were published really did.
select
    level,
    horizon,
    {{ mape() }} as mape,
    {{ wape() }} as wape,
    {{ bias() }} as bias,
    avg(cast(actual_units between p10 and p90 as integer)) as band_coverage,
    count(*) as n,
    count(distinct as_of) as forecasts,
    min(as_of) as first_as_of,
    max(as_of) as last_as_of,
    {{ total('abs(units - actual_units)') }} as absolute_error,
    {{ total('units') }} as forecast_units,
    {{ total('actual_units') }} as actual_units
from {{ ref('fct_forecast_outcomes') }}
group by level, horizon
order by level, horizon
