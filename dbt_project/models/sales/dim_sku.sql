-- A row for each size of an SKC in the product file, with its share of the SKC's demand.
select
    sku,
    sizes.skc,
    sizes.size,
    round(curves.share, 6) as size_share,
    curves.sold_units as in_stock_units,
    sizes.size_order
from {{ ref('stg_sizes') }} as sizes inner join {{ ref('fit_size_curves') }} as curves using (sku)
order by sizes.skc, sku
