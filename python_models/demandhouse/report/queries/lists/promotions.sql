-- Every promotion, the latest first: what a past one did, and what a planned one should do.
with depths as (
    select
        promotion_id,
        max(units / nullif(baseline_units, 0) - 1) filter (where is_planned) as lift,
        max(units - baseline_units) filter (where is_planned) as lift_units,
        max(margin_gain) filter (where is_planned) as margin_gain,
        min(discount) filter (where is_best) as best_discount,
        bool_or(is_margin_partial) as is_margin_partial,
        bool_or(rests_on = 'prior') filter (where is_planned) as is_guess
    from rpt_promotion_depths
    group by promotion_id
)

select distinct
    promotions.start_date, promotions.end_date, promotions.discount, promotions.kind,
    promotions.skc, promotions.subcategory, promotions.store,
    cut(coalesce(results.lift, depths.lift), 4) as lift,
    cut(coalesce(results.lift_units, depths.lift_units), 2) as lift_units,
    cut(results.net_units, 2) as net_units,
    cut(coalesce(results.margin_gain, depths.margin_gain), 2) as margin_gain,
    coalesce(results.is_margin_partial, depths.is_margin_partial) as is_margin_partial,
    depths.best_discount,
    case
        when results.has_paid then 'paid'
        when not results.has_paid then 'did_not_pay'
        when promotions.end_date <= build.as_of then 'not_judged'
        when depths.is_guess then 'planned_on_prior'
        else 'planned'
    end as status
from fct_promotions as promotions
cross join rpt_build_info as build
left join rpt_promotion_results as results using (promotion_id)
left join depths using (promotion_id)
order by 1 desc, 2, 3, 4, 5, 6, 7
