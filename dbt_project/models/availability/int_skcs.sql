-- A row for each cutoff and SKC in the product file or in the sales up to then. Without a listed
-- subcategory, it has that of its latest labelled sale.
with cutoffs as (
    select * from {{ ref('int_cutoff_dates') }}
),

sales as (
    select * from {{ ref('stg_sales') }}
),

sold as (
    select
        skc,
        min(sale_date) as first_row_date,
        min(sale_date) filter (where units > 0) as first_sale_date,
        bool_and(is_goods) as is_goods
    from sales
    group by skc
),

labels as (
    select
        skc,
        sale_date,
        max(subcategory) as subcategory
    from sales
    where subcategory is not null
    group by skc, sale_date
),

skcs as (
    select
        cutoffs.origin,
        cutoffs.seen_through,
        skc,
        products.subcategory,
        products.like_skc,
        products.launch_date,
        products.tag_price,
        -- The flag is today's, so a backtest could not have known it.
        coalesce(products.discontinued, false) and cutoffs.purpose != 'backtest' as discontinued,
        coalesce(sold.is_goods, true) as is_goods,
        if(sold.first_sale_date <= cutoffs.seen_through, sold.first_sale_date, null)
            as first_sale_date
    from {{ ref('stg_products') }} as products
    full outer join sold using (skc)
    cross join cutoffs
    where products.skc is not null or sold.first_row_date <= cutoffs.seen_through
)

select
    skcs.* exclude (seen_through, subcategory),
    coalesce(skcs.subcategory, labels.subcategory, 'unknown') as subcategory
from skcs asof left join labels on skcs.skc = labels.skc and skcs.seen_through >= labels.sale_date
