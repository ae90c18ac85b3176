-- A row an SKC, store and day from which a shelf price holds. A null store means all of them.
-- Where its sizes' prices differ, the middle one stands for it.
-- depends_on: {{ ref('stg_gate') }}
select
    lines.start_date,
    coalesce(sizes.skc, lines.skc) as skc,
    lines.store,
    quantile_disc(lines.price, 0.5) as price
from {{ ref('stg_price_lines') }} as lines
left join {{ ref('stg_sizes') }} as sizes on lines.skc = sizes.sku
where {{ is_loaded() }}
group by all
