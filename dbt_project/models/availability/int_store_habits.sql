-- A row for each cutoff and store that has traded by then, and one with no store for them all:
-- its size, and how its week is spread over the weekdays, in the last 26 whole weeks.
with coverage as (
    select * from {{ ref('int_coverage') }}
),

cutoffs as (
    select
        cutoffs.*,
        {{ period_start('(cutoffs.seen_through + 1)', 'base_grain', 'week_start_isodow') }}
        - 1 as last_day
    from {{ ref('int_cutoff_dates') }} as cutoffs cross join coverage
),

-- The upper median, so that one bulk order or holiday does not pass for a weekly habit.
weekdays as (
    select
        cutoffs.origin,
        days.store,
        days.weekday,
        count(*) as days,
        nullif(quantile_disc(days.units, 0.51), 0) as median_units,
        {{ exact('coalesce(median_units, avg(days.units))') }} as units
    from {{ ref('int_store_days') }} as days
    inner join cutoffs on days.sale_date between cutoffs.last_day - 181 and cutoffs.last_day
    anti join {{ ref('int_store_silences') }} as silences
        on
            days.store = silences.store
            and days.sale_date between silences.first_day and silences.last_day
            and cutoffs.seen_through >= silences.known_on
    group by cutoffs.origin, days.store, days.weekday
),

with_total as (
    select * from weekdays
    union all by name
    select
        origin,
        weekday,
        sum(units) as units
    from (from weekdays qualify count(*) over (partition by origin, store) = 7) as whole_weeks
    group by origin, weekday
),

-- Every weekday gets a trace of trade, so that no span of days has a share of zero.
weeks as (
    select
        origin,
        store,
        avg(units) as size,
        sum(days) as days,
        list(units order by weekday) as weights,
        0.000001 * (sum(units) + 0.001) as trace
    from with_total
    group by origin, store
)

select
    origin,
    store,
    size,
    -- The share of the week's trade that is done before each weekday, from Monday.
    case
        when len(weights) = 7 and (days >= 14 or store is null)
            then [
                (coalesce(list_sum(weights[:day]), 0) + day * trace)
                / (list_sum(weights) + 7 * trace)
                for day in range(7)
            ]
    end as pattern
from weeks
