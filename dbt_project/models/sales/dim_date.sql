-- The calendar, with a mark on each day on which no store sold anything. A model that needs only
-- dates reads int_calendar.
with calendar as (
    select * from {{ ref('int_calendar') }}
),

selling_days as (
    select distinct {{ each_period('sale_date', 'sale_end', "'day'") }} as date_day
    from {{ ref('int_store_days') }}
    where lines > 0
),

-- Days up to as_of are shown as they were judged on as_of.
missing_days as (
    select distinct calendar.date_day
    from {{ ref('int_store_closures') }} as closures
    inner join {{ ref('int_availability_reasons') }} as reasons using (reason)
    inner join {{ ref('int_cutoff_dates') }} as cutoffs using (origin)
    inner join calendar on calendar.date_day between closures.first_day and closures.last_day
    cross join {{ ref('int_coverage') }} as coverage
    where
        reasons.is_export_missing
        and cutoffs.purpose = if(calendar.date_day <= coverage.seen_through, 'live', 'hindsight')
)

select
    date_day,
    calendar.week_start,
    calendar.month_start,
    calendar.iso_weekday,
    calendar.is_covered,
    selling_days.date_day is null and missing_days.date_day is not null as is_missing_export,
    calendar.is_covered and selling_days.date_day is null and not is_missing_export as is_closed,
    calendar.is_holiday,
    nullif(array_to_string(calendar.holidays, ', '), '') as holiday_names,
    calendar.is_shopping_festival,
    calendar.is_makeup_workday,
    calendar.days_to_spring_festival
from calendar
left join selling_days using (date_day)
left join missing_days using (date_day)
order by date_day
