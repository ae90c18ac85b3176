-- A row a store and day that two exports both report: the earlier one's, and what becomes of it.
with

sources as (select * from {{ ref('raw_files') }}),

-- A cancelled line counts as none sold, and so contradicts an export that still has the sale.
lines as not materialized (
    select
        source_id,
        store,
        sale_date as day,
        skc,
        product_name,
        order_id,
        quantity < 0 as is_return,
        if(skipped is null, quantity, 0) as quantity,
        if(skipped is null, revenue, 0) as money
    from {{ ref('stg_sales_lines') }}
    where coalesce(skipped, 'cancelled') = 'cancelled' and coalesce(fault, file_fault) is null
    union all
    select
        source_id,
        store,
        stock_date as day,
        skc,
        null as product_name,
        null as order_id,
        false as is_return,
        coalesce(on_hand, in_stock::int) as quantity,
        on_order as money
    from {{ ref('stg_inventory_lines') }}
    where {{ is_loaded() }}
),

-- The later export is the one that runs later or, failing that, whose name sorts last.
days as (
    select
        covered.*,
        sources.table_name,
        sources.export,
        coalesce(sources.channel, '') as channel,
        (max(covered.day) over (partition by covered.source_id), covered.source_id) as recency
    from (select distinct
        source_id,
        store,
        day
    from lines) as covered
    inner join sources using (source_id)
),

-- Store days that two sources of one table and channel both cover.
shared_days as (
    select * from days qualify count(*) over (partition by table_name, channel, store, day) > 1
),

items as (
    select
        source_id,
        store,
        day,
        skc,
        is_return,
        sum(quantity) as quantity,
        round(sum(money), 2) as money,
        min(product_name) as product_name,
        list(if(order_id is null, null, {{ digest(['order_id', 'skc', 'quantity', 'money']) }}))
            as order_lines,
        list(distinct {{ digest(['order_id', 'skc', 'is_return']) }}) filter (order_id is not null)
            as orders
    from lines
    semi join shared_days using (source_id, store, day)
    group by source_id, store, day, skc, is_return
),

summaries as (
    select
        shared_days.*,
        -- A platform's reports give a product's latest code, which may be new since the last one.
        list({{ digest(['skc', 'is_return']) }})
        || list({{ digest(["if(channel = '', skc, coalesce(product_name, skc))", 'is_return']) }})
            as item_keys,
        flatten(list(order_lines)) as order_lines,
        flatten(list(orders)) as orders,
        coalesce(sum({{ digest(['skc', 'quantity']) }}) filter (quantity != 0), 0) as units_digest,
        sum({{ digest(['skc', 'money']) }}) filter (quantity != 0 and money is not null)
            as money_digest
    from shared_days
    inner join items using (source_id, store, day)
    group by all
),

baskets as (
    select
        source_id,
        store,
        day,
        order_id,
        sum(quantity) as quantity,
        round(sum(money), 2) as money
    from lines
    semi join shared_days using (source_id, store, day)
    where order_id is not null and not is_return
    group by source_id, store, day, order_id
),

-- Each day's orders, whatever their goods were called.
order_lists as (
    select
        source_id,
        store,
        day,
        list({{ digest(['order_id']) }}) as numbers,
        list({{ digest(['order_id', 'quantity', 'money']) }}) as totals,
        count(money) > 0 as has_money
    from baskets
    group by source_id, store, day
),

exports as (select * from summaries left join order_lists using (source_id, store, day)),

pairs as (
    select
        earlier.table_name,
        earlier.source_id,
        later.source_id as later_source_id,
        earlier.store,
        earlier.day,
        -- Exports of different goods, or of different order lines, complement each other.
        list_has_any(earlier.item_keys, later.item_keys) as shares_goods,
        shares_goods and (
            len(earlier.orders) = 0 or len(later.orders) = 0
            or list_has_any(earlier.orders, later.orders)
        ) as collides,
        earlier.units_digest = later.units_digest
        and coalesce(earlier.money_digest = later.money_digest, true)
        -- The earlier one was downloaded before the day was over.
        or list_count(earlier.order_lines) = len(earlier.order_lines)
        and list_has_all(later.order_lines, earlier.order_lines)
        and len(later.order_lines) > len(earlier.order_lines) as has_same_lines,
        list_has_all(later.totals, earlier.totals) as has_same_totals,
        list_sort(earlier.numbers) = list_sort(later.numbers) as has_same_numbers,
        len(list_intersect(earlier.totals, later.totals)) as same_totals,
        len(earlier.numbers) as orders,
        earlier.has_money
    from exports as earlier
    inner join exports as later
        on
            earlier.table_name = later.table_name
            and earlier.channel = later.channel
            and earlier.export != later.export
            and earlier.store = later.store
            and earlier.day = later.day
            and earlier.recency < later.recency
),

-- Two exports that share no code may hold different lines of the same orders. They are instead the
-- same sales under new codes if they list the same order numbers, or if most orders have the same
-- units and money in both.
compared as (
    select
        *,
        not bool_or(shares_goods) over pair and (
            bool_and(has_same_numbers) over pair and sum(orders) over pair > 2
            or 2 * sum(same_totals) over pair > sum(orders) over pair
            and (sum(same_totals) over pair > 1 or bool_or(has_money) over pair)
        ) as has_same_orders,
        has_same_lines or coalesce(has_same_orders and has_same_totals, false) as agrees
    from pairs
    window pair as (partition by source_id, later_source_id)
)

select
    pairs.table_name,
    pairs.source_id,
    pairs.later_source_id,
    pairs.store,
    pairs.day,
    pairs.agrees,
    case
        when bool_and(pairs.agrees) over pair then 'replaced'
        when 'latest' in (sources.overlap, later.overlap) then 'replaced'
        when 'add' in (sources.overlap, later.overlap) then 'added'
        else 'disputed'
    end as resolution
from compared as pairs
inner join sources on pairs.source_id = sources.source_id
inner join sources as later on pairs.later_source_id = later.source_id
window pair as (partition by pairs.source_id, pairs.later_source_id)
qualify bool_or(pairs.collides or pairs.has_same_orders) over pair
