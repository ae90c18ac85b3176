-- A row for each model in the live forecast of the finest level, which has most say in the others.
-- One that mostly fell back gives its weight to 'stand_in'.
with weights as (
    select * from rpt_model_weights
    where is_live
    qualify dense_rank() over (
        order by level like '%daily', level like '%monthly', level not like 'store%', level not like 'skc%'
    ) = 1
),

fallen_back as (
    select model from fct_model_forecasts
    where is_live and level in (select level from weights)
    group by model
    having avg((fallback is not null)::int) >= 0.5
)

select
    if(model in (select model from fallen_back), 'stand_in', model) as name,
    sum(weight) as share,
    min(basis) as basis
from weights
group by name
having share >= 0.005
order by share desc, name asc
