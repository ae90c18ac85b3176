select * from marts.rpt_quote_models
where test = 'out_of_fold'
order by model != 'published', auc desc nulls last, model asc
