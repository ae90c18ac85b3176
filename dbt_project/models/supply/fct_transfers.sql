-- A row for each sender, receiver and SKU. Senders and receivers each stand in a queue, by region,
-- and are matched where their units overlap.
with lines as (
    select * from {{ ref('int_order_lines') }} inner join {{ ref('fit_needs') }} using (place, sku)
),

flows as (
    select
        sku,
        place,
        region,
        unnest(['top_up', 'move']) as kind,
        unnest([coalesce(warehouse, ''), '']) as pool,
        {{ exact('unnest([transfer_units, move_units])') }} as units
    from lines
),

queues as (
    select
        *,
        sum(abs(units)) over (partition by sku, kind, pool, units > 0 order by region, place)
            as up_to,
        up_to - abs(units) as beyond
    from flows
    where units != 0
)

select
    senders.place as from_store,
    receivers.place as to_store,
    sku,
    cast(
        least(senders.up_to, receivers.up_to) - greatest(senders.beyond, receivers.beyond) as double
    ) as units,
    kind,
    lines.skc,
    lines.name,
    lines.size,
    basis.order_date + lines.transfer_days as arrival_date,
    basis.as_of
from queues as senders
inner join queues as receivers using (sku, kind, pool)
inner join lines using (sku)
cross join {{ ref('int_order_basis') }} as basis
where
    senders.units < 0
    and receivers.units > 0
    and senders.up_to > receivers.beyond
    and receivers.up_to > senders.beyond
    and receivers.place = lines.place
order by to_store, from_store, sku, kind
