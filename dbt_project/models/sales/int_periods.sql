-- A row for each day, week and month that the sales' grain supports, to beyond the horizon.
with dates as (
    select
        calendar.*,
        marks.is_missing_export
    from {{ ref('int_calendar') }} as calendar
    inner join {{ ref('dim_date') }} as marks using (date_day)
),

coverage as (
    select * from {{ ref('int_coverage') }}
),

period_days as (
    select
        dates.*,
        unnest(['day', 'week', 'month']) as grain,
        unnest([dates.date_day, dates.week_start, dates.month_start]) as period_start
    from dates
),

supported as (
    select period_days.*
    from period_days cross join coverage
    where
        period_days.grain in (coverage.sales_grain, 'month')
        or coverage.sales_grain = 'day'
),

periods as (
    select
        grain,
        period_start,
        max(date_day) as period_end,
        count(*) as days,
        bool_or(is_covered) as is_reached,
        bool_and(is_covered and not is_missing_export) as is_complete,
        bool_or(is_missing_export) as has_missing_export,
        count(*) filter (where is_holiday) as holiday_days,
        count(*) filter (where is_shopping_festival) as shopping_days,
        count(*) filter (where is_makeup_workday) as makeup_workdays,
        list(days_to_spring_festival order by date_day)[count(*) // 2 + 1]
            as days_to_spring_festival
    from supported
    group by grain, period_start
    -- The calendar's own ends cut some periods short.
    having count(*) = {{ period_end('period_start', 'grain') }} - period_start + 1
),

named_days as (
    select
        grain,
        period_start,
        unnest(holidays) as holiday
    from supported
),

named_counts as (
    select
        grain,
        period_start,
        holiday,
        count(*) as days
    from named_days
    group by grain, period_start, holiday
),

named_lists as (
    select
        grain,
        period_start,
        list({ 'holiday': holiday, 'days': days } order by holiday) as holidays
    from named_counts
    group by grain, period_start
)

select
    periods.*,
    coalesce(named_lists.holidays, []) as holidays
from periods left join named_lists using (grain, period_start)
