-- A row for each level, as_of, series and period ever published. This query gives the rows of this
-- build; the YAML beside it has dbt add them to those of earlier builds.
with build as (
    select * from {{ ref('rpt_build_info') }}
),

published as (
    select * exclude (grain) from {{ ref('int_published_forecasts') }}
),

forecasts as (
    select
        *,
        case
            when suffix(level, '_daily') then 'day'
            when suffix(level, '_weekly') then 'week'
            when suffix(level, '_monthly') then 'month'
        end as grain
    from published
)

select
    forecasts.level,
    build.as_of,
    forecasts.series,
    forecasts.store,
    forecasts.skc,
    forecasts.subcategory,
    forecasts.grain,
    forecasts.period_start,
    forecasts.horizon,
    forecasts.units,
    forecasts.p10,
    forecasts.p50,
    forecasts.p90,
    forecasts.sold_units,
    build.data_folder,
    build.is_demo
from forecasts inner join build on forecasts.origin = build.as_of
order by forecasts.level, forecasts.series, forecasts.period_start
