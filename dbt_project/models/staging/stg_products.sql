-- A row an SKC in the product files. Its lines never conflict, and fill each other's blanks.
-- depends_on: {{ ref('stg_gate') }}
select
    skc,
    max(subcategory) as subcategory,
    max(name) as name,
    max(tag_price) as tag_price,
    max(launch_date) as launch_date,
    max(year) as year,
    max(season) as season,
    coalesce(max(discontinued), false) as discontinued,
    max(supplier) as supplier,
    max(unit_cost) as unit_cost,
    max(lead_time_days) as lead_time_days,
    max(pack_size) as pack_size,
    max(minimum_order) as minimum_order
from {{ ref('stg_product_lines') }}
where {{ is_loaded() }}
group by skc
