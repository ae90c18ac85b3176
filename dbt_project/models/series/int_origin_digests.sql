-- A row of int_origins, with a digest of the rows that its models see. While that stays the same,
-- so do their forecasts, and a build reuses them.
with origins as (
    select * from {{ ref('int_origins') }}
),

-- Rows that the same origins see are added up first.
first_origins as (
    select
        days.known_on,
        min(origins.origin) as origin
    from (
        select date_day as known_on from {{ ref('int_calendar') }}
    ) as days
    inner join origins on days.known_on <= origins.origin
    group by days.known_on
),

spans as (
    {%- for name in ['int_series_history', 'int_series_known_ahead', 'int_series_days'] %}
        select
            level,
            series,
            '{{ name }}' as source,
            first_origins.origin as known_on,
            known_until,
            sum({{ row_digest('columns(* exclude (level, origin, known_on, known_until))') }})
                as digest
        from {{ ref(name) }} inner join first_origins using (known_on)
        group by level, series, first_origins.origin, known_until
        {{ 'union all' if not loop.last }}
    {%- endfor %}
),

seen as (
    select
        level,
        series.origin,
        spans.source,
        spans.digest as row_digest
    from spans inner join {{ ref('int_series') }} as series using (level, series)
    where {{ is_known('spans', 'series.origin') }}
    {%- for name in ['int_series', 'int_series_availability'] %}
        union all
        select
            level,
            origin,
            '{{ name }}' as source,
            {{ row_digest('columns(* exclude (level))') }} as row_digest
        from {{ ref(name) }}
    {%- endfor %}
),

sums as (
    select
        level,
        origin,
        concat_ws(' ', source, sum(row_digest)) as digest
    from seen
    group by level, origin, source
)

select
    origins.*,
    string_agg(sums.digest, ', ' order by sums.digest) as digest
from origins inner join sums using (level, origin)
group by all
