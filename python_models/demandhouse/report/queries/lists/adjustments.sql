-- Every adjustment in the data folder, the latest first, and whether it has helped so far.
select
    adjustments.start_date, adjustments.end_date, action, value, skc, sku, subcategory, store,
    adjustments.reason, adjustments.author, status, scores.has_helped
from fct_adjustments as adjustments
left join rpt_adjustment_accuracy as scores
    on adjustments.adjustment_id = scores.adjustment_id and scores.scored_by = 'adjustment'
order by adjustments.start_date desc, adjustments.adjustment_id asc
