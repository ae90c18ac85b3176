-- A row for each origin, store and day of the periods that the bottom level forecasts: the day's
-- share of its period's usual trade, or 0 if the store will be shut.
with spans as (
    select
        origins.*,
        {{ period_start('(origin + 1)', 'origins.grain', 'week_start_isodow') }} as from_day,
        cast(from_day + cast(origins.horizon || ' ' || origins.grain as interval) as date)
            as stop_day
    from {{ ref('int_origins') }} as origins cross join {{ ref('int_coverage') }}
    where origins.is_bottom
),

days as (
    select
        origin,
        spans.seen_through,
        spans.grain,
        stores.store,
        stores.size,
        stores.pattern,
        {{ each_period('spans.from_day', 'spans.stop_day - 1', "'day'") }} as day
    from spans inner join {{ ref('int_stores') }} as stores using (origin)
),

shut as (
    select
        origin,
        store,
        {{ each_period('greatest(first_day, origin - 31)', 'last_day', "'day'") }} as day
    from {{ ref('int_availability') }}
    where skc is null
)

select
    origin,
    store,
    day,
    cast(days.size as double) as size,
    {{ period_start('day', 'days.grain', 'coverage.week_start_isodow') }} as period_start,
    if(day > days.seen_through and shut.day is not null, 0, {{ trade('day', 'day', 'pattern') }})
    / {{ trade('period_start', period_end('period_start', 'days.grain'), 'pattern') }} as share
from days
left join shut using (origin, store, day)
cross join {{ ref('int_coverage') }} as coverage
