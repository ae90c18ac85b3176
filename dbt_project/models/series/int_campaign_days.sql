-- A row for each input, range of products, store and day on which a promotion or an event runs.
-- No store means all of them. Where promotions overlap, the deepest discount counts.
with promotions as (
    select
        *,
        unnest(['promoted', if(discount is null, 'undiscounted', 'discount'), 'kind:' || kind])
            as input
    from {{ ref('stg_promotions') }}
),

events as (
    select
        *,
        case
            when not is_closure then 'event:' || event
            when skc is null and subcategory is null then 'closed'
            else 'withdrawn'
        end as input
    from {{ ref('stg_events') }}
),

campaigns as (
    select * from promotions
    where input is not null
    union all by name
    select * from events
),

calendar as (
    select
        min(date_day) as first_day,
        max(date_day) as last_day
    from {{ ref('int_calendar') }}
),

days as (
    select
        input,
        coalesce('skc:' || skc, 'subcategory:' || subcategory, 'all') as scope,
        store,
        if(input = 'discount', discount, 1) as amount,
        {{ each_period(
            'greatest(start_date, calendar.first_day)', 'least(end_date, calendar.last_day)', "'day'"
        ) }} as date_day
    from campaigns cross join calendar
)

select
    input,
    scope,
    store,
    date_day,
    {{ exact('max(amount)') }} as amount
from days
group by input, scope, store, date_day
