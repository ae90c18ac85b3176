select
    model,
    list(round(mean_probability, 4) order by bin) as x,
    list(round(win_rate, 4) order by bin) as y
from marts.rpt_quote_calibration
where test = 'out_of_fold' and model in ('published', 'gmm')
group by model
order by model
