-- A row for each series drawn, with its forecast and what that is made of.
select
    level,
    series,
    min(forecasts.period_start) as forecast_from,
    list(
        [cut(forecasts.units, 2), cut(forecasts.p10, 2), cut(forecasts.p90, 2)]
        order by forecasts.period_start
    ) as forecast,
    list_transform([
        sum(drivers.base_units - coalesce(forecasts.new_skc_units, 0)),
        sum(drivers.season_effect),
        sum(drivers.holiday_effect),
        sum(drivers.event_effect),
        sum(drivers.price_effect),
        sum(drivers.promotion_effect),
        sum(drivers.adjustment_effect),
        sum(coalesce(forecasts.new_skc_units, 0)),
        sum(forecasts.units)
    ], lambda units: cut(units, 2)) as drivers,
    max(drivers.history_periods) as periods
from series_forecasts as forecasts
inner join shown_series using (level, series)
left join rpt_forecast_drivers as drivers using (level, series, period_start)
group by level, series, shown_series.position
order by level, shown_series.position
