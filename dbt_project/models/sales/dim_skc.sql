-- A row for each SKC in the product file or the sales.
with products as (
    select * from {{ ref('stg_products') }}
),

sold as (
    select
        skc,
        min(sale_date) as first_row_date,
        min(sale_date) filter (where units > 0) as first_sale_date,
        max(sale_date) filter (where units > 0) as last_sale_date,
        bool_and(is_goods) as is_goods,
        min(subcategory) as subcategory,
        arg_max(product_name, (sale_date, product_name)) as name
    from {{ ref('stg_sales') }}
    group by skc
),

-- Rows after as_of label only SKCs that were unknown by then.
labels as (
    select skcs.* from {{ ref('int_skcs') }} as skcs
    inner join {{ ref('int_coverage') }} as coverage on skcs.origin = coverage.as_of
)

select
    skc,
    coalesce(labels.subcategory, products.subcategory, sold.subcategory, 'unknown') as subcategory,
    coalesce(products.name, sold.name) as name,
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
    coalesce(sold.is_goods, true) as is_goods,
    products.end_date
from products full outer join sold using (skc) left join labels using (skc)
order by skc
