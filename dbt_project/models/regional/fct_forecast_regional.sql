-- A row a region, year, horizon and model: live forecasts, and backtests of the years known.
with forecasts as (
    select
        *,
        origin_year + horizon as year
    from {{ ref('fit_regional_forecasts') }}
),

regional as (
    select * from {{ ref('int_regional') }}
)

select
    forecasts.region,
    forecasts.year,
    forecasts.horizon,
    forecasts.model,
    forecasts.demand,
    actuals.actual_demand,
    forecasts.p10,
    forecasts.p90,
    forecasts.origin_year,
    forecasts.origin_year = origins.last_known_year as is_live,
    forecasts.has_drivers,
    forecasts.demand_if_projected,
    forecasts.weight,
    nullif(forecasts.fallback, '') as fallback
from forecasts
inner join regional as origins
    on forecasts.region = origins.region and forecasts.origin_year = origins.year
left join regional as actuals
    on forecasts.region = actuals.region and forecasts.year = actuals.year
-- So a year to come has one forecast a model, the live one.
where
    forecasts.origin_year = origins.last_known_year
    or forecasts.year <= origins.last_known_year
order by forecasts.region, forecasts.model, forecasts.origin_year, forecasts.horizon
