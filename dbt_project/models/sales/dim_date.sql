-- A row for each day, from the first week and month of sales to beyond the forecasts.
with settings as (
    select * from {{ ref('int_settings') }}
    where first_day is not null
),

sales_days as (
    select * from {{ ref('int_sales_days') }}
),

holiday_days as (
    select * from {{ ref('int_holiday_days') }}
),

spine as (
    select
        week_start_isodow,
        cast(unnest(generate_series(
            least(date_trunc('month', first_day), first_day - 6),
            greatest(last_day(end_day) + 6, horizon_end),
            interval 1 day
        )) as date) as date_day
    from settings
)

select
    spine.date_day,
    spine.date_day - cast((isodow(spine.date_day) - spine.week_start_isodow + 7) % 7 as integer)
        as week_start,
    cast(date_trunc('month', spine.date_day) as date) as month_start,
    cast(isodow(spine.date_day) as integer) as iso_weekday,
    sales_days.date_day is not null as is_covered,
    coalesce(sales_days.is_missing_export, false) as is_missing_export,
    coalesce(sales_days.is_closed, false) as is_closed,
    coalesce(holiday_days.is_holiday, false) as is_holiday,
    nullif(array_to_string(holiday_days.holidays, ', '), '') as holiday_names,
    coalesce(holiday_days.is_shopping_festival, false) as is_shopping_festival,
    coalesce(holiday_days.is_makeup_workday, false) as is_makeup_workday,
    cast(holiday_days.days_to_spring_festival as integer) as days_to_spring_festival
from spine
left join sales_days on spine.date_day = sales_days.date_day
left join holiday_days on spine.date_day = holiday_days.date_day
order by spine.date_day
