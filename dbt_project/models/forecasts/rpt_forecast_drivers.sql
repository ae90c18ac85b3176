-- A row for each level, series and forecast period: why the forecast is what it is.
select
    level,
    series,
    period_start,
    horizon,
    units,
    round(
        model_units - season_effect - holiday_effect - event_effect - price_effect
        - promotion_effect, 6
    ) as base_units,
    season_effect,
    holiday_effect,
    promotion_effect,
    history_periods,
    price_effect,
    event_effect,
    round(units - model_units, 6) as adjustment_effect
from {{ ref('int_live_forecasts') }}
where grain != 'day'
order by level, series, period_start
