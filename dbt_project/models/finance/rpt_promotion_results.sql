-- A row for each promotion that is over: what it sold beyond its baseline, what it took from other
-- sales, and whether it paid. Money is before returns.
with promotions as (
    select promotions.* from {{ ref('fct_promotions') }} as promotions
    inner join {{ ref('int_coverage') }} as coverage on promotions.end_date <= coverage.seen_through
),

skcs as (
    select
        promotion_id,
        sales.skc,
        promotions.start_date,
        promotions.end_date,
        sum(sales.baseline_units) as baseline_units,
        sum(sales.units) as units,
        sum(sales.unpromoted_units) as unpromoted_units,
        sum(sales.revenue) as revenue
    from {{ ref('int_promotion_sales') }} as sales inner join promotions using (promotion_id)
    group by all
),

-- What was paid outside promotions, in the eight weeks either side.
prices as (
    select
        skcs.promotion_id,
        skcs.skc,
        sum(paid.gross_revenue) / nullif(sum(paid.units), 0) as price
    from skcs
    inner join {{ ref('int_paid_prices') }} as paid
        on
            skcs.skc = paid.skc
            and paid.sale_date between skcs.start_date - 56 and skcs.end_date + 56
    where
        not paid.is_promoted
        and (paid.sale_end < skcs.start_date or paid.sale_date > skcs.end_date)
    group by skcs.promotion_id, skcs.skc
),

valued as (
    select
        skcs.*,
        products.unit_cost,
        if(coverage.has_revenue, coalesce(prices.price, products.price), null) as usual_price,
        skcs.revenue - skcs.unpromoted_units * usual_price as own_revenue,
        own_revenue - skcs.baseline_units * usual_price as revenue_gain,
        revenue_gain - (skcs.units - skcs.baseline_units) * products.unit_cost as margin_gain
    from skcs
    inner join {{ ref('int_skc_responses') }} as products using (skc)
    left join prices using (promotion_id, skc)
    cross join {{ ref('int_coverage') }} as coverage
),

summed as (
    select
        promotion_id,
        {{ total('baseline_units') }} as baseline_units,
        {{ total('units') }} as units,
        sum({{ exact('revenue_gain') }}) as revenue_gain,
        sum({{ exact('margin_gain') }}) as margin_gain,
        bool_or(margin_gain is null and units + baseline_units > 0) as lacks_cost
    from valued
    group by promotion_id
)

select
    promotions.*,
    round(summed.baseline_units, 2) as baseline_units,
    round(summed.units, 2) as units,
    round(summed.units - summed.baseline_units, 2) as lift_units,
    if(summed.baseline_units >= 0.005, summed.units / summed.baseline_units - 1, null) as lift,
    round(cast(coalesce(fallout.from_neighbours, 0) as double), 2) as from_neighbours,
    round(cast(coalesce(fallout.from_later, 0) as double), 2) as from_later_weeks,
    round(lift_units - coalesce(fallout.from_neighbours, 0) - from_later_weeks, 2) as net_units,
    cast(round(summed.revenue_gain, 2) as decimal(38, 6)) as revenue_gain,
    cast(round(summed.margin_gain - coalesce(fallout.margin, 0), 2) as decimal(38, 6))
        as margin_gain,
    summed.lacks_cost or coalesce(fallout.lacks_cost, false) as is_margin_partial,
    if(summed.lacks_cost, null, summed.margin_gain > coalesce(fallout.margin, 0)) as has_paid
from promotions
inner join summed using (promotion_id)
left join {{ ref('int_promotion_fallout') }} as fallout using (promotion_id)
order by promotions.start_date, promotion_id
