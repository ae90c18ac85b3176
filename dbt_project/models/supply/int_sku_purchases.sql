-- A row for each SKU that may be bought: what the supplier's packs and minimums add to its need.
-- The SKU's own pack and minimum are met first. What its SKC's minimum then lacks goes to the sizes
-- with the least cover.
{#- An order can wait if holding half of the extra units costs more than running short, or if
    most of the order would be left at the product's end date. #}
{% set can_wait -%}
    coalesce(
        cost_of_waiting < extra / 2 * cost_of_holding
        or has_end and extra > needed + 2 * greatest(later_demand, 0),
        false
    )
{%- endset %}

with lines as (
    select
        lines.*,
        needs.* exclude (place, sku, service_level),
        lines.end_date is not null as has_end,
        lines.is_buyer and lines.obstacle is null as may_buy,
        if(lines.is_by_cost, lines.shortage_cost * needs.unserved_units, null) as cost_of_waiting,
        lines.holding_cost * settings.review_days / 7 as cost_of_holding
    from {{ ref('int_order_lines') }} as lines
    inner join {{ ref('fit_needs') }} as needs using (place, sku)
    cross join {{ ref('raw_settings') }} as settings
),

skus as (
    select
        skc,
        sku,
        pack_size,
        minimum_order,
        skc_minimum_order,
        cost_of_holding,
        has_end,
        sum({{ exact('if(has_end, demand_to_the_end - if(is_buyer, demand_units, 0), 0)') }})
            as later_demand,
        sum({{ exact('year_demand + 0.000001') }}) as demand,
        sum({{ exact('greatest(needed_units, 0)') }}) filter (where may_buy) as needed,
        sum({{ exact('greatest(-needed_units, 0)') }}) filter (where may_buy) as spare,
        sum({{ exact('cost_of_waiting') }}) filter (where may_buy) as cost_of_waiting
    from lines
    group by all
    having bool_or(may_buy)
),

alone as (
    select
        *,
        -- Rounded first, so that 0.9 in packs of 0.3 is three packs.
        ceil(round(greatest(needed, minimum_order) / pack_size, 6)) as packs,
        {{ exact('if(needed > 0, packs * pack_size - needed, 0)') }} as extra,
        {{ can_wait }} as can_wait,
        -- A share must not start an order that is below the size's own minimum.
        not can_wait and (needed > 0 or minimum_order <= pack_size) as takes_share
    from skus
),

together as (
    select
        skc,
        max(skc_minimum_order) as minimum_order,
        max(skc_minimum_order) - sum(needed + extra) as lack,
        (lack + sum(spare + extra)) / sum(demand) as even_cover,
        sum(needed) as needed,
        sum(cost_of_waiting) as cost_of_waiting,
        max(cost_of_holding) as cost_of_holding,
        bool_and(has_end) as has_end,
        sum(later_demand) as later_demand
    from alone
    where takes_share
    group by skc
),

skcs as (
    select
        *,
        minimum_order - needed as extra,
        {{ can_wait }} as can_wait
    from together
    where needed > 0 and lack > 0
),

rooms as (
    select
        alone.*,
        skcs.lack,
        skcs.can_wait as skc_can_wait,
        {{ exact('greatest(skcs.even_cover * alone.demand - alone.spare - alone.extra, 0)') }}
            as room
    from alone inner join skcs using (skc)
    where alone.takes_share
),

-- Sizes with the same pack size share whole packs. The last of them rounds their total up.
running as (
    select
        *,
        lack / pack_size * sum(room) over in_order / sum(room) over (partition by skc) as share,
        if(lead(sku) over in_order is null, ceil(round(share, 6)), round(share)) as so_far
    from rooms
    window in_order as (partition by skc, pack_size order by room, sku)
),

shares as (
    select
        sku,
        skc_can_wait,
        pack_size * (so_far - lag(so_far, 1, 0) over in_order) as units
    from running
    window in_order as (partition by skc, pack_size order by room, sku)
)

select
    sku,
    alone.can_wait or coalesce(shares.skc_can_wait, false) as is_waiting,
    {{ exact('if(is_waiting, 0, alone.extra + coalesce(shares.units, 0))') }} as extra_units,
    -- The need counts towards the year's demand only if it is below it, as the flag is about packs
    -- and minimums.
    extra_units + if(alone.needed < alone.demand, alone.needed, 0) > alone.demand as is_over_a_year
from alone left join shares using (sku)
