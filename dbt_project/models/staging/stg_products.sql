-- A row an SKC in the product files. It is on sale while any of its sizes is.
-- depends_on: {{ ref('stg_gate') }}
with skus as (
    select
        skus.* replace (
            coalesce(replaced.skc, skus.replaces) as replaces,
            coalesce(liked.skc, skus.like_skc) as like_skc
        )
    from {{ ref('stg_skus') }} as skus
    left join {{ ref('stg_sizes') }} as replaced on skus.replaces = replaced.sku
    left join {{ ref('stg_sizes') }} as liked on skus.like_skc = liked.sku
)

select
    skc,
    max(subcategory) as subcategory,
    arg_min(name, (size is not null, sku)) as name,
    quantile_disc(tag_price, 0.5) as tag_price,
    min(launch_date) as launch_date,
    if(count(end_date) >= count(size), max(end_date), null) as end_date,
    max(year) as year,
    max(season) as season,
    bool_and(coalesce(discontinued, false)) as discontinued,
    bool_or(is_stocked) as is_stocked,
    max(supplier) as supplier,
    quantile_disc(unit_cost, 0.5) as unit_cost,
    max(lead_time_days) as lead_time_days,
    max(pack_size) as pack_size,
    max(minimum_order) as minimum_order,
    max(service_level) as service_level,
    max(holding_cost) as holding_cost,
    max(shortage_cost) as shortage_cost,
    max(nullif(replaces, skc)) as replaces,
    max(nullif(like_skc, skc)) as like_skc
from skus
group by skc
