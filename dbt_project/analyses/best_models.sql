-- Which three models did best in backtests at each level, and by how much did they beat naive?
select
    level,
    model,
    wape,
    gain_over_naive,
    bias
from {{ ref('rpt_model_scores') }}
qualify row_number() over (partition by level order by wape, model) <= 3
order by level, wape, model
