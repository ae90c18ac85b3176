-- A row for each level, series and period of this build's forecast, stamped to be kept.
with build as (
    select * from {{ ref('rpt_build_info') }}
),

published as (
    select * from {{ ref('int_published_forecasts') }}
),

forecasts as (
    select
        published.level,
        build.as_of,
        build.is_backtest,
        published.series,
        published.store,
        published.skc,
        published.subcategory,
        published.grain,
        published.period_start,
        published.horizon,
        published.units,
        published.p10,
        published.p50,
        published.p90,
        published.sold_units
    from published inner join build on published.origin = build.as_of
)

select * from ({{ stamped('forecasts', ref('raw_settings')) }})
