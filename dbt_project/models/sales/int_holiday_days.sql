-- A row a day of the holiday calendar's years.
with entries as (
    select * from {{ ref('fit_holiday_dates') }}
),

days as (
    select
        unnest(generate_series(
            make_date(first_year, 1, 1), make_date(last_year, 12, 31), interval 1 day
        ))::date as date_day
    from {{ ref('int_settings') }}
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
    days.date_day,
    coalesce(marked.holidays, []) as holidays,
    marked.holidays is not null as is_holiday,
    coalesce(marked.is_shopping_festival, false) as is_shopping_festival,
    coalesce(marked.is_makeup_workday, false) as is_makeup_workday,
    distances.days_to_spring_festival
from days
left join marked on days.date_day = marked.date_day
left join distances on days.date_day = distances.date_day
