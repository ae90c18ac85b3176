-- Every region, the largest first. One with no forecast has no demand figure.
with reported as (
    select
        region,
        max(year) filter (where demand is not null) as last_year,
        arg_max(demand, year) as last_demand
    from fct_regional_demand
    group by region
),

forecasts as (
    select
        region,
        cut(arg_min(demand, year), 3) as next_demand,
        max(year) as final_year,
        arg_max(demand, year) as final_demand
    from fct_forecast_regional
    where is_live and model = 'published'
    group by region
)

select
    region, last_year, last_demand, next_demand, final_year, cut(final_demand, 3) as final_demand,
    cut(final_demand / last_demand - 1, 4) as change,
    if(next_demand is null, 'no_figure', 'is_forecast') as status
from reported full join forecasts using (region)
order by next_demand desc nulls last, region asc
