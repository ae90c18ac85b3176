-- A row for each input, range of products, store and day on which a promotion or an event runs.
-- No store means all of them. Where promotions overlap, the deepest discount counts.
with calendar as (
    select
        min(date_day) as first_day,
        max(date_day) as last_day
    from {{ ref('int_calendar') }}
),

days as (
    select
        input,
        scope,
        store,
        amount,
        {{ each_period(
            'greatest(start_date, calendar.first_day)', 'least(end_date, calendar.last_day)', "'day'"
        ) }} as date_day
    from {{ ref('int_campaigns') }} cross join calendar
)

select
    input,
    scope,
    store,
    date_day,
    {{ exact('max(amount)') }} as amount
from days
group by input, scope, store, date_day
