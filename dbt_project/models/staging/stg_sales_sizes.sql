-- A row for each way in which the sales lines name a size of the product file.
with written as (
    select distinct
        skc,
        sku,
        size,
        colour
    from {{ ref('stg_sales_lines') }}
    where exists (select 1 from {{ ref('stg_sizes') }})
)

select
    written.*,
    sizes.skc as listed_skc,
    sizes.sku as listed_sku
from written
{{ join_sizes('written') }}
where sizes.sku is not null
