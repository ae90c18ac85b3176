-- A row for each of the largest regions, with its history and its published forecast.
with forecasts as (
    select
        region,
        list({ 'year': year, 'demand': demand, 'p10': p10, 'p90': p90 } order by year) as forecast,
        arg_min(demand, year) as size
    from marts.fct_forecast_regional
    where is_live and model = 'published'
    group by region
),

history as (
    select
        region,
        list(year order by year) as years,
        list(demand order by year) as demand
    from intermediate.int_regional
    where demand is not null
    group by region
)

select
    *,
    count(*) over () as regions
from forecasts inner join history using (region)
order by size desc, region asc
limit 400
