-- A row for each SKC whose end_date is to come and whose stock is known: what will be left of the
-- stock on hand and on order, and the least markdown from today that would sell it.
with lines as (
    select
        lines.*,
        needs.demand_to_the_end
    from {{ ref('int_order_lines') }} as lines
    inner join {{ ref('fit_needs') }} as needs using (place, sku)
    inner join {{ ref('int_order_basis') }} as basis on lines.end_date >= basis.order_date
    where lines.shelf_units is not null
),

on_order as (
    select
        place,
        sku,
        sum(units) as units
    from {{ ref('int_deliveries') }}
    group by place, sku
),

-- One size's demand clears no other size, nor one store's another's, unless a warehouse serves
-- both.
pools as (
    select
        lines.skc,
        max(lines.end_date) as end_date,
        max(lines.unit_cost) as unit_cost,
        sum(lines.shelf_units + coalesce(on_order.units, 0)) as stock,
        sum({{ exact('lines.demand_to_the_end') }}) as demand,
        greatest(stock - demand, 0) as leftover
    from lines left join on_order using (place, sku)
    group by lines.skc, sku, coalesce(lines.warehouse, place)
),

skcs as (
    select
        skc,
        max(end_date) as end_date,
        {{ total('stock') }} as stock_units,
        {{ total('demand') }} as demand_units,
        {{ total('leftover') }} as leftover_units,
        sum({{ exact('leftover * unit_cost') }}) as leftover_cost,
        sum(demand) filter (where leftover > 0) / sum(stock) filter (where leftover > 0)
            as sells_through
    from pools
    group by skc
),

promoted as (
    select
        skc,
        {{ total('units - baseline_units') }} as lift_units
    from {{ ref('int_planned_promotions') }}
    group by skc
),

-- A markdown is off the usual price, in place of any promotion. Demand grows as (1 - markdown) ^
-- -elasticity, which is not trusted past 70% off.
marked as (
    select
        skcs.*,
        responses.elasticity,
        coalesce(responses.rests_on, 'prior') as rests_on,
        responses.price,
        greatest(1 - coalesce(promoted.lift_units / nullif(skcs.demand_units, 0), 0), 0)
        * skcs.sells_through as at_full_price,
        1 - pow(at_full_price, 1 / greatest(responses.elasticity, 0.01)) as least_off,
        if(skcs.leftover_units < 0.5, 0, ceil(round(100 * least_off, 6)) / 100) as needed
    from skcs
    left join {{ ref('int_skc_responses') }} as responses using (skc)
    left join promoted using (skc)
)

select
    skc,
    products.name,
    products.subcategory,
    marked.end_date,
    round(marked.stock_units, 2) as stock_units,
    round(marked.demand_units, 2) as demand_units,
    round(marked.leftover_units, 2) as leftover_units,
    cast(round(marked.leftover_cost, 2) as decimal(38, 6)) as leftover_cost,
    marked.needed <= 0.7 as can_clear,
    cast(if(can_clear, marked.needed, null) as double) as markdown,
    cast(round(marked.price * (1 - markdown), 2) as decimal(38, 6)) as marked_down_price,
    marked.elasticity,
    marked.rests_on,
    marked.end_date > (select max(demand.last_day) from {{ ref('int_order_demand') }} as demand)
        as is_beyond_horizon
from marked inner join {{ ref('dim_skc') }} as products using (skc)
order by leftover_cost desc nulls last, leftover_units desc, skc asc
