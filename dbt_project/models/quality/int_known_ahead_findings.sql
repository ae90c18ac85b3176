-- A row a finding about promotions, prices and events: codes that match nothing, so that their rows
-- have no effect, and closed days on which a store sold something.
with listed as (
    select
        *,
        'promotion' as kind_of_row
    from {{ ref('stg_promotions') }}
    union all by name
    select
        *,
        start_date as end_date,
        'price' as kind_of_row
    from {{ ref('stg_prices') }}
    union all by name
    select
        *,
        'event' as kind_of_row
    from {{ ref('stg_events') }}
),

named as (
    select
        kind_of_row,
        start_date,
        end_date,
        unnest(['store', 'SKC', 'subcategory']) as field,
        unnest([store, skc, if(skc is null, subcategory, null)]) as code
    from listed
),

known as (
    select
        unnest(['SKC', 'subcategory']) as field,
        unnest([skc, subcategory]) as code
    from {{ ref('dim_skc') }}
    union
    select
        'store' as field,
        store as code
    from {{ ref('dim_store') }}
),

unmatched as (
    select
        'unmatched_code' as finding,
        if(field = 'store', code, null) as store,
        if(field = 'SKC', code, null) as skc,
        min(named.start_date) as start_date,
        max(named.end_date) as end_date,
        count(*) as measure,
        format(
            '{} {} row(s) name {} {}, which is in no other file. They have no effect.',
            count(*), named.kind_of_row, field, code
        ) as detail
    from named anti join known using (field, code)
    where code is not null
    group by named.kind_of_row, field, code
),

sold_while_closed as (
    select
        'sold_while_closed' as finding,
        nullif(days.store, 'all') as store,
        min(days.sale_date) as start_date,
        max(days.sale_end) as end_date,
        count(distinct days.sale_date) as measure,
        format('Sold on {} day(s) that the events list as closed.', measure) as detail
    from {{ ref('stg_events') }} as events
    inner join {{ ref('int_store_days') }} as days
        on
            coalesce(events.store = days.store, true)
            and events.start_date <= days.sale_date
            and events.end_date >= days.sale_end
    where
        days.units > 0 and events.is_closure and events.skc is null and events.subcategory is null
    group by days.store
)

select * from unmatched
union all by name
select * from sold_while_closed
