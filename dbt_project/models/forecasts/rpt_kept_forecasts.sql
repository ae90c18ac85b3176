-- A row for each sales forecast in the archive: what made it, and whether it stands.
with kept as (
    select
        forecast_id,
        as_of,
        built_at,
        data_folder,
        release,
        settings,
        trial_settings,
        is_backtest,
        count(*) as row_count
    from {{ ref('fct_forecast_archive') }}
    group by all
),

history as (
    select distinct forecast_id from {{ ref('fct_forecast_history') }}
),

built as (
    select distinct forecast_id from {{ ref('int_build_forecast') }}
)

select
    kept.*,
    history.forecast_id is not null as is_in_history,
    built.forecast_id is not null as is_current
from kept
left join history on kept.forecast_id = history.forecast_id
left join built on kept.forecast_id = built.forecast_id
order by kept.as_of, kept.built_at nulls first
