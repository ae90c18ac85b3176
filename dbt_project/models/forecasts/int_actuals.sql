-- A row for each series and period with sales, since the first forecast, or with a reason not to
-- score it: half of it was out of stock, or some of its sales were never exported.
with hindsight as (
    select * from {{ ref('int_cutoffs') }}
    where purpose = 'hindsight'
),

forecast_starts as (
    select {{ before_forecasts() }} as day
    union all
    select min(period_start) as day from {{ ref('fct_forecast_history') }}
),

sold as (
    select
        history.level,
        history.series,
        history.period_start,
        {{ total('history.units') }} as units
    from {{ ref('int_series_history') }} as history
    inner join hindsight on {{ is_known('history', 'hindsight.origin') }}
    where history.period_start >= (select min(forecast_starts.day) from forecast_starts)
    group by history.level, history.series, history.period_start
),

hidden as (
    select * from {{ ref('int_series_availability') }}
    semi join hindsight using (origin)
    where stockout_share >= 0.5 or missing_share > 0.02
)

select
    level,
    series,
    period_start,
    coalesce(sold.units, 0) as units,
    hidden.level is not null as hides_demand
from sold full outer join hidden using (level, series, period_start)
