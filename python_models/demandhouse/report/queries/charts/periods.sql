-- A row for each week and month, with its holidays and whether some of its sales are missing.
with days as (
    select
        holiday_names,
        unnest(['week', 'month']) as grain,
        unnest([week_start, month_start]) as period_start
    from dim_date
),

missing as (
    select 'week' as grain, week_start as period_start from fct_skc_weekly
    where has_missing_export
    union
    select 'month', month_start from fct_subcategory_monthly
    where has_missing_export
)

select
    grain,
    period_start as start,
    list_sort(list_distinct(flatten(list(string_split(holiday_names, ', '))))) as holidays,
    count(missing.grain) > 0 as has_missing_export
from days left join missing using (grain, period_start)
group by grain, period_start
order by grain, period_start
