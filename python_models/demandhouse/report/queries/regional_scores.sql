select * from marts.rpt_regional_accuracy
where horizon = 1
order by model != 'published', mape, model
