-- A row for each series and period with sales, or with a reason not to score it: half of it was
-- out of stock, or some of its sales were never exported.
with hindsight as (
    select * from {{ ref('int_vantages') }}
    where purpose = 'hindsight'
),

sold as (
    select
        history.level,
        history.series,
        history.period_start,
        {{ total('history.units') }} as units
    from {{ ref('int_series_history') }} as history
    inner join hindsight on {{ is_known('history', 'hindsight.origin') }}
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
