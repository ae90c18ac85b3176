-- A row for each backtested level, the one to quote first: the published forecast against naive.
with by_horizon as (
    select
        level,
        horizon,
        weighted_avg(if(model = 'published', wape, null), actual_units) as wape,
        sum(absolute_error) filter (where model = 'naive')
        < sum(absolute_error) filter (where model = 'published') as is_lost
    from rpt_forecast_accuracy
    where not is_live
    group by level, horizon
),

ends as (
    select
        level,
        arg_min(wape, horizon) as first_wape,
        arg_max(wape, horizon) as last_wape,
        max(horizon) filter (where wape is not null) as last_horizon,
        list(cast(horizon as varchar) order by horizon) filter (where is_lost) as lost_horizons
    from by_horizon
    group by level
),

series as (
    select level, count(distinct series) as series
    from fct_model_forecasts
    where model = 'naive' and not is_live and actual_units is not null
    group by level
),

best_models as (
    select
        level,
        arg_min(model, (wape, model)) as best_model,
        min(wape) as best_wape
    from rpt_model_scores
    where model != 'published' and wape is not null and fallback_share = 0
    group by level
)

select
    scores.*,
    scores.wape < scores.naive_wape as beats_naive,
    abs(scores.bias) as bias_size,
    1 - scores.below_p10 - scores.above_p90 as coverage,
    series.series,
    ends.* exclude (level),
    best_models.* exclude (level)
from rpt_model_scores as scores
inner join ends using (level)
inner join series using (level)
left join best_models using (level)
where scores.model = 'published' and scores.wape is not null and scores.naive_wape is not null
order by
    list_position(
        ['skc_weekly', 'store_skc_weekly', 'subcategory_weekly', 'subcategory_monthly'], level
    ),
    level
