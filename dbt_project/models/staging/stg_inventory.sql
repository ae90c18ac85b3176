-- A row a day, store and SKC that was counted. Lines for its sizes or shelves are added up. A size
-- that is listed with no count has on_hand and in_stock null.
-- depends_on: {{ ref('stg_gate') }}
with last_counts as (
    select
        *,
        in_stock is not null as is_counted
    from {{ ref('stg_stock_lines') }}
    where not is_on_its_way and (is_counted or sku is not null)
    qualify
        stock_date = max(stock_date) over (partition by count_date, store, skc, sku, is_counted)
        and stock_time is not distinct from max(stock_time) over (
            partition by source_id, stock_date, store, skc, sku, is_counted
        )
)

select
    count_date as stock_date,
    min(grain) as grain,
    store,
    skc,
    sum(on_hand)::decimal(18, 6) as on_hand,
    -- An SKC is out of stock only if every size is known to be.
    bool_or(coalesce(in_stock, true)) as in_stock,
    sum(on_order)::decimal(18, 6) as on_order,
    sum(committed)::decimal(18, 6) as committed,
    max(taken_on) as taken_on,
    list({
        'sku': sku, 'on_hand': on_hand, 'in_stock': in_stock, 'on_order': on_order,
        'committed': committed
    }) filter (where sku is not null) as sizes
from last_counts
group by count_date, store, skc
having bool_or(is_counted)
