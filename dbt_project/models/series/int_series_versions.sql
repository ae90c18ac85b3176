-- A row for each level, series and run of origins over which its subcategory and stores stay the
-- same. What is known ahead is worked out once for each, as of its first origin.
with businesses as (
    select
        origin,
        sum({{ digest(['store']) }}) as all_stores
    from {{ ref('int_stores') }}
    group by origin
),

described as (
    select
        series.*,
        origins.grain,
        origins.by_skc,
        if(series.store is null, businesses.all_stores, null) as all_stores_digest,
        row(series.subcategory, series.stores_digest, all_stores_digest) as description
    from {{ ref('int_series') }} as series
    inner join {{ ref('int_origins') }} as origins using (level, origin)
    inner join businesses using (origin)
),

changed as (
    select * from described
    window in_order as (partition by level, series order by origin)
    qualify description is distinct from lag(description) over in_order
)

select
    level,
    grain,
    series,
    store,
    skc,
    subcategory,
    all_stores_digest,
    origin as known_on,
    lead(origin - 1, 1, date '9000-01-01') over (partition by level, series order by origin)
        as known_until
from changed
