-- A row for each place and SKU that may buy. The supplier's minimum and pack apply once, to the
-- SKU's purchase. What they add goes where it evens out cover, and nowhere that has plenty.
with seasons as (
    select
        sku,
        sum({{ exact('needs.demand_to_the_end - if(lines.is_buyer, needs.demand_units, 0)') }})
            as later_demand
    from {{ ref('int_order_lines') }} as lines
    inner join {{ ref('fit_needs') }} as needs using (place, sku)
    where lines.end_date is not null
    group by sku
),

lines as (
    select
        place,
        sku,
        lines.pack_size,
        lines.minimum_order,
        lines.unit_step,
        seasons.later_demand,
        {{ exact('needs.demand_units + 0.000001') }} as demand,
        {{ exact('greatest(needs.needed_units, 0)') }} as needed,
        {{ exact('greatest(-needs.needed_units, 0)') }} as spare,
        if(lines.is_by_cost, lines.shortage_cost * needs.unserved_units, null) as cost_of_waiting,
        lines.holding_cost * settings.review_days / 7 as cost_of_holding
    from {{ ref('int_order_lines') }} as lines
    inner join {{ ref('fit_needs') }} as needs using (place, sku)
    left join seasons using (sku)
    cross join {{ ref('raw_settings') }} as settings
    where lines.is_buyer and lines.obstacle is null
),

purchases as (
    select
        *,
        sum(needed) over one_sku as all_needed,
        -- Rounded first, so that 0.9 in packs of 0.3 is three packs.
        ceil(round(greatest(all_needed, minimum_order) / pack_size, 6)) as packs,
        {{ exact('if(all_needed > 0, packs * pack_size - all_needed, 0)') }} as extra,
        -- Half of what the minimum adds is held on average. Nor should most of it outlast the end.
        coalesce(
            sum({{ exact('cost_of_waiting') }}) over one_sku < extra / 2 * cost_of_holding
            or later_demand is not null and extra > all_needed + 2 * greatest(later_demand, 0),
            false
        ) as can_wait,
        (extra + sum(spare) over one_sku) / sum(demand) over one_sku as even_cover
    from lines
    window one_sku as (partition by sku)
),

rooms as (
    select
        *,
        cast(greatest(even_cover * demand - spare, 0) + 1e-9 as decimal(38, 9)) as room
    from purchases
),

running as (
    select
        *,
        sum(room) over (partition by sku order by place)
        / sum(room) over (partition by sku) as share,
        if(share = 1, extra, least(round(extra * share / unit_step) * unit_step, extra)) as so_far
    from rooms
)

select
    place,
    sku,
    can_wait,
    {{ exact('if(can_wait, 0, so_far - lag(so_far, 1, 0) over in_order)') }} as rounding_units,
    if(can_wait, 0, needed) + rounding_units as order_units
from running
window in_order as (partition by sku order by place)
