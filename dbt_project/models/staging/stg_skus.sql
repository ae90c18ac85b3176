-- A row a code in the product files, with the SKC that it belongs to. Its lines never conflict, and
-- fill each other's blanks.
with attributes as (
    select
        * exclude (
            source_id, line, skipped, fault, file_fault, style, colour, size, listed_skc,
            style_colour
        )
    from {{ ref('stg_product_lines') }}
    where {{ is_loaded() }}
),

codes as (
    select max(columns(*))
    from attributes
    group by code
)

select
    codes.code as sku,
    coalesce(sizes.skc, codes.code) as skc,
    sizes.size,
    codes.* exclude (code)
from codes left join {{ ref('stg_sizes') }} as sizes on codes.code = sizes.sku
