-- A row a store and SKC in stock at its last count up to as_of, with how long it has been idle.
-- A warehouse's stock sells through the stores.
with

coverage as (select * from {{ ref('int_coverage') }}),

sales as (select * from {{ ref('fct_sales') }}),

stock as (select * from {{ ref('stg_inventory') }}),

last_counts as (
    select
        stock.store,
        stock.skc,
        min(stock.stock_date) as first_counted,
        max(stock.stock_date) as last_counted,
        max(stock.stock_date) filter (where not stock.in_stock) as last_out,
        arg_max_null(stock.on_hand, stock.stock_date) as on_hand
    from stock
    inner join coverage on stock.stock_date <= coverage.as_of
    group by stock.store, stock.skc
),

last_sales as (
    select
        sales.store,
        sales.skc,
        max(sales.sale_date) as last_sold
    from sales
    inner join coverage on sales.sale_date <= coverage.as_of
    where sales.units > 0
    group by sales.store, sales.skc
)

select
    counts.store,
    counts.skc,
    counts.on_hand,
    counts.last_counted,
    max(last_sales.last_sold) as last_sold,
    -- Time spent sold out is not time spent idle.
    least(counts.last_counted, greatest(
        coalesce(max(last_sales.last_sold), counts.first_counted), counts.last_out
    )) as idle_since
from last_counts as counts
left join {{ ref('dim_store') }} as stores on counts.store = stores.store
left join last_sales
    on
        counts.skc = last_sales.skc
        and (
            counts.store in ('all', last_sales.store)
            or last_sales.store = 'all'
            or stores.kind = 'warehouse'
        )
anti join {{ ref('int_omitted_counts') }} as omitted
    on
        counts.skc = omitted.skc
        and omitted.place in ('all', counts.store)
        and omitted.counted_on between counts.last_counted and omitted.latest_count
where counts.on_hand > 0
group by
    counts.store, counts.skc, counts.on_hand, counts.first_counted, counts.last_counted,
    counts.last_out
