-- A row for each level, as_of, series and period: the forecast that stands for each as_of. This
-- query offers this build's forecast and the restored ones. The YAML beside it has dbt remove those
-- that give way, and then add the offers whose as_of is free.
with archive as (
    select * from {{ ref('fct_forecast_archive') }}
),

restored as (
    select
        unnest(restore_forecasts) as forecast_id,
        generate_subscripts(restore_forecasts, 1) as priority
    from {{ ref('raw_settings') }}
),

offered as (
    select * from restored
    union all
    select distinct
        forecast_id,
        0 as priority
    from {{ ref('int_build_forecast') }}
),

chosen as (
    select arg_max(offered.forecast_id, offered.priority) as forecast_id
    from offered left join archive using (forecast_id)
    group by archive.as_of
    having archive.as_of is not null or error(format(
        'restore_forecasts names {}, which is not a forecast_id in marts.rpt_kept_forecasts.',
        min(offered.forecast_id)
    ))
)

select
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
    data_folder,
    is_demo,
    forecast_id,
    is_backtest,
    trial_settings,
    model_units,
    calendar_effect,
    campaign_effect,
    reason,
    author
from archive inner join chosen using (forecast_id)
order by as_of, level, series, period_start
