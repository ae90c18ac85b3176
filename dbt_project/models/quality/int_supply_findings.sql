-- A row a finding about what orders rest on: what was assumed, and what could not be used.
with basis as (
    select * from {{ ref('int_order_basis') }}
),

routes as (
    select * from {{ ref('int_supply_routes') }}
),

open_orders as (
    select * from {{ ref('fct_purchase_orders') }}
),

assumed_warehouses as (
    select
        'assumed_warehouse' as finding,
        warehouses.place as store,
        count(stores.place) as measure,
        format(
            '{} holds stock and has never sold, so it is taken as a warehouse that {}. '
            || 'If it is a store, set its kind in the store file.',
            warehouses.place,
            if(
                warehouses.warehouse = warehouses.place,
                format('supplies {} store(s)', measure),
                'backs up ' || warehouses.warehouse
            )
        ) as detail
    from routes as warehouses
    left join routes as stores on warehouses.place = stores.warehouse and not stores.is_warehouse
    where
        warehouses.is_warehouse
        and not exists (
            select 1 from {{ ref('stg_stores') }} as listed
            where
                listed.store = warehouses.place and listed.kind is not null
                or listed.supplied_by = warehouses.place
        )
    group by warehouses.place, warehouses.warehouse
),

late_orders as (
    select
        'late_orders' as finding,
        min(due_date) as start_date,
        max(due_date) as end_date,
        count(*) as measure,
        format(
            '{} purchase order line(s) are late, by up to {} day(s). They are still expected: '
            || 'see marts.fct_purchase_orders.', count(*), max(days_late)
        ) as detail
    from open_orders
    where is_late
    having count(*) > 0
),

dropped_orders as (
    select
        'dropped_orders' as finding,
        min(lines.due_date) as start_date,
        max(lines.due_date) as end_date,
        count(*) as measure,
        format(
            '{} purchase order line(s) that are not yet due, such as {}, are missing from a newer '
            || 'export, so they are not on order. If they still are, list them again.',
            count(*), min(concat_ws(' ', lines.order_id, lines.sku))
        ) as detail
    from {{ ref('stg_purchase_orders') }} as lines
    inner join basis on lines.is_dropped and lines.due_date >= basis.order_date
    having count(*) > 0
),

unknown_codes as (
    select
        'unmatched_order' as finding,
        skc,
        sum({{ exact('open_units') }}) as measure,
        format('Code {} is on order, but has no forecast or stock. It is not counted.', skc)
            as detail
    from open_orders anti join {{ ref('int_order_items') }} using (skc)
    group by skc
),

unknown_places as (
    select
        'unmatched_order' as finding,
        store,
        sum({{ exact('open_units') }}) as measure,
        format(
            'Goods are on order for {}, which is in no other file. They are shared out by demand.',
            store
        ) as detail
    from open_orders anti join {{ ref('int_stock_places') }} using (store)
    where store is not null and (select count(*) from routes) > 1
    group by store
),

later_counts as (
    select
        'later_stock' as finding,
        min(stock.stock_date) as start_date,
        max(stock.stock_date) as end_date,
        count(*) as measure,
        format(
            '{} stock line(s), dated up to {}, come too long after the last sales or are too few. '
            || 'Orders do not use them. Add the sales up to then.', count(*), max(stock.stock_date)
        ) as detail
    from {{ ref('stg_inventory') }} as stock
    inner join basis on stock.stock_date > basis.counted_through
    inner join {{ ref('int_coverage') }} as coverage on coverage.as_of >= coverage.last_day
    where stock.on_hand is not null
    having count(*) > 0
),

lone_costs as (
    select
        'one_cost' as finding,
        count(*) as measure,
        format(
            '{} SKU(s) have only one of holding_cost and shortage_cost, so they are ordered by '
            || 'service level. Give both.', count(*)
        ) as detail
    from {{ ref('int_order_terms') }}
    where (holding_cost is null) != (shortage_cost is null)
    having count(*) > 0
)

select * from assumed_warehouses
union all by name
select * from late_orders
union all by name
select * from dropped_orders
union all by name
select * from unknown_codes
union all by name
select * from unknown_places
union all by name
select * from later_counts
union all by name
select * from lone_costs
