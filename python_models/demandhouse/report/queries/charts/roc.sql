-- On the newest deals where they were tested, and else out of fold.
select
    model,
    list(cut(false_positive_rate, 4) order by false_positive_rate, true_positive_rate) as x,
    list(cut(true_positive_rate, 4) order by false_positive_rate, true_positive_rate) as y
from rpt_quote_roc
where test = (select min(test) from rpt_quote_models) and model not in ('always_won', 'base_rate')
group by model
order by model
