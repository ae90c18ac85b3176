-- A month's forecast is no less than that of the weeks inside it, and no more than that of the
-- weeks that touch it. What has already sold is left out of both.
with months as (
    select * from {{ ref('fct_forecast_subcategory_monthly') }}
),

weeks as (
    select * from {{ ref('fct_forecast_subcategory_weekly') }}
),

bounds as (
    select
        months.subcategory,
        months.month_start,
        months.units - months.sold_units as units,
        sum(weeks.units - weeks.sold_units) filter (
            where weeks.week_start between months.month_start and last_day(months.month_start) - 6
        ) as weeks_inside,
        sum(weeks.units - weeks.sold_units) as weeks_touching,
        max(weeks.week_start) + 6 >= last_day(months.month_start) as weeks_reach_its_end
    from months
    inner join weeks
        on
            months.subcategory = weeks.subcategory
            and weeks.week_start between months.month_start - 6 and last_day(months.month_start)
    group by months.subcategory, months.month_start, months.units, months.sold_units
)

select * from bounds
where
    units < weeks_inside * 0.99999 - 0.001
    or (weeks_reach_its_end and units > weeks_touching * 1.00001 + 0.001)
