-- A row for each forecast ever published, level, series and period. This query gives the rows of
-- this build; the YAML beside it has dbt add them to those of earlier builds.
select
    forecast_id,
    level,
    as_of,
    series,
    store,
    skc,
    subcategory,
    grain,
    period_start,
    horizon,
    units,
    p10,
    p50,
    p90,
    sold_units,
    is_backtest,
    built_at,
    data_folder,
    is_demo,
    release,
    settings,
    trial_settings,
    model_units,
    calendar_effect,
    campaign_effect,
    reason,
    author
from {{ ref('int_build_forecast') }}
order by level, series, period_start
