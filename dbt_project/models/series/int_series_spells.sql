-- A row for each level, vantage, series and spell in which one of its stores did not have it on
-- sale, with that store's share of the series: its size among those that sold the series then.
with availability as (
    select * from {{ ref('int_availability') }}
    where reason != 'retired'
),

-- Materialized, or DuckDB would pair each row with every series before working out its own.
members as materialized (
    select
        levels.level,
        levels.is_bottom,
        {{ series_of('pairs', 'levels') }} as series,
        pairs.*
    from {{ ref('int_store_skcs') }} as pairs
    inner join {{ ref('int_levels') }} as levels using (origin)
),

carriers as (
    select
        members.level,
        origin,
        members.series,
        store,
        members.is_bottom,
        stores.size,
        stores.pattern,
        min(members.start_date) as start_date,
        min(min(members.start_date))
            over (partition by members.level, origin, members.series) as series_start,
        count(*) as skcs,
        sum(skcs) over (partition by members.level, origin, members.series) as members
    from members
    semi join {{ ref('int_series') }} using (level, origin, series)
    inner join {{ ref('int_stores') }} as stores using (origin, store)
    group by
        members.level, origin, members.series, store, members.is_bottom, stores.size, stores.pattern
),

store_spells as (
    select
        carriers.*,
        availability.reason,
        greatest(availability.first_day, carriers.start_date) as first_day,
        availability.last_day
    from carriers inner join availability using (origin, store)
    where availability.skc is null and availability.last_day >= carriers.start_date
),

skc_spells as (
    select
        carriers.*,
        availability.* exclude (origin, store, skc)
    from members
    inner join availability using (origin, store, skc)
    inner join carriers using (level, origin, series, store)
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
    from store_spells
    where reason = 'closed for good' and not is_bottom
),

open_sizes as (
    select distinct
        * exclude (size),
        sum(size) over (partition by level, origin, series order by day) as open_size
    from changes
),

spells as (
    select * from store_spells
    union all by name
    select * from skc_spells
)

-- Above the bottom level, a launch or a store that comes or goes changes the series itself. Only
-- the time before the whole series starts is off sale.
select
    spells.level,
    spells.origin,
    spells.series,
    spells.reason,
    spells.lost_a_week,
    spells.pattern,
    spells.reason in ('not launched', 'store not open') as is_before_start,
    spells.first_day,
    if(is_before_start, spells.series_start - 1, spells.last_day) as last_day,
    if(is_before_start, 1 / spells.members, spells.size / open_sizes.open_size) as weight
from spells
asof left join open_sizes
    on
        spells.level = open_sizes.level
        and spells.origin = open_sizes.origin
        and spells.series = open_sizes.series
        and spells.first_day >= open_sizes.day
where
    (spells.is_bottom or spells.reason != 'closed for good')
    and (not is_before_start or spells.first_day < spells.series_start)
