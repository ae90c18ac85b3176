-- A row for each cutoff, store and interval in which the events say that the whole store is closed.
-- A day on which it is known to have sold something is left out.
with cutoffs as (
    select * from {{ ref('int_cutoffs') }}
),

store_days as (
    select * from {{ ref('int_store_days') }}
),

stores as (
    select store from store_days
    union
    select store from {{ ref('stg_stores') }}
),

listed as (
    select
        stores.store,
        events.start_date,
        events.end_date
    from {{ ref('stg_events') }} as events
    inner join stores on coalesce(events.store = stores.store, true)
    where events.is_closure and events.skc is null and events.subcategory is null
),

listed_days as (
    select distinct
        listed.store,
        {{ each_period(
            'greatest(listed.start_date, coverage.first_day)',
            'least(listed.end_date, (select max(reach_day) from cutoffs))', "'day'"
        ) }} as sale_date
    from listed cross join {{ ref('int_coverage') }} as coverage
),

closed_days as (
    select
        cutoffs.origin,
        store,
        sale_date,
        -- Consecutive days get the same value.
        sale_date - cast(
            row_number() over (partition by cutoffs.origin, store order by sale_date) as integer
        ) as run
    from listed_days
    inner join cutoffs on sale_date <= cutoffs.reach_day
    left join store_days using (store, sale_date)
    where
        sale_date > cutoffs.seen_through
        or (store_days.units > 0 and store_days.sale_end = sale_date) is not true
)

select
    origin,
    store,
    min(sale_date) as first_day,
    max(sale_date) as last_day,
    (select max(listed.end_date) from listed) as listed_until
from closed_days
group by origin, store, run
