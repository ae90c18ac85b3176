-- A row for each daily level, origin, series and day: cnn's probability that the day reaches the
-- same weekday 52 weeks before. It is asked only where that day had demand.
with answers as (
    select
        level,
        model,
        origin,
        series,
        period_start,
        reach_probability
    from {{ ref('fit_candidates') }}
    where model = 'cnn' and isfinite(reach_probability)
),

sold as (
    select
        answers.*,
        sum({{ exact('history.kept_units') }}) as units
    from answers
    left join {{ ref('int_series_history') }} as history
        on
            answers.level = history.level
            and answers.series = history.series
            and answers.period_start - 364 = history.period_start
            and {{ is_known('history', 'answers.origin') }}
    group by all
),

bars as (
    select
        sold.* exclude (units),
        round(coalesce(sold.units, 0) + coalesce(shares.lost_units, 0), 6) as last_year_units
    from sold
    left join {{ ref('int_series_availability') }} as shares
        on
            sold.level = shares.level
            and sold.origin = shares.origin
            and sold.series = shares.series
            and sold.period_start - 364 = shares.period_start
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
