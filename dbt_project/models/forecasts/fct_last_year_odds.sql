-- A row for each daily level, origin, series and day: cnn's probability that the day reaches the
-- same weekday 52 weeks before. It is asked only where that day had demand.
with answers as (
    select * from {{ ref('fit_daily_candidates') }}
    where model = 'cnn' and isfinite(reach_probability)
),

bars as (
    select
        answers.level,
        answers.model,
        answers.origin,
        answers.series,
        answers.period_start,
        answers.reach_probability,
        cast(sum({{ exact('history.demand_units') }}) as double) as last_year_units
    from answers
    inner join {{ ref('int_daily_history') }} as history
        on
            answers.level = history.level
            and answers.series = history.series
            and answers.period_start - 364 = history.period_start
            and answers.origin >= history.known_on
    group by all
)

select
    level,
    origin,
    series,
    period_start as date_day,
    forecasts.horizon,
    bars.last_year_units,
    round(bars.reach_probability, 6) as probability,
    forecasts.actual_units >= bars.last_year_units as reached,
    forecasts.is_live
from bars
inner join {{ ref('fct_model_forecasts') }} as forecasts
    using (level, model, origin, series, period_start)
order by level, origin, series, date_day
