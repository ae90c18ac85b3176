-- A row for each cutoff, store and interval in which the events say that the whole store is closed.
-- A day on which it is known to have sold something was no closure.
with reach as (
    select max(reach_day) as last_day from {{ ref('int_cutoffs') }}
),

listed_days as (
    select distinct
        listed.store,
        {{ each_period(
            'greatest(listed.start_date, settings.first_day)',
            'least(listed.end_date, reach.last_day)', "'day'"
        ) }} as date_day
    from {{ ref('int_listed_closures') }} as listed
    cross join reach
    cross join {{ ref('int_settings') }} as settings
),

selling_days as (
    select
        store,
        sale_date as date_day
    from {{ ref('int_store_days') }}
    where units > 0 and sale_date = sale_end
),

closed_days as (
    select
        origin,
        store,
        date_day,
        -- The same for days in a row.
        date_day - cast(row_number() over (partition by origin, store order by date_day) as integer)
            as run
    from listed_days
    inner join {{ ref('int_stores') }} as stores using (store)
    inner join {{ ref('int_cutoffs') }} as cutoffs using (origin)
    left join selling_days using (store, date_day)
    where
        date_day between stores.start_date and least(cutoffs.reach_day, stores.close_date)
        and (selling_days.store is null or date_day > cutoffs.seen_through)
)

select
    origin,
    store,
    min(date_day) as first_day,
    max(date_day) as last_day
from closed_days
group by origin, store, run
