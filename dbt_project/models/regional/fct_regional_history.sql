-- A row for each regional forecast ever published, region and year. This query gives the rows of
-- this build; the YAML beside it has dbt add them to those of earlier builds.
with forecasts as (
    select * from {{ ref('fct_forecast_regional') }}
),

reported as (
    select
        region,
        max(year) as last_year
    from {{ ref('int_regional') }}
    where actual_demand is not null
    group by region
),

published as (
    select
        forecasts.region,
        forecasts.origin_year,
        forecasts.year,
        forecasts.horizon,
        forecasts.demand,
        forecasts.p10,
        forecasts.p90,
        forecasts.origin_year < reported.last_year as is_backtest
    from forecasts
    inner join reported on forecasts.region = reported.region
    where forecasts.is_live and forecasts.model = 'published'
)

select * from ({{ stamped('published', ref('raw_settings')) }})
order by region, year
