-- A row for each model, with its error for each year ahead.
with stand_ins as (
    select model, avg((fallback is not null)::int) as fallback_share
    from fct_forecast_regional
    where actual_demand is not null
    group by model
)

select
    model,
    fallback_share,
    list(horizon order by horizon) as horizons,
    list(mape order by horizon) as mapes,
    list(mape_if_projected order by horizon) as projected_mapes,
    list(coverage order by horizon) as coverages,
    list(n order by horizon) as counts
from rpt_regional_accuracy inner join stand_ins using (model)
group by model, fallback_share
order by model != 'published', model != 'naive', avg(mape), model
