-- A row a table of dated quantities: the period that each of its rows covers.
with

-- An order file holds the dates of sales.
dates as (
    select * replace (if(table_name = 'orders', 'sales', table_name) as table_name)
    from {{ ref('stg_cell_dates') }}
    where table_name in ('sales', 'orders', 'inventory') and problem is null
),

sources as (
    select
        *,
        lower(header_of['date']) as date_header,
        regexp_matches(date_header, 'month|月份|年月') as says_month,
        regexp_matches(date_header, 'week|^[周週]$') as says_week,
        says_week and regexp_matches(date_header, 'start|begin|commenc') as says_week_start
    from {{ ref('raw_files') }}
),

-- The grain that the dates suggest, for each table as a whole (place is null) and for each source.
patterns as (
    select
        dates.table_name,
        sources.place,
        min(sources.grain) as given,
        max(sources.grain) as other_given,
        bool_and(sources.grain is not null) as is_all_given,
        mode(isodow(dates.day) order by dates.day) as iso_weekday,
        count(distinct dates.day) as day_count,
        bool_and(len(sources.periods) > 0) as is_wide,
        is_wide or bool_and(sources.says_week_start) as are_week_starts,
        if(bool_and(sources.says_month), 1, if(is_wide, 2, 6)) as enough_months,
        if(bool_and(sources.says_week), 1, if(is_wide, 2, 13)) as enough_weeks,
        -- Only sales can be totals of a period. Stock that is counted once a week is still one
        -- day's.
        dates.table_name = 'sales' and bool_and(dates.time_of_day is null) as may_be_totals,
        case
            when bool_and(dates.form = 'month') then 'month'
            when bool_and(dates.form = 'week') then 'week'
            when not may_be_totals then 'day'
            when
                day_count >= enough_months
                and (bool_and(day(dates.day) = 1) or bool_and(dates.day = last_day(dates.day)))
                then 'month'
            when day_count >= enough_weeks and count(distinct isodow(dates.day)) = 1 then 'week'
            else 'day'
        end as seen
    from dates
    inner join sources on dates.source_id = sources.source_id
    group by grouping sets ((dates.table_name), (dates.table_name, sources.place))
),

source_grains as (
    select
        *,
        coalesce(given, seen) as grain
    from patterns
    where place is not null
),

coarse_sources as (
    select
        table_name,
        min(place) filter (where grain != 'day') as place,
        arg_min(grain, place) filter (where grain != 'day') as grain,
        bool_or(given is null and table_name = 'sales' and not may_be_totals and grain = 'day')
            as has_timed_sales
    from source_grains
    group by table_name
)

select
    patterns.table_name,
    coalesce(patterns.given, patterns.seen) as grain,
    patterns.iso_weekday,
    coarse_sources.place,
    case
        when patterns.given != patterns.other_given
            then format(
                'some {} files hold a row a {}, and others a row a {}. Keep one kind and list the '
                || 'rest under `ignore`.', patterns.table_name, patterns.given, patterns.other_given
            )
        when patterns.is_all_given then null
        when
            coarse_sources.grain is not null
            and (coalesce(patterns.given, patterns.seen) = 'day' or coarse_sources.has_timed_sales)
            then format(
                'it holds a row a {}, and other {} files a row a day. Keep one kind and list the '
                || 'rest under `ignore`, or set `grain: day` if these are single days.',
                coarse_sources.grain, patterns.table_name
            )
        when patterns.given is not null then null
        when patterns.seen = 'week' and patterns.iso_weekday != 1 and not patterns.are_week_starts
            then
                'every date falls on one weekday. In demandhouse.yml, set `grain: week` under '
                || '`sales` if each is the first day of a week''s total, or else `grain: day`.'
    end as fault
from patterns
left join coarse_sources on patterns.table_name = coarse_sources.table_name
where patterns.place is null
