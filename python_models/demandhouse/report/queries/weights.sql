-- A row for each model in the live forecast of the finest level, which the others are summed from.
select
    model,
    weight,
    basis
from marts.rpt_model_weights
where weight > 0 and level in ('store_skc_weekly', 'skc_weekly', 'subcategory_monthly')
qualify dense_rank() over (
    order by
        list_position(['store_skc_weekly', 'skc_weekly', 'subcategory_monthly'], level) asc,
        origin desc
) = 1
order by weight desc, model asc
