-- A row for each day, from the first week and month of sales to beyond the forecasts. It knows
-- dates and holidays, and nothing of what was on sale.
with entries as (
    select * from {{ ref('fit_holiday_dates') }}
),

days as (
    select
        coverage.*,
        {{ each_period(
            "least(date_trunc('month', first_day), first_day - 6)",
            'greatest(last_day(greatest(end_day, last_row_day)) + 6, cutoffs.reach_day + 35)',
            "'day'"
        ) }} as date_day
    from {{ ref('int_coverage') }} as coverage
    inner join {{ ref('int_cutoffs') }} as cutoffs on cutoffs.purpose = 'live'
),

distances as (
    select
        days.date_day,
        arg_min(
            entries.start_date - days.date_day,
            (abs(entries.start_date - days.date_day), entries.start_date)
        )::integer as days_to_spring_festival
    from days
    inner join entries on entries.kind = 'spring_festival'
    group by days.date_day
),

marked as (
    select
        days.date_day,
        list(entries.holiday order by entries.holiday)
        filter (where entries.holiday is not null) as holidays,
        bool_or(entries.kind = 'shopping_festival') as is_shopping_festival,
        bool_or(entries.kind = 'makeup_workday') as is_makeup_workday
    from days
    inner join entries on days.date_day between entries.start_date and entries.end_date
    group by days.date_day
)

select
    date_day,
    {{ period_start('date_day', "'week'", 'days.week_start_isodow') }} as week_start,
    date_trunc('month', date_day)::date as month_start,
    isodow(date_day)::integer as iso_weekday,
    date_day between days.first_day and days.end_day as is_covered,
    coalesce(marked.holidays, []) as holidays,
    marked.holidays is not null as is_holiday,
    coalesce(marked.is_shopping_festival, false) as is_shopping_festival,
    coalesce(marked.is_makeup_workday, false) as is_makeup_workday,
    distances.days_to_spring_festival
from days
left join marked using (date_day)
left join distances using (date_day)
