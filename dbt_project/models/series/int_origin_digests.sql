-- A row of int_origins, with a digest of the rows that its models see. While that stays the same,
-- so do their forecasts, and a build reuses them.
with history as (
    select
        level,
        series,
        known_on,
        known_until,
        hash(hash(*columns(* exclude (known_on, known_until)))) as row_digest  -- noqa
    from {{ ref('int_series_history') }}
),

seen as (
    select
        level,
        series.origin,
        'int_series_history' as source,
        history.row_digest
    from history inner join {{ ref('int_series') }} as series using (level, series)
    where {{ is_known('history', 'series.origin') }}
    {%- for name in ['int_series', 'int_series_availability', 'int_series_known_ahead'] %}
        union all
        select
            level,
            origin,
            '{{ name }}' as source,
            hash(hash(*columns(*))) as row_digest  -- noqa
        from {{ ref(name) }}
    {%- endfor %}
),

sums as (
    select
        level,
        origin,
        concat_ws(' ', source, count(*), sum(row_digest)) as digest
    from seen
    group by level, origin, source
)

select
    origins.*,
    string_agg(sums.digest, ', ' order by sums.digest) as digest
from {{ ref('int_origins') }} as origins inner join sums using (level, origin)
group by all
