-- A row for each week and month, with its holidays.
with days as (
    select
        holiday_names,
        unnest(['week', 'month']) as grain,
        unnest([week_start, month_start]) as period_start
    from dim_date
)

select
    grain,
    period_start as start,
    list_sort(list_distinct(flatten(list(string_split(holiday_names, ', '))))) as holidays
from days
group by grain, period_start
order by grain, period_start
