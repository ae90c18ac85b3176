-- A row for each round and each day around it, with that day's share of its week and its month.
-- Shares follow the weekday pattern of the 26 complete weeks before the round, and are even where
-- the sales are not daily.
with rounds as (
    select
        cutoff,
        min(seen_through) as seen_through
    from {{ ref('int_origins') }}
    group by cutoff
),

dates as (
    select * from {{ ref('dim_date') }}
),

complete_weeks as (
    select * from {{ ref('int_periods') }}
    where grain = 'week' and is_complete
),

daily_sales as (
    select
        sales.sale_date,
        sum({{ exact('sales.units') }}) as units
    from {{ ref('fct_sales') }} as sales
    inner join {{ ref('int_settings') }} as settings on settings.sales_grain = 'day'
    group by sales.sale_date
),

-- The median, so that one bulk order or holiday does not pass for a weekly habit.
weekday_sales as (
    select
        rounds.cutoff,
        dates.iso_weekday,
        median(coalesce(daily_sales.units, 0)) as units
    from rounds
    inner join complete_weeks
        on complete_weeks.period_end between rounds.seen_through - 181 and rounds.seen_through
    inner join dates on complete_weeks.period_start = dates.week_start
    left join daily_sales on dates.date_day = daily_sales.sale_date
    group by rounds.cutoff, dates.iso_weekday
),

weights as (
    select
        rounds.cutoff,
        dates.date_day,
        dates.week_start,
        dates.month_start,
        coalesce(weekday_sales.units, 0) + 0.001 as weight
    from rounds
    inner join dates on dates.date_day > rounds.seen_through - 62
    left join weekday_sales
        on rounds.cutoff = weekday_sales.cutoff and dates.iso_weekday = weekday_sales.iso_weekday
)

select
    cutoff,
    date_day,
    week_start,
    month_start,
    weight / sum(weight) over (partition by cutoff, week_start) as week_share,
    weight / sum(weight) over (partition by cutoff, month_start) as month_share
from weights
