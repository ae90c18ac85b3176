-- A row for each region with a forecast, largest first, with its history.
with forecasts as (
    select
        region,
        list({
            'year': year, 'demand': cut(demand, 3), 'p10': cut(p10, 3), 'p90': cut(p90, 3)
        } order by year) as forecast,
        arg_min(demand, year) as size
    from fct_forecast_regional
    where is_live and model = 'published'
    group by region
),

history as (
    select
        region,
        list(year order by year) as years,
        list(demand order by year) as demand
    from fct_regional_demand
    where demand is not null
    group by region
)

select region, forecast, years, demand
from forecasts left join history using (region)
order by size desc, region asc
limit 5000
