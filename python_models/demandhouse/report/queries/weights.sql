-- A row for each model in the live forecast of the finest level, which the others are summed from.
select
    model,
    weight,
    basis
from marts.rpt_model_weights
where weight > 0 and is_live and level in (
    select bottom.level from marts.rpt_model_weights as bottom
    where bottom.is_live and bottom.model = 'quantile_net'
)
order by weight desc, model asc
