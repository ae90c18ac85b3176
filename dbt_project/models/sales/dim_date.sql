-- A row for each day, from the first week and month of sales to beyond the forecasts.
with settings as (
    select * from {{ ref('int_settings') }}
    where first_day is not null
),

spine as (
    select
        *,
        {{ each_period(
            "least(date_trunc('month', first_day), first_day - 6)",
            'greatest(last_day(greatest(end_day, last_row_day)) + 6, as_of + 7 * fitted_weeks + 35)',
            "'day'"
        ) }} as date_day
    from settings
),

selling_days as (
    select distinct {{ each_period('sale_date', 'sale_end', "'day'") }} as date_day
    from {{ ref('int_store_days') }}
    where lines > 0
),

-- Days up to as_of are shown as they were judged on as_of.
missing_days as (
    select distinct spine.date_day
    from {{ ref('int_availability') }} as intervals
    inner join {{ ref('int_cutoffs') }} as cutoffs using (origin)
    inner join spine on spine.date_day between intervals.first_day and intervals.last_day
    where
        intervals.reason = 'export missing'
        and cutoffs.purpose = if(spine.date_day <= spine.seen_through, 'live', 'hindsight')
)

select
    date_day,
    {{ period_start('date_day', "'week'", 'spine.week_start_isodow') }} as week_start,
    cast(date_trunc('month', date_day) as date) as month_start,
    cast(isodow(date_day) as integer) as iso_weekday,
    date_day between spine.first_day and spine.end_day as is_covered,
    selling_days.date_day is null and missing_days.date_day is not null as is_missing_export,
    is_covered and selling_days.date_day is null and not is_missing_export as is_closed,
    coalesce(holiday_days.is_holiday, false) as is_holiday,
    nullif(array_to_string(holiday_days.holidays, ', '), '') as holiday_names,
    coalesce(holiday_days.is_shopping_festival, false) as is_shopping_festival,
    coalesce(holiday_days.is_makeup_workday, false) as is_makeup_workday,
    cast(holiday_days.days_to_spring_festival as integer) as days_to_spring_festival
from spine
left join selling_days using (date_day)
left join missing_days using (date_day)
left join {{ ref('int_holiday_days') }} as holiday_days using (date_day)
order by date_day
