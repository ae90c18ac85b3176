-- A row for each store, SKC and day from which a listed price holds. On the same day, a store's own
-- row beats one for all stores.
with pairs as (
    select distinct
        store,
        skc
    from {{ ref('int_store_skcs') }}
)

select
    pairs.store,
    pairs.skc,
    prices.start_date,
    arg_max(prices.price, prices.store is not null) as price
from pairs
inner join {{ ref('stg_prices') }} as prices
    on pairs.skc = prices.skc and coalesce(pairs.store = prices.store, true)
group by all
