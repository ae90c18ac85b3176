-- A row for each observed holiday: all goods sold, against ordinary days of the same weekdays.
with holidays as (
    select * from {{ ref('int_observed_holidays') }}
),

daily_units as (
    select
        sales.sale_date,
        sum({{ exact('sales.units') }}) as units
    from {{ ref('fct_sales') }} as sales
    inner join {{ ref('dim_skc') }} as skcs on sales.skc = skcs.skc
    where skcs.is_goods
    group by sales.sale_date
),

days as (
    select
        dates.*,
        daily_units.units
    from {{ ref('dim_date') }} as dates
    inner join {{ ref('int_coverage') }} as coverage on dates.date_day <= coverage.as_of
    left join daily_units on dates.date_day = daily_units.sale_date
    where dates.is_covered and not dates.is_missing_export
),

-- A day that the shop happened to close is left out. A weekday that it never opens counts as 0.
ordinary_weekdays as (
    select
        holidays.holiday,
        holidays.holiday_start,
        days.iso_weekday,
        {{ exact('coalesce(avg(days.units), 0)') }} as units
    from holidays
    inner join days
        on days.date_day between holidays.holiday_start - 28 and holidays.holiday_end + 28
    where not days.is_holiday and not days.is_makeup_workday
    group by holidays.holiday, holidays.holiday_start, days.iso_weekday
),

totals as (
    select
        holidays.*,
        coalesce(sum(days.units), 0) as units,
        case when count(ordinary.units) = count(*) then sum(ordinary.units) end as ordinary_units
    from holidays
    inner join days on days.date_day between holidays.holiday_start and holidays.holiday_end
    left join ordinary_weekdays as ordinary
        on
            holidays.holiday = ordinary.holiday
            and holidays.holiday_start = ordinary.holiday_start
            and days.iso_weekday = ordinary.iso_weekday
    group by all
)

select
    holiday,
    holiday_start,
    holiday_end,
    length_days,
    cast(units as double) as units,
    cast(ordinary_units as double) as ordinary_units,
    units / nullif(ordinary_units, 0) - 1 as uplift
from totals
order by holiday_start, holiday
