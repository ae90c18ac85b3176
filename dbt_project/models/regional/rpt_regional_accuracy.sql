-- A row a model and horizon, over every region and origin whose actual is known.
with forecasts as (
    select * from {{ ref('fct_forecast_regional') }}
),

errors as (
    select
        model,
        horizon,
        (demand / actual_demand - 1)::decimal(38, 12) as error,
        (demand_if_projected / actual_demand - 1)::decimal(38, 12) as error_if_projected,
        actual_demand between p10 and p90 as is_covered
    from forecasts
    where actual_demand is not null
)

select
    model,
    horizon,
    avg(abs(error))::double as mape,
    avg(abs(error_if_projected))::double as mape_if_projected,
    avg(error)::double as bias,
    avg(is_covered::integer) as coverage,
    count(*) as n
from errors
group by model, horizon
order by horizon, model
