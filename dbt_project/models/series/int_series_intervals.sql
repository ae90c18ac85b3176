-- A row for each level, cutoff, series and interval in which one of its stores did not have it on
-- sale, with that store's share of the series: its size among those that sold the series then.
{{ config(materialized='ephemeral') }}

with availability as not materialized (
    select * from {{ ref('int_availability') }}
    where not is_learned_from and not is_stockout
),

stockouts as (
    select
        *,
        cast(null as varchar) as subcategory
    from {{ ref('int_availability') }}
    where is_stockout
),

-- Materialized, or DuckDB would pair each row with every series before working out its own.
keyed as materialized (
    select
        levels.level,
        levels.is_bottom,
        {{ series_of('pairs', 'levels') }} as series,
        pairs.*
    from {{ ref('int_store_skcs') }} as pairs
    inner join {{ ref('int_levels') }} as levels using (origin)
),

members as (
    select * from keyed semi join {{ ref('int_series') }} using (level, origin, series)
),

carriers as (
    select
        members.level,
        origin,
        members.series,
        store,
        members.is_bottom,
        stores.size,
        count(*) as carried,
        min(members.start_date) as start_date,
        min(min(members.start_date)) over whole_series as series_start,
        sum(count(*)) over whole_series as members
    from members inner join {{ ref('int_stores') }} as stores using (origin, store)
    group by members.level, origin, members.series, store, members.is_bottom, stores.size
    window whole_series as (partition by members.level, origin, members.series)
),

store_intervals as (
    select
        carriers.*,
        availability.reason,
        availability.is_for_good,
        greatest(availability.first_day, carriers.start_date) as first_day,
        availability.last_day
    from carriers inner join availability using (origin, store)
    where availability.skc is null and availability.last_day >= carriers.start_date
),

skc_intervals as (
    select
        members.level,
        origin,
        members.series,
        store,
        availability.reason,
        availability.first_day,
        availability.last_day,
        count(*) as skcs
    from members inner join availability using (origin, store, skc)
    group by all
),

intervals as (
    select * from store_intervals
    union all by name
    select * from skc_intervals inner join carriers using (level, origin, series, store)
    union all by name
    select
        levels.level,
        {{ series_of('days', 'levels') }} as series,
        days.* exclude (skc, subcategory)
    from {{ ref('int_stockout_days') }} as days
    inner join {{ ref('int_levels') }} as levels using (origin)
    where not levels.is_bottom
),

changes as (
    select
        level,
        origin,
        series,
        start_date as day,
        size
    from carriers
    union all
    select
        level,
        origin,
        series,
        first_day as day,
        -size as size
    from store_intervals
    where is_for_good and not is_bottom
),

open_sizes as (
    select
        level,
        origin,
        series,
        day,
        lead(day, 1, date '9000-01-01') over in_order as next_day,
        sum(sum(size)) over in_order as open_size
    from changes
    group by level, origin, series, day
    window in_order as (partition by level, origin, series order by day)
)

-- Above the bottom level, a launch or a store that comes or goes changes the series itself. Only
-- the time before the whole series starts is off sale.
select
    level,
    origin,
    series,
    intervals.store,
    intervals.reason,
    intervals.lost_a_week,
    intervals.first_day,
    if(reasons.is_before_start, intervals.series_start - 1, intervals.last_day) as last_day,
    if(
        reasons.is_before_start,
        intervals.skcs / intervals.members,
        intervals.size / open_sizes.open_size * coalesce(intervals.skcs / intervals.carried, 1)
    ) as weight
from intervals
inner join open_sizes using (level, origin, series)
inner join {{ ref('int_availability_reasons') }} as reasons on intervals.reason = reasons.reason
where
    greatest(intervals.first_day, intervals.series_start)
    between open_sizes.day and open_sizes.next_day - 1
    and (intervals.is_bottom or not reasons.is_for_good)
    and (not reasons.is_before_start or intervals.first_day < intervals.series_start)
union all by name
select
    levels.level,
    {{ series_of('stockouts', 'levels') }} as series,
    stockouts.origin,
    stockouts.store,
    stockouts.reason,
    stockouts.lost_a_week,
    stockouts.first_day,
    stockouts.last_day,
    1 as weight
from stockouts
inner join {{ ref('int_levels') }} as levels using (origin)
where levels.is_bottom
