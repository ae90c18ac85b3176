-- One row: the day from which stock is judged store by store, and not in total. It is null unless
-- both the sales and the stock name stores. Counts in total hold until the first count by store.
with sales as (
    select bool_or(store != 'all') as names_stores from {{ ref('stg_sales') }}
),

stock as (
    select
        min(stock_date) as first_count,
        min(stock_date) filter (where store != 'all') as first_count_by_store
    from {{ ref('stg_inventory') }}
)

select
    case
        when sales.names_stores is not true then null
        when stock.first_count < stock.first_count_by_store then stock.first_count_by_store
        when stock.first_count_by_store is not null then date '1900-01-01'
    end as by_store_from
from sales cross join stock
