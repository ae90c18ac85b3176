select
    scored_by,
    if(scored_by = 'reason', reason, author) as name,
    adjustments,
    periods,
    cut(model_error, 2) as model_error,
    cut(plan_error, 2) as plan_error,
    has_helped
from rpt_adjustment_accuracy
where scored_by != 'adjustment'
order by scored_by desc, error_saved desc, name asc
