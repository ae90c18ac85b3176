-- A row for each model in the live forecast of the finest level, which has most say in the others.
select
    model,
    weight,
    basis
from rpt_model_weights
where weight >= 0.005 and is_live
qualify dense_rank() over (
    order by level like '%daily', level like '%monthly', level not like 'store%', level not like 'skc%'
) = 1
order by weight desc, model asc
