select
    model,
    list(round(false_positive_rate, 4) order by false_positive_rate, true_positive_rate) as x,
    list(round(true_positive_rate, 4) order by false_positive_rate, true_positive_rate) as y
from marts.rpt_quote_roc
where test = 'out_of_fold' and model not in ('always_won', 'base_rate')
group by model
order by model
