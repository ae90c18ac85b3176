-- A row for each forecast made on time whose period is over, beside what then sold.
with history as (
    select * from {{ ref('fct_forecast_history') }}
    where not is_backtest
),

actuals as (
    select * from {{ ref('int_actuals') }}
),

-- Weeks that start on another day than today's weeks match none of these, and go unscored.
complete_periods as (
    select * from {{ ref('int_periods') }}
    where is_complete
),

-- A series that today's data does not know at all, such as a renamed one, did not sell zero.
known_series as (
    select
        level,
        series
    from {{ ref('int_series') }}
    union
    select
        level,
        series
    from actuals
)

select
    history.level,
    history.as_of,
    history.series,
    history.period_start,
    history.horizon,
    history.units,
    history.p10,
    history.p50,
    history.p90,
    coalesce(actuals.units, 0) as actual_units,
    coalesce(history.model_units, history.units) as model_units
from history
inner join complete_periods using (grain, period_start)
inner join known_series using (level, series)
left join actuals using (level, series, period_start)
where not coalesce(actuals.hides_demand, false)
order by history.level, history.as_of, history.series, history.period_start
