-- A row for each origin, subcategory and month ahead: the money still to come, net of discounts and
-- returns. At as_of it is the plan's, and at a backtest's origin the model's.
with backtests as (
    select * from {{ ref('int_origins') }}
    where not is_live and grain = 'month'
),

forecasts as (
    select * from {{ ref('int_published_forecasts') }} semi join backtests using (level, origin)
    union all by name
    select
        *,
        as_of as origin
    from {{ ref('int_live_forecasts') }}
    where grain = 'month'
),

-- A promotion's days sell their share of the month, and all of its lift.
skcs as (
    select
        origin,
        forecasts.subcategory,
        forecasts.period_start as month_start,
        forecasts.units - forecasts.sold_units as to_come,
        coalesce(forecasts.model_units, forecasts.units) - forecasts.sold_units as model_to_come,
        greatest(forecasts.promotion_effect, 0) / nullif(model_to_come, 0) as lifted,
        least(planned.promoted_share + (1 - planned.promoted_share) * coalesce(lifted, 0), 1)
            as on_promotion,
        coalesce(
            on_promotion * planned.promoted_price + (1 - on_promotion) * planned.regular_price,
            planned.regular_price, planned.promoted_price, usual.price
        ) as mean_price,
        -- Adjustments sell at their own days' prices.
        least(greatest(
            model_to_come * mean_price + planned.adjustment_revenue, to_come * planned.lowest_price
        ), to_come * planned.highest_price) as planned_revenue,
        coalesce(planned_revenue, to_come * mean_price) * usual.kept_share as revenue,
        to_come * (1 - usual.returned_share * settings.resaleable_share) * products.unit_cost
            as cost
    from forecasts
    inner join {{ ref('int_usual_prices') }} as usual using (origin, skc)
    left join {{ ref('stg_products') }} as products using (skc)
    left join {{ ref('int_planned_prices') }} as planned
        on
            forecasts.origin = planned.origin
            and forecasts.skc = planned.skc
            and forecasts.period_start = planned.month_start
    cross join {{ ref('raw_settings') }} as settings
    where forecasts.store is null
),

listed as (
    select
        origin,
        subcategory,
        month_start,
        sum({{ exact('to_come') }}) as units,
        sum({{ exact('revenue') }}) as revenue,
        sum({{ exact('revenue') }}) filter (where cost is not null) as costed_revenue,
        sum({{ exact('cost') }}) as cost
    from skcs
    group by origin, subcategory, month_start
)

-- The subcategory's forecast includes launches to come, which are priced like its known SKCs.
select
    origin,
    subcategory,
    listed.month_start,
    totals.horizon,
    totals.units - totals.sold_units as units,
    coalesce((totals.units - totals.sold_units) / nullif(listed.units, 0), 1) as scale,
    {{ exact('listed.revenue * scale') }} as revenue,
    {{ exact('listed.costed_revenue * scale') }} as costed_revenue,
    {{ exact('listed.cost * scale') }} as cost
from listed
inner join forecasts as totals using (origin, subcategory)
where totals.skc is null and totals.period_start = listed.month_start
