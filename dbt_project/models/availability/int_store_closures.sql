-- A row for each cutoff, store and interval in which the whole store sold nothing or is expected
-- to, and why. Where two intervals overlap, the one that starts first holds.
with stores as (
    select * from {{ ref('int_stores') }}
),

yearly as (
    select * from {{ ref('int_yearly_closures') }}
),

recurring as (
    select * from yearly
    where not is_expected
),

-- A store with no sales since its open_date is silent too: it opened late, or its export is
-- missing.
gaps as (
    select * from {{ ref('int_store_gaps') }}
    union all by name
    select
        origin,
        store,
        overdue_since as first_day,
        seen_through as last_day,
        seen_through - overdue_since + 1 as days
    from stores
    where overdue_since is not null
),

past as (
    select
        origin,
        store,
        first_day,
        gaps.is_planned,
        case
            when gaps.is_planned or recurring.store is not null then 'closed'
            when gaps.days < settings.missing_export_days then 'closed'
            -- If no other store has sold since, the files have stopped and not the store.
            when gaps.is_ongoing and gaps.days >= 91 and gaps.others_have_sold
                then 'closed for good'
            else 'export missing'
        end as reason,
        if(reason = 'closed for good', date '9000-01-01', gaps.last_day) as last_day
    from gaps
    left join recurring using (origin, store, first_day)
    cross join {{ ref('raw_settings') }} as settings
),

intervals as (
    select * from past
    union all by name
    select
        * exclude (is_expected),
        'closed' as reason
    from yearly
    where is_expected
    union all by name
    select
        origin,
        store,
        greatest(planned.first_day, stores.start_date) as first_day,
        least(planned.last_day, stores.close_date) as last_day,
        'closed' as reason,
        true as is_planned
    from {{ ref('int_planned_closures') }} as planned inner join stores using (origin, store)
    union all by name
    select
        origin,
        store,
        close_date + 1 as first_day,
        date '9000-01-01' as last_day,
        'closed for good' as reason
    from stores
    where close_date is not null
    union all by name
    select
        stores.origin,
        store,
        uncoded.first_day,
        max(uncoded.last_day) as last_day,
        'not recorded' as reason
    from {{ ref('int_uncoded_days') }} as uncoded inner join stores using (store)
    where uncoded.last_day <= stores.seen_through
    group by stores.origin, store, uncoded.first_day
),

apart as (
    select
        origin,
        store,
        greatest(intervals.first_day, max(intervals.last_day) over earlier + 1) as first_day,
        least(intervals.last_day, stores.reach_day) as last_day,
        intervals.reason,
        coalesce(intervals.is_planned, false) as is_planned
    from intervals inner join stores using (origin, store)
    where intervals.first_day <= intervals.last_day
    window earlier as (
        partition by origin, store
        order by
            intervals.first_day asc, intervals.last_day desc, intervals.reason asc,
            intervals.is_planned desc
        rows between unbounded preceding and 1 preceding
    )
)

select * from apart
where first_day <= last_day
