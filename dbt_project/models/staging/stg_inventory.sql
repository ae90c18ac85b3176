-- A row a day, store and SKC that was counted. Lines for its sizes or shelves are added up. A size
-- that is listed with no count has on_hand and in_stock null.
-- depends_on: {{ ref('stg_gate') }}
with lines as not materialized (
    select
        *,
        in_stock is not null as is_counted
    from {{ ref('stg_stock_lines') }}
    where not is_on_its_way and (is_counted or sku is not null)
),

-- Only a count with a time, or from the next morning, can replace another of its day.
recounts as (
    select
        source_id,
        count_date,
        stock_date,
        store,
        skc,
        sku,
        is_counted,
        max(stock_time) as stock_time
    from lines
    where stock_time is not null or stock_date > count_date
    group by all
),

last_counts as (
    select lines.* from lines
    anti join recounts as later
        on
            lines.count_date = later.count_date
            and lines.store = later.store
            and lines.skc = later.skc
            and lines.sku is not distinct from later.sku
            and lines.is_counted = later.is_counted
            and (
                lines.stock_date < later.stock_date
                or lines.stock_date = later.stock_date
                and lines.source_id = later.source_id
                and coalesce(lines.stock_time < later.stock_time, later.stock_time is not null)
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
