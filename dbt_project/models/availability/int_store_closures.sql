-- A row for each cutoff, store and interval in which the store sold nothing or is expected to, and
-- why. A closure that comes round every year, or falls on a holiday, is expected again, unless the
-- events list it and reach as far as its next turn.
with cutoffs as (
    select * from {{ ref('int_cutoffs') }}
),

stores as (
    select
        * exclude (last_sale_date),
        max(last_sale_date) over (partition by origin) as last_sale
    from {{ ref('int_stores') }} inner join cutoffs using (origin)
),

holidays as (
    select * from {{ ref('fit_holiday_dates') }}
    where kind = 'holiday'
),

planned as (
    select * from {{ ref('int_planned_closures') }}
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
        stores.last_sale > silences.first_day + 6 as others_have_sold
    from {{ ref('int_store_silences') }} as silences
    inner join stores on silences.store = stores.store and silences.known_on <= stores.seen_through
),

-- A store with nothing to sell has not closed.
ranges as (
    select
        origin,
        store,
        seen.first_day,
        count(*) as skcs
    from seen inner join {{ ref('int_store_skcs') }} as pairs using (origin, store)
    where pairs.start_date < seen.first_day
    group by origin, store, seen.first_day
),

sold_out as (
    select ranges.*
    from ranges
    inner join cutoffs using (origin)
    inner join {{ ref('int_lost_sales') }} as stockouts
        on
            ranges.store = stockouts.store
            and ranges.first_day between stockouts.first_day and stockouts.last_day
            and stockouts.known_on <= least(ranges.first_day + 6, cutoffs.seen_through)
    group by all
    having count(*) >= ranges.skcs
),

planned_days as (
    select
        origin,
        store,
        seen.first_day,
        sum(
            least(seen.last_day, planned.last_day) - greatest(seen.first_day, planned.first_day) + 1
        ) as days
    from seen inner join planned using (origin, store)
    where planned.first_day <= seen.last_day and planned.last_day >= seen.first_day
    group by origin, store, seen.first_day
),

-- A list of closures may leave out the weekends within them and beside them.
silences as (
    select
        seen.*,
        seen.last_day - seen.first_day + 1 as days,
        coalesce(planned_days.days >= (seen.last_day - seen.first_day - 1) * 5 / 7, false)
            as is_planned
    from seen
    anti join sold_out using (origin, store, first_day)
    left join planned_days using (origin, store, first_day)
    where seen.first_day <= seen.last_day
),

-- A short closure moves with the longest holiday in it, such as Spring Festival.
anchored as (
    select
        silences.*,
        arg_max(
            { 'holiday': holidays.holiday, 'start_date': holidays.start_date },
            (holidays.end_date - holidays.start_date, holidays.start_date, holidays.holiday)
        ) filter (where holidays.holiday is not null) as anchor,
        sum(
            least(holidays.end_date, silences.last_missed_day)
            - greatest(holidays.start_date, silences.first_missed_day) + 1
        ) filter (where holidays.holiday is not null) as holiday_days
    from silences
    left join holidays
        on
            silences.days <= 31
            and silences.first_missed_day <= holidays.end_date
            and silences.last_missed_day >= holidays.start_date
    where not silences.is_ongoing and silences.first_missed_day is not null
    group by all
),

repeats as (
    select
        anchored.*,
        years.years,
        anchored.holiday_days > anchored.last_missed_day - anchored.first_missed_day
            as is_all_holiday,
        coalesce(
            to_days(cast(holidays.start_date - anchored.anchor.start_date as integer)),
            to_years(years.years)
        ) as shift,
        cast(anchored.first_missed_day + shift as date) as next_first_day,
        cast(anchored.last_missed_day + 1 + shift as date) - 1 as next_last_day
    from anchored
    cross join unnest([1, 2, 3]) as years (years)
    left join holidays
        on
            anchored.anchor.holiday = holidays.holiday
            and abs(holidays.start_date - anchored.anchor.start_date - 365 * years.years) < 60
),

yearly as (
    select
        repeats.origin,
        repeats.store,
        unnest([repeats.first_day, later.first_day]) as first_day,
        unnest([not later.is_ongoing, false]) as is_superseded
    from repeats
    inner join silences as later on repeats.origin = later.origin and repeats.store = later.store
    where
        repeats.years = 1
        and least(repeats.next_last_day, later.last_day)
        - greatest(repeats.next_first_day, later.first_day) + 1 >= greatest(
            (later.days - 2) / 2,
            (least(repeats.next_last_day, later.seen_through) - repeats.next_first_day + 1) / 2,
            least(repeats.next_last_day - repeats.next_first_day + 1, 14) / 2
        )
),

recurring as (
    select
        origin,
        store,
        first_day,
        bool_or(is_superseded) as is_superseded
    from yearly
    group by origin, store, first_day
),

past as (
    select
        origin,
        store,
        first_day,
        silences.is_planned,
        case
            when silences.is_planned then 'closed'
            when recurring.store is not null or silences.days < settings.missing_export_days
                then 'closed'
            -- Where no store has sold since, it is the files that have stopped.
            when silences.is_ongoing and silences.days >= 91 and silences.others_have_sold
                then 'closed for good'
            else 'export missing'
        end as reason,
        if(reason = 'closed for good', date '9000-01-01', silences.last_day) as last_day
    from silences
    left join recurring using (origin, store, first_day)
    cross join {{ ref('raw_settings') }} as settings
),

expected as (
    select
        origin,
        store,
        greatest(repeats.next_first_day, repeats.seen_through + 1) as first_day,
        least(repeats.next_last_day, repeats.close_date) as last_day,
        'closed' as reason
    from repeats left join recurring using (origin, store, first_day)
    where
        coalesce(not recurring.is_superseded, repeats.is_all_holiday)
        and not (
            repeats.is_planned and repeats.next_first_day
            <= (select max(planned.listed_until) from planned)
        )
    qualify
        min(repeats.next_last_day) over (partition by origin, store, repeats.first_day)
        > repeats.seen_through
),

intervals as (
    select * from past
    union all by name
    select * from expected
    union all by name
    select
        origin,
        store,
        greatest(planned.first_day, stores.start_date) as first_day,
        least(planned.last_day, stores.close_date) as last_day,
        'closed' as reason,
        true as is_planned
    from planned inner join stores using (origin, store)
    where planned.last_day >= stores.start_date and coalesce(planned.first_day <= stores.close_date, true)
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
    -- Its opening has slipped, or its sales have yet to be exported.
    select
        stores.origin,
        stores.store,
        stores.overdue_since as first_day,
        stores.seen_through as last_day,
        stores.seen_through - stores.overdue_since + 1 as days,
        if(days < settings.missing_export_days, 'closed', 'export missing') as reason
    from stores cross join {{ ref('raw_settings') }} as settings
    where stores.overdue_since is not null
    union all by name
    select
        stores.origin,
        store,
        min(uncoded.first_day) as first_day,
        max(uncoded.last_day) as last_day,
        'not recorded' as reason
    from {{ ref('int_uncoded_days') }} as uncoded inner join stores using (store)
    where uncoded.last_day <= stores.seen_through
    group by stores.origin, store, uncoded.run
),

apart as (
    select
        origin,
        intervals.store,
        greatest(intervals.first_day, max(intervals.last_day) over earlier + 1) as first_day,
        least(intervals.last_day, cutoffs.reach_day) as last_day,
        intervals.reason,
        coalesce(intervals.is_planned, false) as is_planned
    from intervals inner join cutoffs using (origin)
    window earlier as (
        partition by origin, intervals.store
        order by
            intervals.first_day asc, intervals.last_day desc, intervals.reason asc, intervals.is_planned desc
        rows between unbounded preceding and 1 preceding
    )
)

select * from apart
where first_day <= last_day
