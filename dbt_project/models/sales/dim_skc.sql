-- A row for each SKC in the product file or the sales.
with products as (
    select * from {{ ref('stg_products') }}
),

sales as (
    select * from {{ ref('stg_sales') }}
),

settings as (
    select * from {{ ref('int_settings') }}
),

sold as (
    select
        sales.skc,
        min(sales.sale_date) as first_row_date,
        min(sales.sale_date) filter (where sales.units > 0) as first_sale_date,
        max(sales.sale_date) filter (where sales.units > 0) as last_sale_date,
        bool_and(sales.is_goods) as is_goods,
        -- The latest label up to as_of. Later rows label only SKCs that were unknown by then.
        case
            when min(sales.sale_date > settings.seen_through) then min(sales.subcategory)
            else
                arg_max(sales.subcategory, (sales.sale_date, sales.subcategory))
                filter (where sales.sale_date <= settings.seen_through)
        end as subcategory
    from sales cross join settings
    group by sales.skc
)

select
    coalesce(products.skc, sold.skc) as skc,
    coalesce(products.subcategory, sold.subcategory, 'unknown') as subcategory,
    products.name,
    {{ exact('products.tag_price') }} as tag_price,
    products.launch_date,
    sold.first_row_date,
    sold.first_sale_date,
    sold.last_sale_date,
    products.year,
    products.season,
    coalesce(products.discontinued, false) as discontinued,
    products.supplier,
    {{ exact('products.unit_cost') }} as unit_cost,
    cast(products.lead_time_days as double) as lead_time_days,
    cast(products.pack_size as double) as pack_size,
    cast(products.minimum_order as double) as minimum_order,
    products.skc is not null as is_in_product_file,
    coalesce(sold.is_goods, true) as is_goods
from products full outer join sold on products.skc = sold.skc
order by skc
