-- A row a table of dated quantities: the period that each of its rows covers.
with

dates as (
    select * from {{ ref('stg_cell_dates') }}
    where table_name in ('sales', 'inventory') and problem is null
),

sources as (select * from {{ ref('raw_files') }}),

-- Each table is judged whole, and each source alone.
patterns as (
    select
        dates.table_name,
        sources.place,
        any_value(sources.grain) as given,
        mode(isodow(dates.day) order by dates.day) as iso_weekday,
        count(distinct dates.day) as day_count,
        bool_and(len(sources.periods) > 0) as is_wide,
        -- A count on one day of each week or month is still a count on a day.
        dates.table_name = 'sales' and bool_and(dates.time_of_day is null) as may_be_totals,
        case
            when bool_and(dates.form = 'month') then 'month'
            when bool_and(dates.form = 'week') then 'week'
            when not may_be_totals then 'day'
            when
                day_count >= if(is_wide, 2, 6)
                and (bool_and(day(dates.day) = 1) or bool_and(dates.day = last_day(dates.day)))
                then 'month'
            when day_count >= if(is_wide, 2, 13) and count(distinct isodow(dates.day)) = 1
                then 'week'
            else 'day'
        end as seen
    from dates
    inner join sources on dates.source_id = sources.source_id
    group by grouping sets ((dates.table_name), (dates.table_name, sources.place))
),

coarse_sources as (
    select
        table_name,
        min(place) as place,
        arg_min(seen, place) as seen
    from patterns
    where place is not null and seen != 'day'
    group by table_name
)

select
    patterns.table_name,
    coalesce(patterns.given, patterns.seen) as grain,
    patterns.iso_weekday,
    coarse_sources.place,
    case
        when patterns.given is not null then null
        when patterns.seen = 'day' and coarse_sources.seen is not null
            then format(
                'it holds a row a {}, and other {} files a row a day. Keep one kind and list the '
                || 'rest under `ignore`, or set `grain: day` if these are single days.',
                coarse_sources.seen, patterns.table_name
            )
        when patterns.seen = 'week' and patterns.iso_weekday != 1 and not patterns.is_wide
            then
                'every date falls on one weekday. In demandhouse.yml, set `grain: week` under '
                || '`sales` if each is the first day of a week''s total, or else `grain: day`.'
    end as fault
from patterns
left join coarse_sources on patterns.table_name = coarse_sources.table_name
where patterns.place is null
