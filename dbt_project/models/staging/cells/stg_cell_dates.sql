-- A row a distinct cell that should hold a date, with its business day or the reason there is none.
with

-- A zone that is not listed leaves the time as written. CST is left out, as it is both China's and
-- Chicago's.
abbreviations as (
    select map {
        'z': '+0', 'utc': '+0', 'gmt': '+0', 'bst': '+1', 'cet': '+1', 'cest': '+2', 'jst': '+9',
        'sgt': '+8', 'hkt': '+8', 'aest': '+10', 'aedt': '+11', 'est': '-5', 'edt': '-4',
        'cdt': '-5', 'mst': '-7', 'mdt': '-6', 'pst': '-8', 'pdt': '-7'
    } as offsets
),

cells as (
    select
        written.* exclude (zone),
        -- Expiry dates may lie years after the last count, so they are not compared with their
        -- table's other dates.
        if(written.column_name = 'expiry_date', null, written.table_name) as dates_table,
        coalesce(offsets[zone], nullif(regexp_extract(zone, '[-+].*'), '')) as zone
    from {{ ref('stg_cell_calendar_days') }} as written cross join abbreviations
),

settings as (select time_zone from {{ ref('raw_settings') }}),

clocked as (
    select
        *,
        case
            when half in ('p', '下午') and hour < 12 then hour + 12
            when half in ('a', '上午') and hour = 12 then 0
            else hour
        end as hour_of_day,
        coalesce(hour_of_day < 24 and minute < 60 and second <= 60, true) as has_valid_time,
        coalesce(hour_of_day * 3600 + minute * 60 + second, 0) as seconds,
        if(len(zone) > 3, rtrim(zone[2:-3], ':'), zone[2:])::int as offset_hours,
        if(len(zone) > 3, zone[-2:]::int, 0) as offset_minutes,
        (zone[1] || '60')::int * (offset_hours * 60 + offset_minutes) as offset_seconds
    from cells
),

-- With no time_zone set, a time with an offset is taken as local, but a column that is all in UTC
-- is a fault. A column of midnights is a column of plain dates, in any zone.
zoned as (
    select
        clocked.*,
        max(seconds) over in_column > 0 as has_times,
        has_times and zone is not null and settings.time_zone is null
        and max(abs(offset_seconds)) over in_column = 0 as needs_zone,
        case
            when not has_valid_time then null
            when
                zone is null or settings.time_zone is null
                or not has_times and offset_seconds = 0
                then written_day + to_seconds(seconds)
            else timezone(
                settings.time_zone,
                timezone('UTC', written_day + to_seconds(seconds - offset_seconds))
            )
        end as moment,
        if(year(moment) between 1950 and 2099, moment::date, null) as day
    from clocked
    cross join settings
    window in_column as (partition by source_id, column_name)
),

-- Days with no gap of two years between them form a run. A run of under 7 days, other than the
-- largest run, is taken for a mistyped year.
days as (
    select
        dates_table as table_name,
        day,
        sum(row_count) as row_count,
        coalesce(day - lag(day) over (partition by dates_table order by day) > 730, true) as starts
    from zoned
    where dates_table in ('sales', 'orders', 'inventory', 'quotes') and day is not null
    group by dates_table, day
),

runs as (
    select
        *,
        sum(starts::int) over (partition by table_name order by day) as run
    from days
),

run_sizes as (
    select
        table_name,
        min(day) as first_day,
        max(day) as last_day,
        count(*) as day_count,
        sum(row_count) as run_rows,
        first(first_day) over largest as main_first_day,
        first(last_day) over largest as main_last_day,
        first_day != main_first_day and day_count < 7 as is_stray
    from runs
    group by table_name, run
    window largest as (partition by table_name order by day_count desc, run_rows desc, run asc)
)

select
    zoned.source_id,
    zoned.dates_table as table_name,
    zoned.column_name,
    zoned.cell,
    zoned.row_count,
    zoned.form,
    zoned.date_order,
    zoned.day,
    if(has_times, moment::time, null) as time_of_day,
    case
        when is_ambiguous
            then format(
                'could be day, month or year first, and no row settles it. Say which in '
                || 'demandhouse.yml, as in `date_format: DD/MM/YYYY` under `{}`.', zoned.table_name
            )
        when moment is null and date_order is not null
            then format(
                'is not a date in the order that this file uses ({}). Correct the cell.',
                replace(replace(replace(date_order, 'y', 'Y'), 'm', 'M'), 'd', 'D')
            )
        when moment is null then 'is not a date. Write it like 2019-10-01.'
        when needs_zone
            then
                'is in UTC, so its business day is unknown. Name your zone in demandhouse.yml, '
                || 'as in `settings: {time_zone: Asia/Shanghai}`, or UTC.'
        -- Systems write 1900-01-01 and 9999-12-31 for no date.
        when zoned.day is null and required then 'is outside 1950 to 2099. Correct the year.'
        when is_stray
            then format(
                'is years away from the other dates, which run from {} to {}. Correct the year.',
                main_first_day, main_last_day
            )
        when greatest(main_last_day - zoned.day, zoned.day - main_first_day) > 50 * 366
            then 'makes the dates span more than the limit of 50 years. Remove the oldest rows.'
    end as problem
from zoned
left join run_sizes
    on zoned.dates_table = run_sizes.table_name and zoned.day between first_day and last_day
