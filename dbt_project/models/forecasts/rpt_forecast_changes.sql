-- A row for each level, series and period that both this forecast and the one before it cover.
with history as (
    select * from {{ ref('fct_forecast_history') }}
),

latest as (
    select * from {{ ref('int_build_forecast') }}
),

-- Building an earlier as_of again compares it with the forecast before that day, not a later one.
-- A forecast made on time is compared with a backtest only if there is nothing else.
compared as (
    select
        build.as_of,
        coalesce(
            max(history.as_of) filter (where build.is_backtest or not history.is_backtest),
            max(history.as_of)
        ) as previous_as_of
    from {{ ref('rpt_build_info') }} as build
    inner join history on build.as_of > history.as_of
    group by build.as_of
),

previous as (
    select history.* from history inner join compared on history.as_of = compared.previous_as_of
),

shared_periods as (
    select
        level,
        period_start
    from latest
    intersect
    select
        level,
        period_start
    from previous
),

paired as (
    select
        level,
        series,
        period_start,
        coalesce(latest.units, 0) as units,
        coalesce(previous.units, 0) as previous_units,
        case
            when previous.units is null then 'new'
            when latest.units is null then 'dropped'
            else 'continued'
        end as status
    from latest full outer join previous using (level, series, period_start)
)

select
    paired.level,
    paired.series,
    paired.period_start,
    compared.as_of,
    compared.previous_as_of,
    paired.units,
    paired.previous_units,
    round(paired.units - paired.previous_units, 6) as change_units,
    paired.units / nullif(paired.previous_units, 0) - 1 as change,
    paired.status
from paired
inner join shared_periods using (level, period_start)
cross join compared
order by paired.level, paired.series, paired.period_start
