-- A row for each planned promotion and depth of discount, its own among them: what its days to come
-- would sell and earn. A depth of 0 is no promotion. Money is before returns.
with planned as (
    select
        promotion_id,
        promotions.discount as planned_discount,
        planned.baseline_units,
        planned.units as planned_units,
        skcs.*,
        unnest(list_distinct([0, 0.1, 0.2, 0.3, 0.4, 0.5, promotions.discount])) as depth
    from {{ ref('int_planned_promotions') }} as planned
    inner join {{ ref('fct_promotions') }} as promotions using (promotion_id)
    inner join {{ ref('int_skc_responses') }} as skcs on planned.skc = skcs.skc
),

-- Of what past promotions lifted, the share that came out of other sales.
fallout as (
    select
        {{ total('net_units') }} / nullif({{ total('lift_units') }}, 0) as net_share,
        least(greatest(1 - net_share, 0), 1) as share
    from {{ ref('rpt_promotion_results') }}
),

-- The lift at each depth is scaled to agree with the forecast at the planned one, where that is
-- known.
lifted as (
    select
        planned.*,
        {%- for depth in ['depth', 'planned_discount'] %}
            greatest(exp(display_lift) * pow(1 - least({{ depth }}, 0.7), -elasticity) - 1, 0)
                as lift_at_{{ depth }},
        {%- endfor %}
        case
            when depth = 0 then baseline_units
            when planned_discount > 0 and lift_at_planned_discount > 0.01
                then
                    baseline_units
                    + (planned_units - baseline_units) * lift_at_depth / lift_at_planned_discount
            else baseline_units * (1 + lift_at_depth)
        end as units,
        units * price * (1 - depth) as revenue,
        revenue - units * unit_cost as margin,
        margin - (baseline_units + fallout.share * (units - baseline_units)) * (price - unit_cost)
            as margin_gain
    from planned cross join fallout
),

summed as (
    select
        promotion_id,
        depth,
        round({{ total('baseline_units') }}, 2) as baseline_units,
        round({{ total('units') }}, 2) as units,
        cast(round(sum({{ exact('revenue') }}), 2) as decimal(38, 6)) as revenue,
        cast(round(sum({{ exact('margin') }}), 2) as decimal(38, 6)) as margin,
        cast(round(sum({{ exact('margin_gain') }}), 2) as decimal(38, 6)) as margin_gain,
        count(margin) < count(*) as is_margin_partial,
        arg_max(rests_on, (baseline_units, skc)) as rests_on
    from lifted
    group by promotion_id, depth
)

select
    promotions.* rename (discount as planned_discount),
    cast(summed.depth as double) as discount,
    coalesce(summed.depth = promotions.discount, false) as is_planned,
    summed.* exclude (promotion_id, depth),
    summed.margin_gain = max(summed.margin_gain) over (partition by promotion_id) as is_best
from {{ ref('fct_promotions') }} as promotions inner join summed using (promotion_id)
order by promotions.start_date, promotion_id, summed.depth
