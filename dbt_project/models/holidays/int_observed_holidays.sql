-- A row for each holiday that daily sales cover whole, up to as_of.
with days as (
    select dates.date_day
    from {{ ref('dim_date') }} as dates
    inner join {{ ref('int_coverage') }} as coverage on dates.date_day <= coverage.as_of
    where coverage.sales_grain = 'day' and dates.is_covered and not dates.is_missing_export
)

select
    holidays.holiday,
    holidays.start_date as holiday_start,
    holidays.end_date as holiday_end,
    cast(holidays.end_date - holidays.start_date + 1 as integer) as length_days,
    min(days.date_day) < holidays.start_date as has_prior_days
from {{ ref('fit_holiday_dates') }} as holidays
inner join days on days.date_day between holidays.start_date - 28 and holidays.end_date
where holidays.kind in ('holiday', 'shopping_festival')
group by holidays.holiday, holidays.start_date, holidays.end_date
having count(*) filter (where days.date_day >= holidays.start_date) = length_days
