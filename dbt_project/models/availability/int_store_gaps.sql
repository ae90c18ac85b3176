-- A row for each cutoff and store silence that is known by then, cut off at that day. A store whose
-- every SKC was out of stock had nothing to sell, so that silence is left out.
with stores as (
    select
        *,
        max(last_sale_date) over (partition by origin) as last_sale_anywhere
    from {{ ref('int_stores') }}
),

seen as (
    select
        stores.origin,
        stores.seen_through,
        stores.close_date,
        silences.* replace (
            least(silences.last_day, stores.seen_through, stores.close_date) as last_day
        ),
        silences.last_day >= stores.seen_through as is_ongoing,
        stores.last_sale_anywhere > silences.first_day + 6 as others_have_sold
    from {{ ref('int_store_silences') }} as silences
    inner join stores on silences.store = stores.store and silences.known_on <= stores.seen_through
),

range_before as (
    select
        origin,
        store,
        seen.first_day,
        pairs.skc,
        seen.seen_through,
        unnest([store, 'all']) as place
    from seen inner join {{ ref('int_sold_pairs') }} as pairs using (origin, store)
    where pairs.first_row_date < seen.first_day
),

sold_out as (
    select
        range_before.origin,
        range_before.store,
        range_before.first_day
    from range_before
    left join {{ ref('int_stockouts') }} as stockouts
        on
            range_before.place = stockouts.place
            and range_before.skc = stockouts.skc
            and range_before.first_day between stockouts.first_day and stockouts.last_day
            and range_before.seen_through >= stockouts.known_on
    group by range_before.origin, range_before.store, range_before.first_day
    having count(distinct stockouts.skc) = count(distinct range_before.skc)
),

planned_days as (
    select
        origin,
        store,
        seen.first_day,
        sum(
            least(seen.last_day, planned.last_day) - greatest(seen.first_day, planned.first_day) + 1
        ) as days
    from seen inner join {{ ref('int_planned_closures') }} as planned using (origin, store)
    where planned.first_day <= seen.last_day and planned.last_day >= seen.first_day
    group by origin, store, seen.first_day
)

select
    seen.*,
    seen.last_day - seen.first_day + 1 as days,
    -- A list of closures may leave out the weekends within them and beside them.
    coalesce(planned_days.days >= (seen.last_day - seen.first_day - 1) * 5 / 7, false) as is_planned
from seen
anti join sold_out using (origin, store, first_day)
left join planned_days using (origin, store, first_day)
where seen.first_day <= seen.last_day
