-- On the newest deals where they were tested, and else out of fold.
select
    model,
    list(cut(mean_probability, 4) order by bin) as x,
    list(cut(win_rate, 4) order by bin) as y
from rpt_quote_calibration
where test = (select min(test) from rpt_quote_models) and model in ('published', 'gmm')
group by model
order by model
