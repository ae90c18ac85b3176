-- A row for each day on which a store is known to have been out of an SKC. No stock row means
-- unknown, so it makes no row here.
with inventory as (
    select * from {{ ref('stg_inventory') }}
),

pairs as (
    select * from {{ ref('int_store_skcs') }}
),

slice_days as (
    select * from {{ ref('int_slice_days') }}
),

out_of_store as (
    select
        store,
        skc,
        stock_date,
        {{ period_end('stock_date', 'grain') }} as stock_end
    from inventory
    where not in_stock
),

-- Where only one of sales and stock is kept by store, an SKC is out when it is out everywhere.
out_everywhere as (
    select
        skc,
        stock_date,
        {{ period_end('stock_date', 'grain') }} as stock_end,
        bool_and(store = 'all') as is_total
    from inventory
    group by skc, stock_date, grain
    having not bool_or(in_stock)
),

spells as (
    select
        pairs.store,
        pairs.skc,
        pairs.start_date,
        out_of_store.stock_date,
        out_of_store.stock_end
    from pairs
    inner join out_of_store on pairs.store = out_of_store.store and pairs.skc = out_of_store.skc
    union
    select
        pairs.store,
        pairs.skc,
        pairs.start_date,
        out_everywhere.stock_date,
        out_everywhere.stock_end
    from pairs
    inner join out_everywhere on pairs.skc = out_everywhere.skc
    where pairs.store = 'all' or out_everywhere.is_total
),

spell_days as (
    select distinct
        store,
        skc,
        cast(
            unnest(generate_series(greatest(stock_date, start_date), stock_end, interval 1 day))
            as date
        ) as date_day
    from spells
)

select
    spell_days.store,
    spell_days.skc,
    spell_days.date_day,
    slice_days.sale_date,
    slice_days.slice_start
from spell_days inner join slice_days on spell_days.date_day = slice_days.date_day
where not slice_days.is_missing_export
