-- A row a code in the product files that is one size of an SKC.
with codes as (
    select
        code as sku,
        min(size) as size,
        min((source_id, line)) as place_in_file,
        min(listed_skc) as listed_skc,
        min(style_colour) as style_colour
    from {{ ref('stg_product_lines') }}
    where {{ is_loaded() }}
    group by code
    -- A code that is listed in several sizes is the SKC's own.
    having count(distinct size) = 1
),

-- A "style" such as Casual has each size many times over, and is no product.
styles as (
    select style_colour
    from codes
    group by style_colour
    having 3 * count(distinct size) > 2 * count(*)
)

select
    codes.sku,
    coalesce(codes.listed_skc, styles.style_colour) as skc,
    codes.size,
    cast(row_number() over (partition by skc order by codes.place_in_file) as integer) as size_order
from codes left join styles on codes.style_colour = styles.style_colour
where skc is not null
