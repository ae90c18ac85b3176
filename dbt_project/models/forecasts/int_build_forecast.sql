-- A row for each level, series and period of this build's forecast, stamped to be kept.
with build as (
    select * from {{ ref('rpt_build_info') }}
),

published as (
    select * from {{ ref('int_live_forecasts') }}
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
        published.sold_units,
        published.model_units,
        round(published.season_effect + published.holiday_effect, 6) as calendar_effect,
        round({{ planned_effects('published') }}, 6) as campaign_effect,
        published.reason,
        published.author
    from published cross join build
)

select * from ({{ stamped('forecasts', ref('raw_settings')) }})
