-- A row for each SKC that is sold, listed or counted: the terms on which it is bought. The product
-- file wins, unless its figure is impossible.
with counted as (
    select distinct skc from {{ ref('stg_inventory') }}
),

skcs as (
    select * from {{ ref('dim_skc') }} full outer join counted using (skc)
)

select
    skcs.skc,
    if(skcs.lead_time_days >= 0, skcs.lead_time_days, settings.lead_time_days) as lead_time_days,
    if(skcs.pack_size > 0, skcs.pack_size, 1) as pack_size,
    greatest(skcs.minimum_order, 0) as minimum_order
from skcs cross join {{ ref('raw_settings') }} as settings
