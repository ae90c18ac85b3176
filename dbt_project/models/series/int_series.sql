-- A row for each level, cutoff and series. Days are forecast for the SKCs that were top at that
-- origin, as today's best sellers are hindsight.
with members as (
    select
        levels.level,
        levels.grain,
        levels.by_skc,
        levels.by_store,
        levels.is_bottom,
        levels.purpose,
        {{ series_of('pairs', 'levels') }} as series,
        if(levels.by_store, pairs.store || '|', if(levels.by_skc, '', null)) as prefix,
        families.family,
        pieces.is_by_the_piece,
        stores.pattern,
        pairs.*
    from {{ ref('int_levels') }} as levels
    inner join {{ ref('int_store_skcs') }} as pairs using (origin)
    inner join {{ ref('int_skc_pieces') }} as pieces using (origin, skc)
    inner join {{ ref('int_stores') }} as stores using (origin, store)
    left join {{ ref('int_families') }} as families using (origin, skc)
),

top_skcs as (
    select
        code as skc,
        list(origin) as origins
    from {{ ref('int_rankings') }}
    where kind = 'skc'
    group by code
),

chosen as (
    select members.*
    from members
    left join top_skcs using (skc)
    cross join {{ ref('raw_settings') }} as settings
    where
        not (members.grain = 'day' and members.by_skc)
        or settings.daily_skcs = 'all'
        or members.origin in top_skcs.origins
        or (members.purpose = 'hindsight' and top_skcs.skc is not null)
)

select
    level,
    origin,
    series,
    subcategory,
    min(store) filter (where is_bottom) as store,
    min(skc) filter (where by_skc) as skc,
    any_value(pattern) filter (where is_bottom) as store_pattern,
    min(tag_price) filter (where by_skc) as tag_price,
    bool_and(discontinued and by_skc) as discontinued,
    arg_min(starts_with_sale, (start_date, starts_with_sale)) as starts_with_sale,
    bool_and(has_launch_date) as has_launch_date,
    min(start_date) as start_date,
    bool_and(is_by_the_piece) as is_by_the_piece,
    hash(sum({{ digest(['store']) }})) as stores_digest,
    min(prefix || family) as family,
    min(like_store || '|' || skc) filter (where by_store) as like_store_series,
    coalesce(like_store_series, min(prefix || like_skc)) as like_series,
    like_series is not null and like_store_series is null as borrows_season,
    coalesce(min(prior_scale) filter (where is_bottom), 1) as prior_scale
from chosen
group by level, origin, series, subcategory
